//! One digit in one cell, and sets of such candidates.

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::geometry::{Cells, digits, peers};
use crate::grid::{Cell, Digit, DigitSet, House, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// The candidates that cannot be true together with this one.
    pub fn rivals(self) -> CandidateSet {
        let mut rivals = CandidateSet::in_cells(self.cell.into());
        rivals[self.digit] = peers(self.cell);
        rivals
    }
}

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CandidateSet([Cells; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([Cells::EMPTY; 9]);

    /// Each of these digits in each of these cells.
    pub fn new(cells: Cells, digits: impl Into<DigitSet>) -> Self {
        let mut set = Self::EMPTY;
        for digit in digits.into().iter() {
            set[digit] = cells;
        }
        set
    }

    pub const fn in_cells(cells: Cells) -> Self {
        Self([cells; 9])
    }

    pub fn in_house(house: House, digits: impl Into<DigitSet>) -> Self {
        Self::new(Cells::of(house), digits)
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit] |= candidate.cell.into();
    }

    /// The cells in which the set has any digit.
    pub fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::EMPTY, |all, &cells| all | cells)
    }

    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        Shape::CLASSIC.digits().iter().filter(|&digit| self[digit].contains(cell)).collect()
    }

    /// The candidates, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        digits().flat_map(|digit| self[digit].into_iter().map(move |at| Candidate::new(at, digit)))
    }
}

impl Index<Digit> for CandidateSet {
    type Output = Cells;

    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}

impl From<Candidate> for CandidateSet {
    fn from(candidate: Candidate) -> Self {
        Self::new(candidate.cell.into(), candidate.digit)
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] - other.0[i]))
    }
}
