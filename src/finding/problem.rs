//! Something that is wrong with a puzzle or a file, with the cells concerned.

use std::fmt;

use super::{Finding, Remedy, RemedyWording};
use crate::grid::{Cell, Naming};

/// Something that is wrong with a puzzle or a file. It displays as a sentence that names no flag.
///
/// ```
/// use sheetdoku::{Blame, Options, Puzzle};
///
/// let puzzle = Puzzle::new("1..1............".parse()?);
/// let report = sheetdoku::examine(&puzzle, &Options::default());
/// let repeat = &report.problems()[0];
/// assert_eq!(repeat.cells(), ["r1c1", "r1c4"]);
/// assert_eq!(repeat.grid_cells()[1].index(), 3);
/// assert_eq!(repeat.blame(), Blame::Fault);
/// # Ok::<(), sheetdoku::ParseGridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Problem {
    #[serde(rename = "cells")]
    pub(crate) addresses: Vec<String>,
    message: String,
    #[serde(skip)]
    pub(crate) cells: Vec<Cell>,
    #[serde(skip)]
    pub(crate) blame: Blame,
    /// The remedy and the statement before it, kept so that the message can be worded again.
    #[serde(skip)]
    remedy: Option<Box<Remediable>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Remediable(String, Remedy);

impl Finding for Remediable {
    fn statement(&self) -> String {
        self.0.clone()
    }

    fn remedy(&self) -> Option<Remedy> {
        Some(self.1.clone())
    }
}

/// What a [`Problem`] says of its cells. [`Problem`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Blame {
    /// They visibly break a rule.
    Fault,
    /// One of them may be mistyped.
    Suspect,
    /// A given is missing there.
    Missing,
    /// The player went wrong there, and the puzzle is sound.
    Mistake,
}

impl Problem {
    /// A finding about these cells of a grid.
    pub(crate) fn new(
        finding: &impl Finding,
        blame: Blame,
        cells: Vec<Cell>,
        naming: &Naming,
    ) -> Self {
        let addresses = cells.iter().map(|&cell| naming.cell(cell)).collect();
        Self { addresses, cells, blame, ..Self::general(finding) }
    }

    /// A finding that no cell of a grid is to blame for.
    pub(crate) fn general(finding: &impl Finding) -> Self {
        let remedy = finding.remedy().map(|it| Box::new(Remediable(finding.statement(), it)));
        Self { remedy, ..Self::from_message(finding.sentence(Remedy::to_string)) }
    }

    /// A problem in the words of the library's caller.
    pub(crate) fn from_message(message: String) -> Self {
        let (addresses, cells) = (Vec::new(), Vec::new());
        Self { addresses, message, cells, blame: Blame::Fault, remedy: None }
    }

    /// Puts the remedy in [`message`](Self::message) into a front end's own words.
    pub(crate) fn reword(&mut self, wording: RemedyWording) {
        if let Some(remediable) = &self.remedy {
            self.message = remediable.sentence(wording);
        }
    }

    /// The cells concerned, as their owner sees them: `C4` on a worksheet, `r1c1` in text.
    pub fn cells(&self) -> &[String] {
        &self.addresses
    }

    /// The cells concerned, as places in the grid.
    pub fn grid_cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What it says of its cells.
    pub fn blame(&self) -> Blame {
        self.blame
    }

    /// What is wrong, in whole sentences.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What could be asked for differently, if anything.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy.as_ref().and_then(|it| it.remedy())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.remedy {
            Some(remediable) => f.write_str(&remediable.sentence(Remedy::to_string)),
            None => f.write_str(&self.message),
        }
    }
}
