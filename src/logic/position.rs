//! A grid and its candidates at one moment.

use crate::grid::{Cell, Digit, DigitSet, Grid, Shape};

/// The digits in a grid and the candidates of its empty cells, as they stand before a
/// [`Step`](crate::Step). [`Step::position`](crate::Step::position) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    shape: Shape,
    /// Not a [`Grid`], which always has room for the largest size, since every step keeps one.
    values: Box<[u8]>,
    candidates: Box<[DigitSet]>,
}

impl Position {
    pub(super) fn new(shape: Shape, values: &[u8], candidates: &[DigitSet]) -> Self {
        Self { shape, values: values.into(), candidates: candidates.into() }
    }

    /// The digits placed so far, the givens among them.
    pub fn grid(&self) -> Grid {
        Grid::from_values(self.shape, &self.values)
    }

    /// The digit in `cell`, unless it is empty.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        Digit::new(*self.values.get(cell.index())?)
    }

    /// The digits that may still stand in `cell`. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates.get(cell.index()).copied().unwrap_or_default()
    }
}
