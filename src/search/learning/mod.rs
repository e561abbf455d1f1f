//! The engine for large grids, which learns a clause from each contradiction.
//!
//! [`Learning`] first strikes off what the houses rule out, and states the rest as a [`Formula`]
//! about [`Literal`](literal::Literal)s. A [`Learner`] searches that as a SAT solver does: it keeps
//! a [`Trail`](trail::Trail) of what it holds true, traces each contradiction back to its causes,
//! and guesses where contradictions have been. Unlike in a SAT solver, "at most one of these" is
//! kept as one list, and not as a clause for each pair.

mod activity;
mod analysis;
mod bounds;
mod clauses;
mod formula;
mod learner;
mod literal;
mod trail;

use self::formula::Formula;
use self::learner::Learner;
use super::Order;
use super::collector::Collector;
use super::derived::{self, Sum};
use super::effort::{Budget, OutOfEffort};
use super::engine::{DIVE_PATIENCE, Engine, solution};
use super::general::Propagator;
use crate::grid::{Cell, Grid, Rules};

pub(super) struct Learning {
    rules: Rules,
    /// It finds subsets of any size, which clauses are very slow to do.
    propagator: Propagator<3>,
    houses: Vec<Vec<Cell>>,
    sums: Vec<Sum>,
}

impl Learning {
    pub fn new(rules: &Rules) -> Self {
        let (houses, sums) = (derived::houses(rules), derived::sums(rules));
        Self { rules: rules.clone(), propagator: Propagator::new(rules), houses, sums }
    }

    /// Nothing, if the houses alone leave no solution.
    fn formula(
        &self,
        candidates: &[u32],
        budget: &mut Budget,
    ) -> Result<Option<Formula>, OutOfEffort> {
        budget.check_time()?;
        let mut left = candidates.to_vec();
        let is_alive = self.propagator.propagate(&mut left, self.propagator.all_units()).is_ok();
        Ok(is_alive.then(|| Formula::new(&self.rules, &self.houses, &self.sums, &left)))
    }

    fn solution(&self, learner: &Learner) -> Grid {
        let shape = self.rules.shape();
        solution(shape, shape.cells().map(|cell| learner.placed_in(cell)))
    }
}

impl Engine for Learning {
    fn search(
        &mut self,
        candidates: &[u32],
        budget: &mut Budget,
        collector: &mut Collector,
    ) -> Result<(), OutOfEffort> {
        let Some(formula) = self.formula(candidates, budget)? else { return Ok(()) };
        let mut learner = Learner::new(&formula);
        while !collector.is_full() && learner.find(Order::Quickest, u64::MAX, budget)? {
            collector.record(|| self.solution(&learner));
            learner.move_on();
        }
        Ok(())
    }

    fn dive(&self, candidates: &[u32], budget: &mut Budget) -> Result<Option<Grid>, OutOfEffort> {
        let Some(formula) = self.formula(candidates, budget)? else { return Ok(None) };
        let mut learner = Learner::new(&formula);
        Ok(learner.find(Order::Reading, DIVE_PATIENCE, budget)?.then(|| self.solution(&learner)))
    }
}
