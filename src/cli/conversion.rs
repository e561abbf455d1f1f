//! Writing the workbook for one input.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use sheetdoku::{Analysis, Report, Workbook};

use super::Job;
use super::destination::check_extension;
use super::files::Target;
use super::output_names::Stem;
use super::status::Failure;

/// Where a workbook goes.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    /// Over the input.
    Input,
    Exactly(&'a Path),
    Named(&'a Stem),
}

/// A workbook and where it belongs.
pub(super) struct Conversion {
    pub path: PathBuf,
    workbook: Workbook,
}

impl Conversion {
    /// Nothing, if the input holds nothing to write about.
    pub(super) fn new(
        analysis: &Analysis,
        input: &Path,
        place: Place,
    ) -> Result<Option<Self>, Failure> {
        let workbook = match place {
            Place::Input => analysis.workbook_in_place(),
            _ => analysis.workbook(),
        };
        let Some(workbook) = workbook.map_err(|error| Failure::file(input, error))? else {
            return Ok(None);
        };
        let path = match place {
            Place::Input => input.to_owned(),
            Place::Named(stem) => stem.path(workbook.extension),
            Place::Exactly(path) => {
                check_extension(path, workbook.extension).map(|()| path.into())?
            }
        };
        Ok(Some(Self { path, workbook }))
    }

    /// The reports of `analysis`, of which the first also carries any warning about the workbook.
    pub(super) fn reports<'a>(
        &self,
        analysis: &'a Analysis,
    ) -> impl Iterator<Item = Cow<'a, Report>> {
        let mut warnings = self.workbook.warnings.clone();
        analysis.reports().map(move |mut report| {
            warnings.drain(..).for_each(|warning| report.to_mut().add_warning(warning));
            report
        })
    }

    pub(super) fn write(&self, input: &Path, job: &Job) -> Result<(), Failure> {
        if !job.in_place {
            spare(input, &self.path)?;
        }
        let force = job.common.force || job.in_place;
        Target { force, ..job.common.target(&self.path) }.write_workbook(&self.workbook.bytes)
    }
}

/// Not even `--force` lets an output take the place of its input.
pub(super) fn spare(input: &Path, output: &Path) -> Result<(), Failure> {
    if output.is_file()
        && input.is_file()
        && same_file::is_same_file(input, output).unwrap_or(false)
    {
        let message =
            "this is the input itself; write elsewhere, or add the sheets with --in-place";
        return Err(Failure::file(output, message));
    }
    Ok(())
}
