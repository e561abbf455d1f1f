//! A house with one empty cell.

use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::houses::HouseId;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::words::Words;

const GRADE: Rated = Rated::new("Last Cell", 10);

impl<G: Geometry> Rung<G> {
    pub const LAST_CELL: Self = Self::new(GRADE, Soundness::AnyRules, find);
}

struct LastCell {
    candidate: Candidate,
    house: HouseId,
}

fn find<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    for house in grid.layout.houses().filter(|&house| grid.vacancies(house) == 1) {
        let cell = grid.layout.first_in_slots(house, grid.vacant(house));
        if let Some(digit) = grid.digits(cell).single() {
            sink.report(grid, &LastCell { candidate: Candidate::new(cell, digit), house })?;
        }
    }
    GO_ON
}

impl<G: Geometry> Deduction<G> for LastCell {
    fn grade(&self) -> Rated {
        GRADE
    }

    fn effect(&self, _: &PencilGrid<G>) -> Effect<G> {
        Effect::Place(self.candidate)
    }

    fn basis(&self, _: &PencilGrid<G>) -> CandidateSet<G> {
        self.candidate.into()
    }

    fn house(&self) -> Option<HouseId> {
        Some(self.house)
    }

    fn reason(&self, _: &PencilGrid<G>, words: &Words) -> String {
        format!("it is the last empty cell in {}", words.house(self.house))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn the_ninth_digit_fills_a_row() {
        assert_fires(
            &Rung::LAST_CELL,
            "12345678",
            "1.0 Last Cell. r1c9 is 9: it is the last empty cell in row 1.",
        );
        assert_quiet(&Rung::LAST_CELL, "1234567");
    }
}
