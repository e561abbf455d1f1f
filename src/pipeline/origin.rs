//! Recognising files that were written here and never saved again.

use super::Options;
use crate::package::Seal;

/// What kind of workbook sheetdoku wrote a file as. Saving it in any program removes the mark, so
/// a file that has an origin holds nobody's work and is safe to replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The results for a file, from [`Analysis::workbook`](super::Analysis::workbook).
    Results,
    /// A [`Summary`](super::Summary).
    Summary,
    /// A [`template`](super::template) or a [`book`](super::book).
    Puzzles,
}

impl Origin {
    /// The origin of the file with these bytes, if it is just as sheetdoku wrote it.
    pub fn of(file: &[u8]) -> Option<Self> {
        let kind = Seal::of(file)?.kind;
        [Self::Results, Self::Summary, Self::Puzzles].into_iter().find(|it| it.letter() == kind)
    }

    /// These letters stand in files that are out in the world: never change one.
    const fn letter(self) -> char {
        match self {
            Self::Results => 'R',
            Self::Summary => 'S',
            Self::Puzzles => 'P',
        }
    }

    pub(super) fn seal(self, mut workbook: Vec<u8>, source: u64) -> Vec<u8> {
        Seal { kind: self.letter(), source }.put_on(&mut workbook);
        workbook
    }
}

/// A number that changes with anything that the results for `input` depend on.
pub(super) fn fingerprint(input: &[u8], options: &Options) -> u64 {
    let Options { task, sheet, at, all, size, rating, time_limit, simd: _, remedy_wording: _ } =
        options;
    let version = env!("CARGO_PKG_VERSION");
    let terms = (version, input.len(), task, sheet, at, all, size, rating, time_limit);
    let terms = crc32fast::hash(format!("{terms:?}").as_bytes());
    u64::from(crc32fast::hash(input)) << 32 | u64::from(terms)
}
