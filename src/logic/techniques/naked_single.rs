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
