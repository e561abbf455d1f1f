//! OpenDocument spreadsheets, streamed.
//!
//! calamine fills out every ods sheet to a rectangle as it opens the file, so that one value in a
//! far corner takes gigabytes, and it drops borders and merged cells. Hence this reader.

use std::collections::HashMap;
use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::formatting::{Formatting, Look, Merge, Weight};
use super::limits::Budget;
use super::sheet::{Content, SheetBuilder, shorten};
use super::workbook::{Contents, Tab};
use super::xml::{attribute, attributes};
use super::{Error, Sheet, Value, date};
use crate::grid::Address;

/// Formatting that repeats more often than this covers whole rows or columns, and draws no grid.
const LONGEST_DRAWN_RUN: u32 = 64;
/// The rows of LibreOffice's largest sheets.
const MOST_ROWS: u32 = 1 << 24;
/// A cell's text is cut here; the sheet keeps less still.
const LONGEST_TEXT: usize = 4096;

/// Reads the content of an ods file: its sheets and names, and each sheet's cells.
pub(super) fn read(
    content: impl BufRead,
    budget: &mut Budget,
) -> Result<(Contents, Vec<(Sheet, Formatting)>), Error> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().check_end_names = false;
    let mut parser =
        Parser { reader, styles: HashMap::new(), contents: Contents::default(), drawn: 0 };
    let (mut sheets, mut style, mut buffer) = (Vec::new(), String::new(), Vec::new());
    let mut is_whole = false;
    loop {
        let element = match parser.next(&mut buffer)? {
            Event::Start(element) => element,
            Event::End(end) => {
                is_whole |= end.local_name().as_ref() == "body";
                continue;
            }
            Event::Eof if is_whole => return Ok((parser.contents, sheets)),
            Event::Eof => return Err(cut_short()),
            _ => continue,
        };
        match element.local_name().as_ref() {
            "style" => style = attribute(&element, "name").unwrap_or_default(),
            "table-properties" | "table-cell-properties" => {
                budget.spend(WEIGHT_OF_A_NAME + style.len())?;
                parser.styles.insert(style.clone(), Style::of(&element));
            }
            "table" => {
                let name: String = attribute(&element, "name").unwrap_or_default();
                budget.spend(4 * WEIGHT_OF_A_NAME + name.len())?;
                let is_visible = !parser.style(&element, "style-name").is_hidden;
                parser.contents.tabs.push(Tab { name, is_visible, is_worksheet: true });
                sheets.push(parser.table(budget)?);
            }
            _ => parser.name(&element),
        }
    }
}

/// What keeping a style costs beyond its name, in bytes.
const WEIGHT_OF_A_NAME: usize = 64;

fn cut_short() -> Error {
    Error::Damaged("its content ends early".into())
}

#[derive(Clone, Copy, Default)]
struct Style {
    look: Look,
    is_hidden: bool,
}

impl Style {
    fn of(properties: &BytesStart) -> Self {
        let mut style = Self::default();
        let look = &mut style.look;
        for (key, value) in attributes(properties) {
            let weight = weight(&value);
            match key {
                "display" => style.is_hidden = value == "false",
                "background-color" if value != "transparent" => {
                    look.fill = crc32fast::hash(value.as_bytes()) as u16 | 1;
                }
                "border" => {
                    (look.left, look.right, look.top, look.bottom) =
                        (weight, weight, weight, weight)
                }
                "border-left" => look.left = weight,
                "border-right" => look.right = weight,
                "border-top" => look.top = weight,
                "border-bottom" => look.bottom = weight,
                _ => {}
            }
        }
        style
    }
}

/// Reads a border such as `0.74pt solid #000000`.
fn weight(border: &str) -> Weight {
    let width = border.split(' ').next().unwrap_or_default();
    let units = [("pt", 1.0), ("in", 72.0), ("cm", 28.35), ("mm", 2.835)];
    let points = units
        .into_iter()
        .find_map(|(unit, points)| Some(width.strip_suffix(unit)?.parse::<f32>().ok()? * points));
    match (width, points) {
        (_, Some(_)) if border.contains("double") => Weight::Thick,
        ("thick", _) | (_, Some(2.0..)) => Weight::Thick,
        ("medium", _) | (_, Some(1.2..)) => Weight::Medium,
        ("thin", _) | (_, Some(0.5..)) if border.contains("solid") => Weight::Thin,
        ("thin", _) | (_, Some(_)) => Weight::Faint,
        _ => Weight::None,
    }
}

/// Equal cells side by side in a row.
#[derive(Default)]
struct Run {
    column: u32,
    count: u32,
    number: Option<f64>,
    text: Option<String>,
    is_formula: bool,
    /// Missing where the column's look applies.
    look: Option<Look>,
    /// The rows and columns that the cell is merged over.
    span: (u32, u32),
}

impl Run {
    fn content(&self) -> Content<'_> {
        let text = || self.text.as_deref().map(Content::Text);
        self.number.map(Content::Number).or_else(text).unwrap_or(Content::Missing)
    }

    fn columns(&self) -> std::ops::Range<u32> {
        self.column..self.column + self.count
    }
}

struct Parser<R> {
    reader: Reader<R>,
    styles: HashMap<String, Style>,
    contents: Contents,
    /// How many cells have been looked at for their formatting.
    drawn: usize,
}

impl<R: BufRead> Parser<R> {
    fn next<'b>(&mut self, buffer: &'b mut Vec<u8>) -> Result<Event<'b>, Error> {
        buffer.clear();
        self.reader.read_event_into(buffer).map_err(Error::damaged)
    }

    fn style(&self, element: &BytesStart, key: &str) -> Style {
        let name: Option<String> = attribute(element, key);
        name.and_then(|name| self.styles.get(&name).copied()).unwrap_or_default()
    }

    /// Notes `element` if it defines a name.
    fn name(&mut self, element: &BytesStart) {
        let target = match element.local_name().as_ref() {
            "named-range" => attribute(element, "cell-range-address"),
            "named-expression" => attribute(element, "expression"),
            _ => None,
        };
        if self.contents.names.len() < 1 << 16 {
            self.contents.names.extend(target.and_then(|t| Some((attribute(element, "name")?, t))));
        }
    }

    fn table(&mut self, budget: &mut Budget) -> Result<(Sheet, Formatting), Error> {
        let (mut cells, mut formatting) = (SheetBuilder::new(budget), Formatting::default());
        // Where each run of columns ends, and its look.
        let mut columns: Vec<(u32, Look)> = Vec::new();
        let (mut runs, mut buffer, mut inner) = (Vec::<Run>::new(), Vec::new(), Vec::new());
        let (mut row, mut rows, mut column) = (0, 0, 0);
        loop {
            match self.next(&mut buffer)? {
                Event::Start(element) => match element.local_name().as_ref() {
                    "table-column" => {
                        let first = columns.last().map_or(0, |&(end, _)| end);
                        let count = attribute(&element, "number-columns-repeated").unwrap_or(1u32);
                        if first < Address::COLUMNS {
                            let look = self.style(&element, "default-cell-style-name").look;
                            columns.push((first + count.clamp(1, Address::COLUMNS), look));
                        }
                    }
                    "table-row" => {
                        rows = attribute(&element, "number-rows-repeated").unwrap_or(1u32);
                        column = 0;
                    }
                    "table-cell" | "covered-table-cell" => {
                        let run = self.cell(&element, column, &mut inner)?;
                        column += run.count;
                        runs.extend((run.count > 0).then_some(run));
                    }
                    // Drawings may hold tables of their own.
                    "shapes" => self.skip(&mut inner)?,
                    _ => self.name(&element),
                },
                Event::End(end) if end.local_name().as_ref() == "table-row" => {
                    let range = row..row + rows.min(MOST_ROWS - row);
                    row = range.end;
                    if rows <= LONGEST_DRAWN_RUN {
                        range
                            .clone()
                            .for_each(|row| self.draw(row, &runs, &columns, &mut formatting));
                    }
                    runs.retain(|run| run.is_formula || run.number.is_some() || run.text.is_some());
                    for row in range.take_while(|_| !runs.is_empty()) {
                        for run in &runs {
                            for column in run.columns() {
                                cells.put(
                                    Address::new(row, column),
                                    run.content(),
                                    run.is_formula,
                                )?;
                            }
                        }
                    }
                    runs.clear();
                }
                Event::End(end) if end.local_name().as_ref() == "table" => {
                    return Ok((cells.finish(), formatting));
                }
                Event::Eof => return Err(cut_short()),
                _ => {}
            }
        }
    }

    fn draw(&mut self, row: u32, runs: &[Run], columns: &[(u32, Look)], onto: &mut Formatting) {
        for run in runs {
            if self.drawn > 2 * Formatting::MOST {
                return;
            }
            if run.span > (1, 1) {
                let (rows, columns) = run.span;
                onto.merges.push(Merge { corner: Address::new(row, run.column), rows, columns });
            }
            // A long run may still begin with a grid's columns, whose look it takes.
            for column in run.columns().take(LONGEST_DRAWN_RUN as usize) {
                let default = || Some(columns.get(columns.partition_point(|c| c.0 <= column))?.1);
                onto.push(Address::new(row, column), run.look.or_else(default).unwrap_or_default());
                self.drawn += 1;
            }
        }
    }

    fn cell(&mut self, cell: &BytesStart, column: u32, buffer: &mut Vec<u8>) -> Result<Run, Error> {
        let mut run = Run { column, count: 1, span: (1, 1), ..Run::default() };
        let mut is_error = false;
        for (key, value) in attributes(cell) {
            match key {
                "number-columns-repeated" => run.count = value.parse().unwrap_or(1),
                "number-rows-spanned" => run.span.0 = value.parse().unwrap_or(1),
                "number-columns-spanned" => run.span.1 = value.parse().unwrap_or(1),
                "style-name" => {
                    run.look = Some(self.styles.get(&*value).copied().unwrap_or_default().look)
                }
                "formula" => run.is_formula = true,
                "value-type" => is_error |= value == "error",
                "value" => run.number = value.parse().ok(),
                "string-value" => run.text = Some(shorten(&value, LONGEST_TEXT).into()),
                "date-value" => {
                    if let Content::Number(days) = date::content(&value, date::OPEN_DOCUMENT_EPOCH)
                    {
                        run.number = Some(days);
                    }
                }
                _ => {}
            }
        }
        run.count = run.count.min(Address::COLUMNS - column);
        run.number = run.number.filter(|_| !is_error);
        if run.number.is_some() {
            self.skip(buffer)?;
        } else if let Some(text) = self.paragraphs(buffer)? {
            run.text = Some(text);
        }
        // Spaces cost the budget nothing, so they must not be repeated over a whole sheet.
        run.text.take_if(|text| !run.is_formula && Value::of_text(text) == Value::Empty);
        Ok(run)
    }

    /// The text of the cell that was just opened, without its comment.
    fn paragraphs(&mut self, buffer: &mut Vec<u8>) -> Result<Option<String>, Error> {
        let (mut text, mut depth) = (None::<String>, 0_u32);
        loop {
            let event = self.next(buffer)?;
            let mut add = |more: &str| {
                if let Some(text) = &mut text {
                    text.push_str(shorten(more, LONGEST_TEXT.saturating_sub(text.len())));
                }
            };
            match event {
                Event::Start(element) => {
                    match (depth, element.local_name().as_ref()) {
                        (0, "p") => {
                            add("\n");
                            text.get_or_insert_default();
                        }
                        (0, _) => {
                            self.skip(&mut Vec::new())?;
                            continue;
                        }
                        (_, "s" | "tab") => add(" "),
                        (_, "line-break") => add("\n"),
                        _ => {}
                    }
                    depth += 1;
                }
                Event::End(_) if depth == 0 => return Ok(text),
                Event::End(_) => depth -= 1,
                Event::Text(more) if depth > 0 => add(&more),
                Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                    Ok(Some(symbol)) => add(symbol.encode_utf8(&mut [0; 4])),
                    _ => add(resolve_predefined_entity(&entity).unwrap_or_default()),
                },
                Event::Eof => return Err(cut_short()),
                _ => {}
            }
        }
    }

    /// Passes over the element that was just opened.
    fn skip(&mut self, buffer: &mut Vec<u8>) -> Result<(), Error> {
        let mut depth = 1_u32;
        while depth > 0 {
            match self.next(buffer)? {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                Event::Eof => return Err(cut_short()),
                _ => {}
            }
        }
        Ok(())
    }
}
