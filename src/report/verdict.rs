//! How the work on a puzzle ended, and counts of that.

use std::fmt;
use std::ops::AddAssign;

/// How the work on a puzzle, or on a file without one, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// `unique`: exactly one solution.
    Unique,
    /// `multiple`: several solutions.
    Multiple,
    /// `unproved`: a solution was found, and the time ran out in the search for a second.
    Unproved,
    /// `none`: no rule is visibly broken, yet there is no solution.
    Unsolvable,
    /// `invalid`: a digit repeats in a house, or a cell holds something that is no digit.
    Invalid,
    /// `not-found`: the file is readable and holds no puzzle.
    NotFound,
    /// `error`: the file can't be read or written, or passes a limit.
    Error,
}

impl Verdict {
    pub(crate) const ALL: [Self; 7] = [
        Self::Unique,
        Self::Multiple,
        Self::Unproved,
        Self::Unsolvable,
        Self::Invalid,
        Self::NotFound,
        Self::Error,
    ];

    /// The word for the verdict in JSON, text and sheets.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unproved => "unproved",
            Self::Unsolvable => "none",
            Self::Invalid => "invalid",
            Self::NotFound => "not-found",
            Self::Error => "error",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// How often each [`Verdict`] was given. It displays as `12 unique, 1 invalid`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; Verdict::ALL.len()]);

impl Tally {
    /// How often `verdict` was given.
    pub const fn count(&self, verdict: Verdict) -> u64 {
        self.0[verdict as usize]
    }

    /// How many verdicts were given in all.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }
}

impl AddAssign<Verdict> for Tally {
    fn add_assign(&mut self, verdict: Verdict) {
        self.0[verdict as usize] += 1;
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, count)| *sum += count);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let given = Verdict::ALL.into_iter().filter(|&verdict| self.count(verdict) > 0);
        let counts: Vec<_> = given.map(|it| format!("{} {it}", self.count(it))).collect();
        f.write_str(&counts.join(", "))
    }
}
