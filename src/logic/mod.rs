//! Solving by logic alone, as a person does: ratings, hints and explanations. For 9x9 grids that
//! have a solution.
//!
//! A `Board` is a grid with its pencil marks. Each `Technique` of the `LADDER` looks at a board and
//! hands what it finds, a `Deduction`, to the `Path`, which applies it and starts again from the
//! easiest technique. The hardest deduction on the path gives the puzzle its [`Rating`]. Only when
//! a path is given a [`Naming`] are deductions put into words, and those become [`Step`]s.

mod board;
mod candidate;
mod chains;
mod deduction;
mod geometry;
mod path;
mod rating;
#[cfg(test)]
mod sketch;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod wording;

use board::Board;
use path::{Pace, Path};
pub(crate) use rating::Rated;
pub use rating::{Level, ParseLevelError, ParseRatingError, Rating};
pub(crate) use step::Position;
pub use step::Step;
use techniques::{BEYOND, LADDER, Reveal, Technique};

use crate::grid::{Grid, Naming};

/// How long to keep at a very hard puzzle. Work is counted, not timed, so results repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    /// About half a second at most, after which the rating is a lower bound.
    Brief,
    /// To the end of the ladder.
    Full,
}

/// The work that [`Patience::Brief`] allows. A unit takes about 10 ns.
const BRIEF_WORK: usize = 20_000_000;

/// Rates a puzzle that has exactly one solution. A full grid rates 0.0.
pub(crate) fn rate(puzzle: &Grid, patience: Patience) -> Rated {
    let work = match patience {
        Patience::Brief => BRIEF_WORK,
        Patience::Full => usize::MAX,
    };
    climb(puzzle, LADDER, |path| path.work <= work)
}

/// The same as [`rate`] with full patience, but `None` as soon as that must exceed `ceiling`.
pub(crate) fn rate_up_to(puzzle: &Grid, ceiling: Rating) -> Option<Rated> {
    let ladder = &LADDER[..LADDER.partition_point(|technique| technique.floor <= ceiling)];
    let mut exceeded = false;
    let rated = climb(puzzle, ladder, |path| {
        exceeded = path.peak.rating > ceiling;
        !exceeded
    });
    (!exceeded && rated.rating <= ceiling).then_some(rated)
}

/// Rates with these techniques for as long as `persists` says so, and then gives a lower bound.
fn climb(puzzle: &Grid, ladder: &[Technique], mut persists: impl FnMut(&Path) -> bool) -> Rated {
    let mut path = Path::new(Board::new(puzzle), Pace::Sweeping, None);
    while !path.is_finished() {
        if !persists(&path) {
            let below = path.peak.rating.tenths().saturating_sub(1);
            return Rated { rating: Rating::above(below), ..path.peak };
        }
        if !path.advance(ladder) {
            return BEYOND;
        }
    }
    path.peak
}

/// Every step from `puzzle` to `solution`, without the eliminations that lead nowhere.
///
/// `unique` says that the solution is proved to be the only one; otherwise the techniques that
/// assume so stay off. Where logic ends, a step says so and takes a cell from `solution`.
pub(crate) fn explain(puzzle: &Grid, solution: &Grid, unique: bool, naming: &Naming) -> Vec<Step> {
    let mut path = Path::new(Board::new(puzzle), Pace::Stepwise, Some(naming));
    while !path.is_finished() {
        advance_or_reveal(&mut path, solution, unique);
    }
    step::tell(Board::new(puzzle), &path.notes, Some(path.peak), naming)
}

/// The easiest next placement, after only those eliminations that it needs. Empty for a full grid.
pub(crate) fn hint(puzzle: &Grid, solution: &Grid, unique: bool, naming: &Naming) -> Vec<Step> {
    let mut path = Path::new(Board::new(puzzle), Pace::Stepwise, Some(naming));
    let empty = path.board.empty();
    while !path.is_finished() && path.board.empty() == empty {
        advance_or_reveal(&mut path, solution, unique);
    }
    step::tell(Board::new(puzzle), &path.notes, None, naming)
}

fn advance_or_reveal(path: &mut Path, solution: &Grid, unique: bool) {
    if !path.advance(LADDER.iter().filter(|technique| unique || !technique.assumes_unique)) {
        let board = path.board.clone();
        let reveal = Reveal::new(&board, solution, unique);
        let _ = path.take(&board, &reveal.expect("a solution has a digit for each empty cell"));
    }
}
