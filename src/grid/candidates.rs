//! Candidate analysis: what the givens leave open, and the singles that follow at once.

use super::{Cell, Clues, Digit, DigitSet, House, Naming, Rules, Unit};

/// For each empty cell, the digits that no digit in a peer rules out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidates {
    rules: Rules,
    /// Empty for a given.
    sets: Vec<DigitSet>,
}

/// Why a cell can be filled from its candidates alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Single {
    /// The cell has one candidate left.
    Naked(Digit),
    /// The digit has no other place in the house.
    Hidden(Digit, House),
}

impl Single {
    pub(crate) const fn digit(self) -> Digit {
        let (Self::Naked(digit) | Self::Hidden(digit, _)) = self;
        digit
    }

    /// `Only candidate: 4`, or `Only place for 4 in its row`.
    pub(crate) fn reason(self, naming: &Naming) -> String {
        let digit = naming.digit(self.digit());
        match self {
            Self::Naked(_) => format!("Only candidate: {digit}"),
            Self::Hidden(_, house) => format!("Only place for {digit} in its {}", house.kind()),
        }
    }
}

impl Candidates {
    pub(crate) fn of<'a>(clues: impl Into<Clues<'a>>) -> Self {
        let clues @ Clues { rules, grid, .. } = clues.into();
        let mut sets = vec![DigitSet::EMPTY; grid.shape().cell_count()];
        for cell in rules.cells().filter(|&cell| grid.get(cell).is_none()) {
            sets[cell.index()] = clues.allowed(cell);
        }
        for (_, cells) in rules.distinct_sets() {
            let taken = grid.digits_in(cells);
            for cell in cells {
                sets[cell.index()] = sets[cell.index()] - taken;
            }
        }
        Self { rules: rules.clone(), sets }
    }

    /// Candidates that were worked out elsewhere, a set for each cell.
    pub(crate) fn from_sets(rules: &Rules, sets: Vec<DigitSet>) -> Self {
        Self { rules: rules.clone(), sets }
    }

    pub(crate) fn get(&self, cell: Cell) -> DigitSet {
        self.sets[cell.index()]
    }

    /// The candidates of all cells together.
    pub(crate) fn total(&self) -> usize {
        self.sets.iter().map(|set| set.len()).sum()
    }

    /// The digits with at least one place in `unit`, and those with exactly one.
    pub(crate) fn places_in(&self, unit: &Unit) -> (DigitSet, DigitSet) {
        let (mut some, mut several) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for set in unit.cells.iter().map(|&cell| self.get(cell)) {
            several = several | (some & set);
            some = some | set;
        }
        (some, some - several)
    }

    /// Each cell's single, if it has one. A naked single comes before a hidden one, and a box
    /// before a line, since that is the order in which people see them.
    pub(crate) fn singles(&self) -> Vec<Option<Single>> {
        let mut singles: Vec<_> =
            self.sets.iter().map(|set| set.single().map(Single::Naked)).collect();
        for unit in self.rules.units() {
            let (_, lone) = self.places_in(unit);
            for &cell in &unit.cells {
                if let Some(digit) = (self.get(cell) & lone).first() {
                    singles[cell.index()].get_or_insert(Single::Hidden(digit, unit.house));
                }
            }
        }
        singles
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;

    #[test]
    fn singles_of_both_kinds_are_found() {
        let grid: Grid = "123. .... .... ...1".parse().unwrap();
        let candidates = Candidates::of(&grid);
        let digit = |value| Digit::new(value).unwrap();
        assert_eq!(candidates.get(Cell::new(0)), DigitSet::EMPTY);
        assert_eq!(candidates.get(Cell::new(6)).to_string(), "124");
        let singles = candidates.singles();
        assert_eq!(singles[3], Some(Single::Naked(digit(4))));
        assert_eq!(singles[6], Some(Single::Hidden(digit(1), House::Box(1))));
        assert_eq!(singles[4], None);
    }
}
