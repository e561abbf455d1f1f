//! What calamine leaves out of an xls workbook: borders, shading, and a bound on repeated text.

use std::io::{Cursor, Read};

use super::Error;
use super::formatting::{Formatting, Look, Weight};
use super::limits::{Limits, check_unpacked};
use crate::grid::Address;

const END: u16 = 0x000A;
const PASSWORD: u16 = 0x002F;
const CONTINUATION: u16 = 0x003C;
const SHEET: u16 = 0x0085;
const NUMBERS: u16 = 0x00BD;
const BLANKS: u16 = 0x00BE;
const CELL_FORMAT: u16 = 0x00E0;
const STRINGS: u16 = 0x00FC;
const STRING_CELL: u16 = 0x00FD;
/// A formula, a shared string, a blank, a number, a label, a truth value and a short number.
const CELLS: [u16; 7] = [0x0006, STRING_CELL, 0x0201, 0x0203, 0x0204, 0x0205, 0x027E];

/// The stream of records inside an xls file.
pub(super) struct Records(Vec<u8>);

impl Records {
    pub(super) fn open(bytes: &[u8]) -> Result<Self, Error> {
        let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(Error::damaged)?;
        if file.exists("EncryptedPackage") {
            return Err(Error::Password);
        }
        let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
        let stream = stream.map_err(|_| Error::Foreign("a document that is no spreadsheet"))?;
        let mut records = Self(Vec::new());
        stream.take(bytes.len() as u64).read_to_end(&mut records.0).map_err(Error::damaged)?;
        if records.section(0).any(|(kind, _)| kind == PASSWORD) {
            return Err(Error::Password);
        }
        check_unpacked(records.text_bytes(), Limits::of(bytes).resident())?;
        Ok(records)
    }

    /// The borders and shading of the sheet at `index`.
    pub(super) fn formatting(&self, index: usize) -> Formatting {
        let formats = self.section(0).filter(|&(kind, _)| kind == CELL_FORMAT);
        let looks: Vec<_> = formats.map(|(_, data)| look(data)).collect();
        let mut formatting = Formatting::default();
        for (kind, data) in self.sheets().nth(index).into_iter().flatten() {
            let (step, end) = match kind {
                BLANKS => (2, data.len().saturating_sub(2)),
                NUMBERS => (6, data.len().saturating_sub(2)),
                _ if CELLS.contains(&kind) => (2, 6),
                _ => continue,
            };
            for (offset, column) in (4..end).step_by(step).zip(u32::from(word(data, 2))..) {
                let look = looks.get(usize::from(word(data, offset))).copied();
                formatting
                    .push(Address::new(word(data, 0).into(), column), look.unwrap_or_default());
            }
        }
        formatting
    }

    /// The text that all cells hold together. calamine copies a shared string into every cell.
    fn text_bytes(&self) -> u64 {
        let table = self.section(0).skip_while(|&(kind, _)| kind != STRINGS).enumerate();
        let table = table.take_while(|&(i, (kind, _))| i == 0 || kind == CONTINUATION);
        let lengths = string_lengths(table.map(|(_, (_, data))| data));
        let cells = self.from(0).filter(|&(kind, _)| kind == STRING_CELL);
        let lengths = cells.filter_map(|(_, data)| lengths.get(long(data, 6)));
        lengths.map(|&length| u64::from(length)).sum()
    }

    fn sheets(&self) -> impl Iterator<Item = impl Iterator<Item = (u16, &[u8])>> {
        let sheets = self.section(0).filter(|&(kind, _)| kind == SHEET);
        sheets.map(|(_, data)| self.section(long(data, 0)))
    }

    fn section(&self, start: usize) -> impl Iterator<Item = (u16, &[u8])> {
        self.from(start).take_while(|&(kind, _)| kind != END)
    }

    /// Each record's kind and data.
    fn from(&self, start: usize) -> impl Iterator<Item = (u16, &[u8])> {
        let mut rest = self.0.get(start..).unwrap_or_default();
        std::iter::from_fn(move || {
            let (header, body) = rest.split_first_chunk::<4>()?;
            let (data, after) = body.split_at_checked(word(header, 2).into())?;
            rest = after;
            Some((word(header, 0), data))
        })
    }
}

/// The length of each shared string. The table runs over several records, and where one ends
/// inside a string, the next opens with a byte that tells how wide the remaining characters are.
fn string_lengths<'a>(mut records: impl Iterator<Item = &'a [u8]>) -> Vec<u16> {
    let mut lengths = Vec::new();
    let mut rest = records.next().and_then(|data| data.get(8..)).unwrap_or_default();
    let (mut characters, mut width, mut extra) = (0, 1, 0);
    loop {
        if rest.is_empty() {
            let Some(next) = records.next() else { return lengths };
            rest = next;
            if let (1.., Some((flags, after))) = (characters, rest.split_first()) {
                (width, rest) = (1 + usize::from(flags & 1), after);
            }
        }
        let used = if characters > 0 {
            let here = characters.min(rest.len().div_ceil(width));
            characters -= here;
            here * width
        } else if extra > 0 {
            let here = extra.min(rest.len());
            extra -= here;
            here
        } else {
            let flags = word(rest, 2);
            let (runs, phonetic) = (usize::from(flags >> 3 & 1), usize::from(flags >> 2 & 1));
            lengths.push(word(rest, 0));
            (characters, width) = (word(rest, 0).into(), 1 + usize::from(flags & 1));
            extra = (runs * 4 * usize::from(word(rest, 3)))
                .saturating_add(phonetic * long(rest, 3 + 2 * runs));
            3 + 2 * runs + 4 * phonetic
        };
        rest = rest.get(used..).unwrap_or_default();
    }
}

fn look(format: &[u8]) -> Look {
    // Formats from before Excel 97 are shorter and laid out otherwise.
    if format.len() < 20 {
        return Look::default();
    }
    let weight = |side: u16| match word(format, 10) >> (4 * side) & 0xF {
        0 => Weight::None,
        1 => Weight::Thin,
        2 | 8 | 10 | 12 => Weight::Medium,
        5 | 6 => Weight::Thick,
        _ => Weight::Faint,
    };
    let has_pattern = word(format, 16) >> 10 != 0;
    let fill = if has_pattern { 1 + (word(format, 18) & 0x7F) } else { 0 };
    Look { left: weight(0), right: weight(1), top: weight(2), bottom: weight(3), fill }
}

/// The two bytes at `offset`, with zeros past the end.
fn word(data: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([offset, offset + 1].map(|i| data.get(i).copied().unwrap_or(0)))
}

fn long(data: &[u8], offset: usize) -> usize {
    usize::from(word(data, offset)) | usize::from(word(data, offset + 2)) << 16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_string_may_change_width_between_records() {
        let first = b"\0\0\0\0\0\0\0\0\x01\0\0a\x03\0\0bc";
        let second = b"\x01d\0\x02\0\0ef";
        assert_eq!(string_lengths([&first[..], &second[..]].into_iter()), [1, 3, 2]);
    }
}
