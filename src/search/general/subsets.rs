//! Naked and hidden subsets of every size, by matching cells to digits.

use crate::grid::{Digit, bits};

/// Whether some of these open cells, and not all, have no more candidates each than they are many.
pub(super) fn may_hold_subset(sets: impl Iterator<Item = u32>) -> bool {
    let (mut with_count, mut open) = ([0_u8; 33], 0);
    for set in sets {
        with_count[set.count_ones() as usize] += 1;
        open += 1;
    }
    let mut cells = 0;
    (1..open).any(|count| {
        cells += usize::from(with_count[count]);
        cells >= count
    })
}

/// One way of giving different digits to the open cells of a unit.
pub(super) struct Matching {
    /// The cell that has each digit of `taken`.
    pub owner: [u16; Digit::MAX],
    pub taken: u32,
}

impl Matching {
    /// Nothing, if the `open` cells can't all have different digits.
    pub fn of(cells: &[u32], mut open: impl Iterator<Item = usize>) -> Option<Self> {
        let mut matching = Self { owner: [0; Digit::MAX], taken: 0 };
        open.all(|cell| matching.seat(cells, cell, &mut 0)).then_some(matching)
    }

    /// Finds `cell` a digit, moving other cells to digits not yet `tried` if need be.
    fn seat(&mut self, cells: &[u32], cell: usize, tried: &mut u32) -> bool {
        let set = cells[cell];
        let digit = bits(set & !self.taken).next().or_else(|| {
            let untried = set & !*tried;
            *tried |= set;
            bits(untried).find(|&digit| self.seat(cells, self.owner[digit].into(), tried))
        });
        let Some(digit) = digit else { return false };
        self.owner[digit] = cell as u16;
        self.taken |= 1 << digit;
        true
    }

    /// For each digit, those that its owner could get through a chain of swaps. They are a naked
    /// subset, so no other cell of the unit can hold them.
    pub fn reach(&self, cells: &[u32]) -> [u32; Digit::MAX] {
        let mut reach = [0; Digit::MAX];
        for digit in bits(self.taken) {
            reach[digit] = cells[usize::from(self.owner[digit])];
        }
        for via in bits(self.taken) {
            let onward = reach[via];
            for set in &mut reach {
                *set |= if *set & 1 << via != 0 { onward } else { 0 };
            }
        }
        reach
    }
}
