//! Many puzzles, one to a lane.

use super::forest::{Forest, Job};
use super::node::Node;
use super::round::{LANES, Order};
use super::{Kernel, LEAST_PATIENCE, patience};
use crate::grid::{Grid, Shape};
use crate::search::question::Search;
use crate::search::{Effort, Simd};

/// What [`Lanes`] found out about one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub count: u32,
    /// ASCII digits; meaningful when `count` is not 0 and solutions were asked for.
    pub solution: [u8; 81],
}

/// Solves puzzles by the batch. They are ASCII: `1` to `9`, and `.` or `0` for a blank.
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
    pub(crate) fn solve(&mut self, puzzles: &[&[u8; 81]], answers: &mut Vec<Answer>) {
        self.run(puzzles, Goal { limit: 2, solutions: true, order: Order::Quickest }, answers);
        let several = |(_, answer): &(_, &mut Answer)| answer.count > 1;
        let (again, answers): (Vec<&[u8; 81]>, Vec<_>) =
            puzzles.iter().copied().zip(answers).filter(several).unzip();
        let mut smallest = Vec::new();
        self.run(&again, Goal { limit: 1, solutions: true, order: Order::Reading }, &mut smallest);
        for (answer, smallest) in answers.into_iter().zip(smallest) {
            answer.solution = smallest.solution;
        }
    }

    /// Counts each puzzle's solutions up to `limit`. Clears `answers` first.
    pub(crate) fn count(&mut self, puzzles: &[&[u8; 81]], limit: u32, answers: &mut Vec<Answer>) {
        self.run(puzzles, Goal { limit, solutions: false, order: Order::Quickest }, answers);
    }

    fn run(&mut self, puzzles: &[&[u8; 81]], goal: Goal, answers: &mut Vec<Answer>) {
        answers.clear();
        answers.resize(puzzles.len(), Answer { count: 0, solution: [b'0'; 81] });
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
            answers[index] = self.alone(puzzles[index], goal);
        }
    }

    /// Answers for a puzzle by the general engine.
    #[cold]
    fn alone(&self, puzzle: &[u8; 81], goal: Goal) -> Answer {
        let values = puzzle.map(|symbol| if symbol.is_ascii_digit() { symbol - b'0' } else { 0 });
        let grid = Grid::from_values(Shape::CLASSIC, &values);
        let mut search = Search::new(self.kernel, Effort::Unlimited);
        search.patience = 0;
        let mut solution = [b'0'; 81];
        let count = if goal.solutions {
            let outcome = search.solve(&grid, goal.limit.into());
            if let Some(found) = outcome.solution {
                solution = std::array::from_fn(|cell| b'0' + found.values()[cell]);
            }
            outcome.count
        } else {
            search.each((&grid).into(), goal.limit.into(), None)
        };
        Answer { count: count.found as u32, solution }
    }
}

#[derive(Clone, Copy)]
struct Goal {
    limit: u32,
    /// Whether to write down the first solution met.
    solutions: bool,
    order: Order,
}

struct Batch<'a> {
    kernel: Kernel,
    puzzles: &'a [&'a [u8; 81]],
    started: usize,
    goal: Goal,
    answers: &'a mut [Answer],
    barren: &'a mut [u32],
    stuck: &'a mut Vec<usize>,
}

impl Batch<'_> {
    /// Whether a puzzle that is past the least patience may go on. If not, it is noted as stuck.
    #[cold]
    fn bears_with(&mut self, puzzle: usize) -> bool {
        let givens = self.puzzles[puzzle].iter().filter(|&&symbol| symbol > b'0').count();
        let goes_on = self.barren[puzzle] <= patience(givens);
        self.stuck.extend((!goes_on).then_some(puzzle));
        goes_on
    }
}

impl Job for Batch<'_> {
    #[inline]
    fn next(&mut self, node: &mut Node) -> Option<usize> {
        self.kernel.set_out(node, self.puzzles.get(self.started)?);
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
        self.barren[puzzle] <= LEAST_PATIENCE || self.bears_with(puzzle)
    }
}
