//! Naked pairs, triples and quads: so many cells of a house with only so many digits between them.

use super::subsets;
use crate::grid::DigitSet;
use crate::logic::bit_set::Cells;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::houses::HouseId;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::words::Words;

const GRADES: [Rated; 3] =
    [Rated::new("Naked Pair", 30), Rated::new("Naked Triple", 36), Rated::new("Naked Quad", 50)];

impl<G: Geometry> Rung<G> {
    pub const NAKED_PAIR: Self = Self::new(GRADES[0], Soundness::AnyRules, find::<G, 2>);
    pub const NAKED_TRIPLE: Self = Self::new(GRADES[1], Soundness::AnyRules, find::<G, 3>);
    pub const NAKED_QUAD: Self = Self::new(GRADES[2], Soundness::AnyRules, find::<G, 4>);
}

struct NakedSet<G: Geometry> {
    house: HouseId,
    cells: Cells<G>,
    digits: DigitSet,
}

fn find<G: Geometry, const SIZE: usize>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    // In a fuller house the other cells make a smaller hidden set, which does the same.
    let room = if sink.wants_roundabout_sets() { SIZE + 1 } else { 2 * SIZE };
    for house in grid.layout.houses().filter(|&house| grid.vacancies(house) >= room) {
        subsets::each_set::<G>(&grid.digits_by_slot(house), SIZE, |slots, digits| {
            let cells = grid.layout.in_slots(house, slots);
            sink.report(grid, &NakedSet { house, cells, digits: DigitSet::from_bits(digits) })
        })?;
    }
    GO_ON
}

impl<G: Geometry> Deduction<G> for NakedSet<G> {
    fn grade(&self) -> Rated {
        GRADES[self.digits.len() - 2]
    }

    fn effect(&self, grid: &PencilGrid<G>) -> Effect<G> {
        Effect::Remove(CandidateSet::of(grid.layout.cells_of(self.house) - self.cells, self.digits))
    }

    fn basis(&self, _: &PencilGrid<G>) -> CandidateSet<G> {
        CandidateSet::in_cells(self.cells)
    }

    fn house(&self) -> Option<HouseId> {
        Some(self.house)
    }

    fn reason(&self, _: &PencilGrid<G>, words: &Words) -> String {
        format!(
            "{} have only {} between them, so those digits can go nowhere else in {}",
            words.cells(self.cells),
            words.digits(self.digits),
            words.house(self.house),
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
            &Rung::NAKED_PAIR,
            "......789, r1c1 has 12, r1c5 has 12",
            "3.0 Naked Pair. r1c2, r1c3, r1c4 and r1c6 cannot be 1 or 2: r1c1 and r1c5 have only \
             1 and 2 between them, so those digits can go nowhere else in row 1.",
        );
        assert_quiet(&Rung::NAKED_PAIR, "r1c1 has 12, r1c5 has 13");
    }

    #[test]
    fn triple() {
        assert_fires(
            &Rung::NAKED_TRIPLE,
            "......789, r1c1 has 12, r1c2 has 23, r1c5 has 13",
            "3.6 Naked Triple. r1c3, r1c4 and r1c6 cannot be 1, 2 or 3: r1c1, r1c2 and r1c5 have \
             only 1, 2 and 3 between them, so those digits can go nowhere else in row 1.",
        );
        assert_quiet(&Rung::NAKED_TRIPLE, "r1c1 has 12, r1c2 has 23, r1c5 has 14");
    }

    #[test]
    fn quad() {
        assert_fires(
            &Rung::NAKED_QUAD,
            "r1c1 has 12, r1c2 has 23, r1c4 has 34, r1c5 has 14",
            "5.0 Naked Quad. r1c3, r1c6, r1c7, r1c8 and r1c9 cannot be 1, 2, 3 or 4: r1c1, r1c2, \
             r1c4 and r1c5 have only 1, 2, 3 and 4 between them, so those digits can go nowhere \
             else in row 1.",
        );
        assert_quiet(&Rung::NAKED_QUAD, "r1c1 has 12, r1c2 has 23, r1c4 has 34, r1c5 has 15");
    }
}
