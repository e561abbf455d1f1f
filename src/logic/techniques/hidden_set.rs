//! Hidden pairs, triples and quads: so many digits with only so many places in a house.
//!
//! The direct forms go straight on to the hidden single that this leaves in the same house, and
//! keep no eliminations.

use super::{Technique, subsets};
use crate::grid::{DigitSet, House, Naming, Shape};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, HOUSES, count};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;

const GRADES: [Rated; 3] =
    [Rated::new("Hidden Pair", 34), Rated::new("Hidden Triple", 40), Rated::new("Hidden Quad", 54)];
const DIRECT: [Rated; 2] =
    [Rated::new("Direct Hidden Pair", 20), Rated::new("Direct Hidden Triple", 25)];

pub(super) const PAIR: Technique = Technique::new(GRADES[0], find::<2>);
pub(super) const TRIPLE: Technique = Technique::new(GRADES[1], find::<3>);
pub(super) const QUAD: Technique = Technique::new(GRADES[2], find::<4>);
pub(super) const DIRECT_PAIR: Technique = Technique::new(DIRECT[0], find_direct::<2>);
pub(super) const DIRECT_TRIPLE: Technique = Technique::new(DIRECT[1], find_direct::<3>);

#[derive(Clone, Copy)]
pub(super) struct HiddenSet {
    house: House,
    cells: Cells,
    digits: DigitSet,
}

fn find<const SIZE: usize>(board: &Board, path: &mut Path) -> Flow {
    // In a fuller house the other cells make a naked set that is no larger, and does the same.
    each(board, SIZE, 2 * SIZE + 1, |set| path.take(board, &set))
}

/// Visits the hidden sets in houses with at least `room` empty cells.
pub(super) fn each(
    board: &Board,
    size: usize,
    room: usize,
    mut visit: impl FnMut(HiddenSet) -> Flow,
) -> Flow {
    for house in HOUSES.into_iter().filter(|&house| count(board.vacant(house)) >= room) {
        subsets::each_tight(board.slots(house), size, |digits, places| {
            let cells = Cells::in_slots(house, places);
            visit(HiddenSet { house, cells, digits: DigitSet::from_bits(digits.into()) })
        })?;
    }
    GO_ON
}

impl HiddenSet {
    fn other_digits(&self) -> DigitSet {
        Shape::CLASSIC.digits() - self.digits
    }
}

impl Deduction for HiddenSet {
    fn grade(&self) -> Rated {
        GRADES[self.digits.len() - 2]
    }

    fn effect(&self) -> Effect {
        Effect::Remove(CandidateSet::new(self.cells, self.other_digits()))
    }

    fn basis(&self) -> CandidateSet {
        CandidateSet::in_house(self.house, self.digits)
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        format!(
            "the only places for {} in {} are {}, so those cells hold nothing else",
            naming.digits(self.digits),
            naming.house(self.house),
            naming.cells(self.cells),
        )
    }
}

struct Direct {
    set: HiddenSet,
    single: Candidate,
}

fn find_direct<const SIZE: usize>(board: &Board, path: &mut Path) -> Flow {
    each(board, SIZE, SIZE + 1, |set| {
        for digit in set.other_digits().iter() {
            let places = board.places(digit) & Cells::of(set.house);
            if let Some(cell) = (places - set.cells).single().filter(|_| places.has_several()) {
                path.take(board, &Direct { set, single: Candidate::new(cell, digit) })?;
            }
        }
        GO_ON
    })
}

impl Deduction for Direct {
    fn grade(&self) -> Rated {
        DIRECT[self.set.digits.len() - 2]
    }

    fn effect(&self) -> Effect {
        Effect::Place(self.single)
    }

    fn basis(&self) -> CandidateSet {
        self.set.basis()
            | CandidateSet::new(Cells::of(self.set.house) - self.set.cells, self.single.digit)
    }

    fn reason(&self, board: &Board, naming: &Naming) -> String {
        format!(
            "{}. That leaves {} as the only place for {} in that {}",
            self.set.reason(board, naming),
            naming.cell(self.single.cell),
            self.single.digit,
            self.set.house.kind(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn pair() {
        assert_fires(
            &PAIR,
            "......789, 12 in row 1 at 15",
            "3.4 Hidden Pair. r1c1 and r1c5 cannot be 3, 4, 5 or 6: the only places for 1 and 2 \
             in row 1 are r1c1 and r1c5, so those cells hold nothing else.",
        );
        assert_quiet(&PAIR, "12 in row 1 at 159");
    }

    #[test]
    fn triple() {
        assert_fires(
            &TRIPLE,
            "12 in row 1 at 159, 3 in row 1 at 15",
            "4.0 Hidden Triple. r1c1, r1c5 and r1c9 cannot be 4, 5, 6, 7, 8 or 9: the only \
             places for 1, 2 and 3 in row 1 are r1c1, r1c5 and r1c9, so those cells hold nothing \
             else.",
        );
        assert_quiet(&TRIPLE, "12 in row 1 at 159, 3 in row 1 at 16");
    }

    #[test]
    fn quad() {
        assert_fires(
            &QUAD,
            "1234 in row 1 at 1259",
            "5.4 Hidden Quad. r1c1, r1c2, r1c5 and r1c9 cannot be 5, 6, 7, 8 or 9: the only \
             places for 1, 2, 3 and 4 in row 1 are r1c1, r1c2, r1c5 and r1c9, so those cells \
             hold nothing else.",
        );
        assert_quiet(&QUAD, "1234 in row 1 at 12589");
    }

    #[test]
    fn direct_pair() {
        assert_fires(
            &DIRECT_PAIR,
            "12 in row 1 at 15, 3 in row 1 at 19",
            "2.0 Direct Hidden Pair. r1c9 is 3: the only places for 1 and 2 in row 1 are r1c1 \
             and r1c5, so those cells hold nothing else. That leaves r1c9 as the only place for \
             3 in that row.",
        );
        assert_quiet(&DIRECT_PAIR, "12 in row 1 at 15, 3 in row 1 at 189");
    }

    #[test]
    fn direct_triple() {
        assert_fires(
            &DIRECT_TRIPLE,
            "123 in row 1 at 157, 4 in row 1 at 19",
            "2.5 Direct Hidden Triple. r1c9 is 4: the only places for 1, 2 and 3 in row 1 are \
             r1c1, r1c5 and r1c7, so those cells hold nothing else. That leaves r1c9 as the only \
             place for 4 in that row.",
        );
        assert_quiet(&DIRECT_TRIPLE, "123 in row 1 at 157, 4 in row 1 at 189");
    }
}
