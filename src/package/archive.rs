//! The parts of a package, looked up as leniently as Excel does.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{Error, Result};

/// The most that is unpacked of a part that must be held whole. Real style parts, the largest of
/// them, reach a few megabytes.
pub(super) const MAX_PART: u64 = 16 << 20;

pub(super) struct Archive<'a> {
    pub zip: ZipArchive<Cursor<&'a [u8]>>,
    entries: HashMap<String, usize>,
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes))?;
        let mut entries = HashMap::with_capacity(zip.len());
        let mut repeated = zip.has_duplicate_names();
        for (index, name) in zip.file_names().enumerate() {
            repeated |= entries.insert(key(&name?), index).is_some();
        }
        if repeated {
            return Err(Error::Xml("two parts have one name".into()));
        }
        Ok(Self { zip, entries })
    }

    /// The index of the entry that holds `part`.
    pub(super) fn find(&self, part: &str) -> Option<usize> {
        self.entries.get(&key(part)).copied()
    }

    /// The name of an entry, as the archive spells it.
    pub(super) fn name(&self, index: usize) -> Result<String> {
        Ok(self.zip.name_for_index(index).transpose()?.unwrap_or_default().into_owned())
    }

    pub(super) fn text(&mut self, part: &str) -> Result<String> {
        let index = self.find(part).ok_or_else(|| Error::Missing(part.into()))?;
        let entry = self.zip.by_index(index)?;
        let mut bytes = Vec::with_capacity(entry.size().min(MAX_PART) as usize + 1);
        if entry.take(MAX_PART).read_to_end(&mut bytes)? as u64 == MAX_PART {
            return Err(Error::Xml(format!("{part} is too large")));
        }
        String::from_utf8(bytes).map_err(|_| Error::Xml(format!("{part} is not in UTF-8")))
    }
}

/// What two spellings of one part's name have in common.
pub(super) fn key(part: &str) -> String {
    part.replace('\\', "/").trim_start_matches('/').replace("%20", " ").to_lowercase()
}
