//! Putting questions about one grid to the engine that suits it.

use super::effort::{Budget, Effort, OutOfEffort};
use super::general::General;
use super::lanes::{Kernel, single};
use super::{Count, Order, Outcome};
use crate::grid::{Cell, DigitSet, Grid, Shape};

/// Asks for the solutions of `grid` in which `cell` holds none of the `barred` digits.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub grid: &'a Grid,
    pub cell: Cell,
    pub barred: DigitSet,
}

impl<'a> From<&'a Grid> for Question<'a> {
    fn from(grid: &'a Grid) -> Self {
        Self { grid, cell: Cell::new(0), barred: DigitSet::EMPTY }
    }
}

impl Question<'_> {
    /// Each cell's candidates, as the bits of a [`DigitSet`].
    fn candidates(self) -> Vec<u16> {
        let shape = self.grid.shape();
        let open = |cell| {
            let digits = self.grid.get(cell).map_or(shape.digits(), DigitSet::from);
            if cell == self.cell { digits - self.barred } else { digits }
        };
        shape.cells().map(|cell| open(cell).bits()).collect()
    }
}

/// Receives solutions, if more than their number is wanted.
pub(super) type Visitor<'a> = Option<&'a mut dyn FnMut(Grid)>;

/// Where an engine hands in its solutions.
pub(super) struct Tally<'a> {
    pub found: u64,
    limit: u64,
    visit: Visitor<'a>,
}

impl Tally<'_> {
    pub fn record(&mut self, solution: impl FnOnce() -> Grid) {
        if let Some(visit) = &mut self.visit {
            visit(solution());
        }
        self.found += 1;
    }

    pub fn is_full(&self) -> bool {
        self.found >= self.limit
    }
}

/// A series of questions about one grid, which share an effort.
pub(super) struct Search {
    kernel: Kernel,
    budget: Budget,
    /// Caps how long the lanes keep a 9x9 before they hand it to the general engine.
    pub patience: u32,
    /// Made when first needed, and kept for what it learns about the grid.
    general: Option<Box<General>>,
}

impl Search {
    pub fn new(kernel: Kernel, effort: Effort) -> Self {
        Self { kernel, budget: Budget::new(effort), patience: u32::MAX, general: None }
    }

    /// Counts solutions up to `limit`, and shows each to `visit`.
    pub fn each(&mut self, question: Question, limit: u64, visit: Visitor) -> Count {
        let mut tally = Tally { found: 0, limit, visit };
        let finished = tally.is_full() || self.fill(question, &mut tally).is_ok();
        Count { found: tally.found, finished }
    }

    pub fn any(&mut self, question: Question) -> Result<Option<Grid>, OutOfEffort> {
        let mut solution = None;
        let count = self.each(question, 1, Some(&mut |found| solution = Some(found)));
        if count.finished { Ok(solution) } else { Err(OutOfEffort) }
    }

    pub fn solve(&mut self, grid: &Grid, limit: u64) -> Outcome {
        let mut least: Option<Grid> = None;
        let mut keep_least = |found: Grid| {
            if least.as_ref().is_none_or(|least| found.values() < least.values()) {
                least = Some(found);
            }
        };
        let count = self.each(grid.into(), limit, Some(&mut keep_least));
        let saw_all = count.found < limit;
        let smallest = count.finished
            && (saw_all || least.as_mut().is_some_and(|least| self.lower(grid, least).is_ok()));
        Outcome { count, solution: least, smallest }
    }

    fn fill(&mut self, question: Question, tally: &mut Tally) -> Result<(), OutOfEffort> {
        let shape = question.grid.shape();
        if !self.suits_lanes(shape) {
            return self.fill_generally(shape, &question.candidates(), tally);
        }
        let rest = self.on_lanes(question, Order::Quickest, tally)?;
        rest.iter().try_for_each(|part| self.fill_generally(shape, part, tally))
    }

    fn fill_generally(
        &mut self,
        shape: Shape,
        candidates: &[u16],
        tally: &mut Tally,
    ) -> Result<(), OutOfEffort> {
        let (general, budget) = self.general(shape);
        general.search(candidates, budget, tally)
    }

    fn suits_lanes(&self, shape: Shape) -> bool {
        shape == Shape::CLASSIC && self.patience > 0
    }

    /// Gives the parts that the lanes left unsearched.
    fn on_lanes(
        &mut self,
        question: Question,
        order: Order,
        tally: &mut Tally,
    ) -> Result<Vec<[u16; 81]>, OutOfEffort> {
        single::search(self.kernel, question, order, self.patience, &mut self.budget, tally)
    }

    fn general(&mut self, shape: Shape) -> (&mut General, &mut Budget) {
        (self.general.get_or_insert_with(|| Box::new(General::new(shape))), &mut self.budget)
    }

    /// The smallest solution, if guessing in reading order soon comes upon it. That is usual, but
    /// on some sparse grids it would take years.
    fn dive(&mut self, grid: &Grid) -> Result<Option<Grid>, OutOfEffort> {
        let question = Question::from(grid);
        if !self.suits_lanes(grid.shape()) {
            let (general, budget) = self.general(grid.shape());
            return general.dive(&question.candidates(), budget);
        }
        let mut solution = None;
        let mut keep = |found| solution = Some(found);
        let mut tally = Tally { found: 0, limit: 1, visit: Some(&mut keep) };
        self.on_lanes(question, Order::Reading, &mut tally)?;
        Ok(solution)
    }

    /// Turns a solution into the smallest, by asking of each cell in turn whether it could be lower,
    /// until a [`dive`](Self::dive) settles the rest.
    fn lower(&mut self, grid: &Grid, solution: &mut Grid) -> Result<(), OutOfEffort> {
        let shape = grid.shape();
        let mut settled = grid.clone();
        let blanks = shape.cells().filter(|&cell| grid.get(cell).is_none());
        for (index, cell) in blanks.enumerate() {
            if index % shape.size() == 0
                && let Some(smallest) = self.dive(&settled)?
            {
                *solution = smallest;
                break;
            }
            let taken = shape.houses_of(cell).map(|house| settled.digits_in(house));
            let mut open = shape.digits() - taken[0] - taken[1] - taken[2];
            while let Some(digit) = solution.get(cell) {
                open = open.iter().take_while(|&lower| lower < digit).collect();
                let question = Question { grid: &settled, cell, barred: shape.digits() - open };
                let lower = if open.is_empty() { None } else { self.any(question)? };
                let Some(lower) = lower else { break };
                *solution = lower;
            }
            settled.set(cell, solution.get(cell));
        }
        Ok(())
    }
}
