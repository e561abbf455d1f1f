//! Steps as the player reads them.
//!
//! The path leaves a [`Note`] of each deduction. Many lead nowhere, so [`tell`] keeps those that a
//! placement rests on and plays them again from the start, which gives the [`Step`]s.

use super::board::Board;
use super::candidate::{Candidate, CandidateSet};
use super::deduction::{Deduction, Effect};
use super::rating::{Rated, Rating};
use super::wording;
use crate::grid::{Cell, Digit, DigitSet, Grid, Naming};

/// One step of a solution by logic: it places a digit or removes candidates, and says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) technique: &'static str,
    pub(crate) rating: Rating,
    pub(crate) text: String,
    pub(crate) place: Vec<(Cell, Digit)>,
    pub(crate) remove: Vec<(Cell, Digit)>,
    /// The cells to shade, with the candidates that take part.
    pub(crate) pattern: Vec<(Cell, DigitSet)>,
    /// Missing for singles and for cells from the search, which need no picture.
    pub(crate) position: Option<Box<Position>>,
}

/// The grid and its candidates before a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub grid: Grid,
    pub candidates: [DigitSet; 81],
}

impl Step {
    /// The technique's common name, such as `Hidden Single` or `X-Wing`. Where logic ends it is
    /// `Search`, or `Choice` if the puzzle may have other solutions.
    pub fn technique(&self) -> &str {
        self.technique
    }

    /// How hard the step is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// What the step does and why, with the cell names of the puzzle's own sheet.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The digits that the step puts in the grid.
    pub fn placements(&self) -> &[(Cell, Digit)] {
        &self.place
    }

    /// The candidates that the step rules out, in reading order. Those that a placed digit strikes
    /// from its row, column and box are not listed.
    pub fn removals(&self) -> &[(Cell, Digit)] {
        &self.remove
    }
}

/// A deduction as it was made.
pub(super) struct Note {
    grade: Rated,
    effect: Effect,
    pattern: CandidateSet,
    reason: String,
    /// The candidates that it removed.
    gives: CandidateSet,
    /// The candidates that earlier deductions must have removed.
    needs: CandidateSet,
}

impl Note {
    pub fn new(deduction: &impl Deduction, board: &Board, naming: &Naming) -> Self {
        let effect = deduction.effect();
        Self {
            grade: deduction.grade(),
            effect,
            pattern: deduction.pattern(),
            reason: deduction.reason(board, naming),
            gives: effect.removals(board),
            needs: deduction.basis() & board.eliminated(),
        }
    }

    fn step(&self, board: &Board, naming: &Naming) -> Step {
        let entry = |Candidate { cell, digit }| (cell, digit);
        let removals = self.effect.removals(board);
        let (place, conclusion) = match self.effect {
            Effect::Place(placed) => (vec![entry(placed)], wording::is(placed, naming)),
            Effect::Remove(_) => (Vec::new(), wording::cannot_be(&removals, naming)),
        };
        let mut remove: Vec<_> = removals.iter().map(entry).collect();
        remove.sort_unstable();
        let pattern = self.pattern & *board.candidates();
        let position = || Position {
            grid: board.grid(),
            candidates: std::array::from_fn(|i| board.digits(Cell::new(i))),
        };
        Step {
            technique: self.grade.hardest,
            rating: self.grade.rating,
            text: wording::sentence(&conclusion, &self.reason),
            position: (pattern.cells().has_several() || place.is_empty())
                .then(|| Box::new(position())),
            pattern: pattern.cells().into_iter().map(|at| (at, pattern.digits_at(at))).collect(),
            place,
            remove,
        }
    }
}

/// The steps for the placements, for the first note graded `peak`, and for all that they need,
/// told from the `board` on which the path started.
pub(super) fn tell(
    mut board: Board,
    notes: &[Note],
    peak: Option<Rated>,
    naming: &Naming,
) -> Vec<Step> {
    let peak = notes.iter().position(|note| Some(note.grade) == peak);
    let mut needed = CandidateSet::EMPTY;
    let mut kept = Vec::new();
    for (i, note) in notes.iter().enumerate().rev() {
        let places = matches!(note.effect, Effect::Place(_));
        if places || Some(i) == peak || !(note.gives & needed).is_empty() {
            // Told without the steps that are left out, it also removes what they had removed.
            if let Effect::Remove(all) = note.effect {
                needed = needed - all;
            }
            needed |= note.needs;
            kept.push(note);
        }
    }

    let mut steps = Vec::new();
    for note in kept.into_iter().rev() {
        if note.effect.changes(&board) {
            steps.push(note.step(&board, naming));
            note.effect.apply(&mut board);
        }
    }
    steps
}
