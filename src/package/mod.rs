//! Adding worksheets to an existing xlsx or xlsm file. Nothing here knows Sudoku.
//!
//! The [`Host`] is the workbook that receives the sheets. Its archive entries are copied raw, but
//! for the few that must tell of the newcomers: the workbook part, its relationships, the content
//! types, the styles, and any sheet that was the selected tab.
//!
//! A [`NewSheet`] is a [`Form`] and the cells of a page. Forms and the [`Palette`] of cell
//! formats are taken from workbooks that an xlsx writer made, so they can be drawn once and used
//! for any number of hosts. The cells stream straight into the archive, as inline strings with the
//! host's own style numbers, which leaves the host's shared strings alone.
//!
//! A [`Seal`] on the finished bytes shows later that nobody has saved the file again.

mod archive;
mod cells;
mod dependants;
mod font_metrics;
mod form;
mod graft;
mod host;
mod palette;
mod plan;
mod relationships;
mod retarget;
mod seal;
mod selection;
mod styles;
mod workbook_part;
mod writer;
mod xml;

pub(crate) use cells::fit_text;
pub(crate) use form::Form;
pub(crate) use graft::{Graft, NewSheet};
pub(crate) use host::Host;
pub(crate) use palette::{CellFormat, Palette};
pub(crate) use retarget::strip_from_targets;
pub(crate) use seal::Seal;

/// Why sheets can't be added to a workbook. Each reads as the end of a sentence about the file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("it is digitally signed, and new sheets would break the signature")]
    Signed,
    #[error("its structure is locked (Review > Protect Workbook)")]
    Locked,
    #[error("it has no room for more cell formats")]
    TooManyFormats,
    #[error("it lacks the part {0}")]
    Missing(String),
    #[error("it holds XML that can't be extended safely ({0})")]
    Xml(String),
    #[error("its archive can't be copied ({0})")]
    Zip(#[from] zip::result::ZipError),
    #[error("its archive can't be copied ({0})")]
    Io(#[from] std::io::Error),
}

type Result<T> = std::result::Result<T, Error>;

/// The two families of namespaces that Office Open XML comes in. One file must not mix them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Dialect {
    Transitional,
    Strict,
}

impl Dialect {
    const fn spreadsheet(self) -> &'static str {
        match self {
            Self::Transitional => "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
            Self::Strict => "http://purl.oclc.org/ooxml/spreadsheetml/main",
        }
    }

    const fn relationships(self) -> &'static str {
        match self {
            Self::Transitional => {
                "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
            }
            Self::Strict => "http://purl.oclc.org/ooxml/officeDocument/relationships",
        }
    }
}

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
