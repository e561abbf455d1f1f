//! What would break, or be lost, if a sheet were taken out of its workbook.

use std::io::Read;

use memchr::memmem::Finder;

use super::Result;
use super::archive::key;
use super::host::Host;
use super::relationships::{of_kind, relationships_of, target};
use super::xml::Element;

const CHUNK: u64 = 256 << 10;

impl Host<'_> {
    /// Whether the sheet carries a table, a pivot table, a drawing or comments.
    pub(crate) fn has_attachments(&mut self, sheet: &str) -> Result<bool> {
        let part = self.sheets.iter().find(|it| it.name == sheet).and_then(|it| it.part.as_deref());
        let has_links = |part: &&str| self.archive.find(&relationships_of(part)).is_some();
        let Some(part) = part.filter(has_links) else { return Ok(false) };
        let xml = self.archive.text(&relationships_of(part))?;
        let links = Element::parse(&xml)?;
        if ["/table", "/pivotTable", "/comments"].iter().any(|it| of_kind(&links, it).is_some()) {
            return Ok(true);
        }
        // LibreOffice gives every sheet with a filter a drawing that has nothing in it.
        let drawing = of_kind(&links, "/drawing").and_then(|link| target(part, link));
        let Some(drawing) = drawing else { return Ok(false) };
        let xml = self.archive.text(&drawing).unwrap_or_default();
        Ok(!Element::parse(&xml).is_ok_and(|drawing| drawing.children.is_empty()))
    }

    /// Whether a formula, a chart, a pivot table or a name other than `own_name` seems to refer to
    /// the sheet, whose name must need no escaping. This errs on the side of yes.
    pub(crate) fn is_referred_to(&mut self, sheet: &str, own_name: &str) -> Result<bool> {
        let spellings = ["!", "'!", "&apos;!"].map(|end| format!("{sheet}{end}"));
        let mentions = |formula: &String| spellings.iter().any(|it| formula.contains(it));
        let mut names = self.names.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(own_name));
        if names.any(|(_, formula)| mentions(formula)) {
            return Ok(true);
        }
        let source = format!(" sheet=\"{sheet}\"");
        let finders: Vec<_> = spellings.iter().chain([&source]).map(Finder::new).collect();
        let sheets: Vec<_> =
            self.sheets.iter().filter_map(|it| it.part.as_deref()).map(key).collect();
        for index in 0..self.archive.zip.len() {
            let part = key(&self.archive.name(index)?);
            let can_refer =
                sheets.contains(&part) || part.contains("chart") || part.contains("pivot");
            if can_refer && contains(self.archive.zip.by_index(index)?, &finders, source.len())? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Whether any of `finders`, none longer than `longest`, finds something in `part`.
fn contains(mut part: impl Read, finders: &[Finder], longest: usize) -> Result<bool> {
    let mut window = Vec::new();
    while part.by_ref().take(CHUNK).read_to_end(&mut window)? > 0 {
        if finders.iter().any(|finder| finder.find(&window).is_some()) {
            return Ok(true);
        }
        window.drain(..window.len().saturating_sub(longest));
    }
    Ok(false)
}
