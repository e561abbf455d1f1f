//! The template: a grid to type the givens in, and beside it the live candidates.

use super::live::LiveSheet;
use super::placed_grid::Square;
use super::theme;
use crate::grid::{Grid, Notation, Rules, Shape};
use crate::page::{Accepts, Page, Validation};

pub(crate) fn template(shape: Shape) -> Page<'static> {
    let subtitle = "Type the givens on the left. Candidates on the right follow as you type.";
    with_givens(&Grid::empty(shape), subtitle.into())
}

pub(super) fn with_givens(puzzle: &Grid, subtitle: String) -> Page<'static> {
    let mut sheet = LiveSheet::new(Rules::classic(puzzle.shape()), Notation::Numbers, subtitle);
    let open = if puzzle.givens() == 0 { theme::OPEN } else { theme::FILLED };
    sheet.draw(puzzle, |cell| {
        Square::digit(
            if puzzle.get(cell).is_some() { theme::GIVEN } else { open },
            puzzle.get(cell),
        )
    });
    let last = puzzle.shape().digit_count() as u8;
    sheet.canvas.layout.validations.push(Validation {
        area: sheet.grid.area(),
        accepts: Accepts::NumbersUpTo(last),
        title: "Not a Sudoku digit",
        message: format!("Type a number from 1 to {last}, or leave the cell empty."),
    });
    sheet.finish()
}
