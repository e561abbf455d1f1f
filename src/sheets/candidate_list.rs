//! The Candidate list sheet: one row a cell, to filter and sort.

use super::Result;
use super::page::{Kind, Page};
use super::table::{Column, Table};
use super::theme::Ink;
use super::workbook::digit_value;
use crate::grid::{Candidates, Grid, Single};
use crate::package::Value;
use crate::report::Report;

const COLUMNS: [Column; 8] = [
    Column::new("Cell", 68, Ink::Text),
    Column::new("Row", 64, Ink::Number),
    Column::new("Column", 84, Ink::Number),
    Column::new("Box", 64, Ink::Number),
    Column::new("Given", 72, Ink::Number),
    Column::new("Count", 72, Ink::Number),
    Column::new("Candidates", 200, Ink::Text),
    Column::new("Note", 230, Ink::Text),
];

pub(crate) fn candidate_list<'a>(
    report: &'a Report,
    puzzle: &'a Grid,
    candidates: &'a Candidates,
    singles: Vec<Option<Single>>,
) -> Result<Page<'a>> {
    let (shape, naming) = (puzzle.shape(), &report.naming);
    let rows = shape.cells().zip(singles).map(move |(cell, single)| {
        let (given, digits) = (puzzle.get(cell), candidates.get(cell));
        let ordinal = |index: usize| Value::Integer(index as u64 + 1);
        let symbols: Vec<_> = digits.iter().map(|digit| naming.digit(digit)).collect();
        let note = match single {
            _ if report.strays.iter().any(|(stray, _)| *stray == cell) => "Holds no digit".into(),
            Some(Single::Naked(digit)) => format!("Only candidate: {}", naming.digit(digit)),
            Some(Single::Hidden(digit, house)) => {
                format!("Only place for {} in its {}", naming.digit(digit), house.kind())
            }
            None if given.is_none() && digits.is_empty() => "No candidate left".into(),
            None => String::new(),
        };
        [
            Value::Text(naming.cell(cell).into()),
            ordinal(shape.row_of(cell)),
            ordinal(shape.column_of(cell)),
            ordinal(shape.box_of(cell)),
            digit_value(given, naming.notation),
            given.map_or(Value::Integer(digits.len() as u64), |_| Value::Blank),
            Value::Text(symbols.join(" ").into()),
            Value::Text(note.into()),
        ]
    });
    Table { kind: Kind::CandidateList, columns: &COLUMNS, count: shape.cell_count() }.page(rows)
}
