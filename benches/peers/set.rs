//! Sets of puzzles in disguise.
//!
//! Published sets are often sorted into a normal form, which suits some ways of guessing far better
//! than others. So each puzzle is relabelled, has its lines shuffled and may be transposed.

use std::path::{Path, PathBuf};
use std::process::Command;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sheetdoku::Grid;
use tempfile::TempDir;

use crate::Result;

pub struct Puzzle {
    pub grid: Grid,
    /// How many solutions the puzzle had before its disguise, up to 2.
    pub solutions: u64,
}

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Puzzle>,
    folder: TempDir,
}

impl Set {
    pub fn read(path: &Path, size: usize) -> Result<Self> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        std::fs::read_to_string(path)
            .map_err(Into::into)
            .and_then(|text| Self::new(&name, &text, size))
            .map_err(|error| format!("{}: {error}", path.display()).into())
    }

    pub fn generate(binary: &Path, size: usize) -> Result<Self> {
        let output =
            Command::new(binary).args(["generate", "-n", "2000", "--seed", "1"]).output()?;
        Self::new("generated", str::from_utf8(&output.stdout)?, size)
    }

    fn new(name: &str, text: &str, size: usize) -> Result<Self> {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let originals = lines.filter_map(|line| line.get(..81)).take(size).map(|cells| {
            let grid = cells.parse()?;
            Ok((cells.as_bytes(), sheetdoku::count(&grid, 2)))
        });
        let originals: Vec<_> = originals.collect::<Result<_>>()?;
        if originals.is_empty() {
            return Err("no line starts with a 9x9 puzzle".into());
        }
        let mut rng = Pcg64::seed_from_u64(0);
        let mut set = Self { name: name.into(), puzzles: Vec::new(), folder: TempDir::new()? };
        let mut file = String::new();
        for &(cells, solutions) in originals.iter().cycle().take(size) {
            let cells = disguise(cells, &mut rng);
            set.puzzles.push(Puzzle { grid: cells.parse()?, solutions });
            file.extend([&cells, "\n"]);
        }
        std::fs::write(set.input(), file)?;
        Ok(set)
    }

    pub fn input(&self) -> PathBuf {
        self.folder.path().join("puzzles.txt")
    }

    pub fn output(&self) -> PathBuf {
        self.folder.path().join("answers.txt")
    }
}

fn disguise(cells: &[u8], rng: &mut Pcg64) -> String {
    let mut shuffled_lines = || {
        let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        chutes.shuffle(rng);
        chutes.iter_mut().for_each(|lines| lines.shuffle(rng));
        chutes.concat()
    };
    let (rows, columns) = (shuffled_lines(), shuffled_lines());
    let (down, across) = if rng.random() { (9, 1) } else { (1, 9) };
    let mut labels = *b"123456789";
    labels.shuffle(rng);
    let symbol = |cell: usize| match cells[down * rows[cell / 9] + across * columns[cell % 9]] {
        digit @ b'1'..=b'9' => char::from(labels[usize::from(digit - b'1')]),
        _ => '.',
    };
    (0..81).map(symbol).collect()
}
