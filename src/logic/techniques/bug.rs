//! The bivalue universal grave: but for a few candidates, every empty cell has two and every digit
//! has two places in each house that lacks it. Such a grid never has exactly one solution.

use super::Technique;
use super::deadly::{Deadly, Escape};
use crate::grid::{Naming, and_list};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, HOUSES, count, digits};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;

pub(super) const BUG: Technique = Technique::from_floor(56, find).assuming_unique();

const NAMES: [&str; 4] = ["BUG Type 1", "BUG Type 2", "BUG Type 3", "BUG Type 4"];

struct Bug {
    deadly: Deadly,
    escape: Escape,
}

fn find(board: &Board, path: &mut Path) -> Flow {
    let Some(grave) = grave(board) else { return GO_ON };
    let deadly = Deadly::new(board, *grave.candidates());
    let escapes = deadly.escapes(board, |_| 6).into_iter();
    path.take_easiest(board, escapes.map(|escape| Bug { deadly, escape }).collect())
}

/// The board without its guardians, if that is a grave. A guardian gives itself away as a digit with
/// too many places in a house, only one of them in a cell with too many candidates.
fn grave(board: &Board) -> Option<Board> {
    let is_even = |places: u16| matches!(count(places), 0 | 2);
    let crowded = board.cells_with(3..=9);
    let mut grave = board.clone();
    for house in HOUSES {
        for (digit, _) in digits().zip(board.slots(house)).filter(|(_, at)| !is_even(**at)) {
            let suspects = board.places(digit) & Cells::of(house) & crowded;
            if !suspects.has_several() {
                grave.remove(Candidate::new(suspects.first()?, digit));
            }
        }
    }
    let is_grave = grave.cells_with(2..=2) == grave.empty()
        && HOUSES.iter().flat_map(|&house| grave.slots(house)).all(|&places| is_even(places));
    is_grave.then_some(grave)
}

impl Deduction for Bug {
    fn grade(&self) -> Rated {
        let value = if let Escape::OneCell = self.escape { 56 } else { 57 };
        Rated::new(NAMES[self.escape.kind() - 1], value + self.escape.bonus())
    }

    fn effect(&self) -> Effect {
        self.deadly.effect(self.escape)
    }

    fn basis(&self) -> CandidateSet {
        CandidateSet::in_cells(Cells::ALL)
    }

    fn pattern(&self) -> CandidateSet {
        let floor = self.deadly.core.cells() - self.deadly.roof;
        let partners = match self.escape {
            Escape::NakedSet(_, cells, _) => cells,
            _ => Cells::EMPTY,
        };
        CandidateSet::in_cells((Cells::ALL - floor) | partners)
    }

    fn reason(&self, board: &Board, naming: &Naming) -> String {
        let guardians = *board.candidates() - self.deadly.core;
        let listed = guardians.iter().map(|at| format!("{} in {}", at.digit, naming.cell(at.cell)));
        format!(
            "without the {}, every empty cell would have two candidates, and every candidate two \
             places in its row, column and box, which never leaves exactly one solution. {}",
            and_list(listed),
            self.deadly.upshot(self.escape, naming),
        )
    }
}
