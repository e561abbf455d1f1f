//! The Candidate list sheet: one row a cell, to filter and sort.

use super::kind::{Kind, Sheet};
use super::placed_grid::digit_value;
use super::table::{Column, table_sheet};
use super::theme;
use crate::grid::{Candidates, Grid, Rules, Single};
use crate::page::Value;
use crate::report::Report;

const COLUMNS: [Column; 8] = [
    Column::new("Cell", 68, theme::TEXT),
    Column::new("Row", 64, theme::NUMBER),
    Column::new("Column", 84, theme::NUMBER),
    Column::new("Box", 64, theme::NUMBER),
    Column::new("Given", 72, theme::NUMBER),
    Column::new("Count", 72, theme::NUMBER),
    Column::new("Candidates", 200, theme::TEXT),
    Column::new("Note", 230, theme::TEXT),
];

pub(crate) fn candidate_list<'a>(
    report: &'a Report,
    puzzle: &'a Grid,
    candidates: &'a Candidates,
    singles: Vec<Option<Single>>,
) -> Sheet<'a> {
    let (shape, naming) = (puzzle.shape(), &report.naming);
    let rules = Rules::classic(shape);
    let rows = rules.cells().map(move |cell| {
        let (given, digits) = (puzzle.get(cell), candidates.get(cell));
        let ordinal = |index: usize| Value::Integer(index as u64 + 1);
        let symbols: Vec<_> = digits.iter().map(|digit| naming.digit(digit)).collect();
        let note = match singles[cell.index()] {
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
            rules.region_of(cell).map_or(Value::Blank, ordinal),
            digit_value(given, naming.notation),
            given.map_or(Value::Integer(digits.len() as u64), |_| Value::Blank),
            Value::Text(symbols.join(" ").into()),
            Value::Text(note.into()),
        ]
    });
    table_sheet(Kind::CandidateList, &COLUMNS, rules.cells().count(), rows)
}
