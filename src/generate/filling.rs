//! Random full grids.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::grid::{Clues, Digit, Grid, Rules};
use crate::search::{self, Effort};

/// For completing a full grid other than a 9x9. An attempt that needs more is given up for the next.
pub(super) const FILLING: Effort = Effort::Guesses(2_000);

/// A random grid is grown from a digit in one of this many cells.
const CELLS_PER_DIGIT: usize = 6;

/// Scatters digits that don't clash, and completes them. If that fails, half of them go.
pub(super) fn random_grid(rules: &Rules, random: &mut impl Rng) -> Option<Grid> {
    let (shape, mut scattered) = (rules.shape(), rules.cells().collect::<Vec<_>>());
    scattered.shuffle(random);
    scattered.truncate(scattered.len() / CELLS_PER_DIGIT);
    let mut start = Grid::empty(shape);
    for &cell in &scattered {
        start
            .set(cell, (shape.digits() - start.digits_in(rules.peers(cell))).iter().choose(random));
    }
    while !scattered.is_empty() {
        if let Ok(Some(grid)) =
            search::any_solution(Clues { rules, grid: &start, marks: &[] }, FILLING)
        {
            return Some(grid);
        }
        scattered.drain(scattered.len() / 2..).for_each(|cell| start.set(cell, None));
    }
    None
}

/// The search favours low digits; new labels hide that.
pub(super) fn relabelled(full: &Grid, random: &mut impl Rng) -> Grid {
    let mut labels: Vec<Digit> = full.shape().digits().iter().collect();
    labels.shuffle(random);
    let mut grid = full.clone();
    full.filled().for_each(|(cell, digit)| grid.set(cell, Some(labels[digit.index()])));
    grid
}
