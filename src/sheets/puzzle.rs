//! The Puzzle sheet, with which a new workbook starts: what was read, ready to be read again.

use super::grid_sheet::{GridSheet, subtitle};
use super::keypad::spaced;
use super::kind::{Kind, Sheet};
use super::live::marks_highlight;
use super::placed_grid::{PlacedGrid, Square};
use super::table::{Column, table_sheet};
use super::theme;
use crate::grid::{Cell, Notation, Puzzle};
use crate::report::Report;

pub(crate) fn puzzle(report: &Report, puzzle: &Puzzle) -> Sheet<'static> {
    let has_marks = puzzle.mark_role().is_some();
    let plan = GridSheet {
        has_labels: false,
        has_large_cells: has_marks,
        ..GridSheet::new(Kind::Puzzle, subtitle(None, report, puzzle))
    };
    if !has_marks && puzzle.entries().is_empty() {
        return plan.draw(report, puzzle, |cell| {
            as_typed(report, puzzle, cell).unwrap_or(Square::digit(theme::OPEN, None))
        });
    }
    let mut sheet = plan.draw(report, puzzle, |cell| {
        stray(report, cell).unwrap_or_else(|| editable(puzzle, report.naming.notation, cell))
    });
    let grid = PlacedGrid::at_c4(puzzle.rules(), report.naming.notation);
    sheet.page.layout.highlights.push(marks_highlight(grid, Cell::new(0)));
    sheet.page.layout.digits_as_text = Some(grid.area());
    sheet
}

/// The sheet for a list of `count` puzzles, each as one line of text.
pub(crate) fn puzzle_list<'a>(
    count: usize,
    puzzles: impl Iterator<Item = String> + 'a,
) -> Sheet<'a> {
    const COLUMNS: [Column; 1] = [Column::new("Puzzle", 680, theme::CODE)];
    table_sheet(Kind::Puzzle, &COLUMNS, count, puzzles.map(|puzzle| [puzzle.into()]))
}

/// The given, the entry or the stray text that the user has in `cell`, if any.
pub(super) fn as_typed(report: &Report, puzzle: &Puzzle, cell: Cell) -> Option<Square> {
    let style = if puzzle.is_entry(cell) { theme::ENTRY } else { theme::GIVEN };
    stray(report, cell).or_else(|| puzzle.grid().get(cell).map(|it| Square::digit(style, Some(it))))
}

fn stray(report: &Report, cell: Cell) -> Option<Square> {
    let (_, text) = report.strays.iter().find(|(stray, _)| *stray == cell)?;
    // A formula without a stored value shows nothing, and must not pass for a blank.
    let text = if text.is_empty() { "no value" } else { text };
    Some(Square::other(theme::STRAY, text.to_owned()))
}

/// `cell` on a sheet where the game goes on. All cells but the givens have one style, so that
/// whatever is typed in one later is read as an entry.
pub(super) fn editable(puzzle: &Puzzle, notation: Notation, cell: Cell) -> Square {
    let (digit, marks) = (puzzle.grid().get(cell), puzzle.marks(cell));
    if digit.is_some() && !puzzle.is_entry(cell) {
        return Square::digit(theme::GIVEN, digit);
    }
    let text = spaced(marks, notation);
    match marks.len() {
        0 => Square::digit(theme::PLAYABLE, digit),
        1 => Square::other(theme::PLAYABLE, format!("[{text}]")),
        // Beyond nine, 1 and 2 must not read as 12.
        _ if puzzle.shape().digit_count() > 9 => Square::other(theme::PLAYABLE, text),
        _ => Square::other(theme::PLAYABLE, text.replace(' ', "")),
    }
}
