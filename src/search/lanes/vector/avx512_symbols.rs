//! Between symbols and nodes with AVX-512. On easy puzzles the plain way costs as much as the search.
//!
//! Both directions come down to one step: fetch any 64 of 128 bytes, and test each against a mask.

use std::arch::x86_64::*;

use crate::search::lanes::node::{FULL, Node, Place};

/// For each of 64 results, the byte to look at and the bits to test in it.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Probe {
    byte: [u8; 64],
    bits: [u8; 64],
}

/// A code for each symbol's low four bits. No digit's code lies within another's, and a blank's lies
/// within all, so one test tells whether a cell allows a digit.
const CODES: [u8; 16] = [0, 3, 5, 6, 9, 10, 12, 17, 18, 20, 0, 0, 0, 0, 0, 0];

struct Probes {
    /// For each pair of words, whether the cell's code rules the candidate out.
    ruled_out: [Probe; 14],
    /// For each digit and each 64 cells, whether the node has the candidate.
    present: [[Probe; 2]; 9],
}

static PROBES: Probes = {
    let blank = Probe { byte: [0; 64], bits: [0; 64] };
    let mut probes = Probes { ruled_out: [blank; 14], present: [[blank; 2]; 9] };
    let mut candidate = 0;
    while candidate < 729 {
        let (cell, digit) = (candidate / 9, candidate % 9);
        let (word, bit) = Place::of(cell).candidate(digit);
        let bit = 32 * word + bit;
        probes.ruled_out[bit / 64].byte[bit % 64] = cell as u8;
        probes.ruled_out[bit / 64].bits[bit % 64] = !CODES[digit + 1];
        probes.present[digit][cell / 64].byte[cell % 64] = (bit / 8) as u8;
        probes.present[digit][cell / 64].bits[cell % 64] = 1 << (bit % 8);
        candidate += 1;
    }
    probes
};

/// The cells after the first 64.
const LAST_CELLS: __mmask64 = (1 << 17) - 1;

impl Probe {
    #[inline]
    #[target_feature(enable = "avx512bw,avx512vbmi")]
    fn test(&self, [low, high]: [__m512i; 2]) -> u64 {
        // SAFETY: each array has the 64 bytes read.
        let [byte, bits] = unsafe {
            [
                _mm512_loadu_epi8(self.byte.as_ptr().cast()),
                _mm512_loadu_epi8(self.bits.as_ptr().cast()),
            ]
        };
        _mm512_test_epi8_mask(_mm512_permutex2var_epi8(low, byte, high), bits)
    }
}

/// Does what [`Node::set_out`] does.
#[target_feature(enable = "avx512bw,avx512vbmi")]
pub(super) fn set_out(node: &mut Node, symbols: &[u8; 81]) {
    // SAFETY: the reads are of 16 codes, of the first 64 symbols and of the last 17.
    let (codes, first, last) = unsafe {
        (
            _mm512_broadcast_i32x4(_mm_loadu_si128(CODES.as_ptr().cast())),
            _mm512_loadu_epi8(symbols.as_ptr().cast()),
            _mm512_maskz_loadu_epi8(LAST_CELLS, symbols[64..].as_ptr().cast()),
        )
    };
    let cells = [_mm512_permutexvar_epi8(first, codes), _mm512_permutexvar_epi8(last, codes)];
    for (pair, probe) in node.0.as_chunks_mut().0.iter_mut().zip(&PROBES.ruled_out) {
        let both = !probe.test(cells) & (u64::from(FULL) << 32 | u64::from(FULL));
        *pair = [both as u32, (both >> 32) as u32];
    }
}

/// Does what [`Node::write_digits`] does.
#[target_feature(enable = "avx512bw,avx512vbmi")]
pub(super) fn write_digits(node: &Node, one: u8, symbols: &mut [u8; 81]) {
    // SAFETY: each half of the node has the 16 words read.
    let words = unsafe {
        [
            _mm512_loadu_epi32(node.0.as_ptr().cast()),
            _mm512_loadu_epi32(node.0[16..].as_ptr().cast()),
        ]
    };
    let mut cells = [_mm512_set1_epi8(one.cast_signed()); 2];
    for (digit, probes) in (1..).zip(&PROBES.present[1..]) {
        for (cells, probe) in cells.iter_mut().zip(probes) {
            *cells =
                _mm512_mask_add_epi8(*cells, probe.test(words), *cells, _mm512_set1_epi8(digit));
        }
    }
    // SAFETY: the writes are of the first 64 symbols and of the last 17.
    unsafe {
        _mm512_storeu_epi8(symbols.as_mut_ptr().cast(), cells[0]);
        _mm512_mask_storeu_epi8(symbols[64..].as_mut_ptr().cast(), LAST_CELLS, cells[1]);
    }
}
