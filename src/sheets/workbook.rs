//! What all workbooks written here have in common.

use std::sync::OnceLock;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet};

use super::Result;
use crate::grid::{Digit, Notation};
use crate::package::Value;

/// A workbook to stand alone. Column widths count digits of the default font, and those of Arial 11
/// are so near to whole pixels that cells come out square on screen and on paper alike.
pub(super) fn new_workbook() -> Result<Workbook> {
    let mut workbook = Workbook::new();
    workbook.set_default_format(&Format::new().set_font_name("Arial").set_font_size(11), 19, 72)?;
    Ok(workbook)
}

/// The workbook's bytes. They carry a fixed date, so that equal contents give equal files.
pub(super) fn save(workbook: &mut Workbook) -> Result<Vec<u8>> {
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    Ok(workbook.save_to_buffer()?)
}

/// A workbook with one empty sheet, to receive the results for a file that can't take them itself.
pub(crate) fn empty_workbook() -> Result<&'static [u8]> {
    static EMPTY: OnceLock<Vec<u8>> = OnceLock::new();
    if let Some(bytes) = EMPTY.get() {
        return Ok(bytes);
    }
    let bytes = save(&mut new_workbook()?)?;
    Ok(EMPTY.get_or_init(|| bytes))
}

/// A digit as a cell holds it: a number, unless its symbol is a letter.
pub(super) fn digit_value(digit: Option<Digit>, notation: Notation) -> Value {
    let Some(symbol) = digit.map(|digit| notation.symbol(digit)) else { return Value::Blank };
    symbol.parse().map_or(Value::Text(symbol.into()), Value::Integer)
}

/// Writes a digit, or a blank, straight to a worksheet.
pub(super) fn write_digit(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    digit: Option<Digit>,
    format: &Format,
) -> Result<()> {
    match digit {
        Some(digit) => sheet.write_number_with_format(row, column, digit.get(), format)?,
        None => sheet.write_blank(row, column, format)?,
    };
    Ok(())
}

/// No wider than one page. With `pages_tall` 0 it takes as many as it needs.
pub(super) fn fit_to_paper(sheet: &mut Worksheet, pages_tall: u16) {
    narrow_margins(sheet).set_print_fit_to_pages(1, pages_tall);
}

/// For a sheet with page breaks of its own, which Excel ignores when it fits a sheet to pages.
pub(super) fn print_at(sheet: &mut Worksheet, percent: u16) {
    narrow_margins(sheet).set_print_scale(percent);
}

fn narrow_margins(sheet: &mut Worksheet) -> &mut Worksheet {
    sheet.set_margins(0.5, 0.5, 0.5, 0.5, 0.25, 0.25)
}
