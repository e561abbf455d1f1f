//! Unselecting a sheet's tab. Two selected tabs form a group, and typing then edits both.

use std::io::Read;

use quick_xml::events::Event;

use super::archive::MAX_PART;
use super::xml::{Element, Events, Patch};
use super::{Error, Result};

/// Reads the start of a sheet. If its tab is selected, returns what was read with the selection
/// cleared; the rest of the sheet is still in `sheet`, however large it is.
pub(super) fn unselected_start(sheet: &mut impl Read) -> Result<Option<Vec<u8>>> {
    let mut start = Vec::new();
    let mut wanted = 2 << 10;
    while wanted < MAX_PART {
        let at_end = (sheet.take(wanted).read_to_end(&mut start)? as u64) < wanted;
        let text = start.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        match unselect(text) {
            Some(patch) if patch.is_empty() => return Ok(None),
            Some(patch) => {
                return Ok(Some([patch.apply().as_bytes(), &start[text.len()..]].concat()));
            }
            None if at_end => break,
            None => wanted *= 2,
        }
    }
    Err(Error::Xml("a sheet's views can't be read".into()))
}

/// Nothing if `start` ends before the views are known.
fn unselect(start: &str) -> Option<Patch<'_>> {
    let mut patch = Patch::new(start);
    let mut events = Events::new(start);
    let mut depth = 0_usize;
    loop {
        let (event, span) = events.next().ok()?;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                let element = Element::from_tag(start, span, tag.name().into_inner().len());
                if element.local_name() == "sheetView" && element.flag("tabSelected") {
                    patch.remove_attribute(&element, "tabSelected");
                }
                depth += usize::from(matches!(event, Event::Start(_)));
                if depth == 0 || element.local_name() == "sheetData" {
                    return Some(patch);
                }
            }
            Event::End(_) if depth <= 1 => return Some(patch),
            Event::End(_) => depth -= 1,
            Event::Eof => return None,
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unselected(sheet: &str) -> Option<String> {
        let mut rest = sheet.as_bytes();
        let start = unselected_start(&mut rest).unwrap()?;
        Some(String::from_utf8([&start, rest].concat()).unwrap())
    }

    #[test]
    fn only_the_selection_goes() {
        let padding = "é".repeat(5000);
        let sheet = |view: &str| {
            format!(
                "<x:worksheet><!--{padding}--><x:sheetViews><x:sheetView{view} zoomScale='80'/>\
                 </x:sheetViews><x:sheetData>{padding} tabSelected='1'</x:sheetData></x:worksheet>"
            )
        };
        assert_eq!(unselected(&sheet(" tabSelected='true'")), Some(sheet("")));
        assert_eq!(unselected(&sheet(" tabSelected=\"0\"")), None);
    }

    #[test]
    fn chart_sheets_have_no_cells_to_stop_at() {
        let sheet =
            "<chartsheet><sheetViews><sheetView tabSelected=\"1\"/></sheetViews></chartsheet>";
        assert_eq!(unselected(sheet), Some(sheet.replace(" tabSelected=\"1\"", "")));
    }
}
