//! A digit with one place in a house.

use super::Technique;
use crate::grid::{House, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{HOUSES, count, digits, slots};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;
use crate::logic::wording::any_cell;

const BOX: Rated = Rated::new("Hidden Single", 12);
const LINE: Rated = Rated::new("Hidden Single", 15);

pub(super) const IN_BOX: Technique = Technique::new(BOX, |b, path| find(b, &HOUSES[..9], path));
pub(super) const IN_LINE: Technique = Technique::new(LINE, |b, path| find(b, &HOUSES[9..], path));

struct HiddenSingle {
    candidate: Candidate,
    house: House,
}

fn find(board: &Board, houses: &[House], path: &mut Path) -> Flow {
    for &house in houses {
        for (digit, &places) in digits().zip(board.slots(house)) {
            if count(places) == 1 {
                let cell = slots(house)[places.trailing_zeros() as usize];
                path.take(board, &HiddenSingle { candidate: Candidate::new(cell, digit), house })?;
            }
        }
    }
    GO_ON
}

impl Deduction for HiddenSingle {
    fn grade(&self) -> Rated {
        if matches!(self.house, House::Box(_)) { BOX } else { LINE }
    }

    fn effect(&self) -> Effect {
        Effect::Place(self.candidate)
    }

    fn basis(&self) -> CandidateSet {
        CandidateSet::in_house(self.house, self.candidate.digit)
    }

    fn pattern(&self) -> CandidateSet {
        self.candidate.into()
    }

    fn reason(&self, board: &Board, naming: &Naming) -> String {
        let (digit, house) = (self.candidate.digit, naming.house(self.house));
        let reason = format!("it is the only place for {digit} in {house}");
        match (self.basis() & board.eliminated()).cells() {
            lost if lost.is_empty() => reason,
            lost => format!("{reason}, now that {digit} cannot go in {}", any_cell(lost, naming)),
        }
    }
}
