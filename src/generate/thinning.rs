//! Taking givens out of a full grid, for as long as one solution remains.

use crate::grid::{Cell, Digit, DigitSet, Grid, Rules, Unit, UnitIndexes};

/// A puzzle with one solution, from which givens are being taken. It does no searching itself, but
/// asks questions, so that the searches of many of them can share the lanes.
pub(super) struct Thinning<'a> {
    units: &'a [Unit],
    units_of: &'a [UnitIndexes],
    pub solution: Grid,
    pub puzzle: Grid,
    /// The pairs of cells that have gone, in order.
    pub cleared: Vec<[Cell; 2]>,
    /// The pairs to try. The two of a pair go or stay together, and may be the same cell.
    pairs: Vec<[Cell; 2]>,
    /// How many cells of `pairs` are done with.
    done: usize,
    /// The givens of each unit.
    taken: Vec<DigitSet>,
}

impl<'a> Thinning<'a> {
    pub fn new(rules: &'a Rules, solution: Grid, pairs: Vec<[Cell; 2]>) -> Self {
        let (puzzle, taken) =
            (solution.clone(), vec![solution.shape().digits(); rules.units().len()]);
        let (units, units_of) = (rules.units(), rules.unit_indexes());
        Self { units, units_of, solution, puzzle, cleared: Vec::new(), pairs, done: 0, taken }
    }

    /// Clears cells until it takes a search to tell whether the last was needless: that is, whether
    /// no solution has another digit there. Gives that cell and its digit, to be [settled](Self::settle).
    pub fn next_doubt(&mut self) -> Option<(Cell, Digit)> {
        loop {
            let cell = *self.pairs.as_flattened().get(self.done)?;
            if let Some(digit) = self.puzzle.get(cell)
                && !self.clear(cell, digit)
            {
                return Some((cell, digit));
            }
            self.settle(true);
        }
    }

    /// Says whether the cell that was cleared last may stay so.
    pub fn settle(&mut self, is_needless: bool) {
        let (pair, is_second) = (self.pairs[self.done / 2], self.done % 2 == 1);
        if is_needless {
            self.cleared.extend(is_second.then_some(pair));
            self.done += 1;
        } else {
            pair.into_iter().for_each(|cell| self.restore(cell));
            self.done += if is_second { 1 } else { 2 };
        }
    }

    /// Clears `cell`, and tells whether a single shows that it still holds `digit`.
    fn clear(&mut self, cell: Cell, digit: Digit) -> bool {
        self.puzzle.set(cell, None);
        let mut rivals = self.puzzle.shape().digits() - digit.into();
        for &unit in self.units_of[cell.index()].get() {
            let taken = &mut self.taken[usize::from(unit)];
            *taken = *taken - digit.into();
            rivals = rivals - *taken;
        }
        rivals.is_empty() || self.is_only_place(cell, digit)
    }

    /// Whether `digit` has no place but `cell` in one of its units.
    fn is_only_place(&self, cell: Cell, digit: Digit) -> bool {
        let has_digit = |&unit: &u8| self.taken[usize::from(unit)].contains(digit);
        self.units_of[cell.index()].get().iter().any(|&unit| {
            self.units[usize::from(unit)].cells.iter().all(|&other| {
                other == cell
                    || self.puzzle.get(other).is_some()
                    || self.units_of[other.index()].get().iter().any(has_digit)
            })
        })
    }

    pub fn restore(&mut self, cell: Cell) {
        let Some(digit) = self.solution.get(cell) else { return };
        self.puzzle.set(cell, Some(digit));
        for &unit in self.units_of[cell.index()].get() {
            self.taken[usize::from(unit)].insert(digit);
        }
    }
}
