//! The engine for lists of 9x9 puzzles.

use super::{Effort, Simd};
use crate::grid::{Grid, Shape};

/// What [`Lanes`] found out about one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub count: u32,
    /// ASCII digits; meaningful when `count` is not 0 and solutions were asked for.
    pub solution: [u8; 81],
}

/// Solves puzzles by the batch. They are ASCII: `1` to `9`, and `.` or `0` for a blank.
pub(crate) struct Lanes;

impl Lanes {
    pub(crate) fn new(_simd: Simd) -> Self {
        Self
    }

    /// Counts each puzzle's solutions up to 2, and finds the smallest. Clears `answers` first.
    pub(crate) fn solve(&mut self, puzzles: &[&[u8; 81]], answers: &mut Vec<Answer>) {
        answers.clear();
        answers.extend(puzzles.iter().map(|puzzle| {
            let outcome = super::solve(&grid(puzzle), 2, Effort::Unlimited);
            let digit = |cell| outcome.solution.as_ref().map_or(0, |grid| grid.values()[cell]);
            let solution = std::array::from_fn(|cell| b'0' + digit(cell));
            Answer { count: outcome.count.found as u32, solution }
        }));
    }

    /// Counts each puzzle's solutions up to `limit`. Clears `answers` first.
    pub(crate) fn count(&mut self, puzzles: &[&[u8; 81]], limit: u32, answers: &mut Vec<Answer>) {
        answers.clear();
        answers.extend(puzzles.iter().map(|puzzle| Answer {
            count: super::count(&grid(puzzle), limit.into(), Effort::Unlimited).found as u32,
            solution: [b'0'; 81],
        }));
    }
}

fn grid(puzzle: &[u8; 81]) -> Grid {
    Grid::from_values(Shape::CLASSIC, &puzzle.map(|symbol| symbol.saturating_sub(b'0')))
}
