//! Reports drawn as pages, one sheet a file, in one `theme`. Nothing here knows a file format.
//!
//! A result is a [`Sheet`]: a page, and the [`Kind`] by which a later run knows it. The sheets with
//! one grid share the plan of `grid_sheet`, and the tables that of `table`. A `PlacedGrid` draws any
//! grid, with the lines that its rules call for, from a `Square` for each cell. The template, a
//! book and a batch's summary answer no input, and are plain pages.

mod book;
mod candidate_list;
mod candidates;
mod grid_sheet;
mod keypad;
mod kind;
mod live;
mod placed_grid;
mod problems;
mod puzzle;
mod solution;
mod solutions;
mod steps;
mod summary;
mod table;
mod template;
mod theme;
mod wrapping;

pub use book::PuzzlesPerPage;
pub(crate) use book::{BookEntry, book};
pub(crate) use candidate_list::candidate_list;
pub(crate) use candidates::candidates;
pub(crate) use kind::{Kind, Sheet, numbered};
pub(crate) use problems::problems;
pub(crate) use puzzle::{puzzle, puzzle_list};
pub(crate) use solution::solution;
pub(crate) use solutions::solutions;
pub(crate) use steps::steps;
pub(crate) use summary::{SummaryRow, summary};
pub(crate) use table::ROWS_PER_TABLE;
pub(crate) use template::template;
