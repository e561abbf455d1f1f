//! One sheet of an ods file.

use std::io::BufRead;
use std::ops::Range;

use quick_xml::events::Event;

use super::Parser;
use super::cell::Run;
use super::layout::{Block, Layout};
use super::styles::Family;
use crate::grid::Address;
use crate::read::formatting::Merge;
use crate::read::limits::Budget;
use crate::read::sheet::SheetBuilder;
use crate::read::xml::attribute;
use crate::read::{Damage, Error, Sheet};

/// The rows of LibreOffice's largest sheets.
const MOST_ROWS: u32 = 1 << 24;
/// The attribute with the style that a row or a column gives to cells without one.
const CELL_STYLE: &str = "default-cell-style-name";

impl<R: BufRead> Parser<R> {
    /// Reads the table that was just opened.
    pub(super) fn table(&mut self, budget: &mut Budget) -> Result<(Sheet, Layout), Error> {
        let (mut cells, mut layout) = (SheetBuilder::new(budget), Layout::default());
        let (mut runs, mut buffer, mut inner) = (Vec::<Run>::new(), Vec::new(), Vec::new());
        // The rows that the open row element stands for, and their style.
        let (mut rows, mut row_style) = (0..0, None);
        loop {
            match self.next(&mut buffer)? {
                Event::Start(element) => match element.local_name().as_ref() {
                    "table-column" => {
                        let first = layout.columns.last().map_or(0, |&(end, _)| end);
                        let count = attribute(&element, "number-columns-repeated").unwrap_or(1u32);
                        if first < Address::COLUMNS {
                            let style = self.style(Family::Cell, &element, CELL_STYLE)?;
                            layout.columns.push((first + count.clamp(1, Address::COLUMNS), style));
                        }
                    }
                    "table-row" => {
                        let count = attribute(&element, "number-rows-repeated").unwrap_or(1u32);
                        rows = rows.end..rows.end + count.min(MOST_ROWS - rows.end);
                        row_style = self.style(Family::Cell, &element, CELL_STYLE)?;
                    }
                    "table-cell" | "covered-table-cell" => {
                        let column = runs.last().map_or(0, |run| run.columns.end);
                        let run = self.cell(&element, column, &mut inner)?;
                        if !run.columns.is_empty() {
                            runs.push(Run { style: run.style.or(row_style), ..run });
                        }
                    }
                    // Drawings may hold tables of their own.
                    "shapes" => self.skip(&mut inner)?,
                    _ => self.note_name(&element),
                },
                Event::End(end) if end.local_name().as_ref() == "table-row" => {
                    self.lay_out(&rows, &runs, &mut layout);
                    runs.retain(Run::is_filled);
                    for row in rows.clone().take_while(|_| !runs.is_empty()) {
                        for run in &runs {
                            for at in run.columns.clone().map(|column| Address::new(row, column)) {
                                cells.put(at, run.content(), run.is_formula)?;
                            }
                        }
                    }
                    runs.clear();
                }
                Event::End(end) if end.local_name().as_ref() == "table" => {
                    return Ok((cells.finish(), layout));
                }
                Event::Eof => return Err(Damage::EndsEarly.into()),
                _ => {}
            }
        }
    }

    fn lay_out(&mut self, rows: &Range<u32>, runs: &[Run], layout: &mut Layout) {
        for run in runs.iter().take(self.blocks_left) {
            let &Run { style, span, .. } = run;
            if run.merged > (1, 1) {
                let corner = Address::new(rows.start, run.columns.start);
                layout.merges.push(Merge { corner, rows: run.merged.0, columns: run.merged.1 });
            }
            layout.blocks.push(Block {
                rows: rows.clone(),
                columns: run.columns.clone(),
                style,
                span,
            });
            self.blocks_left -= 1;
        }
    }
}
