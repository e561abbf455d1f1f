//! The borders, shading and merged cells of a worksheet.

use crate::grid::Address;

/// How heavy a border is drawn. Only the order matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    #[default]
    None,
    /// Hairlines, dots and dashes.
    Faint,
    Thin,
    Medium,
    Thick,
}

/// What is drawn on one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub left: Weight,
    pub right: Weight,
    pub top: Weight,
    pub bottom: Weight,
    /// The same number for the same shading, and 0 for none.
    pub fill: u16,
}

/// A block of cells merged into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Merge {
    pub corner: Address,
    pub rows: u32,
    pub columns: u32,
}

/// What is drawn on a worksheet.
#[derive(Clone, Debug, Default)]
pub(crate) struct Formatting {
    /// In reading order.
    looks: Vec<(Address, Look)>,
    /// In reading order too, once the workbook has handed them over.
    pub merges: Vec<Merge>,
}

impl Formatting {
    /// Formatting only helps the search, so what lies beyond this many cells is left unread.
    pub(super) const MOST: usize = 1 << 19;

    /// Notes the look of a cell, and tells whether there is room for more.
    pub(super) fn push(&mut self, at: Address, look: Look) -> bool {
        let has_room = self.looks.len() < Self::MOST;
        let is_next = self.looks.last().is_none_or(|last| last.0 < at);
        let is_on_sheet = at.row < Address::ROWS && at.column < Address::COLUMNS;
        if has_room && is_next && is_on_sheet && look != Look::default() {
            self.looks.push((at, look));
        }
        has_room
    }

    /// Every cell on which something is drawn, in reading order.
    pub(crate) fn looks(&self) -> &[(Address, Look)] {
        &self.looks
    }

    /// The cells of a row on which something is drawn, from `first` on.
    pub(crate) fn row_from(&self, first: Address) -> impl Iterator<Item = (u32, Look)> {
        let rest = &self.looks[self.looks.partition_point(|&(at, _)| at < first)..];
        rest.iter()
            .take_while(move |(at, _)| at.row == first.row)
            .map(|&(at, look)| (at.column, look))
    }

    /// The merged block that starts at `corner`.
    pub(crate) fn merge(&self, corner: Address) -> Option<Merge> {
        let index = self.merges.binary_search_by_key(&corner, |merge| merge.corner).ok()?;
        Some(self.merges[index])
    }

    pub(crate) fn look(&self, at: Address) -> Look {
        let first = self.row_from(at).next().filter(|&(column, _)| column == at.column);
        first.map(|(_, look)| look).unwrap_or_default()
    }
}
