//! The borders and shading of the cell formats in an xlsx workbook.

use quick_xml::Reader;
use quick_xml::events::Event;

use super::formatting::{Look, Weight};
use super::xml::attribute;

/// The look of each cell format in a styles part, as far as that can be read.
pub(super) fn looks(xml: &str) -> Vec<Look> {
    let mut reader = Reader::from_str(xml);
    let (mut borders, mut looks) = (Vec::<Look>::new(), Vec::new());
    let mut section = "";
    loop {
        let element = match reader.read_event() {
            Ok(Event::Start(element) | Event::Empty(element)) => element,
            Ok(Event::End(end)) if end.local_name().as_ref() == "cellXfs" => return looks,
            Ok(Event::Eof) | Err(_) => return looks,
            Ok(_) => continue,
        };
        let weight = || weight(&attribute::<String>(&element, "style").unwrap_or_default());
        match (section, element.local_name().as_ref(), borders.last_mut()) {
            (_, "borders", _) => section = "borders",
            (_, "cellXfs", _) => section = "cellXfs",
            ("borders", "border", _) => borders.push(Look::default()),
            ("borders", "left" | "start", Some(border)) => border.left = weight(),
            ("borders", "right" | "end", Some(border)) => border.right = weight(),
            ("borders", "top", Some(border)) => border.top = weight(),
            ("borders", "bottom", Some(border)) => border.bottom = weight(),
            ("cellXfs", "xf", _) => {
                let border = attribute(&element, "borderId").and_then(|id: usize| borders.get(id));
                let fill = attribute(&element, "fillId").unwrap_or(0);
                looks.push(Look { fill, ..border.copied().unwrap_or_default() });
            }
            _ => {}
        }
    }
}

fn weight(style: &str) -> Weight {
    match style {
        "" | "none" => Weight::None,
        "thin" => Weight::Thin,
        "thick" | "double" => Weight::Thick,
        _ if style.starts_with("medium") => Weight::Medium,
        _ => Weight::Faint,
    }
}
