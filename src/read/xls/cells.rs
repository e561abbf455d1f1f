//! The records of an xls worksheet.

use super::book::{Book, rectangle};
use super::{END, Records, START};
use crate::grid::Address;
use crate::read::excel::{Cell, Fields, Item, Visit, error_value, font_of_runs, truth_value};
use crate::read::sheet::Content;
use crate::read::{Damage, Error};

const FORMULA: u16 = 0x0006;
const COLUMNS: u16 = 0x007D;
const SHORT_NUMBERS: u16 = 0x00BD;
const BLANKS: u16 = 0x00BE;
const RICH_TEXT: u16 = 0x00D6;
const MERGES: u16 = 0x00E5;
const SHARED_TEXT: u16 = 0x00FD;
const BLANK: u16 = 0x0201;
const NUMBER: u16 = 0x0203;
const TEXT: u16 = 0x0204;
const TRUTH_OR_ERROR: u16 = 0x0205;
/// The numbers that formulas had in Excel 3 and 4, which some later writers still give them.
const EARLY_FORMULAS: [u16; 2] = [0x0206, 0x0406];
const FORMULA_TEXT: u16 = 0x0207;
const ROW: u16 = 0x0208;
const SHORT_NUMBER: u16 = 0x027E;

/// The bit of a row's flags that says that its format counts.
const HAS_FORMAT: u16 = 0x80;

/// Visits the items of a sheet.
pub(super) fn walk(mut records: Records, book: &Book, visit: Visit) -> Result<(), Error> {
    if records.next().is_none_or(|(kind, _)| kind & 0xFF != START & 0xFF) {
        return Err(Damage::Structure.into());
    }
    // A chart is a section within the sheet's, with a copy of the numbers that it shows.
    let mut depth = 0_usize;
    while let Some((kind, mut fields)) = records.next() {
        match kind {
            START => depth += 1,
            END if depth == 0 => return Ok(()),
            END => depth -= 1,
            _ if depth > 0 => {}
            ROW => {
                let (row, flags) = (fields.u16()?.into(), fields.skip(10)?.u16()?);
                if flags & HAS_FORMAT != 0 {
                    visit(Item::Row { row, format: usize::from(fields.u16()? & 0xFFF) })?;
                }
            }
            COLUMNS => {
                let (first, last) = (fields.u16()?.into(), fields.u16()?.into());
                visit(Item::Columns { first, last, format: fields.skip(2)?.u16()?.into() })?;
            }
            MERGES => {
                for _ in 0..fields.u16()? {
                    let rows = [fields.u16()?, fields.u16()?];
                    visit(Item::Merge(rectangle(rows, [fields.u16()?, fields.u16()?]).into()))?;
                }
            }
            BLANKS | SHORT_NUMBERS => visit_run(kind, fields, visit)?,
            _ if is_formula(kind) => visit_formula(fields, records, book, visit)?,
            BLANK | NUMBER | SHORT_NUMBER | TRUTH_OR_ERROR | TEXT | RICH_TEXT | SHARED_TEXT => {
                visit_value(kind, fields, book, visit)?;
            }
            _ => {}
        }
    }
    // Some writers leave out the record that ends a sheet.
    if records.0.is_empty() { Ok(()) } else { Err(Damage::EndsEarly.into()) }
}

fn is_formula(kind: u16) -> bool {
    kind == FORMULA || EARLY_FORMULAS.contains(&kind)
}

fn address(fields: &mut Fields) -> Result<Address, Error> {
    Ok(Address::new(fields.u16()?.into(), fields.u16()?.into()))
}

fn visit_value(kind: u16, mut fields: Fields, book: &Book, visit: Visit) -> Result<(), Error> {
    let mut cell = Cell::blank(address(&mut fields)?, fields.u16()?.into());
    let text;
    cell.content = match kind {
        NUMBER => Content::Number(fields.f64()?),
        SHORT_NUMBER => Content::Number(fields.short_number()?),
        TRUTH_OR_ERROR => match fields.array()? {
            [code, 0] => truth_value(code),
            [code, _] => error_value(code),
        },
        SHARED_TEXT => return visit(Item::Cell(book.strings.fill(cell, fields.u32()?)?)),
        TEXT | RICH_TEXT => {
            text = book.text.counted(&mut fields)?;
            if kind == RICH_TEXT {
                cell.font = font_of_runs(&text, &book.text.runs(&mut fields).unwrap_or_default());
            }
            Content::Text(&text)
        }
        _ => Content::Missing,
    };
    visit(Item::Cell(cell))
}

/// Cells side by side that share a record.
fn visit_run(kind: u16, mut fields: Fields, visit: Visit) -> Result<(), Error> {
    let mut at = address(&mut fields)?;
    // The last two bytes name the last column.
    while fields.0.len() > 2 {
        let mut cell = Cell::blank(at, fields.u16()?.into());
        if kind == SHORT_NUMBERS {
            cell.content = Content::Number(fields.short_number()?);
        }
        visit(Item::Cell(cell))?;
        at.column += 1;
    }
    Ok(())
}

/// A formula, whose result is in one of the records `after` it if that is text.
fn visit_formula(
    mut fields: Fields,
    after: Records,
    book: &Book,
    visit: Visit,
) -> Result<(), Error> {
    let cell = Cell::blank(address(&mut fields)?, fields.u16()?.into());
    let text;
    let content = match fields.array::<8>()? {
        [0, .., 0xFF, 0xFF] => {
            let mut own = after.section().take_while(|&(kind, _)| !is_formula(kind));
            let result = own.find(|&(kind, _)| kind == FORMULA_TEXT);
            text = result.map(|(_, mut fields)| book.text.counted(&mut fields)).transpose()?;
            text.as_deref().map_or(Content::Missing, Content::Text)
        }
        [1, _, code, .., 0xFF, 0xFF] => truth_value(code),
        [2, _, code, .., 0xFF, 0xFF] => error_value(code),
        [3, .., 0xFF, 0xFF] => Content::Text(""),
        [.., 0xFF, 0xFF] => Content::Missing,
        number => Content::Number(f64::from_le_bytes(number)),
    };
    visit(Item::Cell(Cell { content, is_formula: true, ..cell }))
}
