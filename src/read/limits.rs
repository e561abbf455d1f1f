//! How much a file may unpack to.
//!
//! Packed formats can describe far more than they weigh, so each allowance grows with the file: a
//! small file is always quick, and a large honest one is never turned away.

use super::Error;

/// The longest line of a text file, in bytes.
pub(crate) const MAX_LINE: usize = 1 << 20;
/// The largest file that is read whole, in bytes. Text lists are streamed and may be larger.
pub(crate) const MAX_FILE: u64 = 1 << 30;

/// What one file may hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// The file's size, with a small file counted as one of a mebibyte.
    weight: u64,
}

impl Limits {
    pub(super) fn of(bytes: &[u8]) -> Self {
        Self { weight: (bytes.len() as u64).max(1 << 20) }
    }

    /// Bytes in all the XML or binary parts of an Excel archive.
    pub(super) fn unpacked(self) -> u64 {
        self.weight * 64
    }

    /// Bytes in the content of an ods file, whose markup is much wordier.
    pub(super) fn unpacked_ods(self) -> u64 {
        self.weight * 128
    }

    /// Bytes in a part that calamine keeps in memory, in a form several times as large.
    pub(super) fn resident(self) -> u64 {
        self.weight * 16
    }

    /// Filled cells in all sheets. For xls, whose sheets calamine fills out, blank ones count too.
    pub(super) fn cells(self) -> u64 {
        (self.weight * 2).min(1 << 28)
    }

    pub(super) fn budget(self) -> Budget {
        Budget { limits: self, cells: 0, text: 0 }
    }
}

/// Refuses an archive whose parts come to more than `limit` bytes.
pub(super) fn check_unpacked(size: u64, limit: u64) -> Result<(), Error> {
    if size <= limit {
        return Ok(());
    }
    let (size, limit) = (size.div_ceil(1 << 20), limit >> 20);
    Err(Error::Limit(format!(
        "the file unpacks to {size} MB, past the limit of {limit} MB for a file of its size"
    )))
}

/// What the sheets read so far have used of the [`Limits`].
#[derive(Debug)]
pub(super) struct Budget {
    limits: Limits,
    cells: u64,
    text: u64,
}

impl Budget {
    /// Counts one cell that keeps `text` bytes.
    pub(super) fn spend(&mut self, text: usize) -> Result<(), Error> {
        self.cells += 1;
        self.text += text as u64;
        let (cells, text) = (self.limits.cells(), self.limits.resident().min(1 << 31));
        let limit = match (self.cells > cells, self.text > text) {
            (false, false) => return Ok(()),
            (true, _) => format!("{cells} filled cells"),
            (_, true) => format!("{} MB of text", text >> 20),
        };
        Err(Error::Limit(format!("the file passes the limit of {limit} for a file of its size")))
    }
}
