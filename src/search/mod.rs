//! Backtracking search: solving and counting.
//!
//! The functions here answer for the [`Clues`] of one puzzle, within an [`Effort`]. A bare [`Grid`]
//! stands for itself under the classic rules. Digits that clash simply leave no solution. [`Lanes`]
//! answers for many puzzles at once, on the instruction set that a [`Simd`] names. No answer depends
//! on the CPU.
//!
//! A `Solver` puts each question to the engine that suits the puzzle:
//!
//! | Engine | Takes |
//! |---|---|
//! | [`lanes`] | A [`Classic`] 9x9 |
//! | [`general`] | The other classic grids with boxes of up to 4x4, and a 9x9 on which the lanes make no headway |
//! | [`bitboard`] | Variants of up to 9x9 |
//! | [`learning`] | All that is larger, and a 12x12 or 16x16 on which the general engine makes no headway |
//!
//! The last two also use what is [`derived`] from the rules.

mod bitboard;
mod collector;
mod deadline;
mod derived;
mod effort;
mod engine;
mod general;
mod lanes;
mod learning;
mod simd;
mod solver;

pub(crate) use self::deadline::Deadline;
pub(crate) use self::effort::{Effort, OutOfEffort};
pub(crate) use self::lanes::{Classic, LaneAnswer, Lanes};
use self::lanes::{Kernel, Order};
pub use self::simd::{ParseSimdError, Simd};
use self::solver::{Question, Solver};
use crate::grid::{Cell, Clues, Digit, Grid};

/// How many solutions a search met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    /// At most the limit that was asked for.
    pub found: u64,
    /// False if the effort ran out before the limit or the last solution was reached.
    pub finished: bool,
}

impl Count {
    /// Exactly one, and proved.
    pub(crate) const UNIQUE: Self = Self { found: 1, finished: true };
}

/// What [`solve`] found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub count: Count,
    /// The smallest solution in reading order.
    pub solution: Option<Grid>,
    /// False only if the effort ran out before `solution` was proved the smallest.
    pub smallest: bool,
}

/// Counts solutions up to `limit`.
pub(crate) fn count<'a>(clues: impl Into<Clues<'a>>, limit: u64, effort: Effort) -> Count {
    solver(effort).each(Question::new(clues), limit, None)
}

/// Counts solutions up to `limit`, which is at least 1, and finds the smallest.
pub(crate) fn solve<'a>(clues: impl Into<Clues<'a>>, limit: u64, effort: Effort) -> Outcome {
    solver(effort).solve(clues.into(), limit)
}

/// Shows `visit` up to `limit` solutions, in an order that is the same on every CPU.
pub(crate) fn each_solution<'a>(
    clues: impl Into<Clues<'a>>,
    limit: u64,
    effort: Effort,
    mut visit: impl FnMut(&Grid),
) -> Count {
    steady_solver(effort).each(Question::new(clues), limit, Some(&mut |solution| visit(&solution)))
}

/// A solution in which `cell` does not hold `digit`.
pub(crate) fn solve_without<'a>(
    clues: impl Into<Clues<'a>>,
    cell: Cell,
    digit: Digit,
    effort: Effort,
) -> Result<Option<Grid>, OutOfEffort> {
    solver(effort).any(Question { clues: clues.into(), cell, barred: digit.into() })
}

/// Some solution, the same one on every CPU, without the cost of finding the smallest.
pub(crate) fn any_solution<'a>(
    clues: impl Into<Clues<'a>>,
    effort: Effort,
) -> Result<Option<Grid>, OutOfEffort> {
    steady_solver(effort).any(Question::new(clues))
}

fn solver(effort: Effort) -> Solver {
    Solver::new(Kernel::new(Simd::best()), effort)
}

/// A solver that stays with one engine, for callers that depend on the order of solutions.
fn steady_solver(effort: Effort) -> Solver {
    let mut solver = solver(effort);
    solver.may_start_over = false;
    solver
}

#[cfg(test)]
mod tests;
