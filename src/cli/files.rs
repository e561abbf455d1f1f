//! Writing files whole or not at all, and never over someone's work.

use std::ffi::OsString;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use sheetdoku::Origin;
use tempfile::NamedTempFile;

use super::arguments::Common;
use super::input;
use super::status::Failure;

/// Until it is whole, a file is called `.sheetdoku-XXXXXX.part`.
const PREFIX: &str = ".sheetdoku-";
const SUFFIX: &str = ".part";

/// A file that is about to be written.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub path: &'a Path,
    /// Whether someone's own file may be replaced.
    pub force: bool,
    /// Whether to stop once it is known that writing is allowed.
    pub dry_run: bool,
}

impl<'a> Target<'a> {
    /// Writes a workbook. One that is there already gives way if it is an untouched earlier output.
    pub(super) fn write_workbook(self, bytes: &[u8]) -> Result<(), Failure> {
        let existing = self.inspect()?;
        if existing.as_ref().is_some_and(Metadata::is_file)
            && !self.force
            && Origin::of(&input::read(self.path)?).is_none()
        {
            return Err(self.protected());
        }
        let mut draft = Self { force: true, ..self }.draft(existing)?;
        draft.write_all(bytes).map_err(|error| self.failure(&error))?;
        draft.commit()
    }

    /// Starts a text file. Text carries no mark of its origin, so one that is there already gives
    /// way only if nothing in it would be lost: it is empty, or the same.
    pub(super) fn start_text(self) -> Result<Draft<'a>, Failure> {
        self.draft(self.inspect()?)
    }

    /// What stands at the path now, provided that it could be replaced at all.
    fn inspect(self) -> Result<Option<Metadata>, Failure> {
        let existing = match fs::metadata(self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            existing => existing.map_err(|error| self.failure(&error))?,
        };
        let refuse = |message: &str| Err(Failure::file(self.path, message));
        if existing.is_dir() {
            return refuse("a folder has this name; write elsewhere with -o");
        }
        if !existing.is_file() {
            return Ok(Some(existing));
        }
        if existing.permissions().readonly() {
            return refuse("the file is read-only; make it writable, or write elsewhere with -o");
        }
        if let Some(lock) = lock_file(self.path) {
            return refuse(&format!(
                "the file is open; close it in Excel and run again (or in LibreOffice; \
                 if neither has it, delete {})",
                lock.display()
            ));
        }
        let file = File::options().write(true).open(self.path).map_err(|it| self.failure(&it))?;
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return refuse(
                "the file is locked by another program; close it in Excel and run again",
            );
        }
        Ok(Some(existing))
    }

    fn draft(self, existing: Option<Metadata>) -> Result<Draft<'a>, Failure> {
        let store = || -> io::Result<Store> {
            Ok(match &existing {
                _ if self.dry_run => Store::Nowhere,
                Some(it) if !it.is_file() => Store::Device(File::create(self.path)?),
                // Through a link, it is the file behind it that is replaced.
                Some(it) => Store::beside(fs::canonicalize(self.path)?, Some(it))?,
                None => Store::beside(self.path.to_owned(), None)?,
            })
        };
        let store = store().map_err(|error| self.failure(&error))?;
        Ok(Draft { target: self, store, replaces: existing.is_some_and(|it| it.len() > 0) })
    }

    fn protected(self) -> Failure {
        let message = "the file exists, and may hold someone's work; \
                       rename it, write elsewhere with -o, or replace it with --force";
        Failure::file(self.path, message)
    }

    pub(super) fn failure(self, error: &io::Error) -> Failure {
        Failure::io(self.path, error)
    }
}

/// A file in the making. Unless it is committed, it leaves no trace.
pub(super) struct Draft<'a> {
    target: Target<'a>,
    store: Store,
    replaces: bool,
}

enum Store {
    /// A temporary file, and the name that it is to take.
    Beside(NamedTempFile, PathBuf),
    /// A pipe or a device, which must be written to and never replaced.
    Device(File),
    Nowhere,
}

impl Store {
    fn beside(path: PathBuf, existing: Option<&Metadata>) -> io::Result<Self> {
        // Opened by hand to get the user's usual permissions, not those of a private file.
        let create = |path: &Path| File::options().write(true).create_new(true).open(path);
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(folder_of(&path), create)?;
        // Neither is possible on every file system, and neither is worth failing for. The lock
        // tells other runs that this is no leftover.
        let _ = file.as_file().try_lock();
        if let Some(existing) = existing {
            let _ = file.as_file().set_permissions(existing.permissions());
        }
        Ok(Self::Beside(file, path))
    }
}

impl Draft<'_> {
    pub(super) fn commit(self) -> Result<(), Failure> {
        let Self { target, store: Store::Beside(file, path), replaces } = self else {
            return Ok(());
        };
        let failure = |error: io::Error| target.failure(&error);
        if replaces && !target.force {
            // On Windows a lock bars even our own second handle.
            let _ = file.as_file().unlock();
            if !have_same_bytes(file.path(), &path).map_err(failure)? {
                return Err(target.protected());
            }
        }
        if replaces {
            // Otherwise a power cut could leave neither the old file nor the new.
            file.as_file().sync_all().map_err(failure)?;
        }
        file.persist(path).map(drop).map_err(|it| failure(it.error))
    }
}

impl Write for Draft<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.store {
            Store::Beside(file, _) => file.as_file_mut().write(bytes),
            Store::Device(file) => file.write(bytes),
            Store::Nowhere => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Deletes what a run that was killed left in `folder`.
pub(super) fn clear_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path())
                .is_ok_and(|file| !matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Fails before any work is done if there is no folder to write `path` in.
pub(super) fn check_folder(path: &Path) -> Result<(), Failure> {
    let missing = || Failure::file(path, "its folder does not exist; create that first");
    folder_of(path).is_dir().then_some(()).ok_or_else(missing)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file with which Excel or LibreOffice claims `path` while it has it open.
fn lock_file(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?;
    let named = |(before, after): (&str, &str)| {
        path.with_file_name(OsString::from_iter([before.as_ref(), name, after.as_ref()]))
    };
    [("~$", ""), (".~lock.", "#")].map(named).into_iter().find(|lock| lock.exists())
}

fn have_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let (mut one, mut other) =
        (BufReader::new(File::open(one)?), BufReader::new(File::open(other)?));
    loop {
        let (left, right) = (one.fill_buf()?, other.fill_buf()?);
        let shared = left.len().min(right.len());
        if shared == 0 || left[..shared] != right[..shared] {
            return Ok(left.is_empty() && right.is_empty());
        }
        one.consume(shared);
        other.consume(shared);
    }
}

impl Common {
    pub(super) fn target<'a>(&self, path: &'a Path) -> Target<'a> {
        Target { path, force: self.force, dry_run: self.dry_run }
    }
}
