//! Sets of cells, or of sums, as the bits of one number.

use crate::grid::Cell;

pub(super) type CellSet = u128;

pub(super) fn set_of(cells: &[Cell]) -> CellSet {
    cells.iter().fold(0, |set, cell| set | 1 << cell.index())
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(super) fn members(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
