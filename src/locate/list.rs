//! One puzzle a row.

use crate::grid::{Address, Grid, Notation};

/// A list of puzzles.
#[derive(Debug)]
pub(crate) struct List {
    /// Missing for CSV and text.
    pub sheet: Option<String>,
    pub sheet_index: usize,
    rows: Vec<Row>,
}

/// One entry of a [`List`].
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// The entry's first cell. In text, the row is the line's number less one.
    pub at: Address,
    pub puzzle: Result<(Grid, Notation), BadRow>,
}

/// An entry that is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadRow {
    /// The entry as it was found.
    pub text: String,
    pub message: String,
}

impl List {
    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn row(&self, index: usize) -> Row {
        self.rows[index].clone()
    }
}
