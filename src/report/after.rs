//! The stage of solving at which candidates are shown.

use std::fmt;
use std::str::FromStr;

/// How much is ruled out before [`Task::Candidates`](super::Task::Candidates) shows what is left.
/// Each stage beyond the first goes on from the player's marks.
///
/// ```
/// use sheetdoku::{After, Options, Puzzle, Task};
///
/// let puzzle = Puzzle::new(".3.2..4..1..3.2.".parse()?);
/// let corner = puzzle.grid().shape().cell(0, 0);
/// let mut options = Options::default();
/// options.task = Task::Candidates;
/// let candidates = |options: &Options| sheetdoku::examine(&puzzle, options).candidates(corner);
/// assert_eq!(candidates(&options).unwrap().to_string(), "14");
/// options.after = After::Singles;
/// assert_eq!(candidates(&options).unwrap().to_string(), "4");
/// # Ok::<(), sheetdoku::ParseGridError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum After {
    /// Only what a digit in a peer rules out.
    #[default]
    None,
    /// Also what the player has struck from the pencil marks.
    Marks,
    /// Also all that singles settle.
    Singles,
    /// Also all that locked candidates, pairs, triples and quads rule out.
    Basics,
    /// All that this many steps of the explanation do.
    Step(u32),
}

/// `none`, `marks`, `singles`, `basics` or a number.
impl fmt::Display for After {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.pad("none"),
            Self::Marks => f.pad("marks"),
            Self::Singles => f.pad("singles"),
            Self::Basics => f.pad("basics"),
            Self::Step(number) => number.fmt(f),
        }
    }
}

/// The text names no [`After`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give none, marks, singles, basics or the number of a step")]
#[non_exhaustive]
pub struct ParseAfterError;

impl FromStr for After {
    type Err = ParseAfterError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let mut named = [Self::None, Self::Marks, Self::Singles, Self::Basics].into_iter();
        (named.find(|it| it.to_string().eq_ignore_ascii_case(text)))
            .or_else(|| text.parse().ok().map(Self::Step))
            .ok_or(ParseAfterError)
    }
}
