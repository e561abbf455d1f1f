//! Cells to puzzles with their addresses.
//!
//! [`find`] answers a [`Query`] about a file with its [`Findings`]: [`Located`] grids, and [`List`]s
//! of one puzzle a row.
//!
//! On a worksheet, a `Window` is one place, size and layout that a grid could have. `propose` lists
//! those that digits (`scan`), borders (`frame`), labels or names speak for. Each becomes a
//! `Candidate` with a score (`judge`) and a `Standing`. `choose` keeps the best that do not overlap
//! and names the main puzzle among them, `describe` words it, and `book` does so for each sheet.

mod at;
mod board;
mod book;
mod choose;
mod describe;
mod findings;
mod frame;
mod judge;
mod keypad;
mod list;
mod propose;
mod scan;
mod standing;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod window;

pub(crate) use findings::{Error, Fault, Findings, Located, Query};
pub(crate) use list::{BadRow, List, Row};

use crate::read::{self, Document};

/// A message lists no more names than this.
const MOST_NAMED: usize = 8;

/// Finds the puzzles in a file. `extension` is in lower case, and missing for standard input.
pub(crate) fn find(
    bytes: &[u8],
    extension: Option<&str>,
    query: &Query,
) -> Result<Findings, Error> {
    match read::open(bytes)? {
        Document::Workbook(workbook) => book::find(workbook, bytes.len(), query),
        Document::Text(text) => text::find(&text, extension, query),
    }
}
