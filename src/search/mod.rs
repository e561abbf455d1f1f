//! Backtracking search: solving and counting.
//!
//! The functions here answer for one [`Grid`] of any shape, within an [`Effort`]. Givens that clash
//! simply leave no solution. [`Lanes`] answers for many 9x9 puzzles at once, on the instruction set
//! that a [`Simd`] names. No answer depends on the CPU.
//!
//! There are two engines. [`lanes`] is the fast one, for 9x9 alone. [`general`] has stronger rules;
//! it takes the other shapes, and the rare 9x9 on which the first makes no headway.

mod effort;
mod general;
mod lanes;
mod question;
mod simd;

pub(crate) use self::effort::{Effort, OutOfEffort};
pub(crate) use self::lanes::{Answer, Lanes};
use self::lanes::{Kernel, Order};
use self::question::{Question, Search};
pub use self::simd::{ParseSimdError, Simd};
use crate::grid::{Cell, Digit, Grid};

/// How many solutions a search met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    /// At most the limit that was asked for.
    pub found: u64,
    /// False if the effort ran out before the limit or the last solution was reached.
    pub finished: bool,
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
pub(crate) fn count(grid: &Grid, limit: u64, effort: Effort) -> Count {
    search(effort).each(grid.into(), limit, None)
}

/// Counts solutions up to `limit`, which is at least 1, and finds the smallest.
pub(crate) fn solve(grid: &Grid, limit: u64, effort: Effort) -> Outcome {
    search(effort).solve(grid, limit)
}

/// Shows `visit` up to `limit` solutions, in an order that is the same on every CPU.
pub(crate) fn each_solution(
    grid: &Grid,
    limit: u64,
    effort: Effort,
    mut visit: impl FnMut(&Grid),
) -> Count {
    search(effort).each(grid.into(), limit, Some(&mut |solution| visit(&solution)))
}

/// A solution in which `cell` does not hold `digit`.
pub(crate) fn solve_without(
    grid: &Grid,
    cell: Cell,
    digit: Digit,
    effort: Effort,
) -> Result<Option<Grid>, OutOfEffort> {
    search(effort).any(Question { grid, cell, barred: digit.into() })
}

/// Some solution, the same one on every CPU, without the cost of finding the smallest.
pub(crate) fn any_solution(grid: &Grid, effort: Effort) -> Result<Option<Grid>, OutOfEffort> {
    search(effort).any(grid.into())
}

fn search(effort: Effort) -> Search {
    Search::new(Kernel::new(Simd::best()), effort)
}

/// The positions of the set bits, lowest first.
#[inline(always)]
fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod oracle;
#[cfg(test)]
mod tests;
