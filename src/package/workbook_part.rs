//! Telling the workbook part which sheets go and which come.

use std::collections::HashSet;
use std::fmt::Write;

use quick_xml::escape::escape;

use super::graft::Graft;
use super::host::{Host, quoted};
use super::xml::{Element, Patch};
use super::{Error, Result};

const BEFORE_VIEWS: [&str; 6] = [
    "fileVersion",
    "fileSharing",
    "workbookPr",
    "AlternateContent",
    "revisionPtr",
    "workbookProtection",
];
const BEFORE_NAMES: [&str; 3] = ["sheets", "functionGroups", "externalReferences"];

/// The host's workbook part after `graft`, whose sheets have the relationships `links`.
pub(super) fn patched(host: &Host, graft: &Graft, links: &[String]) -> Result<String> {
    let root = Element::parse(&host.workbook.xml)?;
    let sheets = root.child("sheets").ok_or_else(|| Error::Xml("no list of sheets".into()))?;
    let mut patch = Patch::new(&host.workbook.xml);

    // New sheets go last, so an old one moves only when a sheet before it goes.
    let mut kept = 0;
    let mut positions = Vec::new();
    for (sheet, element) in host.sheets.iter().zip(&sheets.children) {
        let goes = graft.remove.contains(&sheet.name);
        positions.push((!goes).then_some(kept));
        if goes {
            patch.remove(element);
        } else {
            kept += 1;
        }
    }

    // Ids of sheets that go are not used again: other parts may still mention them.
    let used: HashSet<u32> = sheets.children.iter().filter_map(|it| it.number("sheetId")).collect();
    let ids = (1..).filter(|id| !used.contains(id));
    let mut added = String::new();
    for ((sheet, link), id) in graft.sheets.iter().zip(links).zip(ids) {
        let _ = write!(
            added,
            r#"<sheet xmlns:r="{}" name="{}" sheetId="{id}" r:id="{link}"/>"#,
            host.dialect.relationships(),
            escape(&sheet.name)
        );
    }
    patch.append(sheets, &added);

    activate(&mut patch, &root, kept + graft.active, &positions);
    update_names(&mut patch, &root, graft, &positions, kept);
    Ok(patch.apply())
}

fn activate(patch: &mut Patch, root: &Element, tab: usize, positions: &[Option<usize>]) {
    let view = format!(r#"<workbookView activeTab="{tab}"/>"#);
    match root.child("bookViews") {
        None => patch.insert_after(root, &BEFORE_VIEWS, &format!("<bookViews>{view}</bookViews>")),
        Some(views) if views.children.is_empty() => patch.append(views, &view),
        Some(views) => {
            for view in &views.children {
                patch.set_attribute(view, "activeTab", tab);
                if positions.contains(&None) {
                    patch.remove_attribute(view, "firstSheet");
                }
            }
        }
    }
}

fn update_names(
    patch: &mut Patch,
    root: &Element,
    graft: &Graft,
    positions: &[Option<usize>],
    kept: usize,
) {
    let mut added = String::new();
    for (position, sheet) in (kept..).zip(&graft.sheets) {
        let owner = quoted(&sheet.name);
        let mut define = |name: &str, attributes: &str, range: &str| {
            let owner = quick_xml::escape::minimal_escape(&owner);
            let _ = write!(added, r#"<definedName name="{name}"{attributes}>{owner}!{range}"#);
            added.push_str("</definedName>");
        };
        for local in &sheet.form.names {
            let hidden = if local.hidden { HIDDEN } else { "" };
            define(&local.name, &format!(r#" localSheetId="{position}"{hidden}"#), &local.range);
        }
        if let Some(mark) = &sheet.mark {
            define(mark, HIDDEN, "$A$1");
        }
    }

    let Some(names) = root.child("definedNames") else {
        if !added.is_empty() {
            let names = format!("<definedNames>{added}</definedNames>");
            patch.insert_after(root, &BEFORE_NAMES, &names);
        }
        return;
    };
    let marks = graft.sheets.iter().filter_map(|sheet| sheet.mark.as_ref());
    let outdated: Vec<_> = marks.chain(&graft.remove_names).collect();
    for name in &names.children {
        match name.number::<usize>("localSheetId").map(|old| (old, positions.get(old))) {
            Some((_, Some(None))) => patch.remove(name),
            Some((old, Some(&Some(new)))) if new != old => {
                patch.set_attribute(name, "localSheetId", new);
            }
            Some(_) => {}
            None => {
                let text = name.attribute("name").unwrap_or_default();
                if outdated.iter().any(|it| it.eq_ignore_ascii_case(&text)) {
                    patch.remove(name);
                }
            }
        }
    }
    patch.append(names, &added);
}

const HIDDEN: &str = r#" hidden="1""#;
