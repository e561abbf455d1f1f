//! Sets of candidates of which exactly one is true.

use crate::grid::{Cell, Digit, bits};
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::geometry::Geometry;
use crate::logic::houses::HouseId;
use crate::logic::layout::Layout;
use crate::logic::pencil_grid::PencilGrid;

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Constraint {
    /// The digits of a cell.
    Cell(Cell),
    /// The places of a digit in a house.
    House(HouseId, Digit),
}

impl Constraint {
    #[inline(always)]
    pub fn members<'a, G: Geometry>(
        self,
        grid: &PencilGrid<'a, G>,
    ) -> impl Iterator<Item = Candidate> + Clone + use<'a, G> {
        let layout = grid.layout;
        let members = match self {
            Self::Cell(cell) => grid.digits(cell).bits(),
            Self::House(house, digit) => grid.slots(house)[digit.index()],
        };
        bits(members).map(move |i| match self {
            Self::Cell(cell) => Candidate::new(cell, Digit::from_index(i)),
            Self::House(house, digit) => Candidate::new(layout.slots(house)[i], digit),
        })
    }

    /// The members that it has on an empty grid.
    pub fn span<G: Geometry>(self, layout: &Layout<G>) -> CandidateSet<G> {
        match self {
            Self::Cell(cell) => CandidateSet::in_cells(cell.into()),
            Self::House(house, digit) => layout.in_house(house, digit),
        }
    }
}
