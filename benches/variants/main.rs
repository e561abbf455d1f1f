//! Times the release binary beside other solvers on sets of variants, checks every answer, and
//! prints a table.
//!
//! A [`Set`] is a file of JSON Lines in which each puzzle has its one `solution`. A [`Peer`] is a
//! command that solves such a file.

mod peer;
mod set;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::Parser;

use crate::peer::Peer;
use crate::set::Set;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A set is repeated until it takes this many seconds, so that the program's start counts for little.
const LEAST_SECONDS: f64 = 0.3;

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench variants --")]
struct Arguments {
    /// Files of JSON Lines, with a puzzle and its `solution` on each
    sets: Vec<PathBuf>,
    /// A solver to compare with. It reads {in} and prints a line a puzzle: the solution, and then
    /// optionally the seconds that it took. It prints nothing for a set that it can't take
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Peer>,
    /// How many times to run each solver; the median counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The sheetdoku binary to time
    #[arg(long, default_value = env!("CARGO_BIN_EXE_sheetdoku"))]
    binary: PathBuf,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments) -> Result<()> {
    if arguments.sets.is_empty() {
        println!("There is nothing to time: name some files of JSON Lines.");
        return Ok(());
    }
    println!("| Set | Puzzles | ms for the set | Best peer | Its ms | Ratio |");
    println!("|---|---|---|---|---|---|");
    for path in &arguments.sets {
        let row = row(path, arguments).map_err(|error| format!("{}: {error}", path.display()))?;
        println!("{row}");
    }
    Ok(())
}

fn row(path: &Path, arguments: &Arguments) -> Result<String> {
    let set = Set::read(path)?;
    let (mut ours, mut theirs) = (Vec::new(), vec![Vec::new(); arguments.peers.len()]);
    for _ in 0..arguments.runs {
        ours.push(time_sheetdoku(&arguments.binary, &set)?);
        for (peer, seconds) in arguments.peers.iter().zip(&mut theirs) {
            seconds.extend(peer.time(&set).map_err(|error| format!("{}: {error}", peer.name))?);
        }
    }
    let ours = median(ours).unwrap_or_default();
    let peers =
        arguments.peers.iter().zip(theirs).filter_map(|(peer, it)| Some((peer, median(it)?)));
    let comparison = match peers.min_by(|one, other| one.1.total_cmp(&other.1)) {
        Some((peer, seconds)) => {
            format!("{} | {:.1} | {:.1}", peer.name, 1e3 * seconds, seconds / ours)
        }
        None => "| |".into(),
    };
    Ok(format!("| {} | {} | {:.1} | {comparison} |", set.name, set.solutions.len(), 1e3 * ours))
}

/// The CPU seconds for one pass over the set, with every puzzle proved unique.
fn time_sheetdoku(binary: &Path, set: &Set) -> Result<f64> {
    let mut copies = 1;
    loop {
        let mut command = Command::new(binary);
        let input = set.repeated(copies)?;
        command.arg("solve").arg(input.path()).args(["--threads", "1", "--require-unique"]);
        let (output, seconds) = peer::run(&mut command)?;
        set.check(&output, copies)?;
        if seconds >= LEAST_SECONDS {
            return Ok(seconds / copies as f64);
        }
        copies *= 4;
    }
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}
