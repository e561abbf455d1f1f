//! Bytes to sparse cells or puzzle lines.

mod error;
mod line;
mod reading;
mod value;

pub(crate) use error::Error;
pub(crate) use line::{Line, is_line_list, parse_line};
pub(crate) use reading::Reading;
pub(crate) use value::Value;

/// The longest line of a text file, in bytes.
pub(crate) const MAX_LINE: usize = 1 << 20;
/// The largest file that is read whole, in bytes. Text lists are streamed and may be larger.
pub(crate) const MAX_FILE: u64 = 1 << 30;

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

/// Whether a file with this extension, in lower case, claims to be a spreadsheet.
pub(crate) fn is_spreadsheet_extension(extension: &str) -> bool {
    ["xlsx", "xlsm", "xltx", "xltm", "xls", "xlsb", "ods", "csv", "tsv"].contains(&extension)
}

/// The defined name that marks the sheet called `sheet_name` as one that sheetdoku wrote.
pub(crate) fn own_sheet_mark(sheet_name: &str) -> String {
    format!("_sheetdoku_{:08x}", crc32fast::hash(sheet_name.as_bytes()))
}

/// The refusal of a grid with `size` cells a side.
pub(crate) fn unsupported_size(size: usize) -> String {
    format!("a {size}x{size} grid is not supported; the sizes are 4, 6, 8, 9, 12 and 16")
}
