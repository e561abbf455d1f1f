//! Cells in two colours, which colouring and remote pairs share.

use crate::grid::Cell;
use crate::logic::bit_set::Cells;
use crate::logic::geometry::Geometry;
use crate::logic::layout::Layout;

/// Linked cells, coloured so that each link joins the two colours.
#[derive(Clone, Copy)]
pub(super) struct Cluster<G: Geometry> {
    pub colours: [Cells<G>; 2],
}

impl<G: Geometry> Cluster<G> {
    /// The clusters of two or more among these cells, given the `partners` that each is linked to.
    pub fn all(mut cells: Cells<G>, partners: impl Fn(Cell) -> Cells<G>) -> Vec<Self> {
        let mut clusters = Vec::new();
        while let Some(first) = cells.first() {
            let (mut colours, mut newest, mut colour) = ([Cells::new(); 2], Cells::from(first), 0);
            while !newest.is_empty() {
                colours[colour] |= newest;
                cells = cells - newest;
                newest =
                    newest.into_iter().fold(Cells::new(), |all, at| all | partners(at)) & cells;
                colour = 1 - colour;
            }
            clusters.extend((!colours[1].is_empty()).then_some(Self { colours }));
        }
        clusters
    }

    pub fn cells(&self) -> Cells<G> {
        self.colours[0] | self.colours[1]
    }

    /// For each colour, the cells that see some cell of it.
    pub fn seen(&self, layout: &Layout<G>) -> [Cells<G>; 2] {
        self.colours.map(|it| it.into_iter().fold(Cells::new(), |all, at| all | layout.peers(at)))
    }
}
