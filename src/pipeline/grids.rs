//! Short cuts for callers who hold grids.

use rayon::prelude::*;

use super::Options;
use super::entries::{BLOCK, search_block};
use crate::examine::Examiner;
use crate::grid::{Grid, Naming, Puzzle};
use crate::report::{Report, Verdict};
use crate::search::{self, Effort, Outcome};

/// The result of solving one grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// [`Verdict::Unique`], [`Verdict::Multiple`], [`Verdict::Unsolvable`] or [`Verdict::Invalid`].
    pub verdict: Verdict,
    /// The solution; of several, the smallest in reading order.
    pub solution: Option<Grid>,
}

impl Answer {
    fn new(puzzle: &Grid, outcome: Outcome) -> Self {
        let verdict = match outcome.count.found {
            0 if puzzle.clashes().is_empty() => Verdict::Unsolvable,
            0 => Verdict::Invalid,
            1 => Verdict::Unique,
            _ => Verdict::Multiple,
        };
        Self { verdict, solution: outcome.solution }
    }
}

/// Solves a puzzle, and proves whether the solution is the only one.
///
/// There is no time limit. A 9x9 takes milliseconds at worst, but a 16x16 can take very long; for
/// such puzzles from strangers, use an [`Analysis`](super::Analysis).
pub fn solve(puzzle: &Grid) -> Answer {
    Answer::new(puzzle, search::solve(puzzle, 2, Effort::Unlimited))
}

/// Looks into a puzzle as `options` ask: solves, rates, explains it or gives a hint. Its cells are
/// called `r1c1` and so on. The options that say where to find a puzzle play no part.
///
/// ```
/// use sheetdoku::{Level, Options, Puzzle, Task};
///
/// let puzzle = Puzzle::new(
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?,
/// );
/// let mut options = Options::default();
/// assert_eq!(sheetdoku::examine(&puzzle, &options).rating().unwrap().level(), Level::Easy);
///
/// options.task = Task::Hint;
/// let report = sheetdoku::examine(&puzzle, &options);
/// assert_eq!(report.steps()[0].technique(), "Hidden Single");
/// assert_eq!(report.solution(), None);
/// # Ok::<(), sheetdoku::ParseGridError>(())
/// ```
pub fn examine(puzzle: &Puzzle, options: &Options) -> Report {
    let examiner = Examiner { rating: options.rating, ..options.examiner(0) };
    examiner.puzzle(puzzle.clone(), Naming::plain(puzzle.shape()))
}

/// The number of solutions, up to `limit`.
///
/// ```
/// let empty = sheetdoku::Grid::empty("4".parse()?);
/// assert_eq!(sheetdoku::count(&empty, 1000), 288);
/// # Ok::<(), sheetdoku::ParseShapeError>(())
/// ```
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    search::count(puzzle, limit, Effort::Unlimited).found
}

/// The same as [`solve`] for each puzzle, several times faster: every SIMD lane of every core
/// works on a puzzle of its own.
///
/// ```
/// use sheetdoku::{Generator, Grid, Shape, Verdict};
///
/// let puzzles: Vec<Grid> = Generator::new(Shape::CLASSIC, 1).take(50).collect();
/// let answers = sheetdoku::solve_many(&puzzles);
/// assert!(answers.iter().all(|answer| answer.verdict == Verdict::Unique));
/// assert_eq!(answers[7], sheetdoku::solve(&puzzles[7]));
/// ```
pub fn solve_many(puzzles: &[Grid]) -> Vec<Answer> {
    let options = Options { time_limit: std::time::Duration::MAX, ..Options::default() };
    let solve_block = |block: &[Grid]| {
        let outcomes = search_block(&block.iter().collect::<Vec<_>>(), &options);
        let answers = block.iter().zip(outcomes).map(|(grid, it)| Answer::new(grid, it));
        answers.collect::<Vec<_>>()
    };
    puzzles.par_chunks(BLOCK).flat_map_iter(solve_block).collect()
}
