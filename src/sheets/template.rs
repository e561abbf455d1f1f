//! The template: a grid to type the givens in, and beside it the live candidates.

use super::live::LiveSheet;
use super::placed_grid::Square;
use super::theme;
use crate::grid::{Grid, Notation, Puzzle, Shape};
use crate::page::{Accepts, Page, Validation};

pub(crate) fn template(shape: Shape) -> Page<'static> {
    let subtitle = "Type the givens on the left. Candidates on the right follow as you type.";
    let empty = Puzzle::new(Grid::empty(shape));
    let mut sheet = LiveSheet::new(empty.rules(), Notation::Numbers, subtitle.into());
    sheet.grid.draw(&mut sheet.canvas, |_| Square::digit(theme::OPEN, None));
    sheet.draw_keypads(&empty, |_| None);
    let last = shape.digit_count() as u8;
    sheet.canvas.layout.validations.push(Validation {
        area: sheet.grid.area(),
        accepts: Accepts::NumbersUpTo(last),
        title: "Not a Sudoku digit",
        message: format!("Type a number from 1 to {last}, or leave the cell empty."),
    });
    sheet.finish()
}
