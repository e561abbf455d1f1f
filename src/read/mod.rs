//! Bytes to sparse cells or puzzle lines.
//!
//! [`open`] tells from a file's bytes whether it is a [`Workbook`] or text. A workbook gives each of
//! its sheets as a [`Sheet`] of [`Value`]s and, on request, as [`Formatting`]. Text is read as
//! [`Delimited`] cells, as drawn [`Block`]s, or a [`Line`] at a time. Whatever their source, a square
//! of values becomes a grid through a [`Reading`].

mod archive;
mod biff;
mod date;
mod delimited;
mod encoding;
mod error;
mod excel;
mod formatting;
mod limits;
mod line;
mod ods;
mod reading;
mod reference;
mod row;
mod sheet;
mod styles;
mod text;
mod value;
mod workbook;
mod xml;

use std::borrow::Cow;

pub(crate) use delimited::Delimited;
pub(crate) use error::Error;
pub(crate) use formatting::{Formatting, Look, Weight};
pub(crate) use limits::{MAX_FILE, MAX_LINE};
pub(crate) use line::{
    Line, is_line_list, is_meant_as_puzzle, is_rounded, lines, lists_puzzles, parse_line,
    parse_puzzle,
};
pub(crate) use reading::{Reading, is_alphabet};
pub(crate) use reference::Reference;
pub(crate) use row::row_cells;
pub(crate) use sheet::{Entry, Sheet, shorten};
pub(crate) use text::{Block, each_block};
pub(crate) use value::Value;
pub(crate) use workbook::{Workbook, own_sheet_mark};

/// What a file is, going by its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Xlsx,
    Xlsm,
    Xltx,
    Xltm,
    Xls,
    Xlsb,
    Ods,
    /// CSV or TSV, which counts as a spreadsheet.
    Delimited,
    Text,
}

/// An open file.
pub(crate) enum Document<'a> {
    Workbook(Workbook<'a>),
    Text(Cow<'a, str>),
}

/// Opens a file by what it holds, whatever it is called.
pub(crate) fn open(bytes: &[u8]) -> Result<Document<'_>, Error> {
    const FOREIGN: [(&[u8], &str); 7] = [
        (b"%PDF", "a PDF document"),
        (b"\x89PNG", "a picture"),
        (b"\xFF\xD8\xFF", "a picture"),
        (b"GIF8", "a picture"),
        (b"\x1F\x8B", "a gzip archive"),
        (b"{\\rtf", "a rich-text document"),
        (b"ID;P", "a SYLK file"),
    ];
    if bytes.is_empty() {
        return Err(Error::Empty);
    } else if bytes.len() as u64 > MAX_FILE {
        return Err(Error::Limit(format!("the file passes the limit of {} MB", MAX_FILE >> 20)));
    } else if let [b'P', b'K'] | [b'P', b'K', ..=8, ..] = bytes {
        return Workbook::zipped(bytes).map(Document::Workbook);
    } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Workbook::xls(bytes).map(Document::Workbook);
    } else if let Some((_, kind)) = FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::Foreign(kind));
    }
    let text = encoding::decode(bytes)?;
    let head = shorten(text.trim_start(), 1 << 13);
    if head.starts_with('<') || head.starts_with("MIME-Version") {
        let head = head.to_ascii_lowercase();
        if head.contains("vnd.oasis.opendocument.spreadsheet") {
            return Workbook::ods(bytes, text.as_bytes()).map(Document::Workbook);
        } else if head.contains("<html") || head.contains("<table") {
            return Err(Error::Foreign("a web page (HTML)"));
        } else if head.starts_with("<?xml") {
            return Err(Error::Foreign("an XML document"));
        }
    }
    if let Some((_, line)) = lines(&text).zip(1_u64..).find(|(line, _)| line.len() > MAX_LINE) {
        return Err(Error::Limit(format!("line {line} passes the limit of {MAX_LINE} bytes")));
    }
    Ok(Document::Text(text))
}

/// Whether a file with this extension, in lower case, claims to be a spreadsheet.
pub(crate) fn is_spreadsheet_extension(extension: &str) -> bool {
    ["xlsx", "xlsm", "xltx", "xltm", "xls", "xlsb", "ods", "csv", "tsv"].contains(&extension)
}

/// The refusal of a grid with `size` cells a side.
pub(crate) fn unsupported_size(size: usize) -> String {
    format!("a {size}x{size} grid is not supported; the sizes are 4, 6, 8, 9, 12 and 16")
}
