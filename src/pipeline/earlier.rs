//! Which of an earlier run's sheets give way to new ones.

use crate::package::{Error, Host};
use crate::read::own_sheet_mark;
use crate::sheets::Kind;

/// What becomes of the result sheets that a workbook already has.
#[derive(Default)]
pub(super) struct Earlier {
    pub removed: Vec<String>,
    /// These stay, and are the user's from now on.
    pub disowned: Vec<String>,
    pub warnings: Vec<String>,
}

impl Earlier {
    /// `sources` are the sheets that puzzles were read from, and `coming` the names that the new
    /// sheets would like to have.
    pub(super) fn sort(
        host: &mut Host,
        sources: &[&str],
        coming: &[String],
    ) -> Result<Self, Error> {
        let is_result = |name: &&str| {
            Kind::RESULTS.iter().any(|kind| name.starts_with(kind.title()))
                && host.name_refers_to(&own_sheet_mark(name), name)
        };
        let names: Vec<_> = host.sheet_names().filter(is_result).map(String::from).collect();
        let mut earlier = Self::default();
        for name in names {
            // A formula that refers to a sheet goes on working if one of that name comes back.
            let comes_back =
                coming.iter().any(|it| name == *it || name.starts_with(&format!("{it} (")));
            let reason = if sources.contains(&name.as_str()) {
                earlier.disowned.push(name);
                continue;
            } else if host.has_attachments(&name)? {
                "a table, a drawing or a comment was added to it"
            } else if !comes_back && host.is_referred_to(&name, &own_sheet_mark(&name))? {
                "the workbook refers to it"
            } else {
                earlier.removed.push(name);
                continue;
            };
            earlier.warnings.push(format!(
                "The sheet \"{name}\" is from an earlier run, and may be out of date. \
                 It was kept because {reason}."
            ));
        }
        Ok(earlier)
    }
}
