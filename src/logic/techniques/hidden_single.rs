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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn one_place_in_a_box() {
        assert_fires(
            &IN_BOX,
            "5 in box 1 at 3",
            "1.2 Hidden Single. r1c3 is 5: it is the only place for 5 in the top-left box, now \
             that 5 cannot go in r1c1, r1c2, r2c1, r2c2, r2c3, r3c1, r3c2 or r3c3.",
        );
        assert_quiet(&IN_BOX, "5 in box 1 at 34");
    }

    #[test]
    fn one_place_in_a_line() {
        assert_fires(
            &IN_LINE,
            "5 in row 2 at 7",
            "1.5 Hidden Single. r2c7 is 5: it is the only place for 5 in row 2, now that 5 \
             cannot go in r2c1, r2c2, r2c3, r2c4, r2c5, r2c6, r2c8 or r2c9.",
        );
        assert_quiet(&IN_LINE, "5 in box 1 at 3");
    }
}
