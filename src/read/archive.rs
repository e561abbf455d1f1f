//! The zip archive around an xlsx, xlsb or ods workbook.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use zip::ZipArchive;

use super::limits::{Limits, check_unpacked};
use super::{Error, Format};

/// An archive, with what its directory says of each part.
pub(super) struct Archive<'a> {
    bytes: &'a [u8],
    zip: ZipArchive<Cursor<&'a [u8]>>,
    parts: Vec<Part>,
}

struct Part {
    /// In lower case, with forward slashes.
    name: String,
    /// The zip crate refuses to unpack more than this, so it can be trusted.
    size: u64,
    /// Where the name ends in the archive's directory.
    name_end: u64,
}

impl Part {
    /// Pictures and the like are never unpacked.
    fn is_read(&self) -> bool {
        !["/media/", "/embeddings/", "/pivotcache/"].iter().any(|folder| self.name.contains(folder))
    }

    fn is_sheet(&self) -> bool {
        self.name.contains("sheets/") && !self.name.ends_with(".rels")
    }

    fn is_decoration(&self) -> bool {
        ["styles.xml", "styles.bin", "theme1.xml"].iter().any(|end| self.name.ends_with(end))
    }
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        /// The fixed fields of a directory entry, which the name follows.
        const HEADER: u64 = 46;
        let zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|_| Error::Damaged("its table of contents is missing".into()))?;
        let mut parts = Vec::with_capacity(zip.len());
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(Error::damaged)?;
            if entry.encrypted() {
                return Err(Error::Password);
            }
            let name = entry.name().map_err(Error::damaged)?.to_lowercase().replace('\\', "/");
            let name_end = entry.central_header_start() + HEADER + entry.name_raw().len() as u64;
            parts.push(Part { name, size: entry.size(), name_end });
        }
        Ok(Self { bytes, zip, parts })
    }

    /// The kind of workbook that the archive holds.
    pub(super) fn format(&mut self) -> Result<Format, Error> {
        let has = |end: &str| self.parts.iter().any(|part| part.name.ends_with(end));
        if has("workbook.bin") {
            return Ok(Format::Xlsb);
        } else if has(".iwa") {
            return Err(Error::Foreign("an Apple Numbers or Pages document"));
        } else if has("encrypted-package") {
            return Err(Error::Password);
        } else if has("meta-inf/manifest.xml") {
            let manifest = self.text("meta-inf/manifest.xml")?;
            return match () {
                () if manifest.contains("encryption-data") => Err(Error::Password),
                () if manifest.contains("opendocument.spreadsheet") => Ok(Format::Ods),
                () => Err(Error::Foreign("a document that is no spreadsheet")),
            };
        } else if !has("[content_types].xml") {
            return Err(Error::Foreign("a zip archive that is no workbook"));
        }
        let types = self.text("[content_types].xml")?;
        let kinds = [
            ("spreadsheetml.sheet.main", Format::Xlsx),
            ("excel.sheet.macroEnabled.main", Format::Xlsm),
            ("spreadsheetml.template.main", Format::Xltx),
            ("excel.template.macroEnabled.main", Format::Xltm),
            ("spreadsheetml.worksheet", Format::Xlsx),
        ];
        let kind = kinds.into_iter().find(|(kind, _)| types.contains(kind));
        kind.map(|(_, format)| format).ok_or(Error::Foreign("a document that is no spreadsheet"))
    }

    /// Refuses an Excel archive that unpacks to too much, or whose sheets fail their checksums.
    pub(super) fn check(&mut self) -> Result<(), Error> {
        let limits = Limits::of(self.bytes);
        let total = |keep: &dyn Fn(&Part) -> bool| {
            let parts = self.parts.iter().filter(|part| keep(part));
            parts.fold(0, |sum: u64, part| sum.saturating_add(part.size))
        };
        check_unpacked(total(&Part::is_read), limits.unpacked())?;
        let is_resident =
            |part: &Part| part.name.contains("strings") || part.name.contains("workbook");
        check_unpacked(total(&is_resident), limits.resident())?;
        // calamine stops short of a part's end, where a changed digit would show.
        for (index, part) in self.parts.iter().enumerate() {
            if part.is_sheet() {
                let mut file = self.zip.by_index(index).map_err(Error::damaged)?;
                io::copy(&mut file, &mut io::sink()).map_err(Error::damaged)?;
            }
        }
        Ok(())
    }

    /// The unpacked size of all sheets together.
    pub(super) fn sheet_bytes(&self) -> u64 {
        self.parts.iter().filter(|part| part.is_sheet()).map(|part| part.size).sum()
    }

    /// The part with the shortest name that ends in `end`, if it is no larger than `limit`.
    pub(super) fn part(&mut self, end: &str, limit: u64) -> Result<impl Read + '_, Error> {
        let matching = self.parts.iter().enumerate().filter(|(_, part)| part.name.ends_with(end));
        let (index, part) = matching
            .min_by_key(|(_, part)| part.name.len())
            .ok_or_else(|| Error::Damaged(format!("{end} is missing")))?;
        check_unpacked(part.size, limit)?;
        self.zip.by_index(index).map_err(Error::damaged)
    }

    pub(super) fn text(&mut self, end: &str) -> Result<String, Error> {
        let mut bytes = Vec::with_capacity(1 << 12);
        let limit = Limits::of(self.bytes).resident();
        self.part(end, limit)?.read_to_end(&mut bytes).map_err(Error::damaged)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The archive as calamine is to see it.
    pub(super) fn undecorated(&self) -> Undecorated<'a> {
        let hidden = self.parts.iter().filter(|part| part.is_decoration());
        let masked = hidden.map(|part| part.name_end - 1).collect();
        Undecorated { bytes: Cursor::new(self.bytes), masked }
    }
}

/// An archive in which the styles and the theme go by other names.
///
/// calamine unpacks both whenever it opens a workbook, which takes longer than reading a puzzle and
/// has no bound on memory. Without them it also gives date-formatted digits as plain numbers.
pub(super) struct Undecorated<'a> {
    bytes: Cursor<&'a [u8]>,
    /// The last byte of each hidden name.
    masked: Vec<u64>,
}

impl Read for Undecorated<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.bytes.position();
        let count = self.bytes.read(buffer)?;
        for offset in self.masked.iter().filter_map(|place| place.checked_sub(start)) {
            if offset < count as u64 {
                buffer[offset as usize] = b'~';
            }
        }
        Ok(count)
    }
}

impl Seek for Undecorated<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
