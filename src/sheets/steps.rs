//! The Steps sheet: a table of the path by logic, then a picture of each step beyond a single.

use rust_xlsxwriter::{Format, IgnoreError, Worksheet};

use super::Result;
use super::board::{self, AXIS_WIDTH, GAP, LEFT, TOP, axes, subtitle, tiles};
use super::keypad::{self, Keypad};
use super::page::{Kind, LINE, MAX_LINES, Page, draw_form, line_length, lines, text};
use super::theme::{Ink, Tile};
use super::workbook::{digit_value, print_at};
use crate::grid::{self, DigitSet, Notation, Shape, plural};
use crate::logic::{Position, Step};
use crate::package::{Cell, Value};
use crate::report::Report;

/// A picture takes columns C to K, and its caption stands in this one.
const CAPTION: u16 = LEFT + 10;
const CAPTION_WIDTH: u32 = 300;

/// The table shares the pictures' columns, so its own are merged: heading, first and last column.
const COLUMNS: [(&str, u16, u16); 4] = [
    ("Step", LEFT, LEFT),
    ("Technique", LEFT + 1, LEFT + 3),
    ("Rating", LEFT + 4, LEFT + 4),
    ("Explanation", LEFT + 5, CAPTION),
];

const PICTURES_PER_PAGE: usize = 2;
/// At this scale the columns fit the width of A4, and two pictures the height of Letter.
const PRINT_PERCENT: u16 = 72;

const KEY: &str = "Amber: the pattern, its digits bold. Struck through: removed. Green: placed.";

pub(crate) fn steps(report: &Report) -> Result<Page<'static>> {
    let mut lead = plural(report.steps().len(), "step");
    if let Some(rating) = report.rating() {
        lead.push_str(&format!(" · rated {rating}, {}", rating.level()));
    }
    let mut cells = vec![
        text(TOP - 2, LEFT, Ink::Title, Kind::Steps.title()),
        text(TOP - 1, LEFT, Ink::Subtitle, subtitle(Some(lead), report)),
    ];
    let side = keypad::side(Shape::CLASSIC, Notation::Numbers);
    let form = draw_form(|sheet| {
        board::draw_head(sheet)?;
        sheet.set_column_width_pixels(LEFT - 1, AXIS_WIDTH)?;
        sheet.set_column_range_width_pixels(LEFT, LEFT + 8, side)?;
        sheet.set_column_width_pixels(CAPTION - 1, GAP)?;
        sheet.set_column_width_pixels(CAPTION, CAPTION_WIDTH)?;
        print_at(sheet, PRINT_PERCENT);
        let mut writer = Writer { sheet, cells: &mut cells, row: TOP, side };
        writer.table(report.steps())?;
        writer.pictures(report)
    })?;
    Ok(Page::new(Kind::Steps, form, cells))
}

/// Works down the sheet, laying out the form and gathering its cells.
struct Writer<'a> {
    sheet: &'a mut Worksheet,
    cells: &'a mut Vec<Cell>,
    row: u32,
    side: u32,
}

impl Writer<'_> {
    fn table(&mut self, steps: &[Step]) -> Result<()> {
        let headings = COLUMNS.map(|(heading, ..)| Value::Text(heading.into()));
        self.table_row(Ink::ColumnHead, Ink::ColumnHead, headings, 24)?;
        let width = 4 * self.side + GAP + CAPTION_WIDTH;
        for (number, step) in (1..).zip(steps) {
            let ink = if step.position.is_some() { Ink::RuledStrong } else { Ink::Ruled };
            let mut facts = [
                Value::Integer(number),
                Value::Text(step.technique().to_owned().into()),
                Value::Text(step.rating().to_string().into()),
            ];
            // A long chain goes on in further rows, since a row's height is limited.
            for part in split(step.text(), line_length(width) * MAX_LINES as usize) {
                let lines = lines(part, width).max(lines(step.technique(), 3 * self.side - 20));
                let [a, b, c] = std::mem::replace(&mut facts, [const { Value::Blank }; 3]);
                let values = [a, b, c, Value::Text(part.to_owned().into())];
                self.table_row(ink, Ink::Ruled, values, lines * LINE + 3)?;
            }
        }
        self.sheet.ignore_error_range(
            TOP,
            LEFT,
            self.row,
            CAPTION,
            IgnoreError::NumberStoredAsText,
        )?;
        Ok(())
    }

    fn table_row(&mut self, facts: Ink, words: Ink, values: [Value; 4], pixels: u32) -> Result<()> {
        let row = self.row;
        self.sheet.set_row_height_pixels(row, pixels)?;
        for ((_, first, last), mut value) in COLUMNS.into_iter().zip(values) {
            if first < last {
                self.sheet.merge_range(row, first, row, last, "", &Format::new())?;
            }
            let format = if last == CAPTION { words } else { facts }.number();
            for column in first..=last {
                let value = std::mem::replace(&mut value, Value::Blank);
                self.cells.push(Cell { row, column, format, value });
            }
        }
        self.row += 1;
        Ok(())
    }

    fn pictures(&mut self, report: &Report) -> Result<()> {
        let steps = (1..).zip(report.steps());
        let pictured = steps.filter_map(|(number, it)| Some((number, it, it.position.as_deref()?)));
        let mut breaks = Vec::new();
        self.row += 1;
        for (index, (number, step, position)) in pictured.enumerate() {
            if index % PICTURES_PER_PAGE == 0 {
                breaks.push(self.row);
            }
            self.cells.extend(axes(&report.naming, self.row + 1));
            self.picture(number, step, position)?;
            // Past the columns' names, and a gap.
            self.row += 2;
        }
        self.sheet.set_page_breaks(&breaks)?;
        Ok(())
    }

    fn picture(&mut self, number: usize, step: &Step, position: &Position) -> Result<()> {
        let heading = format!("Step {number}: {} ({})", step.technique(), step.rating());
        self.sheet.set_row_height_pixels(self.row, 28)?;
        self.cells.push(text(self.row, LEFT, Ink::Heading, heading));
        let top = self.row + 1;
        self.row = top + 9;
        for row in top..self.row {
            self.sheet.set_row_height_pixels(row, self.side)?;
        }
        self.cells.extend(tiles(Shape::CLASSIC, top, |cell| tile(step, position, cell)));

        let room = line_length(CAPTION_WIDTH) * (8 * self.side / LINE - 3) as usize;
        let caption = match split(step.text(), room).next() {
            Some(start) if start.len() < step.text().len() => {
                format!("{start} … (The table has the rest.)")
            }
            _ => step.text().to_owned(),
        };
        self.sheet.merge_range(top, CAPTION, top + 7, CAPTION, "", &Format::new())?;
        self.cells.push(text(top, CAPTION, Ink::Paragraph, caption));
        self.cells.push(text(top + 8, CAPTION, Ink::Legend, KEY));
        Ok(())
    }
}

fn tile(step: &Step, position: &Position, cell: grid::Cell) -> (Tile, Value) {
    if let digit @ Some(_) = position.grid.get(cell) {
        return (Tile::Given, digit_value(digit, Notation::Numbers));
    }
    let here = |pairs: &[(grid::Cell, grid::Digit)]| -> DigitSet {
        pairs.iter().filter(|(at, _)| *at == cell).map(|&(_, digit)| digit).collect()
    };
    let (removed, placed) = (here(step.removals()), here(step.placements()));
    let pattern = step.pattern.iter().find(|(at, _)| *at == cell).map(|&(_, digits)| digits);
    let look = match pattern {
        _ if !placed.is_empty() => Tile::HiddenSingle,
        Some(_) => Tile::Pattern,
        None if !removed.is_empty() => Tile::Target,
        None => Tile::Keypad,
    };
    let strong = if placed.is_empty() { pattern.unwrap_or_default() } else { placed };
    let ink = |digit| match digit {
        _ if removed.contains(digit) => Ink::StruckMark,
        _ if strong.contains(digit) => Ink::StrongMark,
        _ => Ink::Mark,
    };
    let keypad = Keypad::new(Shape::CLASSIC, Notation::Numbers);
    (look, keypad.runs(position.candidates[cell.index()], Ink::Mark, ink))
}

/// `text` in parts of at most `length` bytes, cut at spaces.
fn split(mut text: &str, length: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let spaces = text.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= length);
        let end = spaces.last().filter(|_| text.len() > length).unwrap_or(text.len());
        let (part, rest) = text.split_at(end);
        text = rest.trim_start();
        (!part.is_empty()).then_some(part)
    })
}
