//! Backtracking search: solving and counting.
//!
//! The functions here answer for one [`Grid`] of any shape, within an [`Effort`]. Givens that clash
//! simply leave no solution. [`Lanes`] answers for many 9x9 puzzles at once, on the instruction set
//! that a [`Simd`] names. No answer depends on the CPU.

mod effort;
mod general;
mod lanes;
mod simd;

use std::ops::ControlFlow;

use self::effort::Budget;
pub(crate) use self::effort::{Effort, OutOfEffort};
use self::general::General;
pub(crate) use self::lanes::{Answer, Lanes};
pub use self::simd::{ParseSimdError, Simd};
use crate::grid::{Cell, Digit, DigitSet, Grid, Shape};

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
    Search::new(grid, effort).each(limit, |_| {})
}

/// Counts solutions up to `limit`, which is at least 1, and finds the smallest.
pub(crate) fn solve(grid: &Grid, limit: u64, effort: Effort) -> Outcome {
    let mut search = Search::new(grid, effort);
    let mut least: Option<Grid> = None;
    let count = search.each(limit, |cells| {
        let found = to_grid(grid.shape(), cells);
        if least.as_ref().is_none_or(|least| found.values() < least.values()) {
            least = Some(found);
        }
    });
    let saw_all = count.found < limit;
    let smallest = count.finished
        && (saw_all || least.as_mut().is_some_and(|least| search.lower(least).is_ok()));
    Outcome { count, solution: least, smallest }
}

/// Shows `visit` up to `limit` solutions, in an order that is the same on every CPU.
pub(crate) fn each_solution(
    grid: &Grid,
    limit: u64,
    effort: Effort,
    mut visit: impl FnMut(&Grid),
) -> Count {
    Search::new(grid, effort).each(limit, |cells| visit(&to_grid(grid.shape(), cells)))
}

/// A solution in which `cell` does not hold `digit`.
pub(crate) fn solve_without(
    grid: &Grid,
    cell: Cell,
    digit: Digit,
    effort: Effort,
) -> Result<Option<Grid>, OutOfEffort> {
    let mut search = Search::new(grid, effort);
    search.candidates[cell.index()] &= !DigitSet::from(digit).bits();
    search.any()
}

/// Some solution, the same one on every CPU, without the cost of finding the smallest.
pub(crate) fn any_solution(grid: &Grid, effort: Effort) -> Result<Option<Grid>, OutOfEffort> {
    Search::new(grid, effort).any()
}

/// One puzzle as candidates, and the effort left for it.
struct Search {
    shape: Shape,
    /// For each cell, the bits of a [`DigitSet`].
    candidates: [u16; Shape::MAX_CELLS],
    budget: Budget,
    engine: General,
}

impl Search {
    fn new(grid: &Grid, effort: Effort) -> Self {
        let shape = grid.shape();
        let mut candidates = [0; Shape::MAX_CELLS];
        for (set, &value) in candidates.iter_mut().zip(grid.values()) {
            *set = if value == 0 { shape.digits().bits() } else { 1 << (value - 1) };
        }
        Self { shape, candidates, budget: Budget::new(effort), engine: General::new(shape) }
    }

    fn each(&mut self, limit: u64, mut visit: impl FnMut(&[u16])) -> Count {
        let mut found = 0;
        let mut tally = |cells: &[u16]| {
            visit(cells);
            found += 1;
            if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let candidates = &self.candidates[..self.shape.cell_count()];
        let finished =
            limit == 0 || self.engine.search(candidates, &mut self.budget, &mut tally).is_ok();
        Count { found, finished }
    }

    fn any(&mut self) -> Result<Option<Grid>, OutOfEffort> {
        let (shape, mut solution) = (self.shape, None);
        let count = self.each(1, |cells| solution = Some(to_grid(shape, cells)));
        if count.finished { Ok(solution) } else { Err(OutOfEffort) }
    }

    /// Turns a solution into the smallest, by asking of each cell in turn whether it could be lower.
    /// Guessing in reading order would get there too, but can take years on a sparse grid.
    fn lower(&mut self, solution: &mut Grid) -> Result<(), OutOfEffort> {
        for cell in 0..self.shape.cell_count() {
            let open = self.candidates[cell];
            loop {
                let digit = 1 << (solution.values()[cell] - 1);
                self.candidates[cell] = open & (digit - 1);
                let lower = if self.candidates[cell] == 0 { None } else { self.any()? };
                self.candidates[cell] = digit;
                let Some(lower) = lower else { break };
                *solution = lower;
            }
        }
        Ok(())
    }
}

/// The grid whose cells have these lone candidates.
fn to_grid(shape: Shape, cells: &[u16]) -> Grid {
    let mut values = [0; Shape::MAX_CELLS];
    for (value, set) in values.iter_mut().zip(cells) {
        *value = set.trailing_zeros() as u8 + 1;
    }
    Grid::from_values(shape, &values[..cells.len()])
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
