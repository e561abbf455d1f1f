//! Solve, explain and make Sudoku puzzles that live in spreadsheets.

mod grid;
mod locate;
mod read;
mod search;

pub use grid::{Cell, Digit, DigitSet, Grid, ParseGridError, ParseShapeError, Shape};
pub use search::{ParseSimdError, Simd};
