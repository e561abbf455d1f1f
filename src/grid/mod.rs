//! The vocabulary of Sudoku: grids, cells, digits, houses and candidates.
//!
//! A [`Grid`] holds a [`Digit`] or nothing in each [`Cell`], and carries the [`Shape`] that divides
//! its cells into [`House`]s. [`Candidates`] is what the givens leave open. [`Naming`] turns all of
//! these into the addresses and symbols that the puzzle's owner sees.

mod address;
mod board;
mod candidates;
mod digit;
mod naming;
mod shape;
mod size;

pub(crate) use address::Address;
pub(crate) use board::Clash;
pub use board::{Grid, ParseGridError};
pub(crate) use candidates::{Candidates, Single};
pub use digit::{Digit, DigitSet};
pub(crate) use naming::{Naming, Notation, Placement, and_list, plural};
pub(crate) use shape::House;
pub use shape::{Cell, ParseShapeError, Shape};
pub use size::Size;
