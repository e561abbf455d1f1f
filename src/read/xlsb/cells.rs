//! The records of an xlsb worksheet.

use std::io::BufRead;

use super::records::{Records, rectangle, rich_text, text};
use crate::grid::Address;
use crate::read::excel::{Cell, Fields, Item, SharedStrings, Visit, error_value, truth_value};
use crate::read::sheet::Content;
use crate::read::{Damage, Error};

const ROW: u16 = 0;
const COLUMNS: u16 = 60;
const END_OF_CELLS: u16 = 146;
const MERGE: u16 = 176;

/// The bit of a row's flags that says that its format counts.
const HAS_FORMAT: u16 = 0x4000;

/// What a cell's record holds after its format.
#[derive(Clone, Copy)]
enum Payload {
    Nothing,
    ShortNumber,
    Error,
    Truth,
    Number,
    Text,
    SharedText,
    RichText,
}

/// How a cell's record begins, and whether it goes on with a formula.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Plain,
    Formula,
    /// It names no column: the cell is the one after the last.
    Short,
}

fn kind_of_cell(kind: u16) -> Option<(Payload, Shape)> {
    use Payload::*;
    const VALUES: [Payload; 7] = [Nothing, ShortNumber, Error, Truth, Number, Text, SharedText];
    const RESULTS: [Payload; 4] = [Text, Number, Truth, Error];
    Some(match usize::from(kind) {
        kind @ 1..=7 => (VALUES[kind - 1], Shape::Plain),
        kind @ 8..=11 => (RESULTS[kind - 8], Shape::Formula),
        kind @ 12..=18 => (VALUES[kind - 12], Shape::Short),
        61 => (RichText, Shape::Short),
        62 => (RichText, Shape::Plain),
        _ => return None,
    })
}

/// Visits the items of a sheet, up to the row `end`.
pub(super) fn walk(
    mut records: Records<impl BufRead>,
    strings: &SharedStrings,
    end: u32,
    visit: Visit,
) -> Result<(), Error> {
    let (mut next, mut is_past_cells) = (Address::new(0, 0), false);
    while let Some((kind, mut fields)) = records.next()? {
        match (kind, kind_of_cell(kind)) {
            (MERGE, _) => {
                let rows = [fields.u32()?, fields.u32()?];
                if let Some(range) = rectangle(rows, [fields.u32()?, fields.u32()?]) {
                    visit(Item::Merge(range.into()))?;
                }
            }
            _ if is_past_cells => {}
            (END_OF_CELLS, _) => is_past_cells = true,
            (COLUMNS, _) => {
                let (first, last) = (fields.u32()?, fields.u32()?);
                visit(Item::Columns { first, last, format: fields.skip(4)?.u32()? as usize })?;
            }
            (ROW, _) => {
                next = Address::new(fields.u32()?, 0);
                if next.row >= Address::ROWS {
                    return Err(Damage::BadRecord.into());
                } else if next.row >= end {
                    return Ok(());
                }
                let format = fields.u32()? as usize;
                if fields.skip(2)?.u16()? & HAS_FORMAT != 0 {
                    visit(Item::Row { row: next.row, format })?;
                }
            }
            (_, Some((payload, shape))) => {
                if shape != Shape::Short {
                    next.column = fields.u32()?;
                }
                let format = (fields.u32()? & 0xFF_FFFF) as usize;
                let cell =
                    Cell { is_formula: shape == Shape::Formula, ..Cell::blank(next, format) };
                visit_cell(cell, payload, fields, strings, visit)?;
                next.column = next.column.saturating_add(1);
            }
            _ => {}
        }
    }
    if is_past_cells { Ok(()) } else { Err(Damage::EndsEarly.into()) }
}

fn visit_cell(
    mut cell: Cell,
    payload: Payload,
    mut fields: Fields,
    strings: &SharedStrings,
    visit: Visit,
) -> Result<(), Error> {
    let own_text;
    let content = match payload {
        Payload::Nothing => Content::Missing,
        Payload::ShortNumber => Content::Number(fields.short_number()?),
        Payload::Number => Content::Number(fields.f64()?),
        Payload::Error => error_value(fields.u8()?),
        Payload::Truth => truth_value(fields.u8()?),
        Payload::SharedText => return visit(Item::Cell(strings.fill(cell, fields.u32()?)?)),
        Payload::Text => {
            own_text = text(&mut fields)?;
            Content::Text(&own_text)
        }
        Payload::RichText => {
            (own_text, cell.font) = rich_text(&mut fields)?;
            Content::Text(&own_text)
        }
    };
    visit(Item::Cell(Cell { content, ..cell }))
}
