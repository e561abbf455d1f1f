//! The Puzzle sheet, with which a new workbook starts: what was read, ready to be read again.

use super::grid_sheet::{GridSheet, subtitle};
use super::kind::{Kind, Sheet};
use super::placed_grid::Square;
use super::table::{Column, table_sheet};
use super::theme;
use crate::grid::{Cell, Grid};
use crate::report::Report;

pub(crate) fn puzzle(report: &Report, puzzle: &Grid) -> Sheet<'static> {
    GridSheet::new(Kind::Puzzle, subtitle(None, report)).draw(report, |cell| {
        as_typed(report, puzzle, cell).unwrap_or(Square::digit(theme::OPEN, None))
    })
}

/// The sheet for a list of `count` puzzles, each as one line of text.
pub(crate) fn puzzle_list<'a>(
    count: usize,
    puzzles: impl Iterator<Item = String> + 'a,
) -> Sheet<'a> {
    const COLUMNS: [Column; 1] = [Column::new("Puzzle", 680, theme::CODE)];
    table_sheet(Kind::Puzzle, &COLUMNS, count, puzzles.map(|puzzle| [puzzle.into()]))
}

/// What the user has in `cell`, unless it is empty.
pub(super) fn as_typed(report: &Report, puzzle: &Grid, cell: Cell) -> Option<Square> {
    match report.strays.iter().find(|(stray, _)| *stray == cell) {
        // A formula without a stored value shows nothing, and must not pass for a blank.
        Some((_, text)) if text.is_empty() => Some(Square::other(theme::STRAY, "no value")),
        Some((_, text)) => Some(Square::other(theme::STRAY, text.clone())),
        None => puzzle.get(cell).map(|digit| Square::digit(theme::GIVEN, Some(digit))),
    }
}
