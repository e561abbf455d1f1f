//! A mark in the archive's comment that holds only as long as no byte of the file changes.
//!
//! Spreadsheet programs drop the comment when they save, and the checksum catches any tool that
//! keeps it. The comment reads `sheetdoku K SSSSSSSSSSSSSSSS CCCCCCCC`: a letter for the kind of
//! file, a fingerprint of what it was made from, and the CRC-32 of all that comes before.

const OPENING: &str = "sheetdoku ";
const CHECKSUM: usize = 8;
const LENGTH: usize = OPENING.len() + "K ".len() + 16 + " ".len() + CHECKSUM;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seal {
    pub kind: char,
    pub source: u64,
}

impl Seal {
    /// Seals an archive that has no comment yet.
    pub(crate) fn put_on(self, archive: &mut Vec<u8>) {
        debug_assert!(self.kind.is_ascii() && archive.ends_with(&[0, 0]));
        // An archive's last field is the length of its comment.
        archive.truncate(archive.len() - 2);
        archive.extend((LENGTH as u16).to_le_bytes());
        archive.extend(format!("{OPENING}{} {:016x} ", self.kind, self.source).bytes());
        let checksum = crc32fast::hash(archive);
        archive.extend(format!("{checksum:08x}").bytes());
    }

    /// The seal of `file`, if it has one and that is unbroken.
    pub(crate) fn of(file: &[u8]) -> Option<Self> {
        let comment = str::from_utf8(&file[file.len().checked_sub(LENGTH)?..]).ok()?;
        let mut fields = comment.strip_prefix(OPENING)?.split(' ');
        let kind = fields.next()?.parse().ok()?;
        let source = u64::from_str_radix(fields.next()?, 16).ok()?;
        let checksum = u32::from_str_radix(fields.next()?, 16).ok()?;
        (crc32fast::hash(&file[..file.len() - CHECKSUM]) == checksum)
            .then_some(Self { kind, source })
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn any_change_breaks_the_seal() {
        let mut file = zip::ZipWriter::new(Cursor::new(Vec::new())).finish().unwrap().into_inner();
        assert_eq!(Seal::of(&file), None);
        let seal = Seal { kind: 'R', source: 7 };
        seal.put_on(&mut file);
        assert_eq!(Seal::of(&file), Some(seal));
        assert_eq!(zip::ZipArchive::new(Cursor::new(&file)).unwrap().comment().len(), LENGTH);
        for at in 0..file.len() {
            let mut changed = file.clone();
            changed[at] ^= 1;
            assert_eq!(Seal::of(&changed), None);
        }
    }
}
