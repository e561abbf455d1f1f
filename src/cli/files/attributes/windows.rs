//! The Mark of the Web, which Windows keeps in a second stream of the file.
//!
//! A new file takes its access list from its folder, as a copy made in Explorer does. An input
//! keeps its own, with its owner, streams and hard links, because it is never renamed over.

use std::ffi::OsString;
use std::fs::{self, DirBuilder, File, Metadata, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::files::part_file::PartFile;

pub fn open_options(_is_private: bool) -> OpenOptions {
    File::options()
}

pub fn folder_builder(_model: &Path) -> DirBuilder {
    DirBuilder::new()
}

/// Whether a new file after [`copy_all`] is as good as the old.
pub fn survive_rename(_old: &Metadata) -> bool {
    false
}

/// Gives `part` the one attribute of the file at `path` that does not come from the folder.
pub fn copy_all(path: &Path, _old: &Metadata, part: &PartFile) -> io::Result<()> {
    Source(path).copy_download_mark(part)
}

/// The file that another is made from.
pub struct Source<'a>(&'a Path);

impl<'a> Source<'a> {
    pub fn of(path: &'a Path) -> Option<Self> {
        Some(Self(path))
    }

    pub fn is_private(&self) -> bool {
        false
    }

    pub fn restrict(&self, _part: &PartFile, _replaced: Option<&Metadata>) {}

    pub fn copy_download_mark(&self, part: &PartFile) -> io::Result<()> {
        fs::read(zone_stream(self.0))
            .map_or(Ok(()), |mark| fs::write(zone_stream(&part.path), mark))
    }
}

fn zone_stream(path: &Path) -> PathBuf {
    // Windows would take the name `a:Zone.Identifier` for a file on drive A.
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    OsString::from_iter([path.as_os_str(), ":Zone.Identifier".as_ref()]).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_takes_the_mark_of_the_web_of_its_source() {
        const MARK: &str = "[ZoneTransfer]\r\nZoneId=3\r\n";
        let folder = tempfile::tempdir().unwrap();
        let (input, part) = (folder.path().join("a.xlsm"), PartFile::create(folder.path(), false));
        let part = part.unwrap();
        fs::write(&input, "").unwrap();
        Source(&input).copy_download_mark(&part).unwrap();
        assert!(fs::read(zone_stream(&part.path)).is_err());
        fs::write(folder.path().join("a.xlsm:Zone.Identifier"), MARK).unwrap();
        Source(&input).copy_download_mark(&part).unwrap();
        assert_eq!(fs::read_to_string(zone_stream(&part.path)).unwrap(), MARK);
    }
}
