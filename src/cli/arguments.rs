//! The commands and their flags. The comments here are the text of `--help`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use sheetdoku::{
    After, Detail, Givens, Level, Paper, PuzzlesPerPage, Rating, Shape, Size, Symmetry, Technique,
};

const EXAMPLES: &str = "\
Examples:
  sheetdoku puzzle.xlsx                     Solve, and write puzzle.solved.xlsx
  sheetdoku puzzles/                        Solve a folder into puzzles-solved/
  sheetdoku check game.xlsx                 Say whether my work is right so far
  sheetdoku hint game.xlsx                  Show the next step and no more
  sheetdoku template                        Write sudoku.xlsx to type a puzzle in
  sheetdoku generate -n 12 -o book.xlsx     Make a book to print

Exit codes: 0 solved; 1 no solution, invalid, a mistake or no puzzle; 2 error.";

/// Solve, explain and make Sudoku puzzles that live in spreadsheets
#[derive(Debug, Parser)]
#[command(name = "sheetdoku", version, arg_required_else_help = true, after_help = EXAMPLES)]
#[command(max_term_width = 100)]
#[command(override_usage = "sheetdoku <COMMAND> [OPTIONS]\n       sheetdoku [OPTIONS] <PATH>...")]
pub struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,

    /// Files to solve and folders to convert
    #[arg(value_name = "PATH")]
    pub(super) paths: Vec<PathBuf>,

    #[command(flatten)]
    pub(super) flags: ReadFlags,

    #[command(flatten)]
    pub(super) common: Common,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Solve, and add the Solution, Candidates and Candidate list sheets
    #[command(after_help = "\
Examples:
  sheetdoku solve puzzle.xlsx                 Write puzzle.solved.xlsx beside it
  sheetdoku solve puzzle.xlsx --at Sheet2!B2  Say where the grid is
  sheetdoku solve puzzle.xlsx --in-place      Add the sheets to the file itself
  sheetdoku solve - < list.txt                Solve one puzzle a line")]
    Solve(Inputs),

    /// Add only the two candidate sheets, and show no solution
    #[command(after_help = "\
Examples:
  sheetdoku candidates puzzle.xlsx -o candidates.xlsx
  sheetdoku candidates puzzle.xlsx --after singles -o candidates.csv")]
    Candidates {
        #[command(flatten)]
        inputs: Inputs,

        /// Show what is left after: none, marks (your own), singles, basics, or step N of explain
        #[arg(long, value_name = "STAGE", default_value = "none")]
        after: After,
    },

    /// Say whether the entries and pencil marks are right so far, and give away no digit
    #[command(after_help = "\
Examples:
  sheetdoku check game.xlsx                   Name the wrong cells
  sheetdoku check game.xlsx -o checked.xlsx   Also add a sheet that marks them")]
    Check(Inputs),

    /// Put the puzzle, with the work done so far, on a sheet to play on
    #[command(after_help = "Example:\n  sheetdoku play puzzle.txt     Write puzzle.play.xlsx")]
    Play(Inputs),

    /// Solve every spreadsheet below a folder, and write a summary
    #[command(after_help = "\
Examples:
  sheetdoku batch puzzles             Write the tree puzzles-solved/
  sheetdoku batch puzzles -o results  Run it again to pick up where it stopped")]
    Batch {
        /// The folder to convert
        #[arg(value_name = "DIR")]
        folder: PathBuf,

        #[command(flatten)]
        flags: ReadFlags,
    },

    /// Print each puzzle's number of solutions
    #[command(after_help = "Example:\n  sheetdoku count list.txt --limit 2")]
    Count {
        #[command(flatten)]
        inputs: Inputs,

        /// Stop counting here
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
        limit: u32,
    },

    /// Show the easiest next placement and its reason, and nothing beyond it
    #[command(after_help = "\
Examples:
  sheetdoku hint game.xlsx                  Go on from the entries and marks in the file
  sheetdoku hint game.xlsx --detail where   Only say where to look
  sheetdoku hint game.xlsx --technique aic  List every chain in the position
  sheetdoku hint game.xlsx -o hint.xlsx     Also add a sheet with a picture")]
    Hint {
        #[command(flatten)]
        inputs: Inputs,

        /// How much to give away: where, technique, step or placement
        #[arg(long, default_value = "placement")]
        detail: Detail,

        /// List every step of one technique, such as x-wing, finned-fish or als-xz
        #[arg(long, value_name = "NAME", conflicts_with = "detail")]
        technique: Option<Technique>,
    },

    /// Show the whole path by logic; for a spreadsheet, also add a Steps sheet
    #[command(after_help = "Example:\n  sheetdoku explain puzzle.xlsx")]
    Explain(Inputs),

    /// Print each puzzle's rating, level and hardest technique
    #[command(after_help = "Example:\n  sheetdoku rate list.txt")]
    Rate(Inputs),

    /// Make new puzzles: one a line, or a workbook to print
    #[command(after_help = "\
Examples:
  sheetdoku generate -n 5 --level hard
  sheetdoku generate -n 24 --rating 4.2-5.0 --per-page 6 -o book.xlsx
  sheetdoku generate --size 6 -o play.xlsx")]
    Generate(Request),

    /// Write a blank puzzle workbook, with the grid at C4 and live candidates
    #[command(after_help = "Example:\n  sheetdoku template monday.xlsx")]
    Template {
        /// The file to write [default: sudoku.xlsx]
        #[arg(conflicts_with = "output")]
        file: Option<PathBuf>,

        /// The grid's size (4, 6, 8, 9, 12, 16), or a box's rows by columns (2x3)
        #[arg(long, default_value = "9", value_parser = size::<Shape>)]
        size: Shape,
    },

    /// Print completions for a shell
    #[command(after_help = "Example:\n  source <(sheetdoku completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },

    /// Print the manual page
    #[command(after_help = "Example:\n  sheetdoku man > sheetdoku.1")]
    Man,
}

#[derive(Debug, Args)]
pub(super) struct Inputs {
    /// A spreadsheet or a text file, or - for standard input
    #[arg(value_name = "INPUT", required = true)]
    pub inputs: Vec<PathBuf>,

    #[command(flatten)]
    pub flags: ReadFlags,
}

/// The flags of the commands that read puzzles.
#[derive(Debug, Default, PartialEq, Args)]
#[command(about = None, long_about = None)]
pub(super) struct ReadFlags {
    /// Look only at this sheet
    #[arg(long, value_name = "NAME")]
    pub sheet: Option<String>,

    /// Where the puzzle is: B2, B2:J10, Sheet1!B2 or a defined name
    #[arg(long, value_name = "CELL")]
    pub at: Option<String>,

    /// Take every grid found, not only each sheet's main one
    #[arg(long)]
    pub all: bool,

    /// The grid's size (4, 6, 8, 9, 12, 16), or a box's rows by columns (2x3)
    #[arg(long, value_parser = size::<Size>)]
    pub size: Option<Size>,

    /// Which digits are givens: auto (by their look), all, or those of the grid at a range [default: auto]
    #[arg(long, value_name = "auto|all|RANGE")]
    pub givens: Option<Givens>,

    /// Leave out entries and pencil marks: take the puzzle as it was printed
    #[arg(long)]
    pub restart: bool,

    /// Add the sheets to the input file itself (xlsx, xlsm)
    #[arg(long)]
    pub in_place: bool,

    /// Count several solutions as failure
    #[arg(long)]
    pub require_unique: bool,

    /// Don't rate the puzzles that are solved
    #[arg(long)]
    pub no_rating: bool,

    /// How long to search one puzzle that is not 9x9 [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

/// The flags of every command.
#[derive(Clone, Debug, Args)]
#[command(about = None, long_about = None, next_help_heading = "Output")]
pub(super) struct Common {
    /// Where to write
    #[arg(short, long, global = true, value_name = "PATH")]
    pub output: Option<PathBuf>,

    /// Replace an output file that would otherwise be protected
    #[arg(long, global = true)]
    pub force: bool,

    /// Report, and write no file
    #[arg(long, global = true)]
    pub dry_run: bool,

    /// Print JSON Lines in place of the report
    #[arg(long, global = true)]
    pub json: bool,

    /// How many cores to use [default: all]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Debug, Args)]
pub(super) struct Request {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    pub count: u64,

    /// easy, medium, hard, expert or extreme
    #[arg(long)]
    pub level: Option<Level>,

    /// A rating or a range of them, such as 4.2-5.0
    #[arg(long, value_name = "RANGE", conflicts_with = "level", value_parser = ratings)]
    pub rating: Option<RangeInclusive<Rating>>,

    /// Puzzles to practise one technique on, such as x-wing, finned-fish or als-xz
    #[arg(long, value_name = "NAME")]
    pub technique: Option<Technique>,

    /// The grid's size (4, 6, 8, 9, 12, 16), or a box's rows by columns (2x3)
    #[arg(long, default_value = "9", value_parser = size::<Shape>)]
    pub size: Shape,

    /// The pattern of the givens: none, rotational, mirror or diagonal
    #[arg(long, default_value = "rotational")]
    pub symmetry: Symmetry,

    /// The same seed and options give the same puzzles [default: a new one, which is reported]
    #[arg(long)]
    pub seed: Option<u64>,

    /// Puzzles on each page of a book
    #[arg(long, value_name = "N", default_value = "4", value_parser = per_page())]
    pub per_page: PuzzlesPerPage,

    /// The paper of a book
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = paper())]
    pub paper: Paper,
}

/// The library solves further sizes, but these are the ones that are read from files and drawn.
fn size<T: FromStr>(text: &str) -> Result<T, &'static str> {
    let is_drawn = text.parse().is_ok_and(|it: Shape| [4, 6, 8, 9, 12, 16].contains(&it.size()));
    (text.parse().ok().filter(|_| is_drawn))
        .ok_or("give a size (4, 6, 8, 9, 12 or 16) or a box's rows by columns, such as 2x3")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    (seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
        .ok_or("give a number of seconds, such as 2.5")
}

fn ratings(text: &str) -> Result<RangeInclusive<Rating>, &'static str> {
    let halves = ["..=", "..", "-", ":", ","].into_iter().find_map(|sign| text.split_once(sign));
    let (low, high) = halves.unwrap_or((text, text));
    match (low.trim().parse::<Rating>(), high.trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        _ => Err("give a rating, or the lowest and the highest, such as 4.2-5.0"),
    }
}

fn per_page() -> impl TypedValueParser<Value = PuzzlesPerPage> {
    PossibleValuesParser::new(["1", "2", "4", "6"]).map(|count| match count.as_str() {
        "1" => PuzzlesPerPage::One,
        "2" => PuzzlesPerPage::Two,
        "4" => PuzzlesPerPage::Four,
        _ => PuzzlesPerPage::Six,
    })
}

fn paper() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(["a4", "letter"])
        .map(|name| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter })
}
