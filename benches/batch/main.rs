//! Time and memory of the release binary on folders and long lists.
//!
//! `cargo bench --bench batch -- --baseline PROGRAM` also runs `PROGRAM IN_DIR OUT_DIR` on the same
//! thousand workbooks, in turn with sheetdoku, and prints the ratio.

mod inputs;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;
use sheetdoku::{Generator, Grid, Shape};
use wait4::Wait4;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
struct Arguments {
    /// A program that converts the xlsx files of one folder into another
    #[arg(long)]
    baseline: Option<PathBuf>,
    /// How often each run is repeated; the median counts
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

/// Of one whole process: seconds, and megabytes at the peak.
#[derive(Clone, Copy)]
struct Cost {
    cpu: f64,
    wall: f64,
    memory: f64,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let folder = tempfile::tempdir()?;
    let puzzles: Vec<Grid> = Generator::new(Shape::CLASSIC, 1).take(1000).collect();
    folders(folder.path(), &puzzles, &arguments)?;
    lists(folder.path(), &puzzles)
}

fn folders(root: &Path, puzzles: &[Grid], arguments: &Arguments) -> Result<()> {
    let (small, large, output) = (root.join("1000"), root.join("10000"), root.join("out"));
    inputs::folder(&small, puzzles, 1)?;
    inputs::folder(&large, puzzles, 10)?;
    let batch = |input: &Path, threads: &str| {
        let mut command = sheetdoku("batch", input);
        command.args(["--threads", threads, "-o"]).arg(&output);
        command
    };
    let mut runs = vec![
        ("1,000 workbooks, 1 thread", batch(&small, "1"), 1001),
        ("1,000 workbooks, 2 threads", batch(&small, "2"), 1001),
        ("10,000 workbooks, 1 thread", batch(&large, "1"), 10_001),
    ];
    if let Some(baseline) = &arguments.baseline {
        let mut command = Command::new(baseline);
        command.arg(&small).arg(&output);
        runs.push(("1,000 workbooks, baseline", command, 1000));
    }
    let mut costs = vec![Vec::new(); runs.len()];
    for round in 0..arguments.rounds {
        for (index, ((name, command, files), costs)) in runs.iter_mut().zip(&mut costs).enumerate()
        {
            costs.push(measure(command)?);
            if fs::read_dir(&output)?.count() != *files {
                return Err(format!("{name}: outputs are missing").into());
            }
            // Deleting now would leave the file system busy during the next run.
            fs::rename(&output, root.join(format!("done-{round}-{index}")))?;
        }
    }
    let costs: Vec<_> = runs.iter().zip(costs).map(|((name, ..), it)| report(name, it)).collect();
    println!("2 threads against 1: {:.2} times as fast", costs[0].wall / costs[1].wall);
    println!("10,000 against 1,000: {:.1} times as long", costs[2].wall / costs[0].wall);
    if let Some(baseline) = costs.get(3) {
        println!("The baseline takes {:.1} times the CPU time", baseline.cpu / costs[0].cpu);
    }
    Ok(())
}

fn lists(root: &Path, puzzles: &[Grid]) -> Result<()> {
    let (text, sheet) = (root.join("list.txt"), root.join("list.xlsx"));
    inputs::text_list(&text, puzzles, 10_000)?;
    report("text list, 10,000,000 lines", vec![measure(&mut sheetdoku("solve", &text))?]);
    for (name, spread) in [("xlsx list, 100,000 strings", false), ("xlsx list, 100,000 x 81", true)]
    {
        inputs::sheet_list(&sheet, puzzles, 100, spread)?;
        report(name, vec![measure(&mut sheetdoku("solve", &sheet))?]);
    }
    let one = root.join("1000/0-0.xlsx");
    report("one workbook", vec![measure(&mut sheetdoku("solve", &one))?]);
    Ok(())
}

fn sheetdoku(task: &str, input: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sheetdoku"));
    command.arg(task).arg(input).arg("--require-unique");
    command
}

/// Fails unless the program succeeds, which for sheetdoku means that every puzzle was unique.
fn measure(command: &mut Command) -> Result<Cost> {
    let start = Instant::now();
    let end = command.stdout(Stdio::null()).spawn()?.wait4()?;
    let wall = start.elapsed().as_secs_f64();
    if !end.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    let cpu = (end.rusage.utime + end.rusage.stime).as_secs_f64();
    Ok(Cost { cpu, wall, memory: end.rusage.maxrss as f64 / 1e6 })
}

/// Prints and returns the median of each figure.
fn report(name: &str, costs: Vec<Cost>) -> Cost {
    let median = |figure: fn(&Cost) -> f64| {
        let mut figures: Vec<_> = costs.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    let (cpu, wall, memory) = (median(|it| it.cpu), median(|it| it.wall), median(|it| it.memory));
    println!("{name:30} {cpu:8.3} s CPU {wall:8.3} s wall {memory:6.1} MB");
    Cost { cpu, wall, memory }
}
