//! A digit with one place in a house.

use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::houses::{HouseId, HouseKinds};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::words::Words;

const IN_BOX: Rated = Rated::new("Hidden Single", 12);
const IN_LINE: Rated = Rated::new("Hidden Single", 15);

impl<G: Geometry> Rung<G> {
    pub const HIDDEN_SINGLE_IN_BOX: Self = Self::new(IN_BOX, Soundness::AnyRules, |grid, sink| {
        find(grid, HouseKinds::Boxes, &IN_BOX, sink)
    });
    pub const HIDDEN_SINGLE_IN_LINE: Self =
        Self::new(IN_LINE, Soundness::AnyRules, |grid, sink| {
            find(grid, HouseKinds::Lines, &IN_LINE, sink)
        });
}

struct HiddenSingle {
    candidate: Candidate,
    house: HouseId,
    grade: &'static Rated,
}

fn find<G: Geometry>(
    grid: &PencilGrid<G>,
    kinds: HouseKinds,
    grade: &'static Rated,
    sink: &mut dyn Sink<G>,
) -> Flow {
    for house in grid.layout.houses_among(kinds).filter(|&house| grid.vacant(house) != 0) {
        for (digit, &places) in grid.layout.each_digit().zip(grid.slots(house)) {
            if G::count(places) == 1 {
                let candidate = Candidate::new(grid.layout.first_in_slots(house, places), digit);
                sink.report(grid, &HiddenSingle { candidate, house, grade })?;
            }
        }
    }
    GO_ON
}

impl<G: Geometry> Deduction<G> for HiddenSingle {
    fn grade(&self) -> Rated {
        *self.grade
    }

    fn effect(&self, _: &PencilGrid<G>) -> Effect<G> {
        Effect::Place(self.candidate)
    }

    fn basis(&self, grid: &PencilGrid<G>) -> CandidateSet<G> {
        grid.layout.in_house(self.house, self.candidate.digit)
    }

    fn pattern(&self, _: &PencilGrid<G>) -> CandidateSet<G> {
        self.candidate.into()
    }

    fn house(&self) -> Option<HouseId> {
        Some(self.house)
    }

    fn reason(&self, grid: &PencilGrid<G>, words: &Words) -> String {
        let (digit, house) = (words.digit(self.candidate.digit), words.house(self.house));
        let reason = format!("it is the only place for {digit} in {house}");
        match (self.basis(grid) & grid.eliminated()).cells() {
            lost if lost.is_empty() => reason,
            lost => format!("{reason}, now that {digit} cannot go in {}", words.any_cell(lost)),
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
            &Rung::HIDDEN_SINGLE_IN_BOX,
            "5 in box 1 at 3",
            "1.2 Hidden Single. r1c3 is 5: it is the only place for 5 in the top-left box, now \
             that 5 cannot go in r1c1, r1c2, r2c1, r2c2, r2c3, r3c1, r3c2 or r3c3.",
        );
        assert_quiet(&Rung::HIDDEN_SINGLE_IN_BOX, "5 in box 1 at 34");
    }

    #[test]
    fn one_place_in_a_line() {
        assert_fires(
            &Rung::HIDDEN_SINGLE_IN_LINE,
            "5 in row 2 at 7",
            "1.5 Hidden Single. r2c7 is 5: it is the only place for 5 in row 2, now that 5 \
             cannot go in r2c1, r2c2, r2c3, r2c4, r2c5, r2c6, r2c8 or r2c9.",
        );
        assert_quiet(&Rung::HIDDEN_SINGLE_IN_LINE, "5 in box 1 at 3");
    }
}
