//! Solving by logic alone, as a person does: ratings, hints and explanations. For 9x9 grids that
//! have a solution.
//!
//! A `Board` is a grid with its pencil marks. Each `Technique` of the `LADDER` looks at a board and
//! hands what it finds, a `Deduction`, to the `Path`, which applies it and starts again from the
//! easiest technique. The hardest deduction on the path gives the puzzle its [`Rating`]. Only when a
//! path is given a [`Naming`] are deductions put into words, and those become [`Step`]s.

mod board;
mod candidate;
mod chains;
mod deduction;
mod geometry;
mod path;
mod rating;
mod step;
mod techniques;
mod wording;

use deduction::Effect;
use path::{Pace, Path};
pub(crate) use rating::Rated;
pub use rating::{Level, ParseLevelError, ParseRatingError, Rating};
pub(crate) use step::Position;
pub use step::Step;
use techniques::{BEYOND, LADDER, Reveal};

use crate::grid::{Grid, Naming};

/// How long to keep at a very hard puzzle. Work is counted, not timed, so results repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    /// About half a second at most, after which the rating is a lower bound.
    Brief,
    /// To the end of the ladder.
    Full,
}

/// Rates a puzzle that has exactly one solution. A full grid rates 0.0.
pub(crate) fn rate(puzzle: &Grid, _patience: Patience) -> Rated {
    let mut path = Path::new(puzzle, Pace::Sweeping, None);
    while !path.is_finished() {
        if !path.advance(LADDER) {
            return BEYOND;
        }
    }
    path.peak
}

/// The same as [`rate`] with full patience, but `None` as soon as that must exceed `ceiling`.
pub(crate) fn rate_up_to(puzzle: &Grid, ceiling: Rating) -> Option<Rated> {
    let ladder = &LADDER[..LADDER.partition_point(|technique| technique.floor <= ceiling)];
    let mut path = Path::new(puzzle, Pace::Sweeping, None);
    while !path.is_finished() && path.peak.rating <= ceiling {
        if !path.advance(ladder) {
            path.peak = BEYOND;
            break;
        }
    }
    Some(path.peak).filter(|rated| rated.rating <= ceiling)
}

/// Every step from `puzzle` to `solution`, without the eliminations that lead nowhere.
///
/// `unique` says that the solution is proved to be the only one; otherwise the techniques that
/// assume so stay off. Where logic ends, a step says so and takes a cell from `solution`.
pub(crate) fn explain(puzzle: &Grid, solution: &Grid, unique: bool, naming: &Naming) -> Vec<Step> {
    let mut path = Path::new(puzzle, Pace::Stepwise, Some(naming));
    while !path.is_finished() {
        advance_or_reveal(&mut path, solution, unique);
    }
    step::tell(puzzle, &path.notes, Some(path.peak), naming)
}

/// The easiest next placement, after only those eliminations that it needs. Empty for a full grid.
pub(crate) fn hint(puzzle: &Grid, solution: &Grid, unique: bool, naming: &Naming) -> Vec<Step> {
    let mut path = Path::new(puzzle, Pace::Stepwise, Some(naming));
    let has_placed =
        |path: &Path| path.notes.last().is_some_and(|note| matches!(note.effect, Effect::Place(_)));
    while !path.is_finished() && !has_placed(&path) {
        advance_or_reveal(&mut path, solution, unique);
    }
    step::tell(puzzle, &path.notes, None, naming)
}

fn advance_or_reveal(path: &mut Path, solution: &Grid, unique: bool) {
    if !path.advance(LADDER.iter().filter(|technique| unique || !technique.assumes_unique)) {
        let board = path.board.clone();
        let reveal = Reveal::new(&board, solution, unique);
        let _ = path.take(&board, &reveal.expect("a solution has a digit for each empty cell"));
    }
}
