//! Sets of cells and sets of houses, one bit for each.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::geometry::{Geometry, Table};
use crate::grid::Cell;

/// What a [`BitSet`] can hold.
pub(super) trait Member: Copy {
    fn from_bit(bit: usize) -> Self;

    fn bit(self) -> usize;
}

impl Member for Cell {
    #[inline(always)]
    fn from_bit(bit: usize) -> Self {
        Self::new(bit)
    }

    #[inline(always)]
    fn bit(self) -> usize {
        self.index()
    }
}

/// A set that iterates in ascending order, which for cells is reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BitSet<G: Geometry, T>(G::Words, PhantomData<T>);

pub(super) type Cells<G> = BitSet<G, Cell>;

const WORD: usize = u128::BITS as usize;

/// Looking a bit up is quicker than shifting 128 bits.
static BITS: [u128; WORD] = {
    let mut bits = [0; WORD];
    let mut i = 0;
    while i < WORD {
        bits[i] = 1 << i;
        i += 1;
    }
    bits
};

impl<G: Geometry, T: Member> BitSet<G, T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self(Table::filled(0, 0), PhantomData)
    }

    /// The index of a member's word, and its bit there.
    #[inline(always)]
    fn locate(&self, member: T) -> (usize, u128) {
        let word = if self.0.len() == 1 { 0 } else { member.bit() / WORD };
        (word, BITS[member.bit() % WORD])
    }

    #[inline(always)]
    fn combine(mut self, other: Self, operation: impl Fn(u128, u128) -> u128) -> Self {
        for i in 0..self.0.len() {
            self.0[i] = operation(self.0[i], other.0[i]);
        }
        self
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        // Comparing with an empty set crashes LLVM 22 when it compiles for WebAssembly with vectors.
        self.0.iter().all(|&word| word == 0)
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has two members or more.
    #[inline(always)]
    pub fn has_several(mut self) -> bool {
        self.pop_first();
        !self.is_empty()
    }

    #[inline(always)]
    pub fn contains(&self, member: T) -> bool {
        let (word, bit) = self.locate(member);
        self.0[word] & bit != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, member: T) {
        let (word, bit) = self.locate(member);
        self.0[word] |= bit;
    }

    #[inline(always)]
    pub fn remove(&mut self, member: T) {
        let (word, bit) = self.locate(member);
        self.0[word] &= !bit;
    }

    #[inline(always)]
    pub fn first(mut self) -> Option<T> {
        self.pop_first()
    }

    #[inline(always)]
    fn pop_first(&mut self) -> Option<T> {
        for i in 0..self.0.len() {
            let word = self.0[i];
            if word != 0 {
                self.0[i] = word & (word - 1);
                return Some(T::from_bit(i * WORD + word.trailing_zeros() as usize));
            }
        }
        None
    }

    /// The set's member, if it has exactly one.
    #[inline(always)]
    pub fn single(mut self) -> Option<T> {
        self.pop_first().filter(|_| self.is_empty())
    }

    /// The members that come after `member`.
    pub fn after(mut self, member: T) -> Self {
        let (word, bit) = self.locate(member);
        self.0[..word].fill(0);
        self.0[word] &= !(bit | (bit - 1));
        self
    }
}

/// The members of a [`BitSet`] that are still to come. They span several words of 128 bits, which
/// is more than `grid::bits` walks.
#[derive(Clone)]
pub(super) struct Members<G: Geometry, T>(BitSet<G, T>);

impl<G: Geometry, T: Member> Iterator for Members<G, T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        self.0.pop_first()
    }
}

impl<G: Geometry, T: Member> IntoIterator for BitSet<G, T> {
    type Item = T;
    type IntoIter = Members<G, T>;

    #[inline(always)]
    fn into_iter(self) -> Members<G, T> {
        Members(self)
    }
}

impl<G: Geometry, T: Member> From<T> for BitSet<G, T> {
    #[inline(always)]
    fn from(member: T) -> Self {
        let mut set = Self::new();
        set.insert(member);
        set
    }
}

impl<G: Geometry, T: Member> FromIterator<T> for BitSet<G, T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::new();
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<G: Geometry, T: Member> BitOr for BitSet<G, T> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<G: Geometry, T: Member> BitOrAssign for BitSet<G, T> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<G: Geometry, T: Member> BitAnd for BitSet<G, T> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<G: Geometry, T: Member> Sub for BitSet<G, T> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::geometry::General;

    #[test]
    fn a_set_spans_its_words() {
        let cells = [3, 127, 128, 255].map(Cell::new);
        let set = Cells::<General>::from_iter(cells);
        assert!(set.into_iter().eq(cells));
        assert!(set.after(cells[1]).into_iter().eq([cells[2], cells[3]]));
        assert_eq!(set.after(cells[2]).single(), Some(cells[3]));
        let apart = Cells::<General>::from_iter([cells[0], cells[3]]);
        assert!(apart.has_several() && apart.single().is_none() && apart.len() == 2);
    }
}
