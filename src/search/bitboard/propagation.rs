//! Striking off candidates until nothing more follows, by the cheapest rule that has work to do.
//!
//! Each function here gives nothing when it meets a contradiction.

use super::cell_set::members;
use super::equation::{Equation, Kind};
use super::layout::Layout;
use super::state::{Changes, State};
use super::{DIGITS, SLOTS};
use crate::grid::bits;
use crate::search::derived::MAX_SUM_CELLS;

impl State {
    pub fn propagate(&mut self, layout: &Layout, changes: &mut Changes) -> Option<()> {
        // Equations take turns, so that each has gathered more changes when it is looked at.
        let mut ahead = u128::MAX;
        loop {
            while let Some(cell) = changes.pop_single() {
                self.place(layout, cell, changes)?;
            }
            if let Some(digit) = bits(changes.digits).next() {
                changes.digits &= changes.digits - 1;
                self.follow_digit(layout, digit, changes)?;
                continue;
            }
            ahead = if changes.equations & ahead == 0 { u128::MAX } else { ahead };
            let Some(index) = members(changes.equations & ahead).next() else { return Some(()) };
            ahead = u128::MAX << index;
            let equation = &layout.equations[index];
            match equation.len {
                ..=4 => self.follow_equation::<4>(layout, equation, changes)?,
                5 => self.follow_equation::<5>(layout, equation, changes)?,
                _ => self.follow_equation::<MAX_SUM_CELLS>(layout, equation, changes)?,
            }
            // Parts are narrowed one by one, so the digits that this leaves must still be added up.
            if !changes.has_singles() || matches!(equation.kind, Kind::Distinct { .. }) {
                changes.equations &= !(1 << index);
            }
        }
    }

    /// Strikes the last candidate of `cell` from its peers.
    #[inline(always)]
    fn place(&mut self, layout: &Layout, cell: usize, changes: &mut Changes) -> Option<()> {
        let links = &layout.links[cell];
        let digit = bits(self.sets[cell]).next()?;
        self.open &= !links.itself;
        self.places[digit].lacking &= !links.zones;
        self.strike(layout, digit, links.peers, changes);
        Some(())
    }

    /// Where a zone needs `digit`, no cell that sees all its places there can hold it. That is
    /// pointing and claiming under any rules. With one place left, it is a hidden single.
    #[inline(always)]
    fn follow_digit(&mut self, layout: &Layout, digit: usize, changes: &mut Changes) -> Option<()> {
        let places = &self.places[digit];
        let changed = std::mem::take(&mut changes.zones[digit]) & places.needing & places.lacking;
        for zone in bits(changed & (places.counts.few() | !layout.houses)) {
            let cells = self.places[digit].cells & layout.zones[zone];
            let first = members(cells).next()?;
            let others = cells & (cells - 1);
            if others == 0 {
                self.narrow(layout, first, 1 << digit, changes);
            } else {
                let mut shared = layout.links[first];
                for links in members(others).map(|cell| &layout.links[cell]) {
                    shared.peers &= links.peers;
                    shared.zones &= links.zones;
                }
                self.strike(layout, digit, shared.peers, changes);
                // A cage that has all these places needs the digit too.
                if shared.zones & !self.places[digit].needing != 0 {
                    self.places[digit].needing |= shared.zones;
                    changes.equations |= members(others)
                        .fold(shared.equations, |all, it| all & layout.links[it].equations);
                }
            }
        }
        for &[one, other] in &layout.leftovers {
            let cells = self.places[digit].cells;
            if (cells & one == 0) != (cells & other == 0) {
                self.strike(layout, digit, one | other, changes);
            }
        }
        Some(())
    }

    /// The equation has up to `ROOM` cells. A fixed length spares the loops their branches.
    #[inline(always)]
    fn follow_equation<const ROOM: usize>(
        &mut self,
        layout: &Layout,
        equation: &Equation,
        changes: &mut Changes,
    ) -> Option<()> {
        let cell = |place: usize| usize::from(equation.cells[place]) % SLOTS;
        let before: [u16; ROOM] = std::array::from_fn(|place| self.sets[cell(place)]);
        let mut sets = before;
        match &equation.kind {
            Kind::Distinct { combinations, zone } => {
                let needs =
                    |digit: usize| u16::from(self.places[digit].needing & zone != 0) << digit;
                let known = (0..DIGITS).map(needs).sum();
                let needed = combinations.fit(&mut sets[..equation.len], known);
                if sets[0] == 0 {
                    return None;
                }
                for digit in bits(needed & !known).filter(|_| *zone != 0) {
                    self.places[digit].needing |= zone;
                    changes.zones[digit] |= zone;
                    changes.digits |= 1 << digit;
                }
            }
            Kind::Mixed(parts) if parts.are_loose(&sets[..equation.len]) => return Some(()),
            Kind::Mixed(parts) => parts.narrow(&mut sets[..equation.len])?,
        }
        let changed = (0..ROOM).fold(0, |all, it| all | u32::from(sets[it] != before[it]) << it);
        bits(changed).for_each(|place| self.narrow(layout, cell(place), sets[place], changes));
        Some(())
    }
}
