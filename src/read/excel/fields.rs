//! The little-endian fields of a binary record.

use crate::read::{Damage, Error, Rgb};

/// The fields that are still to be read. Reading past them is an error.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::read) struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..count).ok_or_else(|| Damage::BadRecord.into())
    }

    pub fn skip(&mut self, count: usize) -> Result<&mut Self, Error> {
        self.bytes(count)?;
        Ok(self)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let (first, rest) = self.0.split_first_chunk().ok_or(Damage::BadRecord)?;
        self.0 = rest;
        Ok(*first)
    }

    pub fn u8(&mut self) -> Result<u8, Error> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Error> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Error> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn f64(&mut self) -> Result<f64, Error> {
        self.array().map(f64::from_le_bytes)
    }

    /// Red, green, blue and an alpha that is ignored.
    pub fn rgb(&mut self) -> Result<Rgb, Error> {
        self.array().map(|[red, green, blue, _]| Rgb([red, green, blue]))
    }

    /// An RK number: 30 bits of an integer or of the top of a float, perhaps in hundredths.
    pub fn short_number(&mut self) -> Result<f64, Error> {
        let bits = self.u32()?;
        let number = match bits & 2 {
            0 => f64::from_bits(u64::from(bits & !3) << 32),
            _ => f64::from(bits.cast_signed() >> 2),
        };
        Ok(if bits & 1 == 1 { number / 100.0 } else { number })
    }

    /// So many UTF-16 code units.
    pub fn utf16(&mut self, count: usize) -> Result<impl Iterator<Item = u16> + use<'a>, Error> {
        let pairs = self.bytes(count.saturating_mul(2))?.as_chunks().0;
        Ok(pairs.iter().map(|&pair| u16::from_le_bytes(pair)))
    }
}
