//! XY-Wing and XYZ-Wing: a pivot sees the wings {x, z} and {y, z}, and has x, y and perhaps z.

use crate::grid::{Cell, Digit};
use crate::logic::argument::{Argument, Link};
use crate::logic::bit_set::Cells;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::words::Words;

const GRADES: [Rated; 2] = [Rated::new("XY-Wing", 42), Rated::new("XYZ-Wing", 44)];

impl<G: Geometry> Rung<G> {
    pub const XY_WING: Self = Self::new(GRADES[0], Soundness::AnyRules, find::<G, 2>);
    pub const XYZ_WING: Self = Self::new(GRADES[1], Soundness::AnyRules, find::<G, 3>);
}

struct Wing<G: Geometry> {
    pivot: Cell,
    wings: [Cell; 2],
    z: Digit,
    /// The cells of which one must be z.
    holders: Cells<G>,
}

fn find<G: Geometry, const PIVOT_SIZE: usize>(
    grid: &PencilGrid<G>,
    sink: &mut dyn Sink<G>,
) -> Flow {
    let bivalue = grid.cells_with(2..=2);
    for pivot in grid.cells_with(PIVOT_SIZE..=PIVOT_SIZE) {
        let mut wings = (bivalue & grid.layout.peers(pivot)).into_iter();
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                let (a, b) = (grid.digits(first), grid.digits(second));
                let Some(z) = (a & b).single() else { continue };
                if grid.digits(pivot) | z.into() == a | b
                    && grid.digits(pivot).contains(z) == (PIVOT_SIZE == 3)
                {
                    let holders = Cells::from_iter([pivot, first, second]) & grid.places(z);
                    sink.report(grid, &Wing { pivot, wings: [first, second], z, holders })?;
                }
            }
        }
    }
    GO_ON
}

impl<G: Geometry> Deduction<G> for Wing<G> {
    fn grade(&self) -> Rated {
        GRADES[usize::from(self.holders.contains(self.pivot))]
    }

    fn effect(&self, grid: &PencilGrid<G>) -> Effect<G> {
        Effect::Remove(CandidateSet::of(grid.layout.common_peers(self.holders), self.z))
    }

    fn basis(&self, _: &PencilGrid<G>) -> CandidateSet<G> {
        CandidateSet::in_cells(self.holders | self.pivot.into())
    }

    fn reason(&self, grid: &PencilGrid<G>, words: &Words) -> String {
        let [first, second] = self.wings.map(|wing| {
            let shared = words.digits(grid.digits(wing) - self.z.into());
            format!("it is {shared}, {}", words.is(Candidate::new(wing, self.z)))
        });
        format!(
            "{} is {}. If {first}; if {second}. So {}",
            words.cell(self.pivot),
            words.any_digit(grid.digits(self.pivot)),
            words.one_of(self.holders, self.z),
        )
    }

    fn argument(&self, grid: &PencilGrid<G>, _: &Words) -> Argument {
        let branch = |wing| {
            let shared = (grid.digits(wing) - self.z.into()).first()?;
            let [case, off] = [self.pivot, wing].map(|cell| Candidate::new(cell, shared));
            let on = Candidate::new(wing, self.z);
            Some(vec![Link::between(case, off, false), Link::between(off, on, true)])
        };
        Argument::of_chains(self.wings.into_iter().filter_map(branch).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn xy_wing() {
        assert_fires(
            &Rung::XY_WING,
            "r1c1 has 12, r1c5 has 13, r5c1 has 23",
            "4.2 XY-Wing. r5c5 cannot be 3: r1c1 is 1 or 2. If it is 1, r1c5 is 3; if it is 2, \
             r5c1 is 3. So r1c5 or r5c1 is 3, and no cell that sees both can be.",
        );
        assert_quiet(&Rung::XY_WING, "r1c1 has 12, r1c5 has 13, r5c2 has 23");
    }

    #[test]
    fn xyz_wing() {
        assert_fires(
            &Rung::XYZ_WING,
            "r1c1 has 123, r1c5 has 13, r2c2 has 23",
            "4.4 XYZ-Wing. r1c2 and r1c3 cannot be 3: r1c1 is 1, 2 or 3. If it is 1, r1c5 is 3; \
             if it is 2, r2c2 is 3. So r1c1, r1c5 or r2c2 is 3, and no cell that sees them all \
             can be.",
        );
        assert_quiet(&Rung::XYZ_WING, "r1c1 has 123, r1c5 has 13, r5c1 has 23");
    }
}
