//! The windows taken on a sheet, found again by place.

use std::collections::HashMap;
use std::ops::Range;

use super::window::Window;
use crate::grid::Address;

/// The sheet is divided into squares of this side, so that no window is compared with all others.
const SIDE: u32 = 16;

/// Windows, numbered in the order that they were added.
#[derive(Default)]
pub(super) struct WindowIndex {
    windows: Vec<Window>,
    /// The windows that reach into each square.
    squares: HashMap<(u32, u32), Vec<usize>>,
}

impl WindowIndex {
    pub(super) fn add(&mut self, window: Window) {
        for square in squares(window.row_range(), window.column_range()) {
            self.squares.entry(square).or_default().push(self.windows.len());
        }
        self.windows.push(window);
    }

    /// The numbers of the windows that overlap `window`, some perhaps more than once.
    pub(super) fn overlapping(&self, window: Window) -> impl Iterator<Item = usize> {
        let near = self.numbers_near(window.row_range(), window.column_range());
        near.filter(move |&index| self.windows[index].overlaps(window))
    }

    /// The windows in a rectangle, some more than once, and perhaps a few beside it.
    pub(super) fn near(
        &self,
        rows: Range<u32>,
        columns: Range<u32>,
    ) -> impl Iterator<Item = Window> {
        self.numbers_near(rows, columns).map(|index| self.windows[index])
    }

    fn numbers_near(&self, rows: Range<u32>, columns: Range<u32>) -> impl Iterator<Item = usize> {
        let squares = squares(rows, columns).take_while(|_| !self.windows.is_empty());
        squares.filter_map(|square| self.squares.get(&square)).flatten().copied()
    }

    pub(super) fn is_free(&self, window: Window) -> bool {
        self.overlapping(window).next().is_none()
    }

    /// Whether another window stands above, left of, below and right of `window`.
    pub(super) fn taken_sides(&self, window: Window) -> [bool; 4] {
        [(-1, 0), (0, -1), (1, 0), (0, 1)].map(|(down, across)| {
            let row = window.corner.row.saturating_add_signed(down);
            let column = window.corner.column.saturating_add_signed(across);
            let moved = Window { corner: Address::new(row, column), ..window };
            self.overlapping(moved).any(|index| self.windows[index] != window)
        })
    }
}

fn squares(rows: Range<u32>, columns: Range<u32>) -> impl Iterator<Item = (u32, u32)> {
    let span = |lines: &Range<u32>| lines.start / SIDE..=(lines.end - 1) / SIDE;
    span(&rows).flat_map(move |row| span(&columns).map(move |column| (row, column)))
}
