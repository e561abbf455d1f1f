//! What follows from the rules alone, worked out before any search.
//!
//! A windoku has more [`houses`] than are drawn. A killer's cages and houses give further [`Sum`]s.

mod sums;

pub(super) use self::sums::{MAX_SUM_CELLS, Sum, sums};
use crate::grid::{Cell, Rules};

/// The houses that no rule names. The rows that cross a line of windows hold each digit once more
/// than those windows do, so the rest of these rows is a house. So it is with the columns, and with
/// the cells that are then left over.
pub(super) fn houses(rules: &Rules) -> Vec<Vec<Cell>> {
    let shape = rules.shape();
    let (side, step) = (shape.digit_count(), shape.box_rows() + 1);
    if !rules.variant().windoku || shape.box_rows() != shape.box_columns() {
        return Vec::new();
    }
    // Strip 0 is the lines that run between the windows.
    let strip_of = |line: usize| if line.is_multiple_of(step) { 0 } else { 1 + line / step };
    let strip = |strip| (0..side).filter(move |&line| strip_of(line) == strip);
    let mut houses = Vec::new();
    for &(top, left) in shape.grid_corners() {
        let across = (0..shape.box_rows()).map(|it| (0, it));
        for (rows, columns) in across.chain((1..shape.box_rows()).map(|it| (it, 0))) {
            let row = |row| strip(columns).map(move |column| shape.cell(top + row, left + column));
            houses.push(strip(rows).flat_map(row).collect());
        }
    }
    houses
}
