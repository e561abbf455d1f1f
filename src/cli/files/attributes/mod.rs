//! What a file has besides its bytes: its owner, who may read it, and the mark of a download.
//!
//! A file that replaces another takes over all of these with `copy_all`. One that is made from a
//! [`Source`] takes that file's privacy and its download mark. Each system has the same few items.

#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub(super) use self::unix::{Source, copy_all, folder_builder, open_options, survive_rename};
#[cfg(not(unix))]
pub(super) use self::windows::{Source, copy_all, folder_builder, open_options, survive_rename};
