//! The sorts of trouble that stop the work on a file.

/// What sort of [`Error`](crate::Error) stopped the work on a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file is protected by a password.
    Password,
    /// The file is empty, cut short or corrupt.
    Damaged,
    /// The file, or the puzzle in it, is of a kind that sheetdoku does not read.
    Unsupported,
    /// The file passes one of the limits.
    TooLarge,
    /// What was asked for does not fit the file, such as a sheet that it lacks.
    Request,
    /// The results can't be put into a workbook.
    Unwritable,
    /// The caller's own reader or writer failed.
    Io,
}
