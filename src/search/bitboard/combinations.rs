//! The sets of different digits from 1 to 9 that make each sum.

use std::ops::RangeInclusive;

use super::DIGITS;

const SETS: usize = 1 << DIGITS;
/// The sums from 0 to 45.
const SUMS: usize = 46;

/// Combinations are tried this many at a time, which fills a vector on any CPU.
const LANES: usize = 8;
const VECTORS: usize = 4;

/// What each set's digits add up to.
pub(super) static TOTAL: [u8; SETS] = {
    let (mut totals, mut set) = ([0; SETS], 1);
    while set < SETS {
        totals[set] = totals[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
        set += 1;
    }
    totals
};

/// For each set and number of digits, a bit for each sum that so many of its digits can make.
pub(super) static REACH: [[u64; DIGITS + 1]; SETS] = {
    let (mut reach, mut set) = ([[0; DIGITS + 1]; SETS], 0);
    while set < SETS {
        reach[set][0] = 1;
        let mut size = 1;
        while set > 0 && size <= DIGITS {
            let rest = set & (set - 1);
            reach[set][size] =
                reach[rest][size] | reach[rest][size - 1] << (set.trailing_zeros() + 1);
            size += 1;
        }
        set += 1;
    }
    reach
};

/// Every set by size and then by sum, and where those of each size and sum start.
static SORTED: ([u16; SETS], [u16; (DIGITS + 1) * SUMS + 1]) = {
    const fn key(set: usize) -> usize {
        set.count_ones() as usize * SUMS + TOTAL[set] as usize
    }
    let (mut sets, mut starts) = ([0; SETS], [0; (DIGITS + 1) * SUMS + 1]);
    let mut set = 0;
    while set < SETS {
        starts[key(set)] += 1;
        set += 1;
    }
    let mut next = 1;
    while next < starts.len() {
        starts[next] += starts[next - 1];
        next += 1;
    }
    // Each entry now marks the end of its sets, and comes down to their start as they are filed.
    while set > 0 {
        set -= 1;
        starts[key(set)] -= 1;
        sets[starts[key(set)] as usize] = set as u16;
    }
    (sets, starts)
};

/// The sets of `size` digits whose sum lies in `sums`.
pub(super) fn with_sums(size: usize, sums: RangeInclusive<usize>) -> &'static [u16] {
    let start = |sum: usize| usize::from(SORTED.1[size * SUMS + sum.min(SUMS)]);
    &SORTED.0[start(*sums.start())..start(sums.end() + 1)]
}

/// Some sets of digits, all of one size.
pub(super) struct Combinations {
    /// After the last come empty sets, which fit no cells.
    sets: [[u16; LANES]; VECTORS],
    count: usize,
}

impl Combinations {
    /// No sum has more than twelve `sets` of one size.
    pub fn new(sets: &[u16]) -> Self {
        let mut all = Self { sets: [[0; LANES]; VECTORS], count: sets.len() };
        all.sets.as_flattened_mut()[..sets.len()].copy_from_slice(sets);
        all
    }

    /// Those of `sets` that are wanted, unless they are too many.
    #[inline(always)]
    pub fn among(sets: &[u16], is_wanted: impl Fn(u16) -> bool) -> Option<Self> {
        let mut all = Self::new(&[]);
        for &set in sets {
            *all.sets.as_flattened_mut().get_mut(all.count)? = set;
            all.count += usize::from(is_wanted(set));
        }
        *all.sets.as_flattened_mut().get_mut(all.count)? = 0;
        Some(all)
    }

    /// Narrows the candidates of some cells to those that fit one of the combinations with all the
    /// `known` digits, and gives the digits that every fitting one has. If none fits, the cells are
    /// left empty.
    #[inline(always)]
    pub fn fit(&self, cells: &mut [u16], known: u16) -> u16 {
        let vectors = &self.sets[..self.count.div_ceil(LANES)];
        let fit = [
            fit::<1>, fit::<2>, fit::<3>, fit::<4>, fit::<5>, fit::<6>, fit::<7>, fit::<8>,
            fit::<9>,
        ];
        fit[cells.len() - 1](cells, vectors, known)
    }
}

/// There is no branch in here, so that the compiler can give each combination a lane of a vector.
fn fit<const CELLS: usize>(cells: &mut [u16], vectors: &[[u16; LANES]], known: u16) -> u16 {
    let before: [u16; CELLS] = std::array::from_fn(|cell| cells[cell]);
    let (mut kept, mut needed) = ([0; CELLS], u16::MAX);
    for vector in vectors {
        for &digits in vector {
            let mut sets = before.map(|set| set & digits);
            // Singles often bring further singles, but a third look finds too little.
            let broken = singles(&mut sets, digits) | singles(&mut sets, digits);
            let fits = all_if(broken | known & !digits == 0);
            needed &= digits | !fits;
            (0..CELLS).for_each(|cell| kept[cell] |= sets[cell] & fits);
        }
    }
    cells.copy_from_slice(&kept);
    needed
}

/// Applies naked and hidden singles to cells that must hold just `digits`. Gives 0 unless that shows
/// that they can't.
#[inline(always)]
fn singles<const CELLS: usize>(sets: &mut [u16; CELLS], digits: u16) -> u16 {
    let (mut once, mut twice, mut placed, mut broken) = (0, 0, 0, 0);
    for set in *sets {
        let single = set & all_if(set & set.wrapping_sub(1) == 0);
        broken |= placed & single;
        placed |= single;
        twice |= once & set;
        once |= set;
    }
    for set in sets {
        let left = *set & !(placed & all_if(*set & set.wrapping_sub(1) != 0));
        let hidden = left & !twice;
        *set = hidden | left & all_if(hidden == 0);
        broken |= all_if(left == 0) | hidden & hidden.wrapping_sub(1);
    }
    broken | once ^ digits
}

#[inline(always)]
fn all_if(is_true: bool) -> u16 {
    u16::from(is_true).wrapping_neg()
}
