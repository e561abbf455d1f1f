//! The looks and merged cells of an xlsx worksheet.

use std::collections::HashMap;
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};

use super::styles::{self, RunFont};
use crate::grid::Address;
use crate::read::archive::Archive;
use crate::read::excel::{Colours, Links, Styles};
use crate::read::xml::{self, attribute, attributes, elements, events, flag};
use crate::read::{Damage, Error, Formatting, Look, Reference};

/// What the sheets of one workbook share.
pub(super) struct LookReader {
    /// Each sheet's part, by the sheet's name.
    parts: HashMap<String, String>,
    styles: Styles,
    colours: Colours,
    /// The font of each shared string. Empty if none is rich text.
    string_fonts: Vec<RunFont>,
}

/// The cell whose element is open.
struct OpenCell {
    at: Address,
    look: Look,
    is_shared_string: bool,
    run: RunFont,
}

impl LookReader {
    pub(super) fn new(archive: &mut Archive) -> Result<Self, Error> {
        let links = Links::read(archive)?;
        let workbook = archive.text(&links.workbook)?;
        let parts = elements(&workbook, "sheet").filter_map(|sheet| {
            let link = links.get(&attribute::<String>(&sheet, "id")?)?;
            Some((attribute(&sheet, "name")?, link.part.clone()))
        });
        let mut colours = Colours::with_theme(archive, &links);
        // Some writers have these parts under their usual names without linking to them.
        let mut text = |kind, usual| archive.text(links.of_kind(kind).unwrap_or(usual));
        let styles = styles::read(&text("styles", "styles.xml").unwrap_or_default(), &mut colours);
        let strings = text("sharedStrings", "sharedstrings.xml").unwrap_or_default();
        let string_fonts = string_fonts(&strings, &colours);
        Ok(Self { parts: parts.collect(), styles, colours, string_fonts })
    }

    pub(super) fn read(
        &self,
        archive: &mut Archive,
        sheet: &str,
        rows: Range<u32>,
    ) -> Result<Formatting, Error> {
        let part = self.parts.get(sheet).ok_or(Damage::Structure)?;
        let mut reader = xml::stream(archive.xml(part, archive.limits().unpacked())?);
        let (mut builder, mut buffer) = (self.styles.builder(rows), Vec::new());
        // Rows and cells that do not say where they are follow the last one.
        let (mut next, mut open) = (Address::new(0, 0), None::<OpenCell>);
        loop {
            buffer.clear();
            let event = reader.read_event_into(&mut buffer).map_err(Error::damaged)?;
            match (&event, &mut open) {
                (Event::Eof, _) => break,
                (Event::End(end), Some(cell)) if end.local_name().as_ref() == "c" => {
                    builder
                        .cell(cell.at, Look { font: cell.run.over(cell.look.font), ..cell.look });
                    next.column = cell.at.column.saturating_add(1);
                    open = None;
                }
                (Event::Text(number), Some(cell)) if cell.is_shared_string => {
                    let font =
                        number.trim().parse().ok().and_then(|i| self.string_fonts.get::<usize>(i));
                    cell.run = font.copied().unwrap_or(cell.run);
                }
                (_, Some(cell)) => cell.run.follow(&event, &self.colours),
                (Event::End(end), None) if end.local_name().as_ref() == "row" => {
                    next = Address::new(next.row.saturating_add(1), 0);
                }
                (Event::Start(element), None) => match element.local_name().as_ref() {
                    "c" => open = Some(self.open_cell(element, next)),
                    "row" => {
                        next.row = line(element, "r").unwrap_or(next.row);
                        if builder.is_done_at(next.row) {
                            break;
                        } else if flag(element, "customFormat") == Some(true) {
                            builder.row(next.row, self.look(element, "s"));
                        }
                    }
                    "col" => {
                        if let Some((first, last)) = line(element, "min").zip(line(element, "max"))
                        {
                            builder.columns(first, last, self.look(element, "style"));
                        }
                    }
                    "mergeCell" => {
                        let range = attribute::<String>(element, "ref").unwrap_or_default();
                        if let Some(range) = Reference::parse(&range) {
                            builder.merge(range.into());
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        Ok(builder.finish())
    }

    fn look(&self, element: &BytesStart, key: &str) -> Look {
        self.styles.look(attribute(element, key).unwrap_or(0))
    }

    fn open_cell(&self, element: &BytesStart, mut at: Address) -> OpenCell {
        let (mut format, mut is_shared_string) = (0, false);
        for (key, value) in attributes(element) {
            match key {
                "r" => at = Address::parse(&value).unwrap_or(at),
                "s" => format = value.parse().unwrap_or(0),
                "t" => is_shared_string = value == "s",
                _ => {}
            }
        }
        OpenCell { at, look: self.styles.look(format), is_shared_string, run: RunFont::default() }
    }
}

/// The index of the row or column that an attribute counts from 1.
fn line(element: &BytesStart, key: &str) -> Option<u32> {
    attribute::<u32>(element, key)?.checked_sub(1)
}

fn string_fonts(xml: &str, colours: &Colours) -> Vec<RunFont> {
    let mut fonts = Vec::<RunFont>::new();
    for event in events(if xml.contains("rPr") { xml } else { "" }) {
        match (&event, fonts.last_mut()) {
            (Event::Start(element), _) if element.local_name().as_ref() == "si" => {
                fonts.push(RunFont::default());
            }
            (_, Some(font)) => font.follow(&event, colours),
            _ => {}
        }
    }
    fonts
}
