//! What `-o` asks for, going by its extension.

use std::path::Path;

use sheetdoku::Listing;

use super::input::{extension, is_standard};
use super::status::Failure;

#[derive(Clone, Copy, Debug)]
pub(super) enum Destination<'a> {
    /// No `-o`, or a folder: the usual kind of output under its usual name.
    Usual(Option<&'a Path>),
    Workbook(&'a Path),
    /// For JSON, the names in it are still to be filled in.
    Listing(Listing<'static>, &'a Path),
    /// `-o -`: text on standard output, and no file.
    Standard,
}

impl<'a> Destination<'a> {
    pub(super) fn of(output: Option<&'a Path>) -> Result<Self, Failure> {
        let Some(path) = output.filter(|path| !path.is_dir()) else {
            return Ok(Self::Usual(output));
        };
        let extension = extension(path).unwrap_or_default().to_ascii_lowercase();
        Ok(match extension.as_str() {
            _ if is_standard(path) => Self::Standard,
            _ if path.to_string_lossy().ends_with(std::path::is_separator) => {
                return Err(Failure::file(path, "the folder does not exist; create it first"));
            }
            "xlsx" | "xlsm" => Self::Workbook(path),
            "csv" => Self::Listing(Listing::Csv, path),
            "json" | "jsonl" => Self::Listing(Listing::Json { file: "", output: None }, path),
            "xls" | "xlsb" | "xltx" | "xltm" | "ods" | "pdf" => {
                let message = format!("{extension} can't be written; end the name in .xlsx");
                return Err(Failure::file(path, message));
            }
            _ => Self::Listing(Listing::Text, path),
        })
    }
}

/// Excel refuses a workbook whose name does not end as its contents demand.
pub(super) fn check_extension(path: &Path, demanded: &str) -> Result<(), Failure> {
    if extension(path).is_some_and(|it| it.eq_ignore_ascii_case(demanded)) {
        return Ok(());
    }
    let message = format!("Excel would not open this workbook by that name; end it in .{demanded}");
    Err(Failure::file(path, message))
}
