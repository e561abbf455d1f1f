//! The compound file around an xls workbook or an encrypted one.

use std::io::{Cursor, Read};

use super::without_panics;
use crate::read::Error;

pub(in crate::read) struct Compound<'a> {
    file: cfb::CompoundFile<Cursor<&'a [u8]>>,
    size: u64,
}

impl<'a> Compound<'a> {
    /// Whether a file starts as compound files do.
    pub fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(b"\xD0\xCF\x11\xE0")
    }

    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let file =
            without_panics(|| cfb::CompoundFile::open(Cursor::new(bytes)).map_err(Error::damaged))?;
        Ok(Self { file, size: bytes.len() as u64 })
    }

    /// The stream called `name`, if there is one.
    pub fn stream(&mut self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        without_panics(|| {
            let Ok(stream) = self.file.open_stream(name) else { return Ok(None) };
            let mut bytes = Vec::new();
            // Streams are not packed, so one that is longer than its file runs in a circle.
            stream.take(self.size).read_to_end(&mut bytes).map_err(Error::damaged)?;
            Ok(Some(bytes))
        })
    }
}
