//! The plan that every grid sheet shares: a title and a subtitle, the grid at C4, a legend to its
//! right and notes below.

use rust_xlsxwriter::{ConditionalFormatFormula, DataValidation, Format, Worksheet};

use super::page::{Forms, Kind, LINE, Page, lines, text};
use super::theme::{self, Edges, Ink, Tile};
use super::workbook::fit_to_paper;
use super::{Result, keypad};
use crate::grid::{Address, Cell, Naming, Notation, Shape, plural};
use crate::package::{self, Value};
use crate::report::Report;

/// The grid's top row and left column.
pub(super) const TOP: u32 = Address::C4.row;
pub(super) const LEFT: u16 = Address::C4.column as u16;

/// The side of a cell that holds one digit, in pixels.
pub(super) const DIGIT_SIDE: u32 = 48;
/// The width of the column between a grid and what stands beside it.
pub(super) const GAP: u32 = 24;
/// The width of column B where it names the grid's rows.
pub(super) const AXIS_WIDTH: u32 = 36;
const LEGEND_WIDTH: u32 = 230;

pub(super) struct Board {
    pub kind: Kind,
    pub subtitle: String,
    /// A sample cell and its meaning.
    pub legend: Vec<(Tile, Value, &'static str)>,
    /// Paragraphs below the grid, each group under its heading.
    pub notes: Vec<(&'static str, Vec<String>)>,
}

#[derive(PartialEq, Eq, Hash)]
struct Layout {
    shape: Shape,
    side: u32,
    has_axes: bool,
    /// The picker's place in the legend, and the symbols that it offers.
    picker: Option<(u32, Vec<&'static str>)>,
    /// The lines that each row below the grid takes.
    notes: Vec<u32>,
}

static FORMS: Forms<Layout> = Forms::new();

impl Board {
    pub(super) fn page(
        self,
        report: &Report,
        tile: impl FnMut(Cell) -> (Tile, Value),
    ) -> Result<Page<'static>> {
        let (shape, notation) = (report.naming.shape, report.naming.notation);
        let has_keypads = self.kind == Kind::Candidates;
        let side = if has_keypads { keypad::side(shape, notation) } else { DIGIT_SIDE };
        let has_axes = self.kind == Kind::Problems;
        let mut layout = Layout { shape, side, has_axes, picker: None, notes: Vec::new() };

        let mut cells = vec![
            text(TOP - 2, LEFT, Ink::Title, self.kind.title()),
            text(TOP - 1, LEFT, Ink::Subtitle, self.subtitle),
        ];
        cells.extend(tiles(shape, TOP, tile));
        if has_axes {
            cells.extend(axes(&report.naming, TOP));
        }
        for (row, (tile, value, meaning)) in (TOP..).zip(self.legend) {
            if tile == Tile::Picker {
                layout.picker = Some((row, symbols(shape, notation)));
            }
            let (column, format) = (layout.legend(), tile.number(Edges::default()));
            cells.push(package::Cell { row, column, format, value });
            cells.push(text(row, column + 1, Ink::Legend, meaning));
        }
        for (heading, paragraphs) in self.notes.into_iter().filter(|(_, it)| !it.is_empty()) {
            let paragraphs = paragraphs.into_iter().map(|it| (Ink::Paragraph, it));
            for (ink, note) in [(Ink::Heading, heading.to_owned())].into_iter().chain(paragraphs) {
                let row = layout.first_note() + layout.notes.len() as u32;
                layout.notes.push(lines(&note, layout.width()));
                cells.push(text(row, LEFT, ink, note));
            }
        }
        Ok(Page::new(self.kind, FORMS.get(layout, Layout::draw)?, cells))
    }
}

impl Layout {
    fn legend(&self) -> u16 {
        LEFT + self.shape.size() as u16 + 1
    }

    fn first_note(&self) -> u32 {
        TOP + self.shape.size() as u32 + 1
    }

    /// From the grid's left edge to the legend's right, in pixels.
    fn width(&self) -> u32 {
        (self.shape.size() as u32 + 1) * self.side + GAP + LEGEND_WIDTH
    }

    fn draw(&self, sheet: &mut Worksheet) -> Result<()> {
        draw_frame(sheet, self.shape, self.side)?;
        if self.has_axes {
            sheet.set_column_width_pixels(LEFT - 1, AXIS_WIDTH)?;
        }
        let legend = self.legend();
        sheet.set_column_width_pixels(legend, self.side)?;
        sheet.set_column_width_pixels(legend + 1, LEGEND_WIDTH)?;
        let mut height = self.shape.size() as u32 * self.side;
        for (row, lines) in (self.first_note()..).zip(&self.notes) {
            sheet.merge_range(row, LEFT, row, legend + 1, "", &Format::new())?;
            sheet.set_row_height_pixels(row, lines * LINE + 5)?;
            height += lines * LINE + 5;
        }
        if height < self.width() {
            sheet.set_landscape();
        }
        if let Some((row, symbols)) = &self.picker {
            sheet.add_data_validation(
                *row,
                legend,
                *row,
                legend,
                &DataValidation::new().allow_list_strings(symbols)?,
            )?;
            let picked = format!("${}${}", Address::new(0, legend.into()).letters(), row + 1);
            let words = keypad::words_formula(&Address::C4.to_string());
            let rule =
                format!(r#"=AND({picked}<>"",ISNUMBER(FIND(" "&{picked}&" "," "&{words}&" ")))"#);
            let lit = Format::new().set_background_color(theme::AMBER);
            let last = self.shape.size() - 1;
            let rule = ConditionalFormatFormula::new().set_rule(rule.as_str()).set_format(lit);
            sheet.add_conditional_format(
                TOP,
                LEFT,
                TOP + last as u32,
                LEFT + last as u16,
                &rule,
            )?;
        }
        Ok(())
    }
}

/// Sizes the margin, the title rows, a grid of square cells at C4 and the gap to its right.
pub(super) fn draw_frame(sheet: &mut Worksheet, shape: Shape, side: u32) -> Result<()> {
    let size = shape.size() as u16;
    draw_head(sheet)?;
    sheet.set_column_range_width_pixels(LEFT, LEFT + size - 1, side)?;
    sheet.set_column_width_pixels(LEFT + size, GAP)?;
    for row in TOP..TOP + u32::from(size) {
        sheet.set_row_height_pixels(row, side)?;
    }
    fit_to_paper(sheet, 1);
    Ok(())
}

/// Sizes what lies above and left of C4.
pub(super) fn draw_head(sheet: &mut Worksheet) -> Result<()> {
    sheet.set_screen_gridlines(false).set_column_range_width_pixels(0, LEFT - 1, 12)?;
    for (row, pixels) in (0..).zip([12, 32, 28]) {
        sheet.set_row_height_pixels(row, pixels)?;
    }
    Ok(())
}

/// The cells of a grid whose top left corner is in column C of the row `top`.
pub(super) fn tiles(
    shape: Shape,
    top: u32,
    mut tile: impl FnMut(Cell) -> (Tile, Value),
) -> impl Iterator<Item = package::Cell> {
    shape.cells().map(move |cell| {
        let (look, value) = tile(cell);
        let (row, column) = offset((top, LEFT), shape, cell);
        package::Cell { row, column, format: look.number(Edges::of(shape, cell)), value }
    })
}

/// The names of the rows left of a grid at row `top`, and those of the columns below it. Messages
/// speak of the user's own sheet, where the grid may stand elsewhere than here.
pub(super) fn axes(naming: &Naming, top: u32) -> impl Iterator<Item = package::Cell> {
    let size = naming.shape.size();
    (0..size).flat_map(move |index| {
        let (row, column) = match &naming.placement {
            Some(at) => {
                let first = Address::new(at.rows[index], at.columns[index]);
                ((first.row + 1).to_string(), first.letters())
            }
            None => (format!("r{}", index + 1), format!("c{}", index + 1)),
        };
        // The space keeps a row's number from being flagged as a number stored as text.
        [
            text(top + index as u32, LEFT - 1, Ink::Axis, row + keypad::SPACE),
            text(top + size as u32, LEFT + index as u16, Ink::Axis, column),
        ]
    })
}

/// The row and column of `cell` in a grid with this top left corner.
pub(super) fn offset((top, left): (u32, u16), shape: Shape, cell: Cell) -> (u32, u16) {
    (top + shape.row_of(cell) as u32, left + shape.column_of(cell) as u16)
}

/// `One solution · 29 givens · from Sheet1!C4:K12`, with `lead` in the first place.
pub(super) fn subtitle(lead: Option<String>, report: &Report) -> String {
    let givens = report.puzzle().map(|puzzle| plural(puzzle.givens(), "given"));
    let source = report.location().map(|location| format!("from {location}"));
    [lead, givens, source].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A digit for the legend. It is text, so that no sum or reader takes it for part of the grid.
pub(super) fn sample() -> Value {
    Value::Text("\u{a0}4\u{a0}".into())
}

fn symbols(shape: Shape, notation: Notation) -> Vec<&'static str> {
    shape.digits().iter().map(|digit| notation.symbol(digit)).collect()
}
