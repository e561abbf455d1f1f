//! A puzzle's candidates as rows of a CSV file, one for each cell.

use super::{Report, csv};
use crate::grid::{Candidates, DigitSet};

pub(super) const HEADER: &str = "cell,row,column,box,digit,count,candidates,removed,puzzle\n";

pub(super) fn write(report: &Report, out: &mut Vec<u8>) {
    let (Some(puzzle), Some(candidates)) = (&report.puzzle, &report.candidates) else { return };
    let (raw, naming) = (Candidates::of(puzzle.clues()), &report.naming);
    let spaced = |set: DigitSet| Vec::from_iter(set.iter().map(|it| naming.digit(it))).join(" ");
    let rows = puzzle.rules().cells().map(|cell| {
        let (digit, left) = (puzzle.grid().get(cell), candidates.get(cell));
        [
            naming.cell(cell),
            (naming.shape.row_of(cell) + 1).to_string(),
            (naming.shape.column_of(cell) + 1).to_string(),
            puzzle.rules().region_of(cell).map(|it| (it + 1).to_string()).unwrap_or_default(),
            digit.map(|digit| naming.digit(digit).to_owned()).unwrap_or_default(),
            digit.map_or(left.len().to_string(), |_| String::new()),
            spaced(left),
            spaced(raw.get(cell) - left),
            report.location().unwrap_or_default(),
        ]
    });
    csv::write_rows(rows, out);
}
