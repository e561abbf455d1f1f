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
    path.take_easiest(board, escapes.map(|escape| Bug { deadly, escape }))
}

/// The board without its guardians, if that is a grave. A guardian gives itself away as a digit
/// with too many places in a house, only one of them in a cell with too many candidates.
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
        let listed =
            guardians.iter().map(|at| format!("the {} in {}", at.digit, naming.cell(at.cell)));
        format!(
            "without {}, every empty cell would have two candidates, and every candidate two \
             places in its row, column and box, which never leaves exactly one solution. {}",
            and_list(listed),
            self.deadly.upshot(self.escape, naming),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn type_1() {
        assert_fires(
            &BUG,
            "...594782784632951295718463.6.257314572143896341869527.2.9761.5...4256.8.5.3812.9",
            "5.6 BUG Type 1. r8c3 cannot be 7 or 9: without the 3 in r8c3, every empty cell \
             would have two candidates, and every candidate two places in its row, column and \
             box, which never leaves exactly one solution. Only r8c3 can prevent that.",
        );
        assert_quiet(
            &BUG,
            "...594782784632951295718463.6.257314572143896341869527.2.9761.5...4256.8.5.3812",
        );
    }

    #[test]
    fn type_2() {
        assert_fires(
            &BUG,
            "513248796794653812628917...27..84..11...26.7.3..7912..961875324457132689832469157, \
             r5c7 has 49",
            "5.7 BUG Type 2. r4c7 and r5c3 cannot be 5: without the 5 in r4c3 and the 5 in r5c9, \
             every empty cell would have two candidates, and every candidate two places in its \
             row, column and box, which never leaves exactly one solution. So r4c3 or r5c9 is 5, \
             and no cell that sees both can be.",
        );
    }

    #[test]
    fn type_3() {
        assert_fires(
            &BUG,
            "...7269855793481262..951743...4.756..5.1.387.7..5.239.847235619391674258625819437, \
             r4c2 has 38, r5c3 has 26, r6c2 has 16",
            "5.8 BUG Type 3. r5c3 cannot be 6: without the 6 in r6c3 and the 8 in r4c3, every \
             empty cell would have two candidates, and every candidate two places in its row, \
             column and box, which never leaves exactly one solution. So r4c3 or r6c3 is 6 or 8. \
             Together with r3c3, that uses up 6 and 8 in column 3.",
        );
        assert_quiet(
            &BUG,
            "...7269855793481262..951743...4.756..5.1.387.7..5.239.847235619391674258625819437",
        );
    }

    #[test]
    fn type_4() {
        assert_fires(
            &BUG,
            ".2..86179..6.19528198725346..4893217.1.654893389271654.4.1.79858..9.2.619.15.8.32",
            "5.7 BUG Type 4. r8c2 cannot be 3, and r8c3 cannot be 7: without the 3 in r8c3 and \
             the 7 in r8c2, every empty cell would have two candidates, and every candidate two \
             places in its row, column and box, which never leaves exactly one solution. Only \
             r8c2 or r8c3 can prevent that. One of them is the 5 of the bottom-left box, so the \
             other must do so.",
        );
    }
}
