//! Four lanes with NEON.

use std::arch::aarch64::*;

use super::{Adapter, LaneSet, Report, Round, Vector, portable};

pub(super) const ADAPTER: Adapter = Adapter { play, ..portable::ADAPTER };

pub(super) fn is_available() -> bool {
    std::arch::is_aarch64_feature_detected!("neon")
}

#[target_feature(enable = "neon")]
fn play(round: Round) -> Report {
    round.play::<Neon, 4>()
}

/// Used by [`play`] alone, so NEON is there whenever one of its methods runs.
#[derive(Clone, Copy)]
struct Neon(uint32x4_t);

bit_operators!(Neon, vandq_u32, vorrq_u32, veorq_u32);

impl Vector for Neon {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        // SAFETY: NEON is there.
        Self(unsafe { vdupq_n_u32(word) })
    }

    #[inline(always)]
    fn load(words: &[u32]) -> Self {
        // SAFETY: NEON is there, and the slice has the 4 words read.
        Self(unsafe { vld1q_u32(words[..4].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        // SAFETY: NEON is there, and the slice has the 4 words written.
        unsafe { vst1q_u32(words[..4].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn transpose(square: &mut [Self]) {
        for [a, b, c, d] in square.as_chunks_mut().0 {
            // SAFETY: NEON is there.
            unsafe {
                let (ac, bd) = (vzipq_u32(a.0, c.0), vzipq_u32(b.0, d.0));
                uint32x4x2_t(a.0, b.0) = vzipq_u32(ac.0, bd.0);
                uint32x4x2_t(c.0, d.0) = vzipq_u32(ac.1, bd.1);
            }
        }
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        // SAFETY: NEON is there.
        Self(unsafe { vshlq_u32(self.0, vdupq_n_s32(bits.cast_signed())) })
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        // SAFETY: NEON is there.
        Self(unsafe { vshlq_u32(self.0, vdupq_n_s32(-bits.cast_signed())) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: NEON is there.
        Self(unsafe { vbicq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn where_zero(self) -> Self {
        // SAFETY: NEON is there.
        Self(unsafe { vceqzq_u32(self.0) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        // SAFETY: NEON is there.
        unsafe { vaddvq_u32((self.where_zero() & Self::load(&[1, 2, 4, 8])).0) }
    }

    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        // SAFETY: NEON is there.
        Self(unsafe { vbslq_u32((a ^ b).0, c.0, a.0) })
    }

    #[inline(always)]
    fn blend(mask: u32, inside: Self, outside: Self) -> Self {
        // SAFETY: NEON is there.
        Self(unsafe { vbslq_u32(Self::splat(mask).0, inside.0, outside.0) })
    }
}
