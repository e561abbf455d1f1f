//! The Solutions sheet: one row a puzzle, for a list or for many grids.

use std::borrow::Borrow;

use super::kind::{Kind, Sheet};
use super::table::{Column, table_sheet};
use super::theme;
use crate::page::Value;
use crate::report::Report;

const COLUMNS: [Column; 6] = [
    Column::new("Sheet", 100, theme::TEXT),
    Column::new("Cell", 84, theme::TEXT),
    Column::new("Puzzle", 680, theme::CODE),
    Column::new("Solution", 680, theme::CODE),
    Column::new("Verdict", 84, theme::TEXT),
    Column::new("Message", 520, theme::TEXT),
];

/// The sheet for `count` reports.
pub(crate) fn solutions<'a>(
    count: usize,
    reports: impl Iterator<Item = impl Borrow<Report>> + 'a,
) -> Sheet<'a> {
    let rows = reports.map(|report| {
        let report = report.borrow();
        [
            report.source.sheet.clone().unwrap_or_default().into(),
            report.place().unwrap_or_default().into(),
            report.puzzle_text().into(),
            report.solution_text().into(),
            report.verdict().as_str().into(),
            report.remarks().into(),
        ]
        .map(Value::Text)
    });
    table_sheet(Kind::Solutions, &COLUMNS, count, rows)
}
