//! The Solutions sheet: one row a puzzle, for a list or for many grids.

use std::borrow::Borrow;

use super::Result;
use super::page::{Kind, Page};
use super::table::{Column, Table};
use super::theme::Ink;
use crate::package::Value;
use crate::report::Report;

const COLUMNS: [Column; 6] = [
    Column::new("Sheet", 100, Ink::Text),
    Column::new("Cell", 84, Ink::Text),
    Column::new("Puzzle", 680, Ink::Code),
    Column::new("Solution", 680, Ink::Code),
    Column::new("Verdict", 84, Ink::Text),
    Column::new("Message", 520, Ink::Text),
];

/// The sheet for `count` reports.
pub(crate) fn solutions<'a>(
    count: usize,
    reports: impl Iterator<Item = impl Borrow<Report>> + 'a,
) -> Result<Page<'a>> {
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
    Table { kind: Kind::Solutions, columns: &COLUMNS, count }.page(rows)
}
