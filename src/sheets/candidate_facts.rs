//! What the Candidates sheet and the Candidate list both tell of each cell.

use std::borrow::Cow;

use crate::grid::{Candidates, Cell, Digit, DigitSet, Puzzle, Single};
use crate::report::Report;

pub(super) struct CandidateFacts<'a> {
    pub report: &'a Report,
    pub puzzle: &'a Puzzle,
    left: Cow<'a, Candidates>,
    /// The candidates before the report's stage, if it has one.
    raw: Option<Candidates>,
    singles: Vec<Option<Single>>,
}

impl<'a> CandidateFacts<'a> {
    pub(super) fn new(report: &'a Report, puzzle: &'a Puzzle) -> Self {
        let raw = || Candidates::of(puzzle.clues());
        let left = report.candidates.as_ref().map_or_else(|| Cow::Owned(raw()), Cow::Borrowed);
        let (singles, raw) = (left.singles(), report.stage.is_some().then(raw));
        Self { report, puzzle, left, raw, singles }
    }

    /// The digit that was put in `cell` on the way to the stage.
    pub(super) fn placed(&self, cell: Cell) -> Option<Digit> {
        let digit = self.report.stage.as_ref()?.position.digit(cell);
        digit.filter(|_| self.puzzle.grid().get(cell).is_none())
    }

    /// The candidates of `cell`. A placed digit is its cell's only one.
    pub(super) fn left(&self, cell: Cell) -> DigitSet {
        self.left.get(cell)
    }

    /// The candidates that a cell which is still empty lost on the way to the stage.
    pub(super) fn removed(&self, cell: Cell) -> DigitSet {
        match &self.raw {
            Some(raw) if self.placed(cell).is_none() => raw.get(cell) - self.left(cell),
            _ => DigitSet::EMPTY,
        }
    }

    /// Why an empty cell can be filled now.
    pub(super) fn single(&self, cell: Cell) -> Option<Single> {
        self.singles[cell.index()].filter(|_| self.placed(cell).is_none())
    }

    /// The cells without a digit at the stage.
    pub(super) fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let is_empty = |&cell: &Cell| self.puzzle.grid().get(cell).or(self.placed(cell)).is_none();
        self.puzzle.rules().cells().filter(is_empty)
    }
}
