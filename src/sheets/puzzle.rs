//! The Puzzle sheet, with which a new workbook starts: what was read, ready to be read again.

use super::Result;
use super::board::{Board, subtitle};
use super::page::{Kind, Page};
use super::table::{Column, Table};
use super::theme::{Ink, Tile};
use super::workbook::digit_value;
use crate::grid::{Cell, Grid};
use crate::package::Value;
use crate::report::Report;

pub(crate) fn puzzle(report: &Report, puzzle: &Grid) -> Result<Page<'static>> {
    let subtitle = subtitle(None, report);
    let board = Board { kind: Kind::Puzzle, subtitle, legend: Vec::new(), notes: Vec::new() };
    board.page(report, |cell| as_typed(report, puzzle, cell))
}

/// The sheet for a list of `count` puzzles, each as one line of text.
pub(crate) fn puzzle_list<'a>(
    count: usize,
    puzzles: impl Iterator<Item = String> + 'a,
) -> Result<Page<'a>> {
    const COLUMNS: [Column; 1] = [Column::new("Puzzle", 680, Ink::Code)];
    let rows = puzzles.map(|puzzle| [Value::Text(puzzle.into())]);
    Table { kind: Kind::Puzzle, columns: &COLUMNS, count }.page(rows)
}

pub(super) fn as_typed(report: &Report, puzzle: &Grid, cell: Cell) -> (Tile, Value) {
    match (report.strays.iter().find(|(stray, _)| *stray == cell), puzzle.get(cell)) {
        // A formula without a stored value shows nothing, and must not pass for a blank.
        (Some((_, text)), _) if text.is_empty() => (Tile::Stray, Value::Text("no value".into())),
        (Some((_, text)), _) => (Tile::Stray, Value::Text(text.clone().into())),
        (None, None) => (Tile::Open, Value::Blank),
        (None, digit) => (Tile::Given, digit_value(digit, report.naming.notation)),
    }
}
