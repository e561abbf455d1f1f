//! The names of outputs: `NAME.solved.xlsx`, and never one name for two inputs.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::input::extension;

/// An output's path without `.solved.xlsx`, whose last letter is known only once it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stem(PathBuf);

impl Stem {
    pub(super) fn path(&self, extension: &str) -> PathBuf {
        let name = [self.0.as_os_str(), ".solved.".as_ref(), extension.as_ref()];
        OsString::from_iter(name).into()
    }

    pub(super) fn inside(&self, folder: &Path) -> Self {
        Self(folder.join(&self.0))
    }
}

/// A stem for each of `inputs`, beside it. Where two would be the same, even if only on a disk that
/// ignores case, the xlsx has the plain one and the other keeps its extension: `a.xls.solved.xlsx`.
pub(super) fn stems(inputs: &[impl AsRef<Path>]) -> Vec<Stem> {
    let inputs: Vec<_> = inputs.iter().map(AsRef::as_ref).collect();
    let mut order: Vec<_> = (0..inputs.len()).collect();
    order.sort_by_key(|&index| extension(inputs[index]) != Some("xlsx"));
    let mut taken = HashSet::new();
    let mut claim = |stem: &PathBuf| {
        let key = stem.strip_prefix(".").unwrap_or(stem).to_string_lossy().to_lowercase();
        taken.insert(key)
    };
    let mut stems = vec![None; inputs.len()];
    for index in order {
        stems[index] = Some(inputs[index].with_extension("")).filter(&mut claim);
    }
    let settle = |(stem, input): (Option<PathBuf>, &Path)| {
        let numbered =
            |n: u32| OsString::from_iter([input.as_os_str(), format!(" ({n})").as_ref()]);
        let mut others = [input.into()].into_iter().chain((2..).map(numbered)).map(PathBuf::from);
        stem.or_else(|| others.find(&mut claim)).map(Stem)
    };
    stems.into_iter().zip(inputs).filter_map(settle).collect()
}

/// Whether the file is called as outputs are.
pub(super) fn is_output(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes().to_ascii_lowercase();
    name.ends_with(b".solved.xlsx") || name.ends_with(b".solved.xlsm")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_inputs_share_an_output() {
        let inputs = ["A.XLSX", "a.xls", "a.xls.ods", "a.xlsx", "b.csv"];
        let names: Vec<_> = stems(&inputs).iter().map(|stem| stem.path("xlsx")).collect();
        let expected = ["A.XLSX", "a.xls (2)", "a.xls", "a", "b"];
        assert_eq!(names, expected.map(|stem| PathBuf::from(format!("{stem}.solved.xlsx"))));
    }
}
