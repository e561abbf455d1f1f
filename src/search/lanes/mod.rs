//! The engine for a [`Classic`] 9x9: each lane of a SIMD vector searches a tree of its own.
//!
//! A [`node::Node`] holds one grid's candidates. A [`round::Round`] moves a node into each lane,
//! strikes off candidates by the [`rules`] and makes the [`choice`] of a cell to guess at; it is
//! written once, over [`vector::Vector`]. Between rounds a [`forest::Forest`] guesses and backtracks
//! for each lane. It has two kinds of job: a [`batch`] of puzzles, one to a lane, and a [`single`]
//! puzzle, whose branches spread over the lanes.

mod batch;
mod choice;
mod classic;
mod forest;
mod node;
mod round;
mod rules;
pub(super) mod single;
mod vector;

pub(crate) use batch::{LaneAnswer, Lanes};
pub(crate) use classic::Classic;
pub(super) use round::Order;
pub(super) use vector::Kernel;

/// How many guesses in a row may go by without a solution, whatever the grid.
const LEAST_PATIENCE: u32 = 500;

/// How many guesses in a row may go by without a solution in a grid with so many givens. The
/// hardest known puzzles have 20 or more, and seldom need as many. A grid that does has a
/// contradiction which these rules are slow to see, and is better off with the general engine.
fn patience(givens: usize) -> u32 {
    if givens < 20 { LEAST_PATIENCE } else { 4 * LEAST_PATIENCE }
}
