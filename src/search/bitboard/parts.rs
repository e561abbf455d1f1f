//! Sums in which digits may repeat, or count against the total.
//!
//! Such a sum is split into [`Parts`] whose digits differ. Each part says which sums it can make;
//! from those of the others follow the sums that it must make; and those narrow its cells.

use std::ops::Range;

use super::DIGITS;
use super::combinations::{self, Combinations, REACH, TOTAL};
use crate::grid::bits;
use crate::search::derived::MAX_SUM_CELLS;

/// A sum of more parts hardly ever strikes a candidate.
pub(super) const MAX_PARTS: usize = 5;

/// With up to this many open cells, gaps between the candidates matter as well as their ends.
const FEW_CELLS: i32 = 3;

/// Parts whose sums span less than this together are added up sum by sum, and not as ranges.
const NARROW_SPAN: i32 = 20;

/// For each set of digits, a byte each for its least, its most, and whether it has several. The
/// second table is for cells that count against the total, and has 10 less each digit.
static ENDS: [[u32; 1 << DIGITS]; 2] = {
    let (mut ends, mut set) = ([[0; 1 << DIGITS]; 2], 1_usize);
    while set < 1 << DIGITS {
        let (least, most) = (set.trailing_zeros() as u8 + 1, set.ilog2() as u8 + 1);
        ends[0][set] = u32::from_le_bytes([least, most, (least < most) as u8, 0]);
        ends[1][set] = u32::from_le_bytes([10 - most, 10 - least, (least < most) as u8, 0]);
        set += 1;
    }
    ends
};

pub(super) struct Parts {
    /// Where each part's cells stand among the equation's.
    places: Vec<Range<usize>>,
    /// How many cells are added. The others are taken away.
    added: usize,
    total: i32,
}

impl Parts {
    pub fn new(sizes: impl Iterator<Item = usize>, added_parts: usize, total: i32) -> Self {
        let next = |end: &mut usize, size| Some(std::mem::replace(end, *end + size)..*end);
        let places: Vec<_> = sizes.scan(0, next).collect();
        Self { added: places[..added_parts].iter().map(Range::len).sum(), places, total }
    }

    /// Whether the total is so far from the least and the most that the cells can make that
    /// [`narrow`](Self::narrow) is unlikely to repay its cost.
    #[inline(always)]
    pub fn are_loose(&self, sets: &[u16]) -> bool {
        let ends = |(place, &set): (usize, &u16)| {
            ENDS[usize::from(place >= self.added)][usize::from(set) % (1 << DIGITS)]
        };
        let all: u32 = sets.iter().enumerate().map(ends).sum();
        let [least, most, open, _] = all.to_le_bytes().map(i32::from);
        let total = self.total + 10 * (sets.len() - self.added) as i32;
        open > FEW_CELLS && (total - least).min(most - total) > FEW_CELLS + open
    }

    /// Narrows the candidates of the cells. Gives nothing if they can't make the total.
    pub fn narrow(&self, sets: &mut [u16]) -> Option<()> {
        let mut parts = [Part::default(); MAX_PARTS];
        // Each part's sums, as steps above the least that it can do for the total.
        let mut steps = [0; MAX_PARTS];
        let (mut rest, mut span) = (self.total, 0);
        for ((places, part), steps) in self.places.iter().zip(&mut parts).zip(&mut steps) {
            *part = Part::of(&sets[places.clone()])?;
            if places.start < self.added {
                *steps = part.sums >> part.least;
                rest -= part.placed + part.least;
            } else {
                *steps = (part.sums << (63 - part.most)).reverse_bits();
                rest += part.placed + part.most;
            }
            span += part.most - part.least;
        }
        if !(0..=span).contains(&rest) {
            return None;
        }
        for (index, (places, part)) in self.places.iter().zip(&parts).enumerate() {
            let others_span = span - (part.most - part.least);
            if part.open == 0 || others_span > 62 {
                continue;
            }
            let others = match span < NARROW_SPAN {
                true => (0..self.places.len())
                    .filter(|&other| other != index)
                    .fold(1, |all, other| bits(steps[other]).fold(0, |sums, it| sums | all << it)),
                false => (2_u64 << others_span) - 1,
            };
            let wanted = match places.start < self.added {
                true => shifted(others.reverse_bits(), rest + part.least - 63),
                false => shifted(others, part.most - rest),
            };
            if wanted & part.sums != part.sums || part.open > 1 && part.most <= part.least + 1 {
                part.keep(&mut sets[places.clone()], wanted & part.sums)?;
            }
        }
        Some(())
    }
}

fn shifted(set: u64, by: i32) -> u64 {
    let moved =
        if by >= 0 { set.checked_shl(by as u32) } else { set.checked_shr(by.unsigned_abs()) };
    moved.unwrap_or(0)
}

fn is_open(set: u16) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// What the cells of one part can add up to.
#[derive(Clone, Copy, Default)]
struct Part {
    /// The sum of the cells that have their digit.
    placed: i32,
    /// How many cells have several candidates, and all those candidates.
    open: usize,
    digits: u16,
    /// Bit `i` says that the open cells might add up to `i`. Its lowest and its highest bit follow.
    sums: u64,
    least: i32,
    most: i32,
}

impl Part {
    #[inline(always)]
    fn of(sets: &[u16]) -> Option<Self> {
        let (mut all, mut placed, mut ends) = (0, 0, 0);
        for &set in sets {
            all |= set;
            placed |= if is_open(set) { 0 } else { set };
            ends += ENDS[0][usize::from(set) % (1 << DIGITS)];
        }
        let [least, most, open, _] = ends.to_le_bytes();
        let (digits, placed, open) = (all & !placed, TOTAL[usize::from(placed)], open.into());
        let within = (2 << (most - placed).min(62)) - (1 << (least - placed).min(62));
        let sums: u64 = REACH[usize::from(digits)][open] & within;
        let (least, most) = (sums.trailing_zeros() as i32, sums.checked_ilog2()? as i32);
        Some(Self { placed: placed.into(), open, digits, sums, least, most })
    }

    /// Keeps the candidates with which the open cells can make one of `sums`.
    #[inline(always)]
    fn keep(&self, sets: &mut [u16], sums: u64) -> Option<()> {
        let range = sums.trailing_zeros() as usize..=sums.checked_ilog2()? as usize;
        let (mut open, mut count) = ([0; MAX_SUM_CELLS], 0);
        for &set in &*sets {
            open[count] = set;
            count += usize::from(is_open(set));
        }
        if count == 1 {
            open[0] &= (sums >> 1) as u16;
        } else {
            let fits = |set: u16| {
                (set & !self.digits == 0) & (sums >> TOTAL[usize::from(set) % TOTAL.len()] & 1 == 1)
            };
            // With more combinations than there is room for, nearly every candidate has one.
            let Some(fitting) = Combinations::among(combinations::with_sums(count, range), fits)
            else {
                return Some(());
            };
            fitting.fit(&mut open[..count], 0);
        }
        let mut next = 0;
        for set in sets {
            let was_open = is_open(*set);
            *set = if was_open { open[next] } else { *set };
            next += usize::from(was_open);
        }
        (open[0] != 0).then_some(())
    }
}
