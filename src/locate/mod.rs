//! Cells to puzzles with their addresses.

mod findings;
mod list;

pub(crate) use findings::{Error, Fault, Findings, Located, Query};
pub(crate) use list::{BadRow, List, Row};

use crate::grid::{Grid, Naming};
use crate::read::{self, Format};

/// Finds the puzzles in a file. `extension` is in lower case, and missing for standard input.
pub(crate) fn find(bytes: &[u8], _: Option<&str>, _: &Query) -> Result<Findings, Error> {
    let text = str::from_utf8(bytes).map_err(|_| read::Error::Foreign("a binary file"))?;
    let mut findings = Findings::new(Format::Text);
    match text.parse::<Grid>() {
        Ok(grid) => findings.grids.push(Located {
            sheet: None,
            sheet_index: 0,
            naming: Naming::plain(grid.shape()),
            grid,
            faults: Vec::new(),
            warnings: Vec::new(),
            others: Vec::new(),
        }),
        Err(error) => findings.nothing = Some(error.to_string()),
    }
    Ok(findings)
}
