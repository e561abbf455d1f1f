//! The orders in which techniques are tried.

use super::geometry::Geometry;
use super::technique::Technique;

/// Techniques, of which the first that changes something is applied.
pub(super) type Ladder<G> = &'static [Technique<G>];

/// The ladder of Sudoku Explainer 1.2.1, by ascending floor.
///
/// It is frozen. Ratings and seeded puzzles depend on these techniques, on their order, and on the
/// order in which each reports what it finds.
pub(super) const fn rating<G: Geometry>() -> Ladder<G> {
    const {
        &[
            Technique::LAST_CELL,
            Technique::HIDDEN_SINGLE_IN_BOX,
            Technique::HIDDEN_SINGLE_IN_LINE,
            Technique::DIRECT_POINTING,
            Technique::DIRECT_CLAIMING,
            Technique::DIRECT_HIDDEN_PAIR,
            Technique::NAKED_SINGLE,
            Technique::DIRECT_HIDDEN_TRIPLE,
            Technique::POINTING,
            Technique::CLAIMING,
            Technique::NAKED_PAIR,
            Technique::X_WING,
            Technique::HIDDEN_PAIR,
            Technique::NAKED_TRIPLE,
            Technique::SWORDFISH,
            Technique::HIDDEN_TRIPLE,
            Technique::XY_WING,
            Technique::XYZ_WING,
            Technique::UNIQUE_LOOP,
            Technique::NAKED_QUAD,
            Technique::JELLYFISH,
            Technique::HIDDEN_QUAD,
            Technique::BUG,
            Technique::ALIGNED_PAIR,
            Technique::PLAIN_CHAIN,
            Technique::ALIGNED_TRIPLE,
            Technique::NISHIO,
            Technique::MULTIPLE_CHAINS,
            Technique::DYNAMIC_CHAINS,
            Technique::DYNAMIC_CHAINS_PLUS,
        ]
    }
}

/// The ladder of hints and explanations. No rating depends on it, so it is free to have other
/// techniques than [`rating`], in another order.
pub(super) const fn teaching<G: Geometry>() -> Ladder<G> {
    rating()
}

/// The singles, and after them locked candidates and naked and hidden subsets.
pub(super) const fn basics<G: Geometry>() -> Ladder<G> {
    const {
        &[
            Technique::HIDDEN_SINGLE_IN_BOX,
            Technique::HIDDEN_SINGLE_IN_LINE,
            Technique::NAKED_SINGLE,
            Technique::POINTING,
            Technique::CLAIMING,
            Technique::NAKED_PAIR,
            Technique::HIDDEN_PAIR,
            Technique::NAKED_TRIPLE,
            Technique::HIDDEN_TRIPLE,
            Technique::NAKED_QUAD,
            Technique::HIDDEN_QUAD,
        ]
    }
}

/// Hidden and naked singles. The last cell of a house is both.
pub(super) fn singles<G: Geometry>() -> Ladder<G> {
    &basics()[..3]
}
