//! Copying the host's archive, with the new sheets in it.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::sync::Arc;

use super::archive::key;
use super::cells;
use super::form::Form;
use super::host::Host;
use super::palette::Palette;
use super::plan::{CONTENT_TYPES, Plan};
use super::selection::unselected_start;
use super::styles::{self, Styles};
use super::writer::Writer;
use super::xml::Element;
use super::{Result, workbook_part};
use crate::grid::Address;
use crate::page::Cell;

/// About how much XML a cell takes.
const CELL_BYTES: u64 = 50;

pub(crate) struct NewSheet<'a> {
    /// Valid in Excel, and unlike that of any sheet that stays.
    pub name: String,
    /// A hidden defined name that refers to the sheet. It takes the place of an older one.
    pub mark: Option<String>,
    pub form: Arc<Form>,
    pub palette: Palette,
    /// The last row and column that hold a cell.
    pub extent: Address,
    /// In reading order.
    pub cells: Box<dyn Iterator<Item = Cell> + 'a>,
}

/// The changes to make to a [`Host`].
pub(crate) struct Graft<'a> {
    /// Sheets of the host that go.
    pub remove: Vec<String>,
    /// Workbook-level defined names that go.
    pub remove_names: Vec<String>,
    pub sheets: Vec<NewSheet<'a>>,
    /// The new sheet on which the workbook opens.
    pub active: usize,
}

impl Graft<'_> {
    /// The bytes of the host with the changes made.
    pub(crate) fn apply(self, mut host: Host) -> Result<Vec<u8>> {
        let plan = Plan::new(&mut host, &self.remove, self.sheets.len())?;
        let styles_xml = match host.archive.find(&plan.styles_part) {
            Some(_) => host.archive.text(&plan.styles_part)?,
            None => styles::empty_part(host.dialect),
        };
        let styles_root = Element::parse(&styles_xml)?;
        let mut styles = Styles::new(&styles_xml, &styles_root, host.dialect);

        let workbook = workbook_part::patched(&host, &self, &plan.sheet_links)?;
        let mut out = Writer::new();
        copy_entries(&mut host, &plan, &workbook, &mut out)?;

        for (index, (sheet, part)) in self.sheets.into_iter().zip(&plan.sheet_parts).enumerate() {
            let Address { row, column } = sheet.extent;
            out.start(part, u64::from(row + 1) * u64::from(column + 1) * CELL_BYTES)?;
            let form = &sheet.form;
            let mut xml = form.head(sheet.extent, index == self.active, host.dialect, &styles);
            cells::write(
                sheet.cells,
                &form.heights,
                &sheet.palette,
                &mut styles,
                &mut xml,
                &mut out.zip,
            )?;
            xml.push_str(&form.tail(&mut styles));
            out.zip.write_all(xml.as_bytes())?;
        }

        // Last, because only now is it known which formats the cells use.
        let name = match host.archive.find(&plan.styles_part) {
            Some(index) => host.archive.name(index)?,
            None => plan.styles_part,
        };
        out.part(&name, &styles.finish()?)?;
        out.finish()
    }
}

/// Writes every entry of the host that stays, but for its styles.
fn copy_entries(host: &mut Host, plan: &Plan, workbook: &str, out: &mut Writer) -> Result<()> {
    let patched = HashMap::from([
        (key(CONTENT_TYPES), plan.content_types.as_str()),
        (key(&host.relationships.name), &plan.relationships),
        (key(&host.workbook.name), workbook),
    ]);
    let sheets: HashSet<_> =
        host.sheets.iter().filter_map(|it| it.part.as_deref()).map(key).collect();
    let styles = key(&plan.styles_part);
    for index in 0..host.archive.zip.len() {
        let name = host.archive.name(index)?;
        let part = key(&name);
        if part == styles || plan.dropped.contains(&part) {
            continue;
        }
        if let Some(xml) = patched.get(&part) {
            out.part(&name, xml)?;
            continue;
        }
        if sheets.contains(&part) {
            let mut sheet = host.archive.zip.by_index(index)?;
            if let Some(start) = unselected_start(&mut sheet)? {
                out.start(&name, sheet.size())?;
                out.zip.write_all(&start)?;
                io::copy(&mut sheet, &mut out.zip)?;
                continue;
            }
        }
        out.copy(&mut host.archive, index)?;
    }
    Ok(())
}
