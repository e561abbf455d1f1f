//! The plan that every table shares: headings in row 1 that stay in view, and a filter.

use rust_xlsxwriter::{IgnoreError, Worksheet};

use super::Result;
use super::page::{Forms, Kind, Page, text};
use super::theme::Ink;
use super::workbook::fit_to_paper;
use crate::grid::Address;
use crate::package::{Cell, Value};

/// The rows that fit below the headings. More continue on another sheet.
pub(crate) const ROWS_PER_TABLE: usize = Address::ROWS as usize - 1;

/// The most rows that are still readable when shrunk to one page: the cells of a 9x9.
const ROWS_ON_ONE_PAGE: u32 = 81;

#[derive(Clone, Copy)]
pub(super) struct Column {
    pub heading: &'static str,
    pub pixels: u32,
    pub ink: Ink,
}

impl Column {
    pub(super) const fn new(heading: &'static str, pixels: u32, ink: Ink) -> Self {
        Self { heading, pixels, ink }
    }
}

pub(super) struct Table<const N: usize> {
    pub kind: Kind,
    pub columns: &'static [Column; N],
    /// The number of rows, at most [`ROWS_PER_TABLE`].
    pub count: usize,
}

static FORMS: Forms<(&str, u32)> = Forms::new();

impl<const N: usize> Table<N> {
    pub(super) fn page<'a>(self, rows: impl Iterator<Item = [Value; N]> + 'a) -> Result<Page<'a>> {
        let (columns, count) = (self.columns, self.count as u32);
        let form = FORMS.get((self.kind.title(), count), |_, it| draw(it, columns, count))?;
        let headings = (0..).zip(columns).map(|(i, it)| text(0, i, Ink::ColumnHead, it.heading));
        let body = (1..).zip(rows).flat_map(move |(row, values)| {
            (0..).zip(values).filter_map(move |(column, value)| {
                let format = columns[usize::from(column)].ink.number();
                let is_empty = match &value {
                    Value::Text(text) => text.is_empty(),
                    value => *value == Value::Blank,
                };
                (!is_empty).then_some(Cell { row, column, format, value })
            })
        });
        let extent = (count, N as u16 - 1);
        Ok(Page { kind: self.kind, form, extent, cells: Box::new(headings.chain(body)) })
    }
}

/// Lays out a table of `rows` rows below its headings.
pub(super) fn draw(sheet: &mut Worksheet, columns: &[Column], rows: u32) -> Result<()> {
    let last = columns.len() as u16 - 1;
    for (index, column) in (0..).zip(columns) {
        sheet.set_column_width_pixels(index, column.pixels)?;
    }
    sheet.set_row_height_pixels(0, 24)?.set_freeze_panes(1, 0)?.autofilter(0, 0, rows, last)?;
    // Digits are text here on purpose, so Excel need not flag them.
    sheet.ignore_error_range(0, 0, rows, last, IgnoreError::NumberStoredAsText)?;
    if rows > ROWS_ON_ONE_PAGE {
        sheet.set_repeat_rows(0, 0)?;
    }
    if columns.iter().map(|column| column.pixels).sum::<u32>() > 1000 {
        sheet.set_landscape();
    }
    fit_to_paper(sheet, u16::from(rows <= ROWS_ON_ONE_PAGE));
    Ok(())
}
