//! Solve, explain and make Sudoku puzzles that live in spreadsheets.

mod grid;

pub use grid::{Cell, Digit, DigitSet, Grid, ParseGridError, ParseShapeError, Shape};
