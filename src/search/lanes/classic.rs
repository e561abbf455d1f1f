//! The only kind of puzzle that the lanes accept.

use crate::grid::{Clues, Grid, Shape};

/// A 9x9 puzzle with rows, columns and boxes, and no other rule or clue.
///
/// The lanes have those rules built in, and would answer a variant as if it were classic. They take
/// nothing but this type, so that can't happen by oversight.
#[derive(Clone, Copy)]
pub(crate) struct Classic<'a>(&'a [u8; 81]);

impl<'a> Classic<'a> {
    /// The puzzle, if it is such a one.
    pub(crate) fn of(clues: impl Into<Clues<'a>>) -> Option<Self> {
        let Clues { rules, grid, marks } = clues.into();
        let is_classic = rules.is_classic_9x9() && marks.is_empty();
        grid.values().try_into().ok().filter(|_| is_classic).map(Self)
    }

    /// A line of a list for which no rules were named: `1` to `9`, and `.` or `0` for a blank.
    pub(crate) fn from_line(line: &'a [u8; 81]) -> Self {
        Self(line)
    }

    /// Either the values 0 to 9, or the characters of a line.
    pub(super) fn symbols(self) -> &'a [u8; 81] {
        self.0
    }

    pub(super) fn givens(self) -> usize {
        self.0.iter().filter(|&&symbol| value(symbol) > 0).count()
    }

    pub(crate) fn grid(self) -> Grid {
        Grid::from_values(Shape::CLASSIC, &self.0.map(value))
    }
}

/// The value of a symbol of either kind, 0 for a blank.
fn value(symbol: u8) -> u8 {
    Some(symbol % 16).filter(|&value| value <= 9).unwrap_or(0)
}
