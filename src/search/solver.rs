//! Putting questions about one puzzle to the engine that suits it.

use super::bitboard::Bitboard;
use super::collector::{Collector, Visitor};
use super::effort::{Budget, Effort, OutOfEffort};
use super::engine::Engine;
use super::general::Backtracker;
use super::lanes::{Classic, Kernel, single};
use super::learning::Learning;
use super::{Count, Order, Outcome};
use crate::grid::{Cell, Clues, DigitSet, Grid, Rules};

/// How many guesses a question about a classic 12x12 or 16x16 gets before clause learning takes
/// over. Most need far fewer, and the general engine is the quicker on those.
const GUESSES_BEFORE_LEARNING: u64 = 1_000;

/// Asks for the solutions in which `cell` holds none of the `barred` digits.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub clues: Clues<'a>,
    pub cell: Cell,
    pub barred: DigitSet,
}

impl<'a> Question<'a> {
    /// Asks for all solutions.
    pub fn new(clues: impl Into<Clues<'a>>) -> Self {
        Self { clues: clues.into(), cell: Cell::new(0), barred: DigitSet::EMPTY }
    }

    /// Each cell's candidates, as the bits of a [`DigitSet`].
    fn candidates(self) -> Vec<u32> {
        let mut candidates = vec![0; self.clues.grid.shape().cell_count()];
        for cell in self.clues.rules.cells() {
            candidates[cell.index()] = self.clues.allowed(cell).bits();
        }
        candidates[self.cell.index()] &= !self.barred.bits();
        candidates
    }
}

/// Answers a series of questions under the same rules, which share an effort.
pub(super) struct Solver {
    kernel: Kernel,
    budget: Budget,
    /// Caps how long the lanes keep a 9x9 before they hand it to the general engine.
    pub patience: u32,
    /// Whether a search may be given up and begun again by another engine. The solutions then come
    /// in another order, and some may be shown twice, though each is counted once.
    pub may_start_over: bool,
    /// Made when first needed, and kept for what it learns about the puzzle.
    pub engine: Option<Box<dyn Engine>>,
}

impl Solver {
    pub fn new(kernel: Kernel, effort: Effort) -> Self {
        // A count of guesses means the same from one version to the next.
        let may_start_over = !matches!(effort, Effort::Guesses(_));
        Self {
            kernel,
            budget: Budget::new(effort),
            patience: u32::MAX,
            may_start_over,
            engine: None,
        }
    }

    /// Counts solutions up to `limit`, and shows each to `visit`.
    pub fn each(&mut self, question: Question, limit: u64, visit: Visitor) -> Count {
        let mut collector = Collector::new(limit, visit);
        let finished = collector.is_full() || self.fill(question, &mut collector).is_ok();
        Count { found: collector.found, finished }
    }

    pub fn any(&mut self, question: Question) -> Result<Option<Grid>, OutOfEffort> {
        let mut solution = None;
        let count = self.each(question, 1, Some(&mut |found| solution = Some(found)));
        if count.finished { Ok(solution) } else { Err(OutOfEffort) }
    }

    pub fn solve(&mut self, clues: Clues, limit: u64) -> Outcome {
        let mut least: Option<Grid> = None;
        let mut keep_least = |found: Grid| {
            if least.as_ref().is_none_or(|least| found.values() < least.values()) {
                least = Some(found);
            }
        };
        let count = self.each(Question::new(clues), limit, Some(&mut keep_least));
        let saw_all = count.found < limit;
        let smallest = count.finished
            && (saw_all || least.as_mut().is_some_and(|least| self.lower(clues, least).is_ok()));
        Outcome { count, solution: least, smallest }
    }

    fn fill(&mut self, question: Question, collector: &mut Collector) -> Result<(), OutOfEffort> {
        let rules = question.clues.rules;
        let is_large = Backtracker::takes(rules) && !Bitboard::takes(rules.shape());
        let rest = match self.on_lanes(question, Order::Quickest, collector) {
            Some(rest) => rest?,
            None if is_large && self.may_start_over => return self.try_both(question, collector),
            None => vec![question.candidates()],
        };
        rest.iter().try_for_each(|part| {
            let (engine, budget) = self.engine(rules);
            engine.search(part, budget, collector)
        })
    }

    /// Gives the general engine a short try, and then starts over with clause learning.
    fn try_both(
        &mut self,
        question: Question,
        collector: &mut Collector,
    ) -> Result<(), OutOfEffort> {
        let (rules, candidates) = (question.clues.rules, question.candidates());
        let (general, budget) = self.engine(rules);
        let mut short = budget.with_guesses(GUESSES_BEFORE_LEARNING);
        if general.search(&candidates, &mut short, collector).is_ok() {
            return Ok(());
        }
        budget.check_time()?;
        let found = std::mem::take(&mut collector.found);
        let result = Learning::new(rules).search(&candidates, budget, collector);
        collector.found = collector.found.max(found);
        result
    }

    /// The parts that the lanes left unsearched; or nothing, if the question is not for them.
    fn on_lanes(
        &mut self,
        Question { clues, cell, barred }: Question,
        order: Order,
        collector: &mut Collector,
    ) -> Option<Result<Vec<Vec<u32>>, OutOfEffort>> {
        let puzzle = Classic::of(clues).filter(|_| self.patience > 0)?;
        let start = single::Start { puzzle, cell, barred, order, patience: self.patience };
        Some(single::search(self.kernel, start, &mut self.budget, collector))
    }

    fn engine(&mut self, rules: &Rules) -> (&mut dyn Engine, &mut Budget) {
        let engine = self.engine.get_or_insert_with(|| {
            if Backtracker::takes(rules) {
                Box::new(Backtracker::new(rules))
            } else if Bitboard::takes(rules.shape()) {
                Box::new(Bitboard::new(rules))
            } else {
                Box::new(Learning::new(rules))
            }
        });
        (&mut **engine, &mut self.budget)
    }

    /// The smallest solution, if guessing in reading order soon comes upon it. That is usual, but
    /// on some sparse grids it would take years.
    fn dive(&mut self, clues: Clues) -> Result<Option<Grid>, OutOfEffort> {
        let question = Question::new(clues);
        let mut solution = None;
        let mut keep = |found| solution = Some(found);
        match self.on_lanes(question, Order::Reading, &mut Collector::new(1, Some(&mut keep))) {
            Some(rest) => rest.map(|_| solution),
            None => {
                let (engine, budget) = self.engine(clues.rules);
                engine.dive(&question.candidates(), budget)
            }
        }
    }

    /// Turns a solution into the smallest, by asking of each cell in turn whether it could be lower,
    /// until a [`dive`](Self::dive) settles the rest.
    fn lower(&mut self, clues: Clues, solution: &mut Grid) -> Result<(), OutOfEffort> {
        let Clues { rules, grid, .. } = clues;
        let shape = grid.shape();
        let mut settled = grid.clone();
        for (index, cell) in rules.cells().filter(|&cell| grid.get(cell).is_none()).enumerate() {
            let clues = clues.with_grid(&settled);
            if index % shape.size() == 0
                && let Some(smallest) = self.dive(clues)?
            {
                *solution = smallest;
                break;
            }
            let mut open = clues.allowed(cell) - settled.digits_in(rules.peers(cell));
            while let Some(digit) = solution.get(cell) {
                open = open.iter().take_while(|&lower| lower < digit).collect();
                let question = Question { clues, cell, barred: shape.digits() - open };
                let lower = if open.is_empty() { None } else { self.any(question)? };
                let Some(lower) = lower else { break };
                *solution = lower;
            }
            settled.set(cell, solution.get(cell));
        }
        Ok(())
    }
}
