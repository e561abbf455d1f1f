//! Naked pairs, triples and quads: so many cells of a house with only so many digits between them.

use super::{Technique, subsets};
use crate::grid::{DigitSet, House, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, HOUSES, count, slots};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;

const GRADES: [Rated; 3] =
    [Rated::new("Naked Pair", 30), Rated::new("Naked Triple", 36), Rated::new("Naked Quad", 50)];

pub(super) const PAIR: Technique = Technique::new(GRADES[0], find::<2>);
pub(super) const TRIPLE: Technique = Technique::new(GRADES[1], find::<3>);
pub(super) const QUAD: Technique = Technique::new(GRADES[2], find::<4>);

pub(super) struct NakedSet {
    house: House,
    cells: Cells,
    digits: DigitSet,
}

fn find<const SIZE: usize>(board: &Board, path: &mut Path) -> Flow {
    each(board, SIZE, |set| path.take(board, &set))
}

pub(super) fn each(board: &Board, size: usize, mut visit: impl FnMut(NakedSet) -> Flow) -> Flow {
    // In a fuller house the other cells make a smaller hidden set, which does the same.
    for house in HOUSES.into_iter().filter(|&house| count(board.vacant(house)) >= 2 * size) {
        let options = slots(house).map(|cell| board.digits(cell).bits() as u16);
        subsets::each_tight(&options, size, |members, digits| {
            let cells = Cells::in_slots(house, members);
            visit(NakedSet { house, cells, digits: DigitSet::from_bits(digits.into()) })
        })?;
    }
    GO_ON
}

impl Deduction for NakedSet {
    fn grade(&self) -> Rated {
        GRADES[self.digits.len() - 2]
    }

    fn effect(&self) -> Effect {
        Effect::Remove(CandidateSet::new(Cells::of(self.house) - self.cells, self.digits))
    }

    fn basis(&self) -> CandidateSet {
        CandidateSet::in_cells(self.cells)
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        format!(
            "{} have only {} between them, so those digits can go nowhere else in {}",
            naming.cells(self.cells),
            naming.digits(self.digits),
            naming.house(self.house),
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
            "......789, r1c1 has 12, r1c5 has 12",
            "3.0 Naked Pair. r1c2, r1c3, r1c4 and r1c6 cannot be 1 or 2: r1c1 and r1c5 have only \
             1 and 2 between them, so those digits can go nowhere else in row 1.",
        );
        assert_quiet(&PAIR, "r1c1 has 12, r1c5 has 13");
    }

    #[test]
    fn triple() {
        assert_fires(
            &TRIPLE,
            "......789, r1c1 has 12, r1c2 has 23, r1c5 has 13",
            "3.6 Naked Triple. r1c3, r1c4 and r1c6 cannot be 1, 2 or 3: r1c1, r1c2 and r1c5 have \
             only 1, 2 and 3 between them, so those digits can go nowhere else in row 1.",
        );
        assert_quiet(&TRIPLE, "r1c1 has 12, r1c2 has 23, r1c5 has 14");
    }

    #[test]
    fn quad() {
        assert_fires(
            &QUAD,
            "r1c1 has 12, r1c2 has 23, r1c4 has 34, r1c5 has 14",
            "5.0 Naked Quad. r1c3, r1c6, r1c7, r1c8 and r1c9 cannot be 1, 2, 3 or 4: r1c1, r1c2, \
             r1c4 and r1c5 have only 1, 2, 3 and 4 between them, so those digits can go nowhere \
             else in row 1.",
        );
        assert_quiet(&QUAD, "r1c1 has 12, r1c2 has 23, r1c4 has 34, r1c5 has 15");
    }
}
