//! A puzzle as a link carries it: `2x2:.3.2..4..1..3.2.`.
//!
//! The boxes come first, then the givens. A Sukaku adds each cell's marks, with commas between them.
//! Links are out in the world, so this form must always be read.

use sheetdoku::{Digit, Grid, Puzzle, Shape};

use crate::board::boxes;
use crate::messages::Code;

pub fn write(printed: &Puzzle) -> Code {
    let shape = printed.grid().shape();
    let marks: Vec<_> = shape.cells().map(|cell| printed.marks(cell).to_string()).collect();
    let mut code = format!("{}:{}", boxes(shape), printed.grid());
    if marks.iter().any(|marks| !marks.is_empty()) {
        code = format!("{code}:{}", marks.join(","));
    }
    Code(code)
}

pub fn read(code: &str) -> Option<Puzzle> {
    let mut parts = code.split(':');
    let shape: Shape = parts.next()?.parse().ok()?;
    let givens: Grid =
        parts.next()?.parse().ok().filter(|it: &Grid| it.shape().size() == shape.size())?;
    let mut puzzle = Puzzle::new(Grid::empty(shape));
    for cell in shape.cells() {
        givens.get(cell).into_iter().for_each(|digit| puzzle.set_given(cell, digit));
    }
    if let Some(marks) = parts.next() {
        let marks: Vec<_> = marks.split(',').collect();
        if marks.len() != shape.cells().count() {
            return None;
        }
        let digit = |symbol: char| Digit::new(symbol.to_digit(36)? as u8);
        for (cell, marks) in shape.cells().zip(marks) {
            puzzle.set_marks(cell, marks.chars().map(digit).collect::<Option<_>>()?);
        }
    }
    // A later page may add parts for further rules, and without them it would be another puzzle.
    parts.next().is_none().then_some(puzzle)
}
