//! Finding the spreadsheets below a folder.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::input::extension;
use super::status::Failure;

/// A spreadsheet, or something that may hide spreadsheets and can't be looked at.
pub(super) struct Found {
    /// Relative to the folder.
    pub path: PathBuf,
    pub trouble: Option<Failure>,
}

/// Everything below `root` that is to be converted, in an order that depends only on the names.
/// `output` is left out. Links are followed, but into no folder twice, so loops end.
pub(super) fn spreadsheets(root: &Path, output: &Path) -> Result<Vec<Found>, Failure> {
    let real_root = fs::canonicalize(root).map_err(|error| Failure::io(root, &error))?;
    let output = fs::canonicalize(output).ok();
    let mut entered = HashSet::new();
    let is_worth_entering = |entry: &DirEntry| {
        if entry.depth() == 0 || !entry.file_type().is_dir() {
            return true;
        }
        let Ok(real) = fs::canonicalize(entry.path()) else { return true };
        // A folder inside the root is reached under its own name, and needs no link.
        let is_alias = entry.path_is_symlink() && real.starts_with(&real_root);
        !is_alias && Some(&real) != output.as_ref() && real != real_root && entered.insert(real)
    };
    let relative = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let found = walk.filter_entry(is_worth_entering).filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_dir() || !is_input(entry.path()) => None,
        Ok(entry) => {
            // Opening a pipe would wait for ever.
            let trouble = (!entry.file_type().is_file())
                .then(|| Failure::file(entry.path(), "this is not an ordinary file"));
            Some(Found { path: relative(entry.path()), trouble })
        }
        Err(error) => {
            let path = error.path().filter(|path| is_input(path) || path.is_dir())?;
            Some(Found {
                path: relative(path),
                trouble: Some(Failure::io(path, error.io_error()?)),
            })
        }
    });
    Ok(found.collect())
}

/// Whether the name is that of a spreadsheet, and not of a lock file or a macOS resource fork.
fn is_input(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    extension(path).is_some_and(sheetdoku::is_spreadsheet_extension)
        && !["~$", "._", ".~lock."].iter().any(|start| name.starts_with(start.as_bytes()))
}
