//! Almost locked sets: cells of one house that have one digit more than there are cells. If the set
//! loses any one digit, it holds all the others.

use super::strong::{Bond, Group, Strong};
use crate::grid::{Digit, DigitSet};
use crate::logic::bit_set::Cells;
use crate::logic::geometry::Geometry;
use crate::logic::pencil_grid::PencilGrid;

#[derive(Clone, Copy)]
pub(in crate::logic) struct AlmostLocked<G: Geometry> {
    pub cells: Cells<G>,
    pub digits: DigitSet,
}

/// Visits each choice of these cells that is small enough for a person to take in, with its digits.
pub(in crate::logic) fn each_subset<G: Geometry>(
    grid: &PencilGrid<G>,
    cells: Cells<G>,
    mut visit: impl FnMut(Cells<G>, DigitSet),
) {
    // The houses of a large grid have too many subsets of six.
    let most_cells = if grid.layout.size() > 9 { 3 } else { 6 };
    let mut open = vec![(Cells::new(), DigitSet::EMPTY, 0, cells)];
    while let Some((chosen, digits, count, rest)) = open.pop() {
        for cell in rest {
            let (chosen, digits) = (chosen | cell.into(), digits | grid.digits(cell));
            if G::count(digits.bits()) <= most_cells + 1 {
                visit(chosen, digits);
                if count + 1 < most_cells {
                    open.push((chosen, digits, count + 1, rest.after(cell)));
                }
            }
        }
    }
}

impl<G: Geometry> AlmostLocked<G> {
    /// Each set once, the smallest first. A cell with two candidates is one.
    pub fn all(grid: &PencilGrid<G>) -> Vec<Self> {
        let (layout, mut sets) = (grid.layout, Vec::new());
        for house in layout.houses() {
            each_subset(grid, layout.cells_of(house) & grid.empty_cells(), |cells, digits| {
                if digits.len() == cells.len() + 1
                    && layout.houses_holding(cells).next() == Some(house)
                {
                    sets.push(Self { cells, digits });
                }
            });
        }
        sets.sort_by_key(|set| set.digits.len());
        sets
    }

    /// The places of one of its digits.
    pub fn group(&self, grid: &PencilGrid<G>, digit: Digit) -> Group<G> {
        Group { digit, cells: self.cells & grid.places(digit) }
    }

    /// If the set lacks `off`, it holds `on`.
    pub fn link(&self, grid: &PencilGrid<G>, off: Digit, on: Digit) -> Strong<G> {
        let bond = if self.cells.has_several() { Bond::Set(self.cells) } else { Bond::Cell };
        Strong { off: self.group(grid, off), on: self.group(grid, on), bond }
    }

    /// The links within all sets.
    pub fn links(grid: &PencilGrid<G>) -> Vec<Strong<G>> {
        let mut links = Vec::new();
        for set in Self::all(grid) {
            for off in set.digits.iter() {
                links.extend((set.digits - off.into()).iter().map(|on| set.link(grid, off, on)));
            }
        }
        links
    }
}
