//! A cell with one candidate.

use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::words::Words;

const GRADE: Rated = Rated::new("Naked Single", 23);

impl<G: Geometry> Rung<G> {
    pub const NAKED_SINGLE: Self = Self::new(GRADE, Soundness::AnyRules, find);
}

struct NakedSingle(Candidate);

fn find<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    for cell in grid.empty_cells() {
        if let Some(digit) = grid.digits(cell).single() {
            sink.report(grid, &NakedSingle(Candidate::new(cell, digit)))?;
        }
    }
    GO_ON
}

impl<G: Geometry> Deduction<G> for NakedSingle {
    fn grade(&self) -> Rated {
        GRADE
    }

    fn effect(&self, _: &PencilGrid<G>) -> Effect<G> {
        Effect::Place(self.0)
    }

    fn basis(&self, _: &PencilGrid<G>) -> CandidateSet<G> {
        CandidateSet::in_cells(self.0.cell.into())
    }

    fn reason(&self, grid: &PencilGrid<G>, words: &Words) -> String {
        let lost = grid.eliminated().digits_at(self.0.cell);
        if !lost.is_empty() {
            format!("it has no other candidate, now that it cannot be {}", words.any_digit(lost))
        } else if grid.layout.is_plain() {
            format!("every other digit is in its row, column or {}", words.box_kind())
        } else {
            "every other digit is in a cell that it sees".to_owned()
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
            &Rung::NAKED_SINGLE,
            ".1234....5........6........7........8",
            "2.3 Naked Single. r1c1 is 9: every other digit is in its row, column or box.",
        );
        assert_quiet(&Rung::NAKED_SINGLE, ".1234....5........6........7");
    }

    #[test]
    fn after_an_elimination() {
        assert_fires(
            &Rung::NAKED_SINGLE,
            ".1234....5........6........7, r1c1 has 8",
            "2.3 Naked Single. r1c1 is 8: it has no other candidate, now that it cannot be 9.",
        );
        assert_quiet(&Rung::NAKED_SINGLE, "r1c1 has 78");
    }
}
