//! Running one solver on one set.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

use sheetdoku::Simd;
use wait4::Wait4;

use crate::set::Set;
use crate::{Result, check};

#[derive(Clone)]
pub struct Solver {
    pub name: String,
    /// The program and its arguments.
    words: Vec<String>,
    simd: Option<Simd>,
}

/// Seconds, for the whole process.
#[derive(Clone, Copy)]
pub struct Timing {
    pub cpu: f64,
    pub wall: f64,
}

impl Solver {
    pub fn sheetdoku(binary: &Path, simd: Simd, count: bool, threads: u32) -> Self {
        let task = if count { "count --limit 2" } else { "solve" };
        let arguments = format!("{task} {{in}} --threads {threads}");
        let program = binary.to_string_lossy();
        let words = [&*program].into_iter().chain(arguments.split(' ')).map(Into::into).collect();
        Self { name: format!("sheetdoku --threads {threads}"), words, simd: Some(simd) }
    }

    /// Times one run, and fails unless every answer is right.
    pub fn run(&self, set: &Set, count_only: bool) -> Result<Timing> {
        let checked = self.time(set).and_then(|timing| {
            check::file(set, &std::fs::read_to_string(set.output())?, count_only)?;
            std::fs::remove_file(set.output())?;
            Ok(timing)
        });
        checked.map_err(|error| format!("{} on {}: {error}", self.name, set.name).into())
    }

    fn time(&self, set: &Set) -> Result<Timing> {
        let fill_in = |word: &String| {
            word.replace("{in}", &set.input().to_string_lossy())
                .replace("{out}", &set.output().to_string_lossy())
        };
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(fill_in)).stderr(Stdio::null());
        command.envs(self.simd.map(|simd| ("SHEETDOKU_SIMD", simd.to_string())));
        if self.words.iter().any(|word| word.contains("{out}")) {
            command.stdout(Stdio::null());
        } else {
            command.stdout(File::create(set.output())?);
        }
        let start = Instant::now();
        // The exit code is no guide: it may only say that some puzzle has no solution.
        let usage = command.spawn()?.wait4()?.rusage;
        let wall = start.elapsed().as_secs_f64();
        Ok(Timing { cpu: (usage.utime + usage.stime).as_secs_f64(), wall })
    }
}

/// Takes `NAME=COMMAND`. The command is split at spaces and run without a shell.
impl FromStr for Solver {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let parts = text.split_once('=').filter(|(_, command)| command.contains("{in}"));
        let (name, command) =
            parts.ok_or("give NAME=COMMAND, with {in} for the file of puzzles")?;
        let words = command.split_whitespace().map(Into::into).collect();
        Ok(Self { name: name.into(), words, simd: None })
    }
}
