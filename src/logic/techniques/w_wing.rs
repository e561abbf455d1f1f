//! W-Wing: two cells have only x and y, and each sees one of the two places of y in some house. They
//! cannot both be y, so one is x.

use crate::logic::alternating::{Bond, Strong, Web};
use crate::logic::geometry::Geometry;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, Sink};

const GRADE: Rated = Rated::new("W-Wing", 71);

impl<G: Geometry> Rung<G> {
    pub const W_WING: Self = Self::new(GRADE, Soundness::AnyRules, find);
}

fn find<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    let web = Web::new(grid, [Strong::in_cells(grid), Strong::in_houses(grid)].concat());
    web.every(3, continues, |_| Some(GRADE), sink)
}

/// Whether `next` may follow these first links of a W-Wing.
fn continues<G: Geometry>(links: &[Strong<G>], next: &Strong<G>) -> bool {
    match (links, next.bond) {
        ([], Bond::Cell) => true,
        ([first], Bond::House(_)) => first.on.digit == next.on.digit,
        ([first, _], Bond::Cell) => {
            (first.on.digit, first.off.digit) == (next.off.digit, next.on.digit)
        }
        _ => false,
    }
}

pub(super) fn is_w_wing<G: Geometry>(links: [Strong<G>; 3]) -> bool {
    (0..3).all(|i| continues(&links[..i], &links[i]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn a_house_bridges_two_equal_cells() {
        assert_fires(
            &Rung::W_WING,
            "r1c1 has 12, r5c5 has 12, 2 in row 9 at 15",
            "7.1 W-Wing. r1c5 and r5c1 cannot be 1: if r1c1 is not 1, it is 2; then r9c1 is not \
             2, so the 2 of row 9 goes in r9c5; then r5c5 is not 2, so it is 1. So r1c1 or r5c5 \
             is 1, and no cell that sees both can be.",
        );
        assert_quiet(&Rung::W_WING, "r1c1 has 12, r5c5 has 23, 2 in row 9 at 15");
    }
}
