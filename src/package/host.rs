//! The workbook that receives new sheets: its parts, and whether it may be changed at all.

use std::collections::HashMap;

use quick_xml::escape::unescape;

use super::archive::Archive;
use super::relationships::{of_kind, relationships_of, target};
use super::xml::Element;
use super::{Dialect, Error, Result};

pub(crate) struct Host<'a> {
    pub(super) archive: Archive<'a>,
    pub(super) dialect: Dialect,
    pub(super) workbook: Part,
    /// The workbook part's relationships.
    pub(super) relationships: Part,
    pub(super) sheets: Vec<HostSheet>,
    /// Each workbook-level name in lower case, and what it refers to.
    pub(super) names: HashMap<String, String>,
}

pub(super) struct Part {
    pub name: String,
    pub xml: String,
}

pub(super) struct HostSheet {
    pub name: String,
    pub relationship: String,
    pub part: Option<String>,
}

impl<'a> Host<'a> {
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self> {
        let mut archive = Archive::open(bytes)?;
        let name = main_part(&mut archive)?;
        let workbook = Part { xml: archive.text(&name)?, name };
        let name = relationships_of(&workbook.name);
        let relationships = Part { xml: archive.text(&name)?, name };

        let root = Element::parse(&workbook.xml)?;
        if root.child("workbookProtection").is_some_and(|locks| locks.flag("lockStructure")) {
            return Err(Error::Locked);
        }
        let is_strict = root.attributes().any(|it| it.value == Dialect::Strict.spreadsheet());
        let dialect = if is_strict { Dialect::Strict } else { Dialect::Transitional };

        let links = Element::parse(&relationships.xml)?;
        let links = links.entries(&["Relationship"])?;
        let by_id: HashMap<_, _> =
            links.iter().filter_map(|link| Some((link.attribute("Id")?, link))).collect();
        let lists: Vec<_> = root.children.iter().filter(|it| it.local_name() == "sheets").collect();
        let ([list], true) = (&lists[..], by_id.len() == links.len()) else {
            return Err(Error::Xml("its sheets are not listed once each".into()));
        };
        let sheet = |element: &Element| {
            let id = element.attributes().find(|it| it.key.into_inner().ends_with(":id"))?.value;
            Some(HostSheet {
                name: element.attribute("name")?.into_owned(),
                part: by_id.get(&*id).and_then(|link| target(&workbook.name, link)),
                relationship: id.into_owned(),
            })
        };
        let sheets: Option<Vec<_>> = list.entries(&["sheet"])?.iter().map(sheet).collect();
        let sheets = sheets.ok_or_else(|| Error::Xml("a sheet has no name or no part".into()))?;

        let global = root.items("definedNames").iter();
        let names = global
            .filter(|name| name.attribute("localSheetId").is_none())
            .filter_map(|name| {
                Some((name.attribute("name")?.to_lowercase(), unescape(name.inner()).ok()?.into()))
            })
            .collect();
        Ok(Self { archive, dialect, workbook, relationships, sheets, names })
    }

    pub(crate) fn sheet_names(&self) -> impl Iterator<Item = &str> {
        self.sheets.iter().map(|sheet| sheet.name.as_str())
    }

    /// Whether the workbook has this defined name, and it refers to cells of `sheet`.
    pub(crate) fn name_refers_to(&self, name: &str, sheet: &str) -> bool {
        let reference = self.names.get(&name.to_lowercase()).and_then(|it| it.rsplit_once('!'));
        reference.is_some_and(|(owner, _)| owner == sheet || owner == quoted(sheet))
    }
}

/// A sheet's name as a formula spells it.
pub(super) fn quoted(sheet: &str) -> String {
    format!("'{}'", sheet.replace('\'', "''"))
}

/// The name of the workbook part, which is not always under `xl/`.
fn main_part(archive: &mut Archive) -> Result<String> {
    let xml = archive.text(&relationships_of(""))?;
    let links = Element::parse(&xml)?;
    if of_kind(&links, "/digital-signature/origin").is_some() {
        return Err(Error::Signed);
    }
    of_kind(&links, "/officeDocument")
        .and_then(|link| target("", link))
        .ok_or_else(|| Error::Missing("that lists its sheets".into()))
}
