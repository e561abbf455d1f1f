//! `batch`: every spreadsheet below a folder, on all cores, into a mirrored tree with a summary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;
use rayon::prelude::*;
use sheetdoku::{Analysis, Listing, Origin, Report, Summary};
use walkdir::WalkDir;

use super::conversion::{Conversion, Place, spare};
use super::output_names::{Stem, is_output, stems};
use super::status::{Failure, Status, contain};
use super::walk::{self, Found};
use super::{Job, files, input, terminal};

const SUMMARY: &str = "summary.xlsx";

/// How many messages about one file reach the terminal. Its output has them all.
const MESSAGES_PER_FILE: usize = 3;

pub(super) fn run(folder: &Path, job: &Job) -> Result<Status, Failure> {
    if folder.is_file() {
        return Err(Failure::file(folder, "this is a file, not a folder; use sheetdoku solve"));
    }
    let output = job.common.output.clone().map_or_else(|| default_output(folder), Ok)?;
    if input::is_standard(&output) || output.is_file() {
        return Err(Failure::Usage(format!(
            "the results of a folder need a folder, and \"{}\" is none; name one with -o",
            output.display()
        )));
    }
    let mut found = walk::spreadsheets(folder, &output)?;
    let named_as_outputs = found.extract_if(.., |it| is_output(&it.path)).count();
    if !job.common.dry_run {
        fs::create_dir_all(&output).map_err(|error| Failure::io(&output, &error))?;
        clear_leftovers(&output);
        if job.in_place {
            clear_leftovers(folder);
        }
    }

    let batch = Batch { folder, output: &output, job };
    let stems = stems(&found.iter().map(|it| &it.path).collect::<Vec<_>>());
    let ledger = Mutex::new(Ledger::new(found.len()));
    let jobs = found.iter().zip(&stems).enumerate();
    let outcome = jobs.par_bridge().try_for_each(|(index, (found, stem))| {
        let account = batch.account(found, stem);
        ledger.lock().unwrap_or_else(PoisonError::into_inner).enter(index, account)
    });
    let ledger = ledger.into_inner().unwrap_or_else(PoisonError::into_inner);
    ledger.bar.finish_and_clear();
    outcome?;

    let closing = format!("{}: {}", folder.display(), ledger.closing_line(job, named_as_outputs));
    if job.common.json {
        terminal::say(&closing);
    } else {
        terminal::print(format!("{}\n", sheetdoku::printable(&closing)).as_bytes())?;
    }
    let path = output.join(SUMMARY);
    if ledger.summary_is_input {
        spare(&folder.join(SUMMARY), &path)?;
    }
    let bytes = ledger.summary.workbook().map_err(|error| Failure::file(&path, error))?;
    job.common.target(&path).write_workbook(&bytes)?;
    terminal::announce(&path, job.common, &mut io::stdout())?;
    let tally = ledger.summary.tally();
    Ok(if tally.total() == 0 { Status::Unsolved } else { Status::of(tally, job.require_unique) })
}

/// `DIR-solved`, beside the folder.
fn default_output(folder: &Path) -> Result<PathBuf, Failure> {
    let named = match folder.file_name() {
        Some(_) => folder.components().collect(),
        None => fs::canonicalize(folder).map_err(|error| Failure::io(folder, &error))?,
    };
    let no_room = || Failure::file(folder, "nothing can stand beside it; name the output with -o");
    let mut name = named.file_name().ok_or_else(no_room)?.to_owned();
    name.push("-solved");
    Ok(named.with_file_name(name))
}

fn clear_leftovers(root: &Path) {
    let folders = WalkDir::new(root)
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || it.file_type().is_dir());
    folders.flatten().for_each(|folder| files::clear_leftovers(folder.path()));
}

struct Batch<'a> {
    folder: &'a Path,
    output: &'a Path,
    job: &'a Job<'a>,
}

/// What became of a file.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Fate {
    Written,
    UpToDate,
    /// It has no puzzle, or it failed.
    NoOutput,
    /// It is an earlier output under another name.
    #[default]
    Skipped,
}

/// All that is kept of one file.
#[derive(Default)]
struct Account {
    fate: Fate,
    is_named_summary: bool,
    summary: Summary,
    json: Vec<u8>,
    messages: Vec<u8>,
}

impl Batch<'_> {
    fn account(&self, found: &Found, stem: &Stem) -> Account {
        let path = self.folder.join(&found.path);
        let failed = |failure: &Failure| {
            let report = Cow::Owned(Report::failure(failure.message_about(&path)));
            self.record(found, Fate::NoOutput, None, [report].into_iter())
        };
        match &found.trouble {
            Some(failure) => failed(failure),
            None => contain(&path, || self.convert(found, &path, &stem.inside(self.output)))
                .unwrap_or_else(|failure| failed(&failure)),
        }
    }

    fn convert(&self, found: &Found, path: &Path, stem: &Stem) -> Result<Account, Failure> {
        let bytes = input::read(path)?;
        if matches!(Origin::of(&bytes), Some(Origin::Results | Origin::Summary)) {
            return Ok(Account::default());
        }
        let analysis = Analysis::new(&bytes, input::extension(path), &self.job.options);
        let analysis = analysis.map_err(|error| Failure::file(path, error))?;
        if let Some(output) = self.up_to_date(&analysis, stem) {
            return Ok(self.record(found, Fate::UpToDate, Some(&output), analysis.reports()));
        }
        let place = if self.job.in_place { Place::Input } else { Place::Named(stem) };
        let Some(conversion) = Conversion::new(&analysis, path, place)? else {
            return Ok(self.record(found, Fate::NoOutput, None, analysis.reports()));
        };
        let folder = files::folder_of(&conversion.path);
        if !self.job.common.dry_run && folder != self.output {
            fs::create_dir_all(folder).map_err(|error| Failure::io(folder, &error))?;
        }
        conversion.write(path, self.job)?;
        Ok(self.record(found, Fate::Written, Some(&conversion.path), conversion.reports(&analysis)))
    }

    /// The output of an earlier run, if this one would write the same.
    fn up_to_date(&self, analysis: &Analysis, stem: &Stem) -> Option<PathBuf> {
        if self.job.in_place || self.job.common.force {
            return None;
        }
        let is_current = |path: &PathBuf| {
            path.is_file() && input::read(path).is_ok_and(|bytes| analysis.is_up_to_date(&bytes))
        };
        ["xlsx", "xlsm"].into_iter().map(|extension| stem.path(extension)).find(is_current)
    }

    fn record<'r>(
        &self,
        found: &Found,
        fate: Fate,
        output: Option<&Path>,
        reports: impl Iterator<Item = Cow<'r, Report>>,
    ) -> Account {
        let is_named_summary = found.path == Path::new(SUMMARY);
        let mut account = Account { fate, is_named_summary, ..Account::default() };
        let file = self.folder.join(&found.path);
        let file = file.to_string_lossy();
        let written = output.filter(|_| !self.job.common.dry_run).map(Path::to_string_lossy);
        let (listing, text) = match self.job.common.json {
            true => (Listing::Json { file: &file, output: written.as_deref() }, &mut account.json),
            false => (Listing::Messages { file: &file }, &mut account.messages),
        };
        let link = output.and_then(|output| output.strip_prefix(self.output).ok());
        account.summary.add(
            &found.path,
            link,
            reports.inspect(|report| listing.write(report, text)),
        );
        account
    }
}

/// The accounts of all files, taken in the order of their names whatever order they finish in.
struct Ledger {
    bar: ProgressBar,
    waiting: BTreeMap<usize, Account>,
    fates: Vec<Fate>,
    summary: Summary,
    /// One of the user's own files has the summary's name.
    summary_is_input: bool,
}

impl Ledger {
    fn new(files: usize) -> Self {
        Self {
            bar: terminal::progress_bar(files as u64, "files"),
            waiting: BTreeMap::new(),
            fates: Vec::with_capacity(files),
            summary: Summary::default(),
            summary_is_input: false,
        }
    }

    fn enter(&mut self, index: usize, account: Account) -> Result<(), Failure> {
        self.bar.inc(1);
        self.waiting.insert(index, account);
        while let Some(account) = self.waiting.remove(&self.fates.len()) {
            self.fates.push(account.fate);
            self.summary_is_input |= account.is_named_summary;
            self.summary.append(account.summary);
            if !account.json.is_empty() {
                self.bar.suspend(|| terminal::print(&account.json))?;
            }
            if !account.messages.is_empty() {
                self.bar.suspend(|| show_some(&account.messages));
            }
        }
        Ok(())
    }

    fn closing_line(&self, job: &Job, named_as_outputs: usize) -> String {
        let count = |fate| self.fates.iter().filter(|&&it| it == fate).count();
        let files = self.fates.len() - count(Fate::Skipped);
        let skipped = match named_as_outputs + count(Fate::Skipped) {
            0 => String::new(),
            1 => " 1 earlier output was skipped.".into(),
            many => format!(" {many} earlier outputs were skipped."),
        };
        if files == 0 {
            return format!("no spreadsheets found.{skipped}");
        }
        let written = if job.common.dry_run { "to write" } else { "written" };
        let fates = [
            (Fate::Written, written),
            (Fate::UpToDate, "up to date"),
            (Fate::NoOutput, "without output"),
        ];
        let fates = fates.into_iter().filter(|(fate, _)| count(*fate) > 0);
        let fates: Vec<_> = fates.map(|(fate, words)| format!("{} {words}", count(fate))).collect();
        let noun = if files == 1 { "file" } else { "files" };
        format!("{files} {noun} ({}): {}.{skipped}", fates.join(", "), self.summary.tally())
    }
}

fn show_some(messages: &[u8]) {
    let mut lines = messages.split_inclusive(|&byte| byte == b'\n');
    let shown: Vec<_> = lines.by_ref().take(MESSAGES_PER_FILE).collect();
    let _ = terminal::Stderr.write_all(&shown.concat());
    if let more @ 1.. = lines.count() {
        terminal::say(&format!("  and {more} more in that file's output"));
    }
}
