//! The techniques, one a file, and the order in which they are tried.

mod aligned;
mod bug;
mod cycle;
mod deadly;
mod dynamic_chain;
mod fish;
mod hidden_set;
mod hidden_single;
mod last_cell;
mod locked;
mod multiple_chain;
mod naked_set;
mod naked_single;
mod nishio;
mod open_chain;
mod plain_chain;
mod reveal;
mod subsets;
mod unique_loop;
mod wing;

pub(super) use reveal::{BEYOND, Reveal};

use super::board::Board;
use super::deduction::Deduction;
use super::geometry::HOUSES;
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
    const fn new(grade: Rated, find: fn(&Board, &mut Path) -> Flow) -> Self {
        Self::from_floor(grade.rating.tenths(), find)
    }

    /// For a technique whose steps differ in value.
    const fn from_floor(tenths: u8, find: fn(&Board, &mut Path) -> Flow) -> Self {
        Self { floor: Rating::from_tenths(tenths), assumes_unique: false, find }
    }

    const fn assuming_unique(self) -> Self {
        Self { assumes_unique: true, ..self }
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
    unique_loop::UNIQUE_LOOP,
    naked_set::QUAD,
    fish::JELLYFISH,
    hidden_set::QUAD,
    bug::BUG,
    aligned::PAIR,
    plain_chain::PLAIN_CHAIN,
    aligned::TRIPLE,
    nishio::NISHIO,
    multiple_chain::MULTIPLE_CHAINS,
    dynamic_chain::DYNAMIC_CHAINS,
    dynamic_chain::DYNAMIC_CHAINS_PLUS,
];

/// Shows a visitor every instance of a pattern.
type EachPattern = fn(&Board, &mut dyn FnMut(&dyn Deduction) -> Flow) -> Flow;

/// The patterns that may stand inside a chain, in the order in which they are tried.
pub(super) const SMALL_PATTERNS: [EachPattern; 4] = [
    |board, visit| locked::each(board, &HOUSES, |found| visit(&found)),
    |board, visit| hidden_set::each(board, 2, 5, |found| visit(&found)),
    |board, visit| naked_set::each(board, 2, |found| visit(&found)),
    |board, visit| fish::each(board, 2, |found| visit(&found)),
];
