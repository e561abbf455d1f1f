//! What a search of one file is asked, and what it answers.

use super::List;
use crate::grid::{Address, Cell, Grid, Naming, Size};
use crate::read::{self, Format};

/// Where to look, and for what.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Query<'a> {
    pub sheet: Option<&'a str>,
    /// A cell, a range or a defined name, which turns searching off.
    pub at: Option<&'a str>,
    /// Every grid, not only each sheet's main one.
    pub all: bool,
    pub size: Option<Size>,
}

/// The puzzles of one file.
#[derive(Debug)]
pub(crate) struct Found {
    pub format: Format,
    /// In sheet order, with each sheet's main puzzle first.
    pub grids: Vec<Located>,
    pub lists: Vec<List>,
    /// About the file as a whole.
    pub warnings: Vec<String>,
    /// When there are no grids or lists: why, and what to do.
    pub nothing: Option<String>,
}

impl Found {
    pub(super) fn new(format: Format) -> Self {
        Self { format, grids: Vec::new(), lists: Vec::new(), warnings: Vec::new(), nothing: None }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.grids.is_empty() && self.lists.is_empty()
    }
}

/// One grid and where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Located {
    /// Missing for CSV and text.
    pub sheet: Option<String>,
    pub sheet_index: usize,
    /// The first cell. Missing for text.
    pub at: Option<Address>,
    pub grid: Grid,
    pub naming: Naming,
    /// These cells are blank in `grid`, and make the puzzle invalid.
    pub faults: Vec<Fault>,
    pub warnings: Vec<String>,
    /// The top-left cells of the further grids on this sheet that [`Query::all`] would add.
    pub others: Vec<Address>,
}

/// A cell that holds no digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub cell: Cell,
    /// What the cell shows.
    pub text: String,
    /// A whole sentence, with the address and the cure.
    pub message: String,
}

/// The file can't be searched as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Read(#[from] read::Error),
    #[error("there is no sheet {name:?}; {known}")]
    UnknownSheet { name: String, known: String },
    #[error("--at {at:?} {reason}")]
    At { at: String, reason: String },
    #[error("{0}")]
    Unsupported(String),
}
