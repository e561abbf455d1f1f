//! Many puzzles, one to a lane.

use super::forest::{Forest, Job};
use super::node::Node;
use super::round::{LANES, Order};
use super::{Kernel, PATIENCE};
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
}

impl Lanes {
    pub(crate) fn new(simd: Simd) -> Self {
        let kernel = Kernel::new(simd);
        Self { kernel, forest: Forest::new(kernel), barren: Vec::new() }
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
            };
            self.forest.run(&mut job, goal.order);
        }
        for (index, _) in self.barren.iter().enumerate().filter(|(_, n)| **n > PATIENCE) {
            answers[index] = self.alone(puzzles[index], goal);
        }
    }

    /// Answers for a puzzle on which the lanes lost patience.
    #[cold]
    fn alone(&self, puzzle: &[u8; 81], goal: Goal) -> Answer {
        let values = puzzle.map(|symbol| if symbol.is_ascii_digit() { symbol - b'0' } else { 0 });
        let grid = Grid::from_values(Shape::CLASSIC, &values);
        let mut search = Search::new(self.kernel, Effort::Unlimited);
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
        self.barren[puzzle] <= PATIENCE
    }
}
