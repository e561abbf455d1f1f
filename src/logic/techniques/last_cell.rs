//! A house with one empty cell.

use super::Technique;
use crate::grid::{House, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{HOUSES, count, slots};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;

const GRADE: Rated = Rated::new("Last Cell", 10);

pub(super) const LAST_CELL: Technique = Technique::new(GRADE, find);

struct LastCell {
    candidate: Candidate,
    house: House,
}

fn find(board: &Board, path: &mut Path) -> Flow {
    for house in HOUSES.into_iter().filter(|&house| count(board.vacant(house)) == 1) {
        let cell = slots(house)[board.vacant(house).trailing_zeros() as usize];
        if let Some(digit) = board.digits(cell).single() {
            path.take(board, &LastCell { candidate: Candidate::new(cell, digit), house })?;
        }
    }
    GO_ON
}

impl Deduction for LastCell {
    fn grade(&self) -> Rated {
        GRADE
    }

    fn effect(&self) -> Effect {
        Effect::Place(self.candidate)
    }

    fn basis(&self) -> CandidateSet {
        self.candidate.into()
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        format!("it is the last empty cell in {}", naming.house(self.house))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn the_ninth_digit_fills_a_row() {
        assert_fires(
            &LAST_CELL,
            "12345678",
            "1.0 Last Cell. r1c9 is 9: it is the last empty cell in row 1.",
        );
        assert_quiet(&LAST_CELL, "1234567");
    }
}
