//! Nishio: an assumption about one digit, followed by hidden singles of that digit alone until a
//! house has no place for it.

use crate::logic::chains::{Forcing, Inferences, ProofNames};
use crate::logic::geometry::Geometry;
use crate::logic::rung::{Rung, Soundness};

const BASE: u8 = 75;

const NAMES: ProofNames =
    ProofNames { contradiction: Some("Nishio"), both_ways: None, cell: None, house: None };

impl<G: Geometry> Rung<G> {
    pub const NISHIO: Self = Self::from_floor(BASE, Soundness::AnyRules, |grid, sink| {
        Forcing { base: BASE, inferences: Inferences::OneDigit, names: NAMES }.find(grid, sink)
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn a_finned_x_wing() {
        assert_fires(
            &Rung::NISHIO,
            "5 in row 1 at 15, 5 in row 5 at 156",
            "7.6 Nishio. r4c5 cannot be 5: suppose r4c5 is 5. Then 5 is not in r5c5 or r5c6, so \
             the 5 of row 5 goes in r5c1; r1c5 is not 5 (seen by r4c5), so the 5 of row 1 goes \
             in r1c1. But r1c1 is not 5 (seen by r5c1), a contradiction.",
        );
        assert_quiet(&Rung::NISHIO, "5 in row 1 at 15, 5 in row 5 at 159");
    }
}
