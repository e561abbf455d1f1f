//! Writing a package's archive.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::Result;
use super::archive::Archive;

pub(super) struct Writer {
    pub zip: ZipWriter<Cursor<Vec<u8>>>,
}

impl Writer {
    pub(super) fn new() -> Self {
        Self { zip: ZipWriter::new(Cursor::new(Vec::with_capacity(32 << 10))) }
    }

    /// Copies an entry as it is, still compressed.
    pub(super) fn copy(&mut self, from: &mut Archive, index: usize) -> Result<()> {
        Ok(self.zip.raw_copy_file(from.zip.by_index_raw(index)?)?)
    }

    /// Starts a part of about `size` bytes.
    pub(super) fn start(&mut self, name: &str, size: u64) -> Result<()> {
        // For a small part, a compressor's set-up and its code tables cost far more time than the
        // few bytes are worth, and a batch is made of small parts.
        let (method, level) = match size {
            ..0x800 => (CompressionMethod::Stored, None),
            0x800..0x1_0000 => (CompressionMethod::Deflated, Some(1)),
            _ => (CompressionMethod::Deflated, Some(3)),
        };
        // A fixed time makes equal inputs give equal bytes.
        let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
        Ok(self
            .zip
            .start_file(name, options.compression_method(method).compression_level(level))?)
    }

    pub(super) fn part(&mut self, name: &str, xml: &str) -> Result<()> {
        self.start(name, xml.len() as u64)?;
        Ok(self.zip.write_all(xml.as_bytes())?)
    }

    pub(super) fn finish(self) -> Result<Vec<u8>> {
        Ok(self.zip.finish()?.into_inner())
    }
}
