//! Owner, group, mode and extended attributes. On Linux, a file's access list is one of the last.

use std::ffi::{OsStr, OsString};
use std::fs::{self, DirBuilder, File, Metadata, OpenOptions, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, fchown};
use std::path::Path;

use xattr::FileExt;

use crate::cli::files::part_file::PartFile;

const OWNER_READS_AND_WRITES: u32 = 0o600;
const GROUP: u32 = 0o070;
const OTHERS_READ: u32 = 0o004;
const OTHERS_ENTER: u32 = 0o001;
const ACCESS_LIST: &str = "system.posix_acl_access";

/// What the names of the attributes that mark a download hold: on macOS, from Linux browsers, and
/// for Windows' Mark of the Web on a Samba share or an NTFS disk.
const DOWNLOAD_MARKS: [&str; 4] =
    ["com.apple.quarantine", "xdg.origin.url", "xdg.referrer.url", "Zone.Identifier"];

/// How to create a file. A private one can be opened by nobody else until it is given a mode.
pub fn open_options(is_private: bool) -> OpenOptions {
    let mut options = File::options();
    options.mode(if is_private { OWNER_READS_AND_WRITES } else { 0o666 });
    options
}

/// How to create a folder that is no more open than a private `model`.
pub fn folder_builder(model: &Path) -> DirBuilder {
    let mut builder = DirBuilder::new();
    if let Some(model) = fs::metadata(model).ok().filter(|it| it.mode() & OTHERS_ENTER == 0) {
        builder.mode(0o700 | model.mode() & GROUP);
    }
    builder
}

/// Whether a new file after [`copy_all`] is as good as the old. It has none of its other hard links,
/// and outside Linux no access list, since there that is no extended attribute.
pub fn survive_rename(old: &Metadata) -> bool {
    cfg!(target_os = "linux") && old.nlink() == 1
}

/// Gives `part` all the attributes of the file at `path`, or as many as it can.
pub fn copy_all(path: &Path, old: &Metadata, part: &PartFile) -> io::Result<()> {
    let file = &part.file;
    let group = take_group(file, old);
    // The folder's default access list must not let in anybody whom the old file kept out.
    let _ = file.remove_xattr(ACCESS_LIST);
    let extended: Vec<_> = names(path).map(|name| copy(path, &name, file)).collect();
    let is_open = old.mode() & OTHERS_READ != 0;
    let mode =
        set_mode(file, if group.is_ok() || is_open { old.mode() } else { old.mode() & !GROUP });
    let is_owned_alike = file.metadata()?.uid() == old.uid();
    let owner = if is_owned_alike { Ok(()) } else { fchown(file, Some(old.uid()), None) };
    [owner, group, mode].into_iter().chain(extended).collect()
}

/// The file that another is made from.
pub struct Source<'a> {
    path: &'a Path,
    metadata: Metadata,
}

impl<'a> Source<'a> {
    /// Nothing for a pipe, whose mode says nothing of what passes through it.
    pub fn of(path: &'a Path) -> Option<Self> {
        Some(Self { path, metadata: fs::metadata(path).ok().filter(Metadata::is_file)? })
    }

    pub fn is_private(&self) -> bool {
        self.metadata.mode() & OTHERS_READ == 0
    }

    /// If the source is private, lets nobody read `part` who can't read both it and the file that is
    /// `replaced`. Where its group or access list can't be given, only the owner may.
    pub fn restrict(&self, part: &PartFile, replaced: Option<&Metadata>) {
        if !self.is_private() {
            return;
        }
        let _ = part.file.remove_xattr(ACCESS_LIST);
        let mut list = names(self.path).filter(|name| name == ACCESS_LIST);
        let shared = take_group(&part.file, &self.metadata)
            .and_then(|()| list.try_for_each(|name| copy(self.path, &name, &part.file)));
        let allowed = self.metadata.mode() & replaced.map_or(GROUP, Metadata::mode) & 0o060;
        // A file system that refuses this has one mode for all its files.
        let _ = set_mode(&part.file, OWNER_READS_AND_WRITES | shared.map_or(0, |()| allowed));
    }

    pub fn copy_download_mark(&self, part: &PartFile) -> io::Result<()> {
        let is_mark = |name: &OsString| {
            DOWNLOAD_MARKS.iter().any(|mark| name.to_string_lossy().contains(mark))
        };
        names(self.path).filter(is_mark).try_for_each(|name| copy(self.path, &name, &part.file))
    }
}

/// The names of a file's extended attributes. Some file systems have none.
fn names(path: &Path) -> impl Iterator<Item = OsString> {
    xattr::list_deref(path).into_iter().flatten()
}

// Each of the three below leaves alone what is right already, since setting it may be forbidden.

fn copy(from: &Path, name: &OsStr, to: &File) -> io::Result<()> {
    let value = xattr::get_deref(from, name)?;
    match value.filter(|value| to.get_xattr(name).ok().flatten().as_ref() != Some(value)) {
        Some(value) => to.set_xattr(name, &value),
        None => Ok(()),
    }
}

fn take_group(file: &File, model: &Metadata) -> io::Result<()> {
    let is_right = file.metadata()?.gid() == model.gid();
    if is_right { Ok(()) } else { fchown(file, None, Some(model.gid())) }
}

fn set_mode(file: &File, mode: u32) -> io::Result<()> {
    let is_right = (file.metadata()?.mode() ^ mode) & 0o7777 == 0;
    if is_right { Ok(()) } else { file.set_permissions(Permissions::from_mode(mode)) }
}
