//! The Steps sheet: a table of the path by logic, then a picture of each step beyond a single.

use super::grid_sheet::{GAP, LABEL_WIDTH, LEFT, TOP, headed_canvas, rating_suffix, subtitle};
use super::keypad::Keys;
use super::kind::{Kind, Sheet};
use super::placed_grid::{PlacedGrid, Square};
use super::table::HEADING_HEIGHT;
use super::theme;
use super::wrapping::{LINE_HEIGHT, MAX_LINES, line_count, line_length, split};
use crate::grid::{Address, Cell, Digit, DigitSet, Naming, Rules, plural};
use crate::logic::Step;
use crate::page::{Area, Canvas, Scale, Style, Value};
use crate::report::Report;

/// A picture takes columns C to K, and its caption stands in this one.
const CAPTION: u32 = LEFT + 10;
const CAPTION_WIDTH: u32 = 300;

/// The table shares the pictures' columns, so its own are merged: heading, first and last column.
const COLUMNS: [(&str, u32, u32); 4] = [
    ("Step", LEFT, LEFT),
    ("Technique", LEFT + 1, LEFT + 3),
    ("Rating", LEFT + 4, LEFT + 4),
    ("Explanation", LEFT + 5, CAPTION),
];

const PICTURES_PER_PAGE: usize = 2;
/// At this scale the columns fit the width of A4, and two pictures the height of Letter.
const PRINT_PERCENT: u16 = 72;

const KEY: &str = "Amber: the pattern, its digits bold. Struck through: removed. Green: placed.";

pub(crate) fn steps(report: &Report) -> Sheet<'static> {
    let lead = plural(report.steps().len(), "step") + &rating_suffix(report);
    let mut canvas = headed_canvas(Kind::Steps.title(), subtitle(Some(lead), report), LABEL_WIDTH);
    let rules = Rules::classic(report.naming.shape);
    let grid = PlacedGrid { rules, notation: report.naming.notation, corner: Address::C4 };
    let side = grid.keypad().side();
    canvas.layout.set_widths(LEFT..LEFT + grid.size(), side);
    canvas.layout.set_width(CAPTION - 1, GAP);
    canvas.layout.set_width(CAPTION, CAPTION_WIDTH);

    let mut writer = Writer { canvas, grid, naming: &report.naming, row: TOP, side };
    writer.table(report.steps());
    writer.pictures(report.steps());
    Sheet { kind: Kind::Steps, page: writer.canvas.finish(Kind::Steps.title()) }
}

/// Works down the sheet.
struct Writer<'a> {
    canvas: Canvas,
    grid: PlacedGrid<'a>,
    naming: &'a Naming,
    /// The first row that is still free.
    row: u32,
    /// The side of a picture's cells, in pixels.
    side: u32,
}

impl Writer<'_> {
    fn table(&mut self, steps: &[Step]) {
        let headings = COLUMNS.map(|(heading, ..)| heading.into());
        self.table_row(theme::COLUMN_HEAD, theme::COLUMN_HEAD, headings, HEADING_HEIGHT);
        let width = 4 * self.side + GAP + CAPTION_WIDTH;
        for (number, step) in (1..).zip(steps) {
            let style = if step.needs_picture() { theme::RULED_BOLD } else { theme::RULED };
            let mut facts = [
                Value::Integer(number),
                step.technique().to_owned().into(),
                step.rating().to_string().into(),
            ];
            let name_lines = line_count(step.technique(), 3 * self.side - 20);
            // A long chain goes on in further rows, since a row's height is limited.
            for part in split(step.text(), line_length(width) * MAX_LINES as usize) {
                let height = line_count(part, width).max(name_lines) * LINE_HEIGHT + 3;
                let [a, b, c] = std::mem::replace(&mut facts, [const { Value::Blank }; 3]);
                self.table_row(style, theme::RULED, [a, b, c, part.to_owned().into()], height);
            }
        }
        let table = Area { first: Address::C4, last: Address::new(self.row, CAPTION) };
        self.canvas.layout.digits_as_text = Some(table);
    }

    fn table_row(&mut self, facts: Style, words: Style, values: [Value; 4], height: u32) {
        self.canvas.layout.set_height(self.row, height);
        for ((_, first, last), value) in COLUMNS.into_iter().zip(values) {
            let area = Area::new(Address::new(self.row, first), 1, last - first + 1);
            self.canvas.put_merged(area, if last == CAPTION { words } else { facts }, value);
        }
        self.row += 1;
    }

    fn pictures(&mut self, steps: &[Step]) {
        let steps = (1..).zip(steps);
        let pictured = steps.filter(|(_, step)| step.needs_picture());
        let mut breaks = Vec::new();
        self.row += 1;
        for (index, (number, step)) in pictured.enumerate() {
            if index % PICTURES_PER_PAGE == 0 {
                breaks.push(self.row);
            }
            self.picture(number, step);
        }
        self.canvas.layout.print.scale = Scale::Fixed { percent: PRINT_PERCENT, breaks };
    }

    fn picture(&mut self, number: usize, step: &Step) {
        let canvas = &mut self.canvas;
        let heading = format!("Step {number}: {} ({})", step.technique(), step.rating());
        canvas.layout.set_height(self.row, 28);
        canvas.put(Address::new(self.row, LEFT), theme::HEADING, heading);
        let (top, size) = (self.row + 1, self.grid.size());
        let grid = PlacedGrid { corner: Address::new(top, LEFT), ..self.grid };
        canvas.layout.set_heights(top..top + size, self.side);
        grid.draw(canvas, |cell| square(step, cell));
        grid.draw_labels(canvas, self.naming);

        let room = line_length(CAPTION_WIDTH) * ((size - 1) * self.side / LINE_HEIGHT - 3) as usize;
        let caption = match split(step.text(), room).next() {
            Some(start) if start.len() < step.text().len() => {
                format!("{start} … (The table has the rest.)")
            }
            _ => step.text().to_owned(),
        };
        let beside = Area::new(Address::new(top, CAPTION), size - 1, 1);
        canvas.put_merged(beside, theme::PARAGRAPH, caption);
        canvas.put(Address::new(top + size - 1, CAPTION), theme::LEGEND, KEY);
        // Past the grid, the names of its columns, and a gap.
        self.row = top + size + 2;
    }
}

/// A cell of the picture of `step`.
fn square(step: &Step, cell: Cell) -> Square {
    let position = step.position();
    if let digit @ Some(_) = position.digit(cell) {
        return Square::digit(theme::GIVEN, digit);
    }
    let here = |pairs: &[(Cell, Digit)]| -> DigitSet {
        pairs.iter().filter(|(at, _)| *at == cell).map(|&(_, digit)| digit).collect()
    };
    let (struck, placed) = (here(step.removals()), here(step.placements()));
    let pattern = step.pattern().iter().find(|(at, _)| *at == cell).map(|&(_, digits)| digits);
    let style = match pattern {
        _ if !placed.is_empty() => theme::HIDDEN_SINGLE,
        Some(_) => theme::PATTERN,
        None if !struck.is_empty() => theme::TARGET,
        None => theme::KEYPAD,
    };
    let bold = if placed.is_empty() { pattern.unwrap_or_default() } else { placed };
    Square::keypad(style, Keys { bold, struck, ..Keys::plain(position.candidates(cell)) })
}
