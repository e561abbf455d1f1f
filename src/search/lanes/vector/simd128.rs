//! Four lanes with WebAssembly's vectors. A module either has them or not, so there is no check at
//! run time: this file is compiled only with `-C target-feature=+simd128`.

use std::arch::wasm32::*;
use std::ops::{BitAnd, BitOr, BitXor};

use super::{Adapter, LaneSet, Report, Round, Vector, portable};

pub(super) const ADAPTER: Adapter = Adapter { play, ..portable::ADAPTER };

fn play(round: Round) -> Report {
    round.play::<Simd128, 4>()
}

#[derive(Clone, Copy)]
struct Simd128(v128);

impl BitAnd for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }
}

impl BitOr for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }
}

impl BitXor for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }
}

impl Vector for Simd128 {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(u32x4_splat(word))
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: the slice has the 4 words read, and the load needs no alignment.
        Self(unsafe { v128_load(words[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: the slice has the 4 words written, and the store needs no alignment.
        unsafe { v128_store(words[..4].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn transpose(square: &mut [Self]) {
        let zip = |a, b| [u32x4_shuffle::<0, 4, 1, 5>(a, b), u32x4_shuffle::<2, 6, 3, 7>(a, b)];
        for [a, b, c, d] in square.as_chunks_mut().0 {
            let (ac, bd) = (zip(a.0, c.0), zip(b.0, d.0));
            [a.0, b.0] = zip(ac[0], bd[0]);
            [c.0, d.0] = zip(ac[1], bd[1]);
        }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(u32x4_shl(self.0, bits))
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(u32x4_shr(self.0, bits))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        Self(u32x4_eq(self.0, u32x4_splat(0)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        u32x4_bitmask(self.where_zero().0).into()
    }
}
