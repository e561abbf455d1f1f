//! What can stop the work on a whole file.

use std::io;

use crate::{locate, package, read, sheets};

/// A file can't be read or written. It displays as one line that says why, and what to do.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Locate(#[from] locate::Error),
    #[error(transparent)]
    Read(#[from] read::Error),
    #[error("the new sheets can't be drawn: {0}")]
    Sheets(#[from] sheets::Error),
    #[error("sheets can't be added to this workbook, because {0}; run again without --in-place")]
    Package(#[from] package::Error),
    #[error("only xlsx and xlsm files can take new sheets; run again without --in-place")]
    NotExtensible,
    #[error("{0}")]
    Request(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub(super) fn new(cause: impl Into<Cause>) -> Self {
        Self(cause.into())
    }

    /// The failure of the caller's own reader or writer, if that is what this is.
    pub fn as_io(&self) -> Option<&io::Error> {
        match &self.0 {
            Cause::Io(error) => Some(error),
            _ => None,
        }
    }
}
