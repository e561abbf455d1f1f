//! The names of the sets of cells that must hold every digit once.

use super::Cell;

/// A set of cells that must hold every digit once. [`Rules`](super::Rules) has its cells.
///
/// Boxes, rows and columns are counted from 0, boxes in reading order. A samurai counts those of
/// its five grids one grid after another, so that its row 9 is the top row of the second grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum House {
    Box(u8),
    Row(u8),
    Column(u8),
    /// A jigsaw's region, known by its first cell in reading order.
    Region(Cell),
    /// 0 falls from the top left, and 1 from the top right.
    Diagonal(u8),
    /// A windoku's extra box, known by its top-left cell.
    Window(Cell),
}

impl House {
    pub(crate) const fn kind(self) -> &'static str {
        match self {
            Self::Box(_) => "box",
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Region(_) => "region",
            Self::Diagonal(_) => "diagonal",
            Self::Window(_) => "window",
        }
    }
}
