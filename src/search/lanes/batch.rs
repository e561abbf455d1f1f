//! Many puzzles, one to a lane.

use super::forest::{Forest, Job};
use super::node::{Node, Place};
use super::round::{LANES, Order};
use super::{Classic, Kernel, LEAST_PATIENCE, patience};
use crate::grid::{Cell, Digit, Grid};
use crate::search::solver::{Question, Solver};
use crate::search::{Effort, Simd};

/// What [`Lanes`] found out about one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LaneAnswer {
    pub count: u32,
    /// ASCII digits; meaningful when `count` is not 0 and solutions were asked for.
    pub solution: [u8; 81],
}

impl LaneAnswer {
    /// The solution, if there is one and it was asked for.
    pub(crate) fn grid(&self) -> Option<Grid> {
        (self.count > 0).then(|| Classic::from_line(&self.solution).grid())
    }
}

/// Solves puzzles by the batch.
///
/// Keep one for each thread, and give it some hundreds of puzzles at a time.
pub(crate) struct Lanes {
    kernel: Kernel,
    forest: Forest<LANES>,
    /// For each puzzle, the guesses since its last solution.
    barren: Vec<u32>,
    /// The puzzles on which the lanes lost patience.
    stuck: Vec<usize>,
}

impl Lanes {
    pub(crate) fn new(simd: Simd) -> Self {
        let kernel = Kernel::new(simd);
        Self { kernel, forest: Forest::new(kernel), barren: Vec::new(), stuck: Vec::new() }
    }

    /// Counts each puzzle's solutions up to 2, and finds the smallest. Clears `answers` first.
    pub(crate) fn solve(&mut self, puzzles: &[Classic], answers: &mut Vec<LaneAnswer>) {
        self.run(puzzles, Goal { solutions: true, ..Goal::count(2) }, answers);
        let several = |(_, answer): &(_, &mut LaneAnswer)| answer.count > 1;
        let (again, answers): (Vec<Classic>, Vec<_>) =
            puzzles.iter().copied().zip(answers).filter(several).unzip();
        let mut smallest = Vec::new();
        self.run(&again, Goal::SMALLEST, &mut smallest);
        for (answer, smallest) in answers.into_iter().zip(smallest) {
            answer.solution = smallest.solution;
        }
    }

    /// Counts each puzzle's solutions up to `limit`. Clears `answers` first.
    pub(crate) fn count(&mut self, puzzles: &[Classic], limit: u32, answers: &mut Vec<LaneAnswer>) {
        self.run(puzzles, Goal::count(limit), answers);
    }

    /// The smallest solution of each puzzle.
    pub(crate) fn smallest(&mut self, puzzles: &[Classic]) -> Vec<Option<Grid>> {
        let mut answers = Vec::new();
        self.run(puzzles, Goal::SMALLEST, &mut answers);
        answers.iter().map(LaneAnswer::grid).collect()
    }

    /// Whether each puzzle has a solution in which its `barred` cell does not hold that digit.
    pub(crate) fn are_solvable_without(
        &mut self,
        puzzles: &[Classic],
        barred: &[(Cell, Digit)],
    ) -> Vec<bool> {
        let mut answers = Vec::new();
        self.run(puzzles, Goal { barred, ..Goal::count(1) }, &mut answers);
        answers.iter().map(|answer| answer.count > 0).collect()
    }

    fn run(&mut self, puzzles: &[Classic], goal: Goal, answers: &mut Vec<LaneAnswer>) {
        answers.clear();
        answers.resize(puzzles.len(), LaneAnswer { count: 0, solution: [b'0'; 81] });
        self.barren.clear();
        self.barren.resize(puzzles.len(), 0);
        if goal.limit > 0 {
            let mut job = Batch {
                kernel: self.kernel,
                puzzles,
                started: 0,
                goal,
                answers,
                barren: &mut self.barren,
                stuck: &mut self.stuck,
            };
            self.forest.run(&mut job, goal.order);
        }
        while let Some(index) = self.stuck.pop() {
            answers[index] = self.alone(puzzles[index], goal, goal.barred.get(index));
        }
    }

    /// Answers for a puzzle by the general engine.
    #[cold]
    fn alone(&self, puzzle: Classic, goal: Goal, barred: Option<&(Cell, Digit)>) -> LaneAnswer {
        let grid = puzzle.grid();
        let mut solver = Solver::new(self.kernel, Effort::Unlimited);
        solver.patience = 0;
        let mut solution = [b'0'; 81];
        let count = if goal.solutions {
            let outcome = solver.solve((&grid).into(), goal.limit.into());
            if let Some(found) = outcome.solution {
                solution = std::array::from_fn(|cell| b'0' + found.values()[cell]);
            }
            outcome.count
        } else {
            let all = Question::new(&grid);
            let bar = |&(cell, digit): &(_, Digit)| Question { cell, barred: digit.into(), ..all };
            solver.each(barred.map_or(all, bar), goal.limit.into(), None)
        };
        LaneAnswer { count: count.found as u32, solution }
    }
}

#[derive(Clone, Copy)]
struct Goal<'a> {
    limit: u32,
    /// Whether to write down the first solution met.
    solutions: bool,
    order: Order,
    /// For counting alone: a candidate to strike off each puzzle first, or none at all.
    barred: &'a [(Cell, Digit)],
}

impl Goal<'_> {
    const SMALLEST: Self = Self { solutions: true, order: Order::Reading, ..Self::count(1) };

    const fn count(limit: u32) -> Self {
        Self { limit, solutions: false, order: Order::Quickest, barred: &[] }
    }
}

struct Batch<'a> {
    kernel: Kernel,
    puzzles: &'a [Classic<'a>],
    started: usize,
    goal: Goal<'a>,
    answers: &'a mut [LaneAnswer],
    barren: &'a mut [u32],
    stuck: &'a mut Vec<usize>,
}

impl Batch<'_> {
    /// Whether a puzzle that is past the least patience may go on. If not, it is noted as stuck.
    #[cold]
    fn may_go_on(&mut self, puzzle: usize) -> bool {
        let givens = self.puzzles[puzzle].givens();
        let goes_on = self.barren[puzzle] <= patience(givens);
        self.stuck.extend((!goes_on).then_some(puzzle));
        goes_on
    }
}

impl Job for Batch<'_> {
    #[inline]
    fn next(&mut self, node: &mut Node) -> Option<usize> {
        self.kernel.set_out(node, self.puzzles.get(self.started)?.symbols());
        if let Some((cell, digit)) = self.goal.barred.get(self.started) {
            node.strike(Place::of(cell.index()), digit.index());
        }
        self.started += 1;
        Some(self.started - 1)
    }

    #[inline]
    fn solved(&mut self, puzzle: usize, node: &Node) -> bool {
        let answer = &mut self.answers[puzzle];
        if self.goal.solutions && answer.count == 0 {
            self.kernel.write_digits(node, b'1', &mut answer.solution);
        }
        answer.count += 1;
        self.barren[puzzle] = 0;
        answer.count < self.goal.limit
    }

    #[inline]
    fn guess(&mut self, puzzle: usize) -> bool {
        self.barren[puzzle] += 1;
        self.barren[puzzle] <= LEAST_PATIENCE || self.may_go_on(puzzle)
    }
}
