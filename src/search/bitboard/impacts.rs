//! Choosing the guess that is likely to leave the least to search.
//!
//! For each cell and digit this keeps the share of the work that was left after placing it there:
//! none if that ended in a contradiction, and the less the more candidates it struck. A guess goes
//! to the cell whose candidates' shares add up to the least. All of it is in whole numbers, so that
//! every machine guesses alike.

use super::DIGITS;
use super::state::State;
use crate::grid::bits;

/// The cells of a 9x9, rounded up to whole vectors.
const CELLS: usize = 88;

/// The share of a guess that strikes nothing. Nine of them fit in an `i16`.
const WHOLE: i32 = 3000;

/// What any guess costs, even one that fails at once.
const LEAST: i32 = 50;

/// The share of a guess that has not been tried. It is low, so that each soon is.
const UNTRIED: i16 = 600;

/// Losing this much [`freedom`] is taken to halve the work.
const HALVING: i32 = 64;

/// A share moves this part of the way towards each new measurement.
const INERTIA: i32 = 16;

/// Sixteen times the binary logarithm of the size of each set of digits.
static LOGARITHM: [u8; 1 << DIGITS] = {
    let (mut all, mut set) = ([0; 1 << DIGITS], 0_usize);
    while set < all.len() {
        all[set] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51][set.count_ones() as usize];
        set += 1;
    }
    all
};

/// Sixteen times the binary logarithm of the number of ways to pick a candidate for each cell.
pub(super) fn freedom(state: &State) -> i32 {
    let of = |&set: &u16| i32::from(LOGARITHM[usize::from(set) % LOGARITHM.len()]);
    state.sets[..DIGITS * DIGITS].iter().map(of).sum()
}

pub(super) struct Impacts {
    shares: [[i16; CELLS]; DIGITS],
}

impl Impacts {
    pub fn new() -> Self {
        Self { shares: [[UNTRIED; CELLS]; DIGITS] }
    }

    /// Notes that placing `digit` in `cell` cost so much freedom, or else ended in a contradiction.
    pub fn learn(&mut self, cell: usize, digit: usize, lost: Option<i32>) {
        let left = lost.map_or(0, |lost| {
            let between = WHOLE - WHOLE * (lost % HALVING) / (2 * HALVING);
            between >> (lost / HALVING).min(15)
        });
        let share = &mut self.shares[digit][cell];
        *share += ((left + LEAST - i32::from(*share)) / INERTIA) as i16;
    }

    /// The cell and the digit to try, unless every cell has its digit.
    pub fn choose(&self, state: &State) -> Option<(usize, usize)> {
        let sets = &state.sets[..CELLS];
        let mut work = [0; CELLS];
        for (digit, shares) in self.shares.iter().enumerate() {
            for cell in 0..CELLS {
                work[cell] += shares[cell] & -i16::from(sets[cell] & 1 << digit != 0);
            }
        }
        for (work, set) in work.iter_mut().zip(sets) {
            *work |= if set & set.wrapping_sub(1) == 0 { i16::MAX } else { 0 };
        }
        let least = work.into_iter().fold(i16::MAX, i16::min);
        let cell = work.iter().position(|&it| it == least).filter(|_| least < i16::MAX)?;
        Some((cell, bits(sets[cell]).next()?))
    }
}
