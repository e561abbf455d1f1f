//! Solve, explain and make Sudoku puzzles that live in spreadsheets.

mod grid;
mod locate;
mod logic;
mod read;
mod search;

pub use grid::{Cell, Digit, DigitSet, Grid, ParseGridError, ParseShapeError, Shape};
pub use logic::{Level, ParseLevelError, ParseRatingError, Rating, Step};
pub use search::{ParseSimdError, Simd};
