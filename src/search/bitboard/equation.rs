//! Cages and derived sums, in the form that is quickest to check.

use super::cell_set::{CellSet, members};
use super::combinations::{self, Combinations};
use super::parts::Parts;
use super::{DIGITS, SLOTS};
use crate::search::derived::MAX_SUM_CELLS;

/// Cells that must make a total.
pub(super) struct Equation {
    /// Its cells, and after them a slot that is no cell.
    pub cells: [u8; MAX_SUM_CELLS],
    pub len: usize,
    pub kind: Kind,
}

pub(super) enum Kind {
    /// The digits differ, and so are one of these combinations.
    Distinct {
        combinations: Combinations,
        /// The bit of the zone that the cells are, if they have one.
        zone: u64,
    },
    /// Digits may repeat, or count against the total.
    Mixed(Parts),
}

impl Equation {
    /// `cells` are no more than there are digits.
    pub fn distinct(cells: CellSet, total: i32, zone: u64) -> Self {
        let size = cells.count_ones() as usize;
        debug_assert!(size <= DIGITS);
        let sets =
            usize::try_from(total).map_or(&[][..], |it| combinations::with_sums(size, it..=it));
        Self::new(members(cells), Kind::Distinct { combinations: Combinations::new(sets), zone })
    }

    /// Each of the `parts` has digits that differ. Those that are added come before the others.
    pub fn mixed(parts: &[CellSet], added: usize, total: i32) -> Self {
        let sizes = parts.iter().map(|part| part.count_ones() as usize);
        let kind = Kind::Mixed(Parts::new(sizes, added, total));
        Self::new(parts.iter().flat_map(|&part| members(part)), kind)
    }

    fn new(cells: impl Iterator<Item = usize>, kind: Kind) -> Self {
        let mut equation = Self { cells: [SLOTS as u8 - 1; MAX_SUM_CELLS], len: 0, kind };
        for cell in cells {
            equation.cells[equation.len] = cell as u8;
            equation.len += 1;
        }
        equation
    }
}
