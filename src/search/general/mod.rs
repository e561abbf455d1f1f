//! The engine for any shape and any rules.
//!
//! A [`Propagator`] strikes off candidates, and [`Backtracker`] guesses when it stalls. On a large
//! grid one poor early guess can cost minutes, so the search counts the contradictions that it
//! meets in each unit, guesses there first, and starts afresh now and then until it has a solution.

mod chute;
mod propagator;
mod subsets;
mod unit_set;

use self::propagator::{Conflict, Propagator};
use self::unit_set::UnitSet;
use super::collector::Collector;
use super::effort::{Budget, OutOfEffort};
use crate::grid::{Grid, Rules, Shape};

/// How many contradictions the first attempt may meet. Each later one gets half as many again.
const FIRST_PATIENCE: u64 = 50;

/// How many contradictions a search in reading order may meet.
const DIVE_PATIENCE: u64 = 100;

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

pub(super) fn engine(rules: &Rules) -> Box<dyn Engine> {
    match rules.units().len() {
        ..=64 => Box::new(Backtracker::<1>::new(rules)),
        _ => Box::new(Backtracker::<3>::new(rules)),
    }
}

struct Backtracker<const WORDS: usize> {
    shape: Shape,
    propagator: Propagator<WORDS>,
    /// For each unit, how often it has met a contradiction, plus one.
    trouble: Vec<f32>,
}

/// The branches that are still to be searched, the next one last.
struct Branches<const WORDS: usize> {
    /// The candidates of all the branches, one after another.
    cells: Vec<u32>,
    /// For each branch, the units that have changed since it was propagated.
    changed: Vec<UnitSet<WORDS>>,
}

impl<const WORDS: usize> Branches<WORDS> {
    fn new(cells: &[u32], changed: UnitSet<WORDS>) -> Self {
        Self { cells: cells.to_vec(), changed: vec![changed] }
    }

    /// Moves the next branch into `cells`.
    fn pop(&mut self, cells: &mut [u32]) -> Option<UnitSet<WORDS>> {
        let changed = self.changed.pop()?;
        let start = self.cells.len() - cells.len();
        cells.copy_from_slice(&self.cells[start..]);
        self.cells.truncate(start);
        Some(changed)
    }

    /// Puts the lowest candidate of `cell` next in line, and the others after it.
    fn split(&mut self, cells: &mut [u32], cell: usize, changed: UnitSet<WORDS>) {
        let lowest = cells[cell] & cells[cell].wrapping_neg();
        for set in [cells[cell] & !lowest, lowest] {
            cells[cell] = set;
            self.cells.extend_from_slice(cells);
            self.changed.push(changed);
        }
    }
}

impl<const WORDS: usize> Engine for Backtracker<WORDS> {
    fn search(
        &mut self,
        candidates: &[u32],
        budget: &mut Budget,
        collector: &mut Collector,
    ) -> Result<(), OutOfEffort> {
        let (mut root, mut cells) = (candidates.to_vec(), candidates.to_vec());
        let mut branches = Branches::new(&root, self.propagator.all_units());
        let (mut conflicts, mut patience) = (0, FIRST_PATIENCE);
        while !collector.is_full()
            && let Some(changed) = branches.pop(&mut cells)
        {
            let is_root = branches.changed.is_empty();
            if let Err(Conflict(unit)) = self.propagator.propagate(&mut cells, changed) {
                self.trouble[unit] += 1.0;
                conflicts += 1;
                if conflicts == patience && !is_root {
                    (conflicts, patience) = (0, patience + patience / 2);
                    branches = Branches::new(&root, self.propagator.all_units());
                }
                continue;
            }
            // What follows without any guess holds for a fresh start too.
            if is_root {
                root.copy_from_slice(&cells);
            }
            let Some(cell) = self.choose(&cells) else {
                // A fresh start would now find this solution again.
                patience = u64::MAX;
                collector.record(|| self.solution(&cells));
                continue;
            };
            budget.spend()?;
            branches.split(&mut cells, cell, self.propagator.units_of(cell));
        }
        Ok(())
    }

    fn dive(&self, candidates: &[u32], budget: &mut Budget) -> Result<Option<Grid>, OutOfEffort> {
        let mut cells = candidates.to_vec();
        let mut branches = Branches::new(&cells, self.propagator.all_units());
        let mut conflicts = 0;
        while conflicts < DIVE_PATIENCE
            && let Some(changed) = branches.pop(&mut cells)
        {
            if self.propagator.propagate(&mut cells, changed).is_err() {
                conflicts += 1;
                continue;
            }
            let Some(cell) = cells.iter().position(|&set| is_open(set)) else {
                return Ok(Some(self.solution(&cells)));
            };
            budget.spend()?;
            branches.split(&mut cells, cell, self.propagator.units_of(cell));
        }
        Ok(None)
    }
}

impl<const WORDS: usize> Backtracker<WORDS> {
    fn new(rules: &Rules) -> Self {
        let trouble = vec![1.0; rules.units().len()];
        Self { shape: rules.shape(), propagator: Propagator::new(rules), trouble }
    }

    fn solution(&self, cells: &[u32]) -> Grid {
        let values: Vec<_> = cells.iter().map(|set| (32 - set.leading_zeros()) as u8).collect();
        Grid::from_values(self.shape, &values)
    }

    /// The open cell with the fewest candidates for the trouble in its units.
    fn choose(&self, cells: &[u32]) -> Option<usize> {
        let mut best = (0.0, None);
        for (cell, &set) in cells.iter().enumerate().filter(|(_, set)| is_open(**set)) {
            let trouble: f32 =
                self.propagator.units_of(cell).iter().map(|it| self.trouble[it]).sum();
            let score = trouble / set.count_ones() as f32;
            if score > best.0 {
                best = (score, Some(cell));
            }
        }
        best.1
    }
}

/// Whether a cell has several candidates.
fn is_open(set: u32) -> bool {
    set & set.wrapping_sub(1) != 0
}
