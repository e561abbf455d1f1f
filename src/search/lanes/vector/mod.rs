//! The few vector operations that the engine needs, and an adapter for each instruction set.
//!
//! This is the only unsafe code in the crate. Each adapter keeps its [`Vector`] type private and
//! uses it only inside a function that is compiled for its instruction set. The one way to such a
//! function is a [`Kernel`], which cannot be had without checking the CPU.

#![allow(unsafe_code)]

use std::ops::{BitAnd, BitOr, BitXor};

use super::round::{LaneSet, Report, Round};
use crate::search::Simd;

/// Implements `&`, `|` and `^` for a wrapper round a register.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! bit_operators {
    ($vector:ty, $and:ident, $or:ident, $xor:ident) => {
        bit_operators!(@one $vector, BitAnd, bitand, $and);
        bit_operators!(@one $vector, BitOr, bitor, $or);
        bit_operators!(@one $vector, BitXor, bitxor, $xor);
    };
    (@one $vector:ty, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the type is used only where its instruction set is known to be there.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

/// A 32-bit word in each of several lanes.
pub(super) trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn splat(word: u32) -> Self;

    /// Takes a word for each lane from the front of `words`.
    fn load(words: &[u32]) -> Self;

    /// Puts each lane's word at the front of `words`.
    fn store(self, words: &mut [u32]);

    /// Turns a square, as many vectors as there are lanes, about its diagonal.
    fn transpose(square: &mut [Self]);

    fn shl(self, bits: u32) -> Self;

    fn shr(self, bits: u32) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// All ones in the lanes that are 0, and 0 in the rest.
    fn where_zero(self) -> Self;

    fn zero_lanes(self) -> LaneSet;

    /// The bits set in at least two of the three.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        a & b | c & (a | b)
    }

    /// The bits of `inside` where `mask` is set, and of `outside` elsewhere.
    #[inline(always)]
    fn blend(mask: u32, inside: Self, outside: Self) -> Self {
        inside & Self::splat(mask) | outside & Self::splat(!mask)
    }

    /// Rotates a 27-bit word by 9 bits, up and down. The top 5 bits must be clear, and come out as
    /// rubbish.
    #[inline(always)]
    fn turn_thirds(self) -> [Self; 2] {
        [self.shl(9) | self.shr(18), self.shl(18) | self.shr(9)]
    }
}

/// [`Round::play`], compiled for an instruction set that this CPU has.
#[derive(Clone, Copy)]
pub(in crate::search) struct Kernel(unsafe fn(Round) -> Report);

impl Kernel {
    /// The kernel for `simd`, or the portable one if the CPU lacks that.
    pub fn new(simd: Simd) -> Self {
        Self(match simd {
            #[cfg(target_arch = "x86_64")]
            Simd::Avx512 if simd.is_available() => avx512::play,
            #[cfg(target_arch = "x86_64")]
            Simd::Avx2 if simd.is_available() => avx2::play,
            #[cfg(target_arch = "aarch64")]
            Simd::Neon if simd.is_available() => neon::play,
            _ => portable::play,
        })
    }

    #[inline]
    pub(super) fn play(self, round: Round) -> Report {
        // SAFETY: `new` checked that the CPU has what the function was compiled for.
        unsafe { self.0(round) }
    }
}

/// Whether this CPU has every feature that the adapter for `simd` is compiled for.
pub(in crate::search) fn cpu_has(simd: Simd) -> bool {
    match simd {
        #[cfg(target_arch = "x86_64")]
        Simd::Avx512 => avx512::is_available(),
        #[cfg(target_arch = "x86_64")]
        Simd::Avx2 => avx2::is_available(),
        #[cfg(target_arch = "aarch64")]
        Simd::Neon => neon::is_available(),
        other => other == Simd::Portable,
    }
}
