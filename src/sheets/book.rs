//! A book of puzzles to print, with the answers on a sheet of their own.

use std::ops::RangeInclusive;

use rust_xlsxwriter::{Format, Workbook, Worksheet};

use super::Result;
use super::board::{LEFT, TOP, offset};
use super::template::draw_play_sheet;
use super::theme::{Edges, Ink, Tile};
use super::workbook::{new_workbook, print_at, save, write_digit};
use crate::grid::{Grid, Shape};
use crate::logic::Level;

/// The room for grids that both papers have inside their margins, with some to spare, in pixels.
const PAGE_WIDTH: u32 = 660;
const PAGE_HEIGHT: u32 = 900;

/// The heights of the two rows above each grid: a spacer, which grows where the page has room, and
/// the label.
const SPACER: RangeInclusive<u32> = 12..=96;
const LABEL: u32 = 28;
const GUTTER: u32 = 36;
const MARGIN: u32 = 5;

/// Excel's limit on a sheet's manual page breaks, as rust_xlsxwriter keeps it, and one.
const PAGES_PER_SHEET: usize = 1024;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// How many puzzles share a page of a book.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzlesPerPage {
    /// One large grid.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    #[default]
    Four,
    /// Three rows of two.
    Six,
}

impl PuzzlesPerPage {
    const fn across_and_down(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
        }
    }
}

pub(crate) struct BookEntry<'a> {
    pub puzzle: &'a Grid,
    pub solution: Grid,
    pub level: Option<Level>,
}

/// The book of `entries`, which all have `shape`. `mark` gives the defined name that keeps a sheet
/// of answers from being taken for puzzles.
pub(crate) fn book(
    entries: &[BookEntry],
    shape: Shape,
    per_page: PuzzlesPerPage,
    paper: Paper,
    mark: impl Fn(&str) -> String,
) -> Result<Vec<u8>> {
    let mut workbook = new_workbook()?;
    if let [entry] = entries {
        let level = entry.level.map(|level| format!("Level: {level}. ")).unwrap_or_default();
        let subtitle =
            format!("{level}Play on the left. Candidates on the right follow as you type.");
        draw_play_sheet(workbook.add_worksheet(), entry.puzzle, &subtitle)?;
    } else {
        Section::new(shape, per_page, false).draw(&mut workbook, entries)?;
    }
    let per_page = if shape.size() > 9 { per_page } else { PuzzlesPerPage::Six };
    for name in Section::new(shape, per_page, true).draw(&mut workbook, entries)? {
        workbook.define_name(mark(&name), &format!("='{name}'!$A$1"))?;
    }
    for sheet in workbook.worksheets_mut() {
        sheet.set_paper_size(if paper == Paper::Letter { 1 } else { 9 });
    }
    save(&mut workbook)
}

/// The puzzles of a book, or its answers.
struct Section {
    shape: Shape,
    across: usize,
    down: usize,
    /// The side of a cell, in pixels.
    side: u32,
    spacer: u32,
    answers: bool,
}

impl Section {
    fn new(shape: Shape, per_page: PuzzlesPerPage, answers: bool) -> Self {
        let (across, down) = per_page.across_and_down();
        let width = (PAGE_WIDTH - GUTTER * (across as u32 - 1)) / across as u32;
        let height = PAGE_HEIGHT / down as u32 - LABEL;
        let side = width.min(height - SPACER.start()) / shape.size() as u32;
        let spacer = (height - side * shape.size() as u32).min(*SPACER.end());
        Self { shape, across, down, side, spacer, answers }
    }

    /// Adds the section's sheets and returns their names.
    fn draw(&self, workbook: &mut Workbook, entries: &[BookEntry]) -> Result<Vec<String>> {
        let title = if self.answers { "Answers" } else { "Puzzles" };
        let per_sheet = self.across * self.down * PAGES_PER_SHEET;
        let mut names = Vec::new();
        for (index, entries) in entries.chunks(per_sheet).enumerate() {
            let name = if index == 0 { title.to_owned() } else { format!("{title} {}", index + 1) };
            self.draw_sheet(workbook.add_worksheet().set_name(&name)?, entries, index * per_sheet)?;
            names.push(name);
        }
        Ok(names)
    }

    fn draw_sheet(
        &self,
        sheet: &mut Worksheet,
        entries: &[BookEntry],
        before: usize,
    ) -> Result<()> {
        let size = self.shape.size();
        let left = |place: usize| LEFT + (place * (size + 1)) as u16;
        sheet.set_screen_gridlines(false).set_print_center_horizontally(true);
        sheet.set_footer("&C&\"Arial\"&9&P").set_row_height_pixels(0, MARGIN)?;
        sheet.set_column_range_width_pixels(0, LEFT - 1, MARGIN)?;
        print_at(sheet, 100);
        for place in 0..self.across {
            sheet.set_column_range_width_pixels(left(place), left(place + 1) - 2, self.side)?;
            sheet.set_column_width_pixels(left(place + 1) - 1, GUTTER)?;
        }

        let formats = self.formats();
        let mut breaks = Vec::new();
        for (band, entries) in entries.chunks(self.across).enumerate() {
            let top = TOP + (band * (size + 2)) as u32;
            // The break falls inside the gap, so that no page starts with a grid's bottom border.
            if band > 0 && band % self.down == 0 {
                breaks.push(top - 1);
            }
            sheet
                .set_row_height_pixels(top - 2, if band == 0 { MARGIN } else { self.spacer })?
                .set_row_height_pixels(top - 1, LABEL)?;
            for row in top..top + size as u32 {
                sheet.set_row_height_pixels(row, self.side)?;
            }
            for (place, entry) in entries.iter().enumerate() {
                let number = before + band * self.across + place + 1;
                self.draw_entry(sheet, (top, left(place)), number, entry, &formats)?;
            }
        }
        sheet.set_page_breaks(&breaks)?;
        Ok(())
    }

    fn draw_entry(
        &self,
        sheet: &mut Worksheet,
        corner: (u32, u16),
        number: usize,
        entry: &BookEntry,
        formats: &[[Format; 2]],
    ) -> Result<()> {
        let (word, grid) =
            if self.answers { ("Answer", &entry.solution) } else { ("Puzzle", entry.puzzle) };
        let level = entry.level.map(|level| format!(" · {level}")).unwrap_or_default();
        let label = format!("{word} {number}{level}");
        sheet.write_string_with_format(corner.0 - 1, corner.1, label, &Ink::Heading.format())?;
        for (cell, [given, other]) in self.shape.cells().zip(formats) {
            let format = if entry.puzzle.get(cell).is_some() { given } else { other };
            write_digit(sheet, offset(corner, self.shape, cell), grid.get(cell), format)?;
        }
        Ok(())
    }

    /// For each cell, its format as a given and otherwise, with digits as large as the cell allows.
    fn formats(&self) -> Vec<[Format; 2]> {
        let share = if self.shape.size() > 9 { 0.38 } else { 0.46 };
        let points = (f64::from(self.side) * share).round();
        let formats = |cell| {
            [Tile::Open, Tile::Filled]
                .map(|tile| tile.format(Edges::of(self.shape, cell)).set_font_size(points))
        };
        self.shape.cells().map(formats).collect()
    }
}
