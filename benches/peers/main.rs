//! Times the release binary beside other solvers, file to file, and checks every answer.
//!
//! A [`Set`] is a file of disguised puzzles with known verdicts. Each [`Solver`] is run on it in
//! turn, several times over, and its median is compared with the others'.

mod check;
mod set;
mod solver;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use sheetdoku::Simd;

use crate::set::Set;
use crate::solver::{Solver, Timing};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench peers --")]
struct Arguments {
    /// Files with a 9x9 puzzle at the start of each line [default: generated puzzles]
    sets: Vec<PathBuf>,
    /// A solver to compare with. It reads {in} and writes a line a puzzle, to {out} or to stdout:
    /// the solution, then optionally the number of solutions up to 2
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Solver>,
    /// How many relabelled and permuted copies to make of a set's puzzles, taken in turn
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u32).range(1..))]
    puzzles: u32,
    /// How many times to run each solver
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// The engine path [default: the best that this CPU has]
    #[arg(long)]
    simd: Option<Simd>,
    /// Time `count --limit 2` in place of `solve`
    #[arg(long)]
    count: bool,
    /// Also time this many threads against one, by the wall clock
    #[arg(long)]
    threads: Option<u32>,
    /// Also time the library's `solve` on one puzzle at a time, and find the slowest puzzle
    #[arg(long)]
    alone: bool,
    /// The sheetdoku binary to time
    #[arg(long, default_value = env!("CARGO_BIN_EXE_sheetdoku"))]
    binary: PathBuf,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<()> {
    let simd = arguments.simd.unwrap_or_else(Simd::best);
    println!("{simd}, {} puzzles a set, median of {} runs", arguments.puzzles, arguments.runs);
    let size = arguments.puzzles as usize;
    let mut ratios = Vec::new();
    if arguments.sets.is_empty() {
        ratios.extend(compare(&Set::generate(&arguments.binary, size)?, simd, arguments)?);
    }
    for path in &arguments.sets {
        ratios.extend(compare(&Set::read(path, size)?, simd, arguments)?);
    }
    if ratios.len() > 1 {
        let mean = ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64;
        println!("\ngeometric mean: {:.2} x the best peer", mean.exp());
    }
    Ok(())
}

/// Prints one set's figures, and gives our speed over the best peer's.
fn compare(set: &Set, simd: Simd, arguments: &Arguments) -> Result<Option<f64>> {
    let ours = |threads| Solver::sheetdoku(&arguments.binary, simd, arguments.count, threads);
    let (one_thread, more_threads) = (ours(1), arguments.threads.map(ours));
    let solvers: Vec<_> =
        [&one_thread].into_iter().chain(&arguments.peers).chain(&more_threads).collect();

    let mut runs = vec![Vec::new(); solvers.len()];
    let mut alone = Vec::new();
    for _ in 0..arguments.runs {
        for (solver, runs) in solvers.iter().zip(&mut runs) {
            runs.push(solver.run(set, arguments.count)?);
        }
        if arguments.alone {
            alone.push(time_alone(set)?);
        }
    }

    println!("\n{}", set.name);
    let cpu = |runs: &Vec<Timing>| median(runs.iter().map(|run| run.cpu));
    let show = |name: &str, seconds: f64| {
        println!("  {name:<24}{:>10.3} µs a puzzle", 1e6 * seconds / set.puzzles.len() as f64);
    };
    let peers = 1..=arguments.peers.len();
    for (solver, runs) in solvers.iter().zip(&runs).take(peers.end() + 1) {
        show(&solver.name, cpu(runs));
    }
    let best_peer = runs[peers].iter().map(cpu).reduce(f64::min);
    let show_ratio = |name: &str, seconds: f64| {
        let ratio = best_peer? / seconds;
        println!("  {name:<24}{ratio:>10.2} x the best peer");
        Some(ratio)
    };
    let ratio = show_ratio("sheetdoku", cpu(&runs[0]));
    if let Some(solver) = &more_threads {
        let pairs = runs[0].iter().zip(&runs[runs.len() - 1]);
        let gain = median(pairs.map(|(one, more)| one.wall / more.wall));
        println!("  {:<24}{gain:>10.2} x one thread", solver.name);
    }
    if arguments.alone {
        // These are times by the clock. Taking them puzzle by puzzle leaves out interruptions.
        let times = |index: usize| alone.iter().map(move |run: &Vec<f64>| run[index]);
        let total = (0..set.puzzles.len()).map(|index| median(times(index))).sum();
        show("one at a time", total);
        show_ratio("one at a time", total);
        let each = (0..set.puzzles.len()).map(|index| times(index).fold(f64::MAX, f64::min));
        if let Some((seconds, puzzle)) = each.zip(&set.puzzles).max_by(|a, b| a.0.total_cmp(&b.0)) {
            println!("  {:<24}{:>10.3} ms {}", "slowest", 1e3 * seconds, puzzle.grid);
        }
    }
    Ok(ratio)
}

/// The seconds that the library takes over each puzzle.
fn time_alone(set: &Set) -> Result<Vec<f64>> {
    let time = |puzzle: &set::Puzzle| {
        let start = Instant::now();
        (sheetdoku::solve(&puzzle.grid), start.elapsed().as_secs_f64())
    };
    // Checked afterwards, as the peers' answers are, so that checking disturbs no timing.
    let (answers, seconds): (Vec<_>, Vec<_>) = set.puzzles.iter().map(time).unzip();
    for (puzzle, answer) in set.puzzles.iter().zip(answers) {
        let solution = answer.solution.as_ref().unwrap_or(&puzzle.grid);
        check::line(puzzle, &format!("{solution} {}", answer.verdict), false)?;
    }
    Ok(seconds)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
