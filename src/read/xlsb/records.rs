//! The records of an xlsb part, and the fields that several kinds of them have.

use std::io::{self, BufRead, Read};

use crate::grid::Address;
use crate::read::excel::{Fields, font_of_runs};
use crate::read::{Damage, Error, Reference};

/// The rest of a longer record is passed over. A cell with the longest text takes a fifth of this.
const LONGEST: u32 = 1 << 20;

pub(super) struct Records<R> {
    part: R,
    record: Vec<u8>,
}

impl<R: BufRead> Records<R> {
    pub(super) fn new(part: R) -> Self {
        Self { part, record: Vec::new() }
    }

    /// The next record's kind and fields. Reaching the end checks the part's checksum.
    pub(super) fn next(&mut self) -> Result<Option<(u16, Fields<'_>)>, Error> {
        if self.part.fill_buf().map_err(Error::damaged)?.is_empty() {
            return Ok(None);
        }
        let kind = self.read().map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => Damage::EndsEarly.into(),
            _ => Error::damaged(error),
        })?;
        Ok(Some((kind, Fields(&self.record))))
    }

    fn read(&mut self) -> io::Result<u16> {
        let (kind, length) = (self.number(2)?, self.number(4)?);
        self.record.resize(length.min(LONGEST) as usize, 0);
        self.part.read_exact(&mut self.record)?;
        if length > LONGEST {
            io::copy(&mut self.part.by_ref().take((length - LONGEST).into()), &mut io::sink())?;
        }
        Ok(kind as u16)
    }

    /// A number of up to so many bytes, each of which has seven bits of it and tells if more follow.
    fn number(&mut self, most_bytes: u32) -> io::Result<u32> {
        let (mut number, mut byte) = (0, [0]);
        for place in 0..most_bytes {
            self.part.read_exact(&mut byte)?;
            number |= u32::from(byte[0] & 0x7F) << (7 * place);
            if byte[0] < 0x80 {
                break;
            }
        }
        Ok(number)
    }
}

/// A string after its length. A string that is marked as missing is read as empty.
pub(super) fn text(fields: &mut Fields) -> Result<String, Error> {
    let length = Some(fields.u32()?).filter(|&length| length != u32::MAX).unwrap_or(0);
    let symbols = char::decode_utf16(fields.utf16(length as usize)?);
    Ok(symbols.map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

/// A string that may have fonts of its own, and the one that counts.
pub(super) fn rich_text(fields: &mut Fields) -> Result<(String, Option<u16>), Error> {
    let has_runs = fields.u8()? & 1 == 1;
    let text = text(fields)?;
    let count = if has_runs { fields.u32()? } else { 0 };
    let runs = (0..count).map(|_| Ok((fields.u16()?, fields.u16()?)));
    let font = font_of_runs(&text, &runs.collect::<Result<Vec<_>, Error>>()?);
    Ok((text, font))
}

/// The rectangle between two rows and two columns, if it lies on a sheet.
pub(super) fn rectangle(rows: [u32; 2], columns: [u32; 2]) -> Option<Reference> {
    let [first, last] = [0, 1].map(|corner| Address::new(rows[corner], columns[corner]));
    let range = Reference::between(None, first, last);
    (range.last.row < Address::ROWS && range.last.column < Address::COLUMNS).then_some(range)
}
