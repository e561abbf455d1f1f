//! The plan that every sheet with one grid shares: a title and a subtitle, the grid at C4, a legend
//! to its right and notes below.

use super::kind::{Kind, Sheet};
use super::placed_grid::{PlacedGrid, Square};
use super::wrapping::{LINE_HEIGHT, line_count};
use super::{keypad, theme};
use crate::grid::{Address, Cell, Rules, plural};
use crate::page::{Area, Borders, Canvas, Highlight, Picker, Style, Value};
use crate::report::Report;

/// The grid's top row and left column.
pub(super) const TOP: u32 = Address::C4.row;
pub(super) const LEFT: u32 = Address::C4.column;

/// The side of a cell that holds one digit, in pixels.
const DIGIT_SIDE: u32 = 48;
/// The width of the column between a grid and what stands beside it.
pub(super) const GAP: u32 = 24;
/// The width of column A, and of column B where it is empty.
pub(super) const MARGIN: u32 = 12;
/// The width of column B where it names the grid's rows.
pub(super) const LABEL_WIDTH: u32 = 36;
const LEGEND_WIDTH: u32 = 230;

/// A digit for the legend. It is text, so that no sum or reader takes it for part of the grid.
pub(super) const SAMPLE: &str = "\u{a0}4\u{a0}";

/// A line of the legend: a cell's style, what the cell shows, and what that means.
pub(super) type LegendLine = (Style, &'static str, &'static str);

pub(super) struct GridSheet {
    pub kind: Kind,
    pub subtitle: String,
    pub legend: Vec<LegendLine>,
    /// Paragraphs below the grid, each group under its heading.
    pub notes: Vec<(&'static str, Vec<String>)>,
    /// Whether cells have room for a keypad. A picker that lights up one digit comes with it.
    pub has_keypads: bool,
    /// Whether the margins name the rows and columns as the user's own sheet does.
    pub has_labels: bool,
}

impl GridSheet {
    /// A sheet of digits with nothing round its grid.
    pub(super) fn new(kind: Kind, subtitle: String) -> Self {
        let (legend, notes) = Default::default();
        Self { kind, subtitle, legend, notes, has_keypads: false, has_labels: false }
    }

    pub(super) fn draw(
        self,
        report: &Report,
        square: impl FnMut(Cell) -> Square,
    ) -> Sheet<'static> {
        let rules = Rules::classic(report.naming.shape);
        let grid = PlacedGrid { rules, notation: report.naming.notation, corner: Address::C4 };
        let side = if self.has_keypads { grid.keypad().side() } else { DIGIT_SIDE };
        let margin = if self.has_labels { LABEL_WIDTH } else { MARGIN };
        let mut canvas = headed_canvas(self.kind.title(), self.subtitle, margin);
        size_grid(&mut canvas, grid, side);
        grid.draw(&mut canvas, square);
        if self.has_labels {
            grid.draw_labels(&mut canvas, &report.naming);
        }

        let mut at = Address::new(TOP, LEFT + grid.size() + 1);
        canvas.layout.set_width(at.column, side);
        canvas.layout.set_width(at.column + 1, LEGEND_WIDTH);
        for line in self.legend {
            draw_legend_line(&mut canvas, at, line);
            at.row += 1;
        }
        if self.has_keypads {
            draw_picker(&mut canvas, at, grid);
        }

        let width = (grid.size() + 1) * side + GAP + LEGEND_WIDTH;
        let first_note = Area::new(Address::new(TOP + grid.size() + 1, LEFT), 1, grid.size() + 3);
        let height = grid.size() * side + draw_notes(&mut canvas, first_note, width, self.notes);
        canvas.layout.print.is_landscape = height < width;
        Sheet { kind: self.kind, page: canvas.finish(self.kind.title()) }
    }
}

/// A canvas with all that lies above and left of C4. `margin` is the width of column B.
pub(super) fn headed_canvas(title: &'static str, subtitle: String, margin: u32) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.layout.hides_gridlines = true;
    canvas.layout.set_width(0, MARGIN);
    canvas.layout.set_width(1, margin);
    for (row, pixels) in (0..).zip([MARGIN, 32, 28]) {
        canvas.layout.set_height(row, pixels);
    }
    canvas.put(Address::new(TOP - 2, LEFT), theme::TITLE, title);
    canvas.put(Address::new(TOP - 1, LEFT), theme::SUBTITLE, subtitle);
    canvas
}

/// Makes the cells of `grid` squares of `side` pixels, with a gap to their right.
pub(super) fn size_grid(canvas: &mut Canvas, grid: PlacedGrid, side: u32) {
    let Area { first, last } = grid.area();
    canvas.layout.set_widths(first.column..last.column + 1, side);
    canvas.layout.set_width(last.column + 1, GAP);
    canvas.layout.set_heights(first.row..last.row + 1, side);
}

fn draw_legend_line(canvas: &mut Canvas, at: Address, (style, sample, meaning): LegendLine) {
    let value = if sample.is_empty() { Value::Blank } else { sample.into() };
    canvas.put(at, style.within(Borders::all(theme::THIN_LINE)), value);
    canvas.put(Address::new(at.row, at.column + 1), theme::LEGEND, meaning);
}

fn draw_picker(canvas: &mut Canvas, at: Address, grid: PlacedGrid) {
    draw_legend_line(canvas, at, (theme::PICKER, "", "Pick a digit here to light up its cells"));
    let choices = grid.rules.shape().digits().iter().map(|it| grid.notation.symbol(it)).collect();
    canvas.layout.picker = Some(Picker { at, choices });
    let picked = format!("${}${}", at.letters(), at.row + 1);
    let words = keypad::words_formula(grid.corner);
    let is_lit = format!(r#"AND({picked}<>"",ISNUMBER(FIND(" "&{picked}&" "," "&{words}&" ")))"#);
    canvas.layout.highlights.push(Highlight::filling(grid.area(), is_lit, theme::AMBER));
}

/// Draws each heading and paragraph in a merged row `width` pixels wide, from `row` down. Returns
/// the height of them all.
pub(super) fn draw_notes(
    canvas: &mut Canvas,
    mut row: Area,
    width: u32,
    notes: Vec<(&'static str, Vec<String>)>,
) -> u32 {
    let mut total = 0;
    for (heading, paragraphs) in notes.into_iter().filter(|(_, it)| !it.is_empty()) {
        let paragraphs = paragraphs.into_iter().map(|it| (theme::PARAGRAPH, it));
        for (style, text) in [(theme::HEADING, heading.to_owned())].into_iter().chain(paragraphs) {
            let height = line_count(&text, width) * LINE_HEIGHT + 5;
            canvas.layout.set_height(row.first.row, height);
            canvas.put_merged(row, style, text);
            (row.first.row, row.last.row) = (row.first.row + 1, row.last.row + 1);
            total += height;
        }
    }
    total
}

/// `One solution · 29 givens · from Sheet1!C4:K12`, with `lead` in the first place.
pub(super) fn subtitle(lead: Option<String>, report: &Report) -> String {
    let givens = report.puzzle().map(|puzzle| plural(puzzle.givens(), "given"));
    let source = report.location().map(|location| format!("from {location}"));
    [lead, givens, source].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// ` · rated 7.2, extreme`, or nothing.
pub(super) fn rating_suffix(report: &Report) -> String {
    report.rating().map(|it| format!(" · rated {it}, {}", it.level())).unwrap_or_default()
}
