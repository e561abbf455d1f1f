//! Sets of units, by their place in [`Rules::units`](crate::grid::Rules::units).

use std::ops::BitOrAssign;

use crate::grid::bits;

/// One word holds the units of a classic grid up to 16x16, and three those of any puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) struct UnitSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> UnitSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn meets(self, other: Self) -> bool {
        (0..WORDS).any(|word| self.0[word] & other.0[word] != 0)
    }

    /// Empties the set, and gives what it held.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::EMPTY)
    }

    /// Takes out the lowest unit.
    pub fn pop(&mut self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        let lowest = bits(self.0[word]).next()?;
        self.0[word] &= self.0[word] - 1;
        Some(64 * word + lowest)
    }

    /// The units, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }
}

impl<const WORDS: usize> BitOrAssign for UnitSet<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        (0..WORDS).for_each(|word| self.0[word] |= other.0[word]);
    }
}

impl<const WORDS: usize> FromIterator<usize> for UnitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(units: I) -> Self {
        let mut set = Self::EMPTY;
        units.into_iter().for_each(|unit| set.0[unit / 64] |= 1 << (unit % 64));
        set
    }
}
