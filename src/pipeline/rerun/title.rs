//! The names of result sheets.

use std::collections::HashSet;
use std::fmt;

use crate::sheets::{Kind, numbered};

/// What a sheet is called where nothing is in the way: `Solution`, or `Solution 2` for a second
/// puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Title {
    pub kind: Kind,
    /// Counted from 1.
    pub number: usize,
}

impl Title {
    /// The title of a result sheet that is called `Solution`, `Solution 2` or `Solution 2 (3)`.
    pub(super) fn of_sheet(name: &str) -> Option<Self> {
        let name = name.split_once(" (").map_or(name, |(title, _)| title);
        Kind::RESULTS.into_iter().find_map(|kind| {
            let number = match name.strip_prefix(kind.title())? {
                "" => 1,
                rest => rest.strip_prefix(' ')?.parse().ok()?,
            };
            Some(Self { kind, number })
        })
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&numbered(self.kind.title(), self.number))
    }
}

/// The names that are in use. They clash without regard to case.
pub(super) struct TakenNames(HashSet<String>);

impl TakenNames {
    pub(super) fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(str::to_lowercase).collect())
    }

    /// Takes `Solution`, or `Solution (2)` if that is in use.
    pub(super) fn take(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        for copy in 2.. {
            if self.0.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{wanted} ({copy})");
        }
        name
    }
}
