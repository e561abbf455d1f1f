//! What the caller asks for.

use std::time::Duration;

use crate::examine::Examiner;
use crate::finding::Remedy;
use crate::grid::{Givens, Size};
use crate::locate::Query;
use crate::logic::Detail;
use crate::report::{After, Task};
use crate::search::Simd;

/// Puzzles past this number in one file get their verdict and their first problem. The full
/// diagnosis of each would take too much time and memory.
const THOROUGH: u64 = 1_024;

/// Where to look for puzzles, and what to find out about them.
///
/// ```
/// let mut options = sheetdoku::Options::default();
/// options.task = sheetdoku::Task::Hint;
/// options.at = Some("Sheet1!B2".into());
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What is asked of each puzzle.
    pub task: Task,
    /// The only sheet to look at.
    pub sheet: Option<String>,
    /// Where the puzzle is: `B2`, `B2:J10`, `Sheet1!B2` or a defined name. Turns searching off.
    pub at: Option<String>,
    /// Whether to take every grid, not only each sheet's main one.
    pub all: bool,
    /// The size and boxes of the puzzles, where the file should not decide them.
    pub size: Option<Size>,
    /// Which digits are givens, and which a player's entries.
    pub givens: Givens,
    /// Whether to leave out entries and marks, and take each puzzle as it was printed.
    pub restart: bool,
    /// How much a [`Task::Hint`] gives away.
    pub detail: Detail,
    /// The stage at which [`Task::Candidates`] shows the candidates.
    pub after: After,
    /// Whether a solved grid is also rated. On by default.
    pub rating: bool,
    /// How long to search one puzzle that is not 9x9. Ten seconds by default.
    pub time_limit: Duration,
    /// The instruction set for lists. The CPU's best by default.
    pub simd: Simd,
    /// How warnings, problems and errors put a remedy: as a command in lower case, with no full stop.
    /// A front end can name its own flags or buttons here. Sheets always use the default.
    pub remedy_wording: fn(&Remedy) -> String,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            task: Task::default(),
            sheet: None,
            at: None,
            all: false,
            size: None,
            givens: Givens::Auto,
            restart: false,
            detail: Detail::Placement,
            after: After::None,
            rating: true,
            time_limit: Duration::from_secs(10),
            simd: Simd::best(),
            remedy_wording: Remedy::to_string,
        }
    }
}

impl Options {
    pub(super) fn query(&self) -> Query<'_> {
        Query {
            sheet: self.sheet.as_deref(),
            at: self.at.as_deref(),
            all: self.all,
            size: self.size,
            ..Query::default()
        }
    }

    /// How to look into the puzzle that has this number in its file, unrated.
    pub(super) fn examiner(&self, number: u64) -> Examiner {
        let thorough = number <= THOROUGH;
        let Self { task, restart, detail, after, time_limit, remedy_wording, .. } = *self;
        Examiner {
            task,
            rating: false,
            thorough,
            restart,
            detail,
            after,
            time_limit,
            remedy_wording,
        }
    }
}
