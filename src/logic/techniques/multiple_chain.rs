//! Multiple forcing chains: plain chains from every candidate of a cell, or from every place of a
//! digit in a house, that all come to the same.

use crate::logic::chains::{Forcing, Inferences, ProofNames};
use crate::logic::geometry::Geometry;
use crate::logic::rung::{Rung, Soundness};

const BASE: u8 = 80;

const NAMES: ProofNames = ProofNames {
    contradiction: None,
    both_ways: None,
    cell: Some("Cell Forcing Chains"),
    house: Some("House Forcing Chains"),
};

impl<G: Geometry> Rung<G> {
    pub const MULTIPLE_CHAINS: Self = Self::from_floor(BASE, Soundness::AnyRules, |grid, sink| {
        Forcing { base: BASE, inferences: Inferences::Static, names: NAMES }.find(grid, sink)
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn from_a_cell() {
        assert_fires(
            &Rung::MULTIPLE_CHAINS,
            "r1c1 has 123, r1c5 has 14, r1c6 has 24, r1c7 has 34",
            "8.3 Cell Forcing Chains. r1c2 cannot be 4: r1c1 is 1, 2 or 3. Suppose r1c1 is 1. \
             Then r1c5 is not 1, so it is 4; r1c2 is not 4. Suppose r1c1 is 2. Then r1c6 is not \
             2, so it is 4; r1c2 is not 4. Suppose r1c1 is 3. Then r1c7 is not 3, so it is 4; \
             r1c2 is not 4.",
        );
        assert_quiet(&Rung::MULTIPLE_CHAINS, "r1c1 has 123, r1c5 has 14, r1c6 has 24, r1c7 has 35");
    }

    #[test]
    fn from_a_house() {
        assert_fires(
            &Rung::MULTIPLE_CHAINS,
            "5 in row 1 at 159, 5 in row 4 at 18, 5 in row 6 at 57",
            "8.2 House Forcing Chains. r5c9 cannot be 5: the 5 of row 1 goes in r1c1, r1c5 or \
             r1c9. Suppose r1c1 is 5. Then r4c1 is not 5, so the 5 of row 4 goes in r4c8; r5c9 \
             is not 5. Suppose r1c5 is 5. Then r6c5 is not 5, so the 5 of row 6 goes in r6c7; \
             r5c9 is not 5. Suppose r1c9 is 5. Then r5c9 is not 5.",
        );
        assert_quiet(
            &Rung::MULTIPLE_CHAINS,
            "5 in row 1 at 159, 5 in row 4 at 18, 5 in row 6 at 567",
        );
    }
}
