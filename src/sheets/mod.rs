//! Reports as worksheets, one sheet a file, in one `theme`.
//!
//! The sheets that go into a user's workbook are [`Page`]s: a form and the cells that fill it in.
//! rust_xlsxwriter draws each form (widths, rules, print set-up) and the palette of formats once,
//! and they serve every later puzzle; building a whole workbook for each puzzle only to take it
//! apart again would be most of a batch's time. The workbooks that stand alone (the template, a
//! book of puzzles, a batch's summary) are written by rust_xlsxwriter from start to end.

mod board;
mod book;
mod candidate_list;
mod candidates;
mod keypad;
mod page;
mod problems;
mod puzzle;
mod solution;
mod solutions;
mod steps;
mod summary;
mod table;
mod template;
mod theme;
mod workbook;

pub(crate) use book::{BookEntry, book};
pub use book::{Paper, PuzzlesPerPage};
pub(crate) use candidate_list::candidate_list;
pub(crate) use candidates::candidates;
pub(crate) use page::{Kind, Page};
pub(crate) use problems::problems;
pub(crate) use puzzle::{puzzle, puzzle_list};
pub(crate) use solution::solution;
pub(crate) use solutions::solutions;
pub(crate) use steps::steps;
pub(crate) use summary::{SummaryRow, summary};
pub(crate) use table::ROWS_PER_TABLE;
pub(crate) use template::template;
pub(crate) use theme::palette;
pub(crate) use workbook::empty_workbook;

/// A sheet can't be drawn.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Xlsx(#[from] rust_xlsxwriter::XlsxError),
    #[error(transparent)]
    Package(#[from] crate::package::Error),
}

type Result<T> = std::result::Result<T, Error>;
