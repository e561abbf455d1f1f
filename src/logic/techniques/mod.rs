//! The techniques, one a file, and the order in which they are tried.

mod fish;
mod hidden_set;
mod hidden_single;
mod last_cell;
mod locked;
mod naked_set;
mod naked_single;
mod reveal;
mod subsets;
mod wing;

pub(super) use reveal::{BEYOND, Reveal};

use super::board::Board;
use super::path::{Flow, Path};
use super::rating::{Rated, Rating};

pub(super) struct Technique {
    /// The lowest value that a step of it can have.
    pub floor: Rating,
    /// Whether it holds only for a puzzle with one solution.
    pub assumes_unique: bool,
    /// Offers the path each deduction that it finds, until told to stop.
    pub find: fn(&Board, &mut Path) -> Flow,
}

impl Technique {
    const fn new(easiest: Rated, find: fn(&Board, &mut Path) -> Flow) -> Self {
        Self { floor: easiest.rating, assumes_unique: false, find }
    }
}

/// The ladder of Sudoku Explainer 1.2.1, by ascending floor.
pub(super) const LADDER: &[Technique] = &[
    last_cell::LAST_CELL,
    hidden_single::IN_BOX,
    hidden_single::IN_LINE,
    locked::DIRECT_POINTING,
    locked::DIRECT_CLAIMING,
    hidden_set::DIRECT_PAIR,
    naked_single::NAKED_SINGLE,
    hidden_set::DIRECT_TRIPLE,
    locked::POINTING,
    locked::CLAIMING,
    naked_set::PAIR,
    fish::X_WING,
    hidden_set::PAIR,
    naked_set::TRIPLE,
    fish::SWORDFISH,
    hidden_set::TRIPLE,
    wing::XY_WING,
    wing::XYZ_WING,
    naked_set::QUAD,
    fish::JELLYFISH,
    hidden_set::QUAD,
];
