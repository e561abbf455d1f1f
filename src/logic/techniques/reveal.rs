//! Where logic ends: a cell taken from the solution, and labelled as such.

use crate::grid::{Grid, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::rating::{Rated, Rating};

/// The next rung of the scale, chains within chains, starts at 9.5 and adds for length.
pub(in crate::logic) const BEYOND: Rated = Rated { rating: Rating::above(95), hardest: "Search" };

pub(in crate::logic) struct Reveal {
    candidate: Candidate,
    unique: bool,
}

impl Reveal {
    /// Picks the cell with the fewest candidates, which gives away the least.
    pub fn new(board: &Board, solution: &Grid, unique: bool) -> Option<Self> {
        let cell = board.empty().into_iter().min_by_key(|&cell| board.digits(cell).len())?;
        Some(Self { candidate: Candidate::new(cell, solution.get(cell)?), unique })
    }
}

impl Deduction for Reveal {
    fn grade(&self) -> Rated {
        if self.unique { BEYOND } else { Rated { hardest: "Choice", ..BEYOND } }
    }

    fn effect(&self) -> Effect {
        Effect::Place(self.candidate)
    }

    fn basis(&self) -> CandidateSet {
        self.candidate.into()
    }

    fn reason(&self, _: &Board, _: &Naming) -> String {
        let reason = if self.unique {
            "no technique leads to a placement from here, so this digit is taken from the search"
        } else {
            "this is a choice, taken from the search. No technique leads to a placement, and \
             another solution may have another digit"
        };
        reason.to_owned()
    }
}
