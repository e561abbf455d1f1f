//! The cell formats of an xlsx workbook, and the fonts of its rich text.

use quick_xml::events::{BytesStart, Event};

use crate::read::excel::{Colour, Colours, Fill, Styles};
use crate::read::look::Border;
use crate::read::xml::{attribute, attributes, elements, events, flag};
use crate::read::{Font, Look, Rgb};

/// The lists of a styles part that looks are made from. The others hold elements of the same names.
const LISTS: [&str; 5] = ["fonts", "fills", "borders", "cellStyleXfs", "cellXfs"];

/// Reads a styles part as far as it can be read, and takes its palette into `colours`.
pub(super) fn read(xml: &str, colours: &mut Colours) -> Styles {
    // The palette comes after the fonts and fills that use it.
    if xml.contains("indexedColors") {
        let palette = elements(xml, "rgbColor").map(|it| attribute::<String>(&it, "rgb"));
        let palette = palette.map(|it| it.as_deref().and_then(Rgb::parse).unwrap_or(Rgb::BLACK));
        colours.set_palette(0, palette);
    }
    let (mut lists, mut list) = (Lists::default(), None);
    for event in events(xml) {
        match (&event, list) {
            (Event::End(end), _) if end.local_name().as_ref() == "cellXfs" => break,
            (Event::End(end), _) if Some(end.local_name().as_ref()) == list => list = None,
            (Event::Start(element), Some(list)) => lists.add(list, element, colours),
            (Event::Start(element), None) => {
                list = LISTS.into_iter().find(|&name| name == element.local_name().as_ref());
            }
            _ => {}
        }
    }
    lists.styles
}

#[derive(Default)]
struct Lists {
    styles: Styles,
    fills: Vec<Fill>,
    borders: Vec<[Border; 4]>,
    /// The looks of named styles, from which a cell format takes what it does not say itself.
    parents: Vec<Look>,
}

impl Lists {
    fn add(&mut self, list: &str, element: &BytesStart, colours: &Colours) {
        let name = element.local_name();
        let text = |key| attribute::<String>(element, key).unwrap_or_default();
        match (list, name.as_ref()) {
            ("fonts", "font") => self.styles.fonts.push(Font::default()),
            ("fonts", _) => {
                if let Some(font) = self.styles.fonts.last_mut() {
                    set_font_property(font, element, colours);
                }
            }
            ("fills", "fill") => self.fills.push(Fill::default()),
            ("fills", name) => match (name, self.fills.last_mut()) {
                ("patternFill", Some(it)) => it.pattern = Fill::pattern_named(&text("patternType")),
                ("fgColor", Some(fill)) => fill.foreground = colour(element, colours),
                ("bgColor", Some(fill)) => fill.background = colour(element, colours),
                ("color", Some(fill)) => fill.add_stop(colour(element, colours)),
                _ => {}
            },
            ("borders", "border") => self.borders.push(Default::default()),
            ("borders", name) => {
                let side = match (name, self.borders.last_mut()) {
                    ("left" | "start", Some([side, ..]))
                    | ("right" | "end", Some([_, side, ..]))
                    | ("top", Some([.., side, _]))
                    | ("bottom", Some([.., side])) => side,
                    _ => return,
                };
                *side = Border::named(&text("style"));
            }
            (_, "xf") => {
                let look = self.look(element);
                self.formats(list).push(look);
            }
            (_, "protection") => {
                if let Some(look) = self.formats(list).last_mut() {
                    look.is_locked = flag(element, "locked").unwrap_or(true);
                }
            }
            _ => {}
        }
    }

    fn formats(&mut self, list: &str) -> &mut Vec<Look> {
        if list == "cellXfs" { &mut self.styles.looks } else { &mut self.parents }
    }

    fn look(&self, format: &BytesStart) -> Look {
        let parent = attribute(format, "xfId").and_then(|id: usize| self.parents.get(id));
        let plain = Look { font: self.styles.font(0), ..Look::default() };
        let mut look = parent.copied().unwrap_or(plain);
        for (key, value) in attributes(format) {
            let id = value.parse().unwrap_or(usize::MAX);
            match key {
                "fontId" => look.font = self.styles.font(id),
                "fillId" => look.fill = self.fills.get(id).and_then(|fill| fill.seen()),
                "borderId" => {
                    look = look.with_borders(self.borders.get(id).copied().unwrap_or_default());
                }
                "applyProtection" => look.is_locked |= value == "1" || value == "true",
                _ => {}
            }
        }
        look
    }
}

fn set_font_property(font: &mut Font, property: &BytesStart, colours: &Colours) {
    match property.local_name().as_ref() {
        "b" => font.is_bold = flag(property, "val").unwrap_or(true),
        "i" => font.is_italic = flag(property, "val").unwrap_or(true),
        "sz" => font.size = attribute(property, "val").map_or(font.size, Font::size_of),
        "color" => font.colour = colour(property, colours).unwrap_or(Rgb::BLACK),
        _ => {}
    }
}

fn colour(element: &BytesStart, colours: &Colours) -> Option<Rgb> {
    let exact = || attribute::<String>(element, "rgb").as_deref().and_then(Rgb::parse);
    let colour = (attribute(element, "theme").map(Colour::Themed))
        .or_else(|| exact().map(Colour::Exact))
        .or_else(|| attribute(element, "indexed").map(Colour::Indexed))?;
    colours.seen(colour, attribute(element, "tint").unwrap_or(0.0))
}

/// Follows the events of one string, to find the font of its first character that shows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RunFont {
    /// Missing for a run in the cell's own font. A size of 0 is the cell's size.
    font: Option<Font>,
    is_in_text: bool,
    is_settled: bool,
}

impl RunFont {
    pub(super) fn follow(&mut self, event: &Event, colours: &Colours) {
        match event {
            _ if self.is_settled => {}
            Event::Start(element) => match (element.local_name().as_ref(), &mut self.font) {
                ("r", font) => *font = None,
                ("rPr", font) => *font = Some(Font { size: 0, ..Font::default() }),
                ("t", _) => self.is_in_text = true,
                (_, Some(font)) => set_font_property(font, element, colours),
                _ => {}
            },
            Event::End(_) => self.is_in_text = false,
            Event::Text(text) => self.is_settled = self.is_in_text && !text.trim().is_empty(),
            _ => {}
        }
    }

    /// The font that is seen in a cell whose format has the font `own`.
    pub(super) fn over(self, own: Font) -> Font {
        match self.font {
            Some(font) if font.size == 0 => Font { size: own.size, ..font },
            font => font.unwrap_or(own),
        }
    }
}
