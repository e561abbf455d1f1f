//! Text in an xls workbook.

use encoding_rs::Encoding;

use super::{CONTINUATION, Records};
use crate::read::excel::{Fields, SharedStrings, font_of_runs};
use crate::read::{Damage, Error};

/// The bits of a string's flags.
const WIDE: u8 = 1;
const PHONETIC: u8 = 4;
const RICH: u8 = 8;

/// How a workbook stores text.
#[derive(Clone, Copy)]
pub(super) struct TextFormat {
    /// Before Excel 97, text is in the workbook's code page. Since then, a byte of flags tells
    /// whether it is UTF-16 or Latin-1.
    pub is_old: bool,
    pub code_page: &'static Encoding,
}

impl TextFormat {
    /// Text of this length, or as much of it as its first record holds.
    pub(super) fn read(self, fields: &mut Fields, length: usize) -> Result<String, Error> {
        if self.is_old {
            let bytes = fields.bytes(length.min(fields.0.len()))?;
            return Ok(self.code_page.decode_without_bom_handling(bytes).0.into_owned());
        } else if length == 0 && fields.0.is_empty() {
            return Ok(String::new());
        }
        let (flags, mut units) = (fields.u8()?, Vec::new());
        read_units(fields, flags, length, &mut units)?;
        Ok(String::from_utf16_lossy(&units))
    }

    /// Text that follows its length.
    pub(super) fn counted(self, fields: &mut Fields) -> Result<String, Error> {
        let length = fields.u16()?;
        self.read(fields, length.into())
    }

    /// The runs that follow the text of a rich-text cell: where each starts, and its font.
    pub(super) fn runs(self, fields: &mut Fields) -> Result<Vec<(u16, u16)>, Error> {
        let mut number = || if self.is_old { fields.u8().map(u16::from) } else { fields.u16() };
        (0..number()?).map(|_| Ok((number()?, number()?))).collect()
    }
}

/// Adds to `units` until there are `length` of them, or `fields` run out.
fn read_units(
    fields: &mut Fields,
    flags: u8,
    length: usize,
    units: &mut Vec<u16>,
) -> Result<(), Error> {
    let missing = length - units.len();
    if flags & WIDE == 0 {
        let bytes = fields.bytes(missing.min(fields.0.len()))?;
        units.extend(bytes.iter().map(|&byte| u16::from(byte)));
    } else {
        units.extend(fields.utf16(missing.min(fields.0.len() / 2))?);
    }
    Ok(())
}

/// Reads the table of shared strings, which starts in `first` and goes on in the records `after`.
pub(super) fn shared(mut first: Fields, after: Records) -> Result<SharedStrings, Error> {
    first.skip(8)?;
    let (mut table, mut strings) = (Continued { fields: first, after }, SharedStrings::default());
    while table.has_more() {
        let (text, font) = table.string()?;
        strings.push(&text, font);
    }
    Ok(strings)
}

/// Fields that run on over several records.
struct Continued<'a> {
    fields: Fields<'a>,
    after: Records<'a>,
}

impl<'a> Continued<'a> {
    fn advance(&mut self) -> Result<(), Error> {
        let next = self.after.next().filter(|&(kind, _)| kind == CONTINUATION);
        self.fields = next.ok_or(Damage::EndsEarly)?.1;
        Ok(())
    }

    fn has_more(&mut self) -> bool {
        while self.fields.0.is_empty() && self.advance().is_ok() {}
        !self.fields.0.is_empty()
    }

    /// A number of so many bytes.
    fn number(&mut self, bytes: usize) -> Result<usize, Error> {
        (0..bytes)
            .try_fold(0, |number, place| Ok(number | usize::from(self.byte()?) << (8 * place)))
    }

    fn byte(&mut self) -> Result<u8, Error> {
        if self.has_more() { self.fields.u8() } else { Err(Damage::EndsEarly.into()) }
    }

    fn string(&mut self) -> Result<(String, Option<u16>), Error> {
        let (length, flags) = (self.number(2)?, self.byte()?);
        let run_count = self.number(if flags & RICH == 0 { 0 } else { 2 })?;
        let phonetic_bytes = self.number(if flags & PHONETIC == 0 { 0 } else { 4 })?;
        let mut units = Vec::new();
        read_units(&mut self.fields, flags, length, &mut units)?;
        while units.len() < length {
            // Where a record ends inside the text, the next tells again how wide it is.
            self.advance()?;
            let flags = self.fields.u8()?;
            read_units(&mut self.fields, flags, length, &mut units)?;
        }
        let runs = (0..run_count).map(|_| Ok((self.number(2)? as u16, self.number(2)? as u16)));
        let runs = runs.collect::<Result<Vec<_>, Error>>()?;
        (0..phonetic_bytes).try_for_each(|_| self.byte().map(drop))?;
        let text = String::from_utf16_lossy(&units);
        let font = font_of_runs(&text, &runs);
        Ok((text, font))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Address;
    use crate::read::excel::Cell;
    use crate::read::sheet::Content;

    #[test]
    fn a_shared_string_may_change_width_between_records() {
        let first = Fields(b"\0\0\0\0\0\0\0\0\x01\0\0a\x03\0\0bc");
        let strings = shared(first, Records(b"\x3C\0\x08\0\x01d\0\x02\0\0ef")).unwrap();
        let text = |number| match strings.fill(Cell::blank(Address::C4, 0), number) {
            Ok(Cell { content: Content::Text(text), .. }) => Some(text),
            _ => None,
        };
        assert_eq!([0, 1, 2, 3].map(text), [Some("a"), Some("bcd"), Some("ef"), None]);
    }
}
