//! What the engines that read their geometry from the rules have in common.

use super::collector::Collector;
use super::effort::{Budget, OutOfEffort};
use crate::grid::{Grid, Shape};

/// How many contradictions a search in reading order may meet.
pub(super) const DIVE_PATIENCE: u64 = 100;

/// Searches under one set of rules. Candidates come as the bits of a [`DigitSet`](crate::DigitSet)
/// for each cell; a cell that takes no digit has none.
pub(super) trait Engine {
    /// Records the solutions that keep to `candidates`, until `collector` is full.
    fn search(
        &mut self,
        candidates: &[u32],
        budget: &mut Budget,
        collector: &mut Collector,
    ) -> Result<(), OutOfEffort>;

    /// The first solution in reading order, unless many contradictions come before it.
    fn dive(&self, candidates: &[u32], budget: &mut Budget) -> Result<Option<Grid>, OutOfEffort>;
}

/// The grid of cells that have at most one candidate each.
pub(super) fn solution(shape: Shape, candidates: impl Iterator<Item = u32>) -> Grid {
    let values: Vec<_> = candidates.map(|set| (32 - set.leading_zeros()) as u8).collect();
    Grid::from_values(shape, &values[..shape.cell_count()])
}
