//! The engine for grids of every shape.
//!
//! [`Rules`] strikes off candidates; [`General`] guesses when they stall. On a large grid one poor
//! early guess can cost minutes, so the search keeps a tally of the houses in which it meets
//! contradictions, guesses there first, and starts afresh now and then until it has a solution.

mod rules;

use self::rules::{Cells, Conflict, Houses, Rules};
use super::bits;
use super::effort::{Budget, OutOfEffort};
use super::question::Tally;
use crate::grid::{Grid, Shape};

/// How many contradictions the first attempt may meet. Each later one gets half as many again.
const FIRST_PATIENCE: u64 = 50;

/// How many contradictions a search in reading order may meet.
const DIVE_PATIENCE: u64 = 100;

pub(super) struct General {
    shape: Shape,
    rules: Rules,
    /// For each house, how often it has met a contradiction, plus one.
    trouble: [f32; 48],
}

impl General {
    pub fn new(shape: Shape) -> Self {
        Self { shape, rules: Rules::new(shape), trouble: [1.0; 48] }
    }

    /// Records the solutions that keep to `candidates`, until `tally` is full.
    pub fn search(
        &mut self,
        candidates: &[u16],
        budget: &mut Budget,
        tally: &mut Tally,
    ) -> Result<(), OutOfEffort> {
        let mut root = padded(candidates);
        let mut pending = vec![(root, self.rules.all_houses())];
        let (mut conflicts, mut patience) = (0, FIRST_PATIENCE);
        while !tally.is_full()
            && let Some((mut cells, changed)) = pending.pop()
        {
            if let Err(Conflict(house)) = self.rules.propagate(&mut cells, changed) {
                self.trouble[house] += 1.0;
                conflicts += 1;
                if conflicts == patience && !pending.is_empty() {
                    (conflicts, patience) = (0, patience + patience / 2);
                    pending.clear();
                    pending.push((root, self.rules.all_houses()));
                }
                continue;
            }
            // What follows without any guess holds for a fresh start too.
            if pending.is_empty() {
                root = cells;
            }
            let Some(cell) = self.choose(&cells) else {
                // A fresh start would now find this solution again.
                patience = u64::MAX;
                tally.record(|| self.solution(&cells));
                continue;
            };
            budget.spend()?;
            self.guess(cells, cell, &mut pending);
        }
        Ok(())
    }

    /// The first solution in reading order, unless many contradictions come before it.
    pub fn dive(
        &self,
        candidates: &[u16],
        budget: &mut Budget,
    ) -> Result<Option<Grid>, OutOfEffort> {
        let mut pending = vec![(padded(candidates), self.rules.all_houses())];
        let mut conflicts = 0;
        while conflicts < DIVE_PATIENCE
            && let Some((mut cells, changed)) = pending.pop()
        {
            if self.rules.propagate(&mut cells, changed).is_err() {
                conflicts += 1;
                continue;
            }
            let Some(cell) = (0..candidates.len()).find(|&it| !cells[it].is_power_of_two()) else {
                return Ok(Some(self.solution(&cells)));
            };
            budget.spend()?;
            self.guess(cells, cell, &mut pending);
        }
        Ok(None)
    }

    /// Puts the lowest candidate of `cell` next in line, and the others after it.
    fn guess(&self, mut cells: Cells, cell: usize, pending: &mut Vec<(Cells, Houses)>) {
        let lowest = cells[cell] & cells[cell].wrapping_neg();
        for set in [cells[cell] & !lowest, lowest] {
            cells[cell] = set;
            pending.push((cells, self.rules.houses_of(cell)));
        }
    }

    fn solution(&self, cells: &Cells) -> Grid {
        let values = cells.map(|set| set.trailing_zeros() as u8 + 1);
        Grid::from_values(self.shape, &values[..self.shape.cell_count()])
    }

    /// The open cell with the fewest candidates for the trouble in its houses.
    fn choose(&self, cells: &Cells) -> Option<usize> {
        let mut best = (0.0, None);
        for (cell, &set) in cells[..self.shape.cell_count()].iter().enumerate() {
            if !set.is_power_of_two() {
                let trouble: f32 = bits(self.rules.houses_of(cell)).map(|h| self.trouble[h]).sum();
                let score = trouble / set.count_ones() as f32;
                if score > best.0 {
                    best = (score, Some(cell));
                }
            }
        }
        best.1
    }
}

fn padded(candidates: &[u16]) -> Cells {
    let mut cells = [0; Shape::MAX_CELLS];
    cells[..candidates.len()].copy_from_slice(candidates);
    cells
}
