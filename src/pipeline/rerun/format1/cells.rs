//! The cells of a sheet, taken out one by one as they are accounted for.

use std::collections::BTreeMap;

use super::wording::fits;
use crate::grid::{Address, Digit, DigitSet, Grid, Notation, Shape};

/// The space inside keypads, legend samples and row labels.
pub(super) const NO_BREAK_SPACE: char = '\u{a0}';
/// The column of every grid's first cell, and the row of the first grid's.
pub(super) const LEFT: u32 = 2;
pub(super) const TOP: u32 = 3;

const NOTATIONS: [Notation; 3] = [Notation::Numbers, Notation::Letters, Notation::Hexadecimal];

/// What is left in the end was typed.
#[derive(Default)]
pub(super) struct Cells(BTreeMap<Address, String>);

impl Cells {
    pub(super) fn insert(&mut self, at: Address, value: &str) {
        self.0.insert(at, value.replace('\r', ""));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn get(&self, row: u32, column: u32) -> &str {
        self.0.get(&Address::new(row, column)).map_or("", String::as_str)
    }

    /// A cell's value, which is empty if it has none.
    pub(super) fn take(&mut self, row: u32, column: u32) -> String {
        self.0.remove(&Address::new(row, column)).unwrap_or_default()
    }

    /// Takes a cell's value, which must fit `pattern`.
    pub(super) fn expect(&mut self, row: u32, column: u32, pattern: &str) -> Option<()> {
        fits(&self.take(row, column), pattern).then_some(())
    }

    /// The values of the grid of `size` whose first row is `top`.
    pub(super) fn take_grid(&mut self, top: u32, size: u32) -> Vec<String> {
        (0..size * size).map(|index| self.take(top + index / size, LEFT + index % size)).collect()
    }

    /// Takes the names of the rows, left of a grid, and of the columns below it.
    pub(super) fn take_axes(&mut self, top: u32, size: u32) -> Option<()> {
        let number = |text: &str| text.parse::<u32>().is_ok();
        (0..size).try_for_each(|index| {
            let row = self.take(top + index, LEFT - 1);
            let column = self.take(top + size, LEFT + index);
            let is_row = number(row.strip_suffix(NO_BREAK_SPACE)?.trim_start_matches('r'));
            let is_column = column.strip_prefix('c').is_some_and(number)
                || Address::parse(&format!("{column}1")).is_some();
            (is_row && is_column).then_some(())
        })
    }
}

/// One way to read the values of a grid.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub shape: Shape,
    pub notation: Notation,
}

impl Reading {
    /// Every shape and notation that a grid of `size` may have. A sheet says neither.
    pub(super) fn all(size: usize) -> impl Iterator<Item = Self> {
        let sides = (2..=4).filter(move |&rows| size.is_multiple_of(rows));
        let shapes = sides.filter_map(move |rows| Shape::new(rows, size / rows));
        shapes.flat_map(|shape| NOTATIONS.map(|notation| Self { shape, notation }))
    }

    pub(super) fn digit(self, text: &str) -> Option<Digit> {
        self.shape.digits().iter().find(|&digit| self.notation.symbol(digit) == text)
    }

    /// The grid of those `values` that are digits.
    pub(super) fn grid<'a>(self, values: impl IntoIterator<Item = &'a str>) -> Grid {
        let mut grid = Grid::empty(self.shape);
        for (cell, value) in self.shape.cells().zip(values) {
            grid.set(cell, self.digit(value));
        }
        grid
    }

    /// The digits of a keypad, whose keys are kept in their places by no-break spaces.
    pub(super) fn keypad(self, text: &str) -> Option<DigitSet> {
        let (rows, columns) = (self.shape.box_rows(), self.shape.box_columns());
        let is_keypad = text.split('\n').count() == rows.min(columns) && !text.contains(' ');
        let keys = text.split(['\n', NO_BREAK_SPACE]).filter(|key| !key.is_empty());
        keys.map(|key| self.digit(key)).collect::<Option<_>>().filter(|_| is_keypad)
    }
}
