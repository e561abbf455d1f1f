//! What a technique finds.

use super::board::Board;
use super::candidate::{Candidate, CandidateSet};
use super::rating::Rated;
use crate::grid::Naming;

/// One instance of a technique on a board. Rating asks only for its grade and its effect.
pub(super) trait Deduction {
    /// The name and the value of the step.
    fn grade(&self) -> Rated;

    fn effect(&self) -> Effect;

    /// All digits of each cell, and all places of a digit in each house, whose remaining
    /// candidates the argument goes through. The deduction holds on any board that lacks the same
    /// of these, which is how a step knows the earlier steps that it needs.
    fn basis(&self) -> CandidateSet;

    /// The candidates to shade in a picture of the step.
    fn pattern(&self) -> CandidateSet {
        self.basis()
    }

    /// Why the effect holds, worded to follow "E7 is 4: " and without the last full stop.
    fn reason(&self, board: &Board, naming: &Naming) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Place(Candidate),
    /// What the argument rules out. It need not all be on the board still.
    Remove(CandidateSet),
}

impl Effect {
    pub fn changes(&self, board: &Board) -> bool {
        match self {
            Self::Place(candidate) => board.has(*candidate),
            Self::Remove(_) => !self.removals(board).is_empty(),
        }
    }

    /// The candidates that the effect strikes out, not counting those that a placement displaces.
    pub fn removals(&self, board: &Board) -> CandidateSet {
        match self {
            Self::Place(_) => CandidateSet::EMPTY,
            Self::Remove(candidates) => *candidates & *board.candidates(),
        }
    }

    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Place(candidate) => board.place(*candidate),
            Self::Remove(_) => self.removals(board).iter().for_each(|gone| board.remove(gone)),
        }
    }
}
