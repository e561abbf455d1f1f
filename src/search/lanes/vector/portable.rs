//! Four lanes in plain Rust, which the compiler can map to any 128-bit vectors it has.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

use super::{Adapter, LaneSet, Node, Report, Round, Vector};

pub(super) const ADAPTER: Adapter =
    Adapter { play, set_out: Node::set_out, write_digits: Node::write_digits };

fn play(round: Round) -> Report {
    round.play::<Portable, 4>()
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Portable([u32; 4]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([join(a, e), join(b, f), join(c, g), join(d, h)])
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u32::bitand)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u32::bitor)
    }
}

impl BitXor for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, u32::bitxor)
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        Self(from_fn(|lane| words[lane]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        words[..4].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn transpose(square: &mut [Self]) {
        let turned: [Self; 4] = from_fn(|row| Self(from_fn(|lane| square[lane].0[row])));
        square.copy_from_slice(&turned);
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self.zip(Self::splat(bits), u32::wrapping_shl)
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.zip(Self::splat(bits), u32::wrapping_shr)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |word, other| word & !other)
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        self.zip(Self::splat(0), |word, zero| u32::from(word == zero).wrapping_neg())
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        self.0.iter().rev().fold(0, |lanes, &word| lanes << 1 | LaneSet::from(word == 0))
    }
}
