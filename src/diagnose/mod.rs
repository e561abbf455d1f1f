//! Why a puzzle is broken, and what would mend it.
//!
//! Each finding is a [`Problem`]: some cells and a sentence about them, in the words of a
//! [`Naming`]. [`clashes`] explains an invalid puzzle; [`dead_ends`] and [`suspects`] one without a
//! solution; [`Ambiguity`] one with several. The searches of one puzzle share a [`Deadline`].

mod ambiguity;
mod broken;

use std::time::Duration;

use web_time::Instant;

pub(crate) use self::ambiguity::Ambiguity;
pub(crate) use self::broken::{clashes, dead_ends, suspects};
use crate::grid::{Cell, Naming, Shape};
use crate::search::Effort;

/// Something that is wrong with a puzzle or a file.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Problem {
    #[serde(rename = "cells")]
    pub(crate) addresses: Vec<String>,
    pub(crate) message: String,
    #[serde(skip)]
    pub(crate) cells: Vec<Cell>,
    #[serde(skip)]
    pub(crate) blame: Blame,
}

/// What a [`Problem`] says of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Blame {
    /// They visibly break a rule.
    Fault,
    /// One of them may be mistyped.
    Suspect,
    /// A given is missing there.
    Missing,
}

impl Problem {
    pub(crate) fn new(blame: Blame, cells: Vec<Cell>, message: String, naming: &Naming) -> Self {
        let addresses = cells.iter().map(|&cell| naming.cell(cell)).collect();
        Self { addresses, message, cells, blame }
    }

    /// A problem that no cell of a grid is to blame for.
    pub(crate) fn general(message: String) -> Self {
        Self { addresses: Vec::new(), message, cells: Vec::new(), blame: Blame::Fault }
    }

    /// The cells concerned, as their owner sees them: `C4` on a worksheet, `r1c1` in text.
    pub fn cells(&self) -> &[String] {
        &self.addresses
    }

    /// What is wrong, in whole sentences.
    pub fn message(&self) -> &str {
        &self.message
    }
}

/// The moment by which all searches on one puzzle must end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    /// A 9x9 has none: it is always quick, and its answers must not depend on the machine.
    pub(crate) fn after(limit: Duration, shape: Shape) -> Self {
        Self(if shape == Shape::CLASSIC { None } else { Instant::now().checked_add(limit) })
    }

    pub(crate) fn effort(self) -> Effort {
        self.0.map_or(Effort::Unlimited, |end| {
            Effort::Time(end.saturating_duration_since(Instant::now()))
        })
    }
}
