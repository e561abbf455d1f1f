//! A sheet on its way into a workbook: a form, and the cells that fill it in.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rust_xlsxwriter::{Workbook, Worksheet};

use super::Result;
use super::theme::Ink;
use super::workbook::save;
use crate::package::{Cell, Form, Value};

/// The sheets that results come on. Their titles are a promise to scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Puzzle,
    Solution,
    Problems,
    Steps,
    Candidates,
    CandidateList,
    Solutions,
}

impl Kind {
    /// The kinds that a later run replaces: all but the puzzle itself.
    pub(crate) const RESULTS: [Self; 6] = [
        Self::Solution,
        Self::Problems,
        Self::Steps,
        Self::Candidates,
        Self::CandidateList,
        Self::Solutions,
    ];

    pub(crate) const fn title(self) -> &'static str {
        match self {
            Self::Puzzle => "Puzzle",
            Self::Solution => "Solution",
            Self::Problems => "Problems",
            Self::Steps => "Steps",
            Self::Candidates => "Candidates",
            Self::CandidateList => "Candidate list",
            Self::Solutions => "Solutions",
        }
    }
}

pub(crate) struct Page<'a> {
    pub kind: Kind,
    pub form: Arc<Form>,
    /// The last row and column that hold a cell.
    pub extent: (u32, u16),
    /// In reading order.
    pub cells: Box<dyn Iterator<Item = Cell> + 'a>,
}

impl Page<'_> {
    /// A page of `cells` in any order.
    pub(super) fn new(kind: Kind, form: Arc<Form>, mut cells: Vec<Cell>) -> Self {
        cells.sort_by_key(|cell| (cell.row, cell.column));
        let rows = cells.last().map_or(0, |cell| cell.row);
        let columns = cells.iter().map(|cell| cell.column).max().unwrap_or(0);
        Self { kind, form, extent: (rows, columns), cells: Box::new(cells.into_iter()) }
    }
}

pub(super) fn text(row: u32, column: u16, ink: Ink, text: impl Into<Cow<'static, str>>) -> Cell {
    Cell { row, column, format: ink.number(), value: Value::Text(text.into()) }
}

/// The form that `draw` makes of a new worksheet.
pub(super) fn draw_form(draw: impl FnOnce(&mut Worksheet) -> Result<()>) -> Result<Arc<Form>> {
    let mut workbook = Workbook::new();
    draw(workbook.add_worksheet())?;
    Ok(Arc::new(Form::from_workbook(&save(workbook.set_zip_compression_level(1))?)?))
}

/// The forms drawn so far, each under the layout that fully describes it.
pub(super) struct Forms<Layout>(LazyLock<Mutex<HashMap<Layout, Arc<Form>>>>);

impl<Layout: Eq + Hash> Forms<Layout> {
    /// Enough for every common layout, and a bound on the memory of the rare ones.
    const CAPACITY: usize = 256;

    pub(super) const fn new() -> Self {
        Self(LazyLock::new(Mutex::default))
    }

    pub(super) fn get(
        &self,
        layout: Layout,
        draw: impl FnOnce(&Layout, &mut Worksheet) -> Result<()>,
    ) -> Result<Arc<Form>> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(form) = lock().get(&layout) {
            return Ok(Arc::clone(form));
        }
        let form = draw_form(|sheet| draw(&layout, sheet))?;
        let mut forms = lock();
        if forms.len() < Self::CAPACITY {
            forms.insert(layout, Arc::clone(&form));
        }
        Ok(form)
    }
}

/// The height of one line of running text, in pixels.
pub(super) const LINE: u32 = 17;
/// The most lines that fit Excel's tallest row, of 409 points.
pub(super) const MAX_LINES: u32 = 31;

/// How many characters of running text fit a line of this many pixels, erring on the low side.
pub(super) const fn line_length(pixels: u32) -> usize {
    (pixels as usize * 10) / 68
}

/// How many lines `text` takes when wrapped at `pixels`. Merged cells never grow by themselves.
pub(super) fn lines(text: &str, pixels: u32) -> u32 {
    (text.chars().count().div_ceil(line_length(pixels)) as u32).clamp(1, MAX_LINES)
}
