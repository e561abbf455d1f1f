//! The kinds of sheet that results come on, and their names.

use crate::page::Page;

/// A page of results, named with its kind's title.
pub(crate) struct Sheet<'a> {
    pub kind: Kind,
    pub page: Page<'a>,
}

/// The sheets that results come on. Their titles are a promise to scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Puzzle,
    Solution,
    Problems,
    Steps,
    Candidates,
    CandidateList,
    Solutions,
    Check,
    Hint,
}

impl Kind {
    /// The kinds that a later run replaces: all but the puzzle itself.
    pub(crate) const RESULTS: [Self; 8] = [
        Self::Solution,
        Self::Problems,
        Self::Steps,
        Self::Candidates,
        Self::CandidateList,
        Self::Solutions,
        Self::Check,
        Self::Hint,
    ];

    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Puzzle => "Puzzle",
            Self::Solution => "Solution",
            Self::Problems => "Problems",
            Self::Steps => "Steps",
            Self::Candidates => "Candidates",
            Self::CandidateList => "Candidate list",
            Self::Solutions => "Solutions",
            Self::Check => "Check",
            Self::Hint => "Hint",
        }
    }
}

/// The name of a sheet among those of one title, counted from 1: `Solution`, `Solution 2`.
pub(crate) fn numbered(title: &str, number: usize) -> String {
    if number == 1 { title.to_owned() } else { format!("{title} {number}") }
}
