//! The relationships through which a zipped Excel workbook finds its parts.

use std::collections::HashMap;

use crate::read::archive::{Archive, part_name};
use crate::read::xml::{attribute, elements};
use crate::read::{Damage, Error};

/// The workbook part, and the parts that it links to.
pub(in crate::read) struct Links {
    pub workbook: String,
    by_id: HashMap<String, Link>,
}

pub(in crate::read) struct Link {
    /// The last word of the relationship's type, such as `worksheet` or `styles`.
    pub kind: String,
    pub part: String,
}

impl Links {
    pub fn read(archive: &mut Archive) -> Result<Self, Error> {
        let package = Self::from(archive, String::new())?;
        let workbook = package.of_kind("officeDocument").ok_or(Damage::Structure)?;
        Self::from(archive, workbook.into())
    }

    fn from(archive: &mut Archive, source: String) -> Result<Self, Error> {
        let (folder, name) = source.split_at(source.rfind('/').map_or(0, |slash| slash + 1));
        let xml = archive.text(&format!("{folder}_rels/{name}.rels"))?;
        let links = elements(&xml, "Relationship").filter_map(|link| {
            let kind = attribute::<String>(&link, "Type")?.rsplit('/').next()?.into();
            let part = resolve(folder, &part_name(&attribute::<String>(&link, "Target")?));
            Some((attribute(&link, "Id")?, Link { kind, part }))
        });
        Ok(Self { by_id: links.collect(), workbook: source })
    }

    pub fn get(&self, id: &str) -> Option<&Link> {
        self.by_id.get(id)
    }

    /// The part of a kind that a workbook has only one of.
    pub fn of_kind(&self, kind: &str) -> Option<&str> {
        self.by_id.values().filter(|link| link.kind == kind).map(|link| link.part.as_str()).min()
    }
}

/// The name of the part that `target` means when it is seen from `folder`.
fn resolve(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { folder };
    let mut path = Vec::new();
    for step in folder.split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}
