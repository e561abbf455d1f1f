//! The commands that look into the puzzles of a file: solve, candidates, count, hint, explain, rate.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use sheetdoku::{Analysis, Listing, Tally, Task, Verdict};

use super::Job;
use super::conversion::{Conversion, Place, spare};
use super::destination::Destination;
use super::files::{self, Draft};
use super::input::{self, Input};
use super::narrator::{Narrator, Voice};
use super::output_names::{Stem, stems};
use super::overlap::Overlap;
use super::status::{Failure, Status, contain};
use super::terminal;

pub(super) fn run(inputs: &[PathBuf], job: &Job) -> Result<Status, Failure> {
    let destination = Destination::of(job.common.output.as_deref())?;
    let writes_workbooks =
        matches!(job.options.task, Task::Solve | Task::Candidates | Task::Explain);
    if !writes_workbooks && (job.in_place || matches!(destination, Destination::Workbook(_))) {
        return Err(Failure::Usage("only solve, candidates and explain write workbooks".into()));
    }
    let fits_rows = matches!(job.options.task, Task::Solve | Task::Count(_) | Task::Rate);
    if !fits_rows && matches!(destination, Destination::Listing(Listing::Csv, _)) {
        return Err(Failure::Usage(
            "only solve, count and rate write CSV; use .txt or --json".into(),
        ));
    }
    if let Destination::Workbook(path) | Destination::Listing(_, path) = destination {
        files::check_folder(path)?;
    }
    let stems = match destination {
        Destination::Usual(Some(folder)) => {
            let names: Vec<_> =
                inputs.iter().map(|it| it.file_name().unwrap_or_default()).collect();
            stems(&names).iter().map(|stem| stem.inside(folder)).collect()
        }
        Destination::Workbook(_) | Destination::Listing(..) if inputs.len() > 1 => {
            return Err(Failure::Usage(
                "with several inputs, -o must name a folder that exists".into(),
            ));
        }
        _ => stems(inputs),
    };
    let overwrites = writes_workbooks && !job.in_place;
    let overlap = if overwrites { Overlap::of(inputs, &stems) } else { Overlap::default() };
    let mut status = Status::Success;
    for (path, stem) in inputs.iter().zip(&stems) {
        if overlap.is_stale(path) {
            terminal::warn(path, "It is an earlier output of another input, and is not read.");
            continue;
        }
        let file = &path.to_string_lossy();
        let run = Run { path, file, stem, job, destination, writes_workbooks, overlap: &overlap };
        let outcome = contain(path, || run.examine()).map(|it| Status::of(it, job.require_unique));
        status = status.max(terminal::carry_on(outcome, path, job.common)?);
    }
    Ok(status)
}

/// The work on one input.
struct Run<'a> {
    path: &'a Path,
    file: &'a str,
    stem: &'a Stem,
    job: &'a Job<'a>,
    destination: Destination<'a>,
    writes_workbooks: bool,
    overlap: &'a Overlap,
}

impl<'a> Run<'a> {
    fn examine(&self) -> Result<Tally, Failure> {
        let input = Input::open(self.path)?;
        let extension = input::extension(self.path);
        let options = &self.job.options;
        let needs_all_of_it = self.job.in_place
            || matches!(self.destination, Destination::Workbook(_))
            || options.at.is_some()
            || options.sheet.is_some();
        if !needs_all_of_it && sheetdoku::is_text_list(&input.head, extension) {
            return self.stream(input);
        }
        let bytes = input.into_bytes()?;
        let analysis = Analysis::new(&bytes, extension, options);
        self.conclude(&analysis.map_err(|error| Failure::file(self.path, error))?)
    }

    fn stream(&self, input: Input) -> Result<Tally, Failure> {
        let (file, name) = (self.file, input::name(self.path));
        let output =
            self.listing_path().map(Path::to_string_lossy).filter(|_| !self.job.common.dry_run);
        let mut draft = self.start_listing()?;
        let (mut stdout, mut stderr) = (io::stdout(), terminal::Stderr);
        let mut outputs: Vec<(Listing, &mut (dyn Write + Send))> = Vec::new();
        if self.job.common.json {
            outputs.push((Listing::Json { file, output: output.as_deref() }, &mut stdout));
        } else {
            outputs.push((Listing::Messages { file: &name }, &mut stderr));
            outputs.extend(draft.is_none().then_some((Listing::Text, &mut stdout as _)));
        }
        outputs.extend(draft.as_mut().map(|(listing, draft)| (*listing, draft as _)));
        let tally = sheetdoku::stream_list(input.into_reader(), &self.job.options, &mut outputs);
        let tally = tally.map_err(|error| match error.as_io() {
            Some(error) if error.kind() == io::ErrorKind::StorageFull => {
                Failure::io(self.listing_path().unwrap_or(Path::new("standard output")), error)
            }
            Some(error) => Failure::io(self.listing_path().unwrap_or(self.path), error),
            None => Failure::file(self.path, error),
        })?;
        draft.map_or(Ok(()), |(_, draft)| draft.commit())?;
        self.warn_of_several(tally.count(Verdict::Multiple));
        if let Some(path) = self.listing_path() {
            terminal::announce(path, self.job.common, &mut terminal::Stderr)?;
        }
        Ok(tally)
    }

    /// Writes the output, and only then reports, so that nothing is claimed that did not happen.
    fn conclude(&self, analysis: &Analysis) -> Result<Tally, Failure> {
        let conversion = match self.place(analysis) {
            Some(place) => Conversion::new(analysis, self.path, place)?,
            None => None,
        };
        if let Some(conversion) = &conversion {
            self.overlap.spare(&conversion.path)?;
            self.tidy(&conversion.path);
            conversion.write(self.path, self.job)?;
        }
        let listed = self.write_listing(analysis)?;
        let output = conversion.as_ref().map(|it| it.path.as_path()).or(listed);

        let is_for_people = analysis.is_spreadsheet()
            && !matches!(self.job.options.task, Task::Count(_) | Task::Rate)
            && !matches!(self.destination, Destination::Standard);
        let voice = match listed {
            _ if self.job.common.json => Voice::Json,
            _ if is_for_people => Voice::Human,
            Some(_) => Voice::Silent,
            None => Voice::Plain,
        };
        let mut narrator = Narrator::new(voice, self.path, output, self.job);
        let reports: Box<dyn Iterator<Item = _>> = match &conversion {
            Some(conversion) => Box::new(conversion.reports(analysis)),
            None => Box::new(analysis.reports()),
        };
        let (mut tally, mut several) = (Tally::default(), 0);
        for report in reports {
            tally += report.verdict();
            several += u64::from(report.is_listed() && report.verdict() == Verdict::Multiple);
            narrator.tell(&report)?;
        }
        narrator.finish()?;
        self.warn_of_several(several);
        Ok(tally)
    }

    /// Where the workbook goes, if one is to be written.
    fn place(&self, analysis: &Analysis) -> Option<Place<'a>> {
        let is_piped = input::is_standard(self.path);
        match self.destination {
            _ if self.job.in_place && !is_piped => Some(Place::Input),
            Destination::Workbook(path) => Some(Place::Exactly(path)),
            Destination::Usual(_) if analysis.is_spreadsheet() && self.writes_workbooks => {
                if is_piped && !self.job.common.json && !self.job.common.dry_run {
                    terminal::warn(
                        self.path,
                        "No workbook is written; name one with -o FILE.xlsx.",
                    );
                }
                (!is_piped).then_some(Place::Named(self.stem))
            }
            _ => None,
        }
    }

    fn listing_path(&self) -> Option<&'a Path> {
        match self.destination {
            Destination::Listing(_, path) => Some(path),
            _ => None,
        }
    }

    fn start_listing(&self) -> Result<Option<(Listing<'a>, Draft<'a>)>, Failure> {
        let Destination::Listing(listing, path) = self.destination else { return Ok(None) };
        spare(self.path, path)?;
        self.tidy(path);
        let listing = match listing {
            Listing::Json { .. } => Listing::Json { file: self.file, output: path.to_str() },
            other => other,
        };
        Ok(Some((listing, self.job.common.target(path).start_text()?)))
    }

    /// Writes the text or CSV file that `-o` names, unless there is no puzzle to put in it.
    fn write_listing(&self, analysis: &Analysis) -> Result<Option<&'a Path>, Failure> {
        let Some(path) = self.listing_path() else { return Ok(None) };
        let mut reports =
            analysis.reports().filter(|it| it.verdict() != Verdict::NotFound).peekable();
        if reports.peek().is_none() {
            return Ok(None);
        }
        let Some((listing, mut draft)) = self.start_listing()? else { return Ok(None) };
        let mut out = BufWriter::new(&mut draft);
        let mut text = listing.header().as_bytes().to_vec();
        let written = reports.try_for_each(|report| {
            listing.write(&report, &mut text);
            out.write_all(&std::mem::take(&mut text))
        });
        written.and_then(|()| out.flush()).map_err(|error| Failure::io(path, &error))?;
        drop(out);
        draft.commit().map(|()| Some(path))
    }

    fn tidy(&self, output: &Path) {
        if !self.job.common.dry_run {
            files::clear_leftovers(files::folder_of(output));
        }
    }

    /// The entries of a list get one warning between them.
    fn warn_of_several(&self, count: u64) {
        if count > 0 && !self.job.common.json && self.job.options.task == Task::Solve {
            let subject =
                if count == 1 { "1 puzzle has".into() } else { format!("{count} puzzles have") };
            let rest = "several solutions; the one given is the smallest in reading order.";
            terminal::warn(self.path, &format!("{subject} {rest}"));
        }
    }
}
