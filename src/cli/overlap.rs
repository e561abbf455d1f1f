//! Inputs that stand where the results of other inputs go, as when `*.xlsx` is run a second time.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use sheetdoku::Origin;

use super::input;
use super::output_names::Stem;
use super::status::Failure;

/// Both sets hold canonical paths.
#[derive(Default)]
pub(super) struct Overlap {
    /// Earlier outputs that nobody has saved again. They are written anew, and not read.
    stale: HashSet<PathBuf>,
    /// Files with someone's work in them. They are read, and never replaced.
    edited: HashSet<PathBuf>,
}

impl Overlap {
    pub(super) fn of(inputs: &[PathBuf], stems: &[Stem]) -> Self {
        let inputs: HashSet<_> = inputs.iter().flat_map(fs::canonicalize).collect();
        let outputs = stems.iter().flat_map(|stem| ["xlsx", "xlsm"].map(|it| stem.path(it)));
        let is_untouched = |path: &PathBuf| {
            input::read(path).is_ok_and(|bytes| Origin::of(&bytes) == Some(Origin::Results))
        };
        let shared = outputs.flat_map(fs::canonicalize).filter(|path| inputs.contains(path));
        let (stale, edited) = shared.partition(is_untouched);
        Self { stale, edited }
    }

    pub(super) fn is_stale(&self, input: &Path) -> bool {
        fs::canonicalize(input).is_ok_and(|path| self.stale.contains(&path))
    }

    /// Not even `--force` lets an output take the place of another input.
    pub(super) fn spare(&self, output: &Path) -> Result<(), Failure> {
        if fs::canonicalize(output).is_ok_and(|path| self.edited.contains(&path)) {
            let message = "this is one of the inputs; rename it, or write elsewhere with -o";
            return Err(Failure::file(output, message));
        }
        Ok(())
    }
}
