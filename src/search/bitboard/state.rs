//! The candidates at one point of a search, kept both by cell and by digit.

use super::cell_set::{CellSet, members};
use super::layout::{Layout, Links};
use super::{DIGITS, SLOTS};
use crate::grid::bits;

/// A count from 0 to 15 for each zone. Word `i` has bit `i` of every count.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts([u64; 4]);

impl Counts {
    fn raise(&mut self, mut zones: u64) {
        for word in &mut self.0 {
            (*word, zones) = (*word ^ zones, *word & zones);
        }
    }

    #[inline(always)]
    fn lower(&mut self, mut zones: u64) {
        for word in &mut self.0 {
            (*word, zones) = (*word ^ zones, !*word & zones);
        }
    }

    /// The zones whose count is at most three.
    pub fn few(&self) -> u64 {
        !(self.0[2] | self.0[3])
    }
}

/// What is known of one digit.
#[derive(Clone, Copy, Default)]
pub(super) struct Places {
    pub cells: CellSet,
    pub counts: Counts,
    /// The zones in which the digit has not been placed.
    pub lacking: u64,
    /// The zones that must hold it: every house, and the cages that can't do without it.
    pub needing: u64,
}

#[derive(Clone, Copy)]
pub(super) struct State {
    /// Each cell's candidates.
    pub sets: [u16; SLOTS],
    pub places: [Places; DIGITS],
    /// The cells whose digit has not yet been struck from their peers.
    pub open: CellSet,
}

/// What has changed in a [`State`], and is still to be followed up.
pub(super) struct Changes {
    /// The cells that have come down to one candidate or none. Each may do both.
    singles: [u8; 256],
    single_count: u8,
    /// The digits that have lost a place, and for each the zones in which it has.
    pub digits: u16,
    pub zones: [u64; DIGITS],
    pub equations: u128,
}

impl Changes {
    const NONE: Self =
        Self { singles: [0; 256], single_count: 0, digits: 0, zones: [0; DIGITS], equations: 0 };

    pub fn clear(&mut self) {
        (self.single_count, self.digits, self.zones, self.equations) = (0, 0, [0; DIGITS], 0);
    }

    /// Notes `cell` if `set` is a single. There is no branch, since it could not be predicted.
    #[inline(always)]
    fn note(&mut self, cell: usize, set: u16) {
        self.singles[usize::from(self.single_count)] = cell as u8;
        self.single_count += u8::from(set & set.wrapping_sub(1) == 0);
    }

    pub fn has_singles(&self) -> bool {
        self.single_count > 0
    }

    #[inline(always)]
    pub fn pop_single(&mut self) -> Option<usize> {
        self.single_count = self.single_count.checked_sub(1)?;
        Some(self.singles[usize::from(self.single_count)].into())
    }
}

impl State {
    /// The state with these candidates, in which everything is still to be followed up.
    pub fn new(layout: &Layout, candidates: &[u32]) -> (Self, Changes) {
        let open = (1 << candidates.len()) - 1;
        let mut all =
            Places { cells: open, lacking: !0, needing: layout.houses, ..Places::default() };
        layout.links[..candidates.len()].iter().for_each(|links| all.counts.raise(links.zones));
        let mut state = Self { sets: [0; SLOTS], places: [Places::default(); DIGITS], open };
        state.places[..layout.digits].fill(all);
        state.sets[..candidates.len()].fill((1 << layout.digits) - 1);
        let mut changes = Changes::NONE;
        for (cell, &set) in candidates.iter().enumerate() {
            let keep = if layout.is_impossible { 0 } else { set as u16 };
            state.narrow(layout, cell, keep, &mut changes);
        }
        changes.equations = (0..layout.equations.len()).fold(0, |all, it| all | 1 << it);
        (state, changes)
    }

    /// Leaves `cell` only the candidates in `keep`.
    #[inline(always)]
    pub fn narrow(&mut self, layout: &Layout, cell: usize, keep: u16, changes: &mut Changes) {
        let lost = self.sets[cell] & !keep;
        if lost == 0 {
            return;
        }
        let Links { itself, equations, zones, .. } = layout.links[cell];
        self.sets[cell] &= keep;
        changes.note(cell, self.sets[cell]);
        changes.equations |= equations;
        changes.digits |= lost;
        for digit in bits(lost) {
            self.places[digit].cells ^= itself;
            self.places[digit].counts.lower(zones);
            changes.zones[digit] |= zones;
        }
    }

    /// Strikes `digit` from `cells`.
    #[inline(always)]
    pub fn strike(&mut self, layout: &Layout, digit: usize, cells: CellSet, changes: &mut Changes) {
        let places = &mut self.places[digit];
        let lost = places.cells & cells;
        if lost == 0 {
            return;
        }
        places.cells ^= lost;
        let (mut counts, mut zones, mut equations) = (places.counts, 0, 0);
        for cell in members(lost) {
            let links = &layout.links[cell];
            self.sets[cell] &= !(1 << digit);
            changes.note(cell, self.sets[cell]);
            counts.lower(links.zones);
            zones |= links.zones;
            equations |= links.equations;
        }
        places.counts = counts;
        changes.digits |= 1 << digit;
        changes.zones[digit] |= zones;
        changes.equations |= equations;
    }
}
