//! Why a file can't be read.

/// The file can't be read. Each message is one line that ends with what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    #[error("the file is empty; save the puzzle again")]
    Empty,
    #[error("the file is protected by a password; open it and save a copy without one")]
    Password,
    #[error("the file is damaged or cut short ({0}); fetch it again, or open and save it")]
    Damaged(String),
    #[error("this is {0}, which sheetdoku can't read; save the puzzle as xlsx or csv")]
    Foreign(&'static str),
    #[error("{0}; copy the puzzles to a new file")]
    Limit(String),
}

impl Error {
    /// Damage, with the words of the library that met it.
    pub(super) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(super::shorten(&cause.to_string(), 120).replace(char::is_control, " "))
    }
}
