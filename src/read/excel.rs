//! Excel's formats, read through calamine.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{
    Data, DataRef, Dimensions, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsb,
    Xlsx,
};

use super::archive::{Archive, Undecorated};
use super::biff::Records;
use super::formatting::{Formatting, Look, Merge};
use super::limits::Limits;
use super::sheet::{Content, SheetBuilder};
use super::workbook::{Contents, Tab};
use super::{Error, Format, date, styles};
use crate::grid::Address;

/// Formatting costs two more passes over a sheet, which a workbook larger than this goes without.
const LARGEST_FORMATTED: u64 = 24 << 20;

/// An open workbook whose sheets are read on demand.
pub(super) enum Excel<'a> {
    Xlsx { book: Xlsx<Undecorated<'a>>, archive: Archive<'a>, looks: Option<Vec<Look>> },
    Xlsb(Xlsb<Undecorated<'a>>),
    Xls(Xls<Cursor<&'a [u8]>>, Records),
}

impl<'a> Excel<'a> {
    pub(super) fn zipped(mut archive: Archive<'a>, format: Format) -> Result<Self, Error> {
        archive.check()?;
        let bytes = archive.undecorated();
        contain(|| match format {
            Format::Xlsb => Xlsb::new(bytes).map(Self::Xlsb).map_err(Error::damaged),
            _ => Ok(Self::Xlsx {
                book: Xlsx::new(bytes).map_err(Error::damaged)?,
                archive,
                looks: None,
            }),
        })
    }

    pub(super) fn xls(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut options = XlsOptions::default();
        options.max_cells = Limits::of(bytes).cells() as usize;
        contain(|| {
            let records = Records::open(bytes)?;
            match Xls::new_with_options(Cursor::new(bytes), options) {
                Ok(book) => Ok(Self::Xls(book, records)),
                Err(XlsError::CellLimitExceeded { requested, max }) => Err(Error::Limit(format!(
                    "the sheets span {requested} cells, past the limit of {max} for an xls file of \
                     its size, perhaps because of a stray value in a far corner"
                ))),
                Err(error) => Err(Error::damaged(error)),
            }
        })
    }

    pub(super) fn contents(&self) -> Contents {
        let (sheets, names) = match self {
            Self::Xlsx { book, .. } => (book.sheets_metadata(), book.defined_names()),
            Self::Xlsb(book) => (book.sheets_metadata(), book.defined_names()),
            Self::Xls(book, _) => (book.sheets_metadata(), book.defined_names()),
        };
        let tabs = sheets.iter().map(|sheet| Tab {
            name: sheet.name.clone(),
            is_visible: sheet.visible == SheetVisible::Visible,
            is_worksheet: sheet.typ == SheetType::WorkSheet,
        });
        Contents { tabs: tabs.collect(), names: names.to_vec() }
    }

    pub(super) fn read(&mut self, name: &str, into: &mut SheetBuilder) -> Result<(), Error> {
        contain(|| {
            match self {
                Self::Xlsx { book, .. } => {
                    let mut cells = book.worksheet_cells_reader(name).map_err(Error::damaged)?;
                    while let Some(cell) =
                        cells.next_cell_with_formula_metadata().map_err(Error::damaged)?
                    {
                        put(into, cell.pos, &cell.value, cell.formula.is_some())?;
                    }
                }
                Self::Xlsb(book) => {
                    let mut cells = book.worksheet_cells_reader(name).map_err(Error::damaged)?;
                    while let Some(cell) = cells.next_cell().map_err(Error::damaged)? {
                        put(into, cell.get_position(), cell.get_value(), false)?;
                    }
                }
                Self::Xls(book, _) => {
                    let values = book.worksheet_range(name).map_err(Error::damaged)?;
                    let formulas = book.worksheet_formula(name).map_err(Error::damaged)?;
                    let (top, left) = values.start().unwrap_or_default();
                    for (row, column, value) in values.used_cells() {
                        let at = (top + row as u32, left + column as u32);
                        let is_formula = formulas.get_value(at).is_some_and(|f| !f.is_empty());
                        put(into, at, &borrow(value), is_formula)?;
                    }
                }
            }
            Ok(())
        })
    }

    /// What is drawn on the sheet at `index`, which is called `name`.
    pub(super) fn formatting(&mut self, index: usize, name: &str) -> Result<Formatting, Error> {
        contain(|| {
            let mut formatting = Formatting::default();
            let merges = match self {
                Self::Xlsx { archive, .. } if archive.sheet_bytes() > LARGEST_FORMATTED => None,
                Self::Xlsx { book, archive, looks } => {
                    let looks = looks.get_or_insert_with(|| {
                        styles::looks(&archive.text("styles.xml").unwrap_or_default())
                    });
                    if looks.iter().any(|&look| look != Look::default()) {
                        let mut cells =
                            book.worksheet_cells_reader(name).map_err(Error::damaged)?;
                        while let Ok(Some((cell, id))) = cells.next_cell_with_style_id() {
                            let (row, column) = cell.get_position();
                            let look = looks.get(id).copied().unwrap_or_default();
                            if !formatting.push(Address::new(row, column), look) {
                                break;
                            }
                        }
                    }
                    book.merge_cells_by_sheet_name(name).ok()
                }
                Self::Xlsb(book) => book.merge_cells_by_sheet_name(name).ok(),
                Self::Xls(book, records) => {
                    formatting = records.formatting(index);
                    book.merge_cells_by_sheet_name(name).ok()
                }
            };
            formatting.merges = merges.iter().flatten().filter_map(merge).collect();
            Ok(formatting)
        })
    }
}

/// Turns a panic in calamine into an error, so that one odd file does not end a batch.
fn contain<T>(read: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(read))
        .unwrap_or_else(|_| Err(Error::Damaged("its structure makes no sense".into())))
}

fn merge(range: &Dimensions) -> Option<Merge> {
    Some(Merge {
        corner: Address::new(range.start.0, range.start.1),
        rows: range.end.0.checked_sub(range.start.0)?.checked_add(1)?,
        columns: range.end.1.checked_sub(range.start.1)?.checked_add(1)?,
    })
}

fn borrow(value: &Data) -> DataRef<'_> {
    match value {
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::DateTime(date) => DataRef::DateTime(*date),
        Data::Bool(truth) => DataRef::Bool(*truth),
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            DataRef::SharedString(text)
        }
        Data::Error(error) => DataRef::Error(error.clone()),
        Data::Empty => DataRef::Empty,
    }
}

fn put(
    into: &mut SheetBuilder,
    (row, column): (u32, u32),
    value: &DataRef,
    is_formula: bool,
) -> Result<(), Error> {
    let error_text;
    let content = match value {
        DataRef::Empty => Content::Missing,
        DataRef::Int(number) => Content::Number(*number as f64),
        DataRef::Float(number) => Content::Number(*number),
        DataRef::DateTime(date) => Content::Number(date.as_f64()),
        DataRef::DateTimeIso(text) => date::content(text, date::EXCEL_EPOCH),
        DataRef::SharedString(text) => Content::Text(text),
        DataRef::String(text) | DataRef::DurationIso(text) => Content::Text(text),
        DataRef::Bool(truth) => Content::Text(if *truth { "TRUE" } else { "FALSE" }),
        DataRef::Error(error) => {
            error_text = error.to_string();
            Content::Text(&error_text)
        }
    };
    into.put(Address::new(row, column), content, is_formula)
}
