//! A puzzle's rules as a front end needs them, so that it can draw a board with no rules of its own.

use super::{Cell, Puzzle, Rules};

impl Puzzle {
    /// The cells that can't hold the same digit as `cell`, in reading order.
    ///
    /// ```
    /// use sheetdoku::Puzzle;
    ///
    /// let puzzle = Puzzle::new("1..1............".parse()?);
    /// let shape = puzzle.grid().shape();
    /// let peers = puzzle.peers(shape.cell(0, 0)).iter().map(|cell| cell.index());
    /// assert!(peers.eq([1, 2, 3, 4, 5, 8, 12]));
    /// assert_eq!(puzzle.walls(shape.cell(0, 1)), [true, true, false, false]);
    /// assert_eq!(puzzle.repeats(), [shape.cell(0, 0), shape.cell(0, 3)]);
    /// # Ok::<(), sheetdoku::ParseGridError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the cell belongs to a larger grid.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.rules().peers(cell)
    }

    /// Whether the lines above, right of, below and left of `cell` are thick.
    /// [`peers`](Self::peers) has an example.
    ///
    /// # Panics
    ///
    /// If the cell belongs to a larger grid.
    pub fn walls(&self, cell: Cell) -> [bool; 4] {
        self.rules().walls(cell)
    }

    /// The cells whose digit stands in one of their peers too, in reading order.
    /// [`peers`](Self::peers) has an example.
    pub fn repeats(&self) -> Vec<Cell> {
        let clashes = self.rules().clashes(self.grid());
        let clashing = |cell: &Cell| clashes.iter().any(|clash| clash.cells.contains(cell));
        self.rules().cells().filter(clashing).collect()
    }
}

impl Rules {
    /// Whether the cell's region ends at its top, right, bottom and left.
    pub(crate) fn walls(&self, cell: Cell) -> [bool; 4] {
        let (shape, region) = (self.shape(), self.region_of(cell));
        let (row, column) = (shape.row_of(cell), shape.column_of(cell));
        let (above, before) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(above, column), (row, column + 1), (row + 1, column), (row, before)].map(
            |(row, column)| {
                let is_inside = row < shape.size() && column < shape.size();
                !is_inside || self.region_of(shape.cell(row, column)) != region
            },
        )
    }
}
