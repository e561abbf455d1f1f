//! A cell with one candidate.

use super::Technique;
use crate::grid::Naming;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;
use crate::logic::wording::any_digit;

const GRADE: Rated = Rated::new("Naked Single", 23);

pub(super) const NAKED_SINGLE: Technique = Technique::new(GRADE, find);

struct NakedSingle(Candidate);

fn find(board: &Board, path: &mut Path) -> Flow {
    for cell in board.empty() {
        if let Some(digit) = board.digits(cell).single() {
            path.take(board, &NakedSingle(Candidate::new(cell, digit)))?;
        }
    }
    GO_ON
}

impl Deduction for NakedSingle {
    fn grade(&self) -> Rated {
        GRADE
    }

    fn effect(&self) -> Effect {
        Effect::Place(self.0)
    }

    fn basis(&self) -> CandidateSet {
        CandidateSet::in_cells(self.0.cell.into())
    }

    fn reason(&self, board: &Board, _: &Naming) -> String {
        match board.eliminated().digits_at(self.0.cell) {
            lost if lost.is_empty() => "every other digit is in its row, column or box".to_owned(),
            lost => format!("it has no other candidate, now that it cannot be {}", any_digit(lost)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn by_the_digits_in_sight() {
        assert_fires(
            &NAKED_SINGLE,
            ".1234....5........6........7........8",
            "2.3 Naked Single. r1c1 is 9: every other digit is in its row, column or box.",
        );
        assert_quiet(&NAKED_SINGLE, ".1234....5........6........7");
    }

    #[test]
    fn after_an_elimination() {
        assert_fires(
            &NAKED_SINGLE,
            ".1234....5........6........7, r1c1 has 8",
            "2.3 Naked Single. r1c1 is 8: it has no other candidate, now that it cannot be 9.",
        );
        assert_quiet(&NAKED_SINGLE, "r1c1 has 78");
    }
}
