//! A folder to work in, the program to run there, and ways to make and look into workbooks.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::{Workbook, Worksheet};
use serde_json::Value;

/// The puzzle of the fixtures.
pub const PUZZLE: &str =
    "...6....4..7.3...6..6..2.98.....7..368..4..277..2.....82.3..5..4...2.8..1....9...";
pub const RESULT_SHEETS: [&str; 3] = ["Solution", "Candidates", "Candidate list"];

/// Plain backtracking in reading order, which owes nothing to the program.
pub fn smallest_solution(puzzle: &str) -> Option<String> {
    let Some(open) = puzzle.find('.') else { return Some(puzzle.to_owned()) };
    let with = |digit| format!("{}{digit}{}", &puzzle[..open], &puzzle[open + 1..]);
    candidates(puzzle, open).chars().find_map(|digit| smallest_solution(&with(digit)))
}

pub fn solution() -> String {
    smallest_solution(PUZZLE).unwrap()
}

pub fn candidates(puzzle: &str, cell: usize) -> String {
    let houses = |i: usize| [i / 9, i % 9, i / 27 * 3 + i % 9 / 3];
    let sees = |other: usize| houses(cell).iter().zip(houses(other)).any(|(a, b)| *a == b);
    let is_free = |digit: &char| !puzzle.match_indices(*digit).any(|(other, _)| sees(other));
    ('1'..='9').filter(|_| &puzzle[cell..=cell] == ".").filter(is_free).collect()
}

/// The fixtures' puzzle with one cell changed.
pub fn with_cell(cell: usize, symbol: char) -> String {
    format!("{}{symbol}{}", &PUZZLE[..cell], &PUZZLE[cell + 1..])
}

/// The same, with a digit in its first cell where it breaks no visible rule and leaves no solution.
pub fn unsolvable() -> String {
    let wrong = |cell| {
        let right = solution().chars().nth(cell);
        Some(with_cell(cell, candidates(PUZZLE, cell).chars().find(|&it| Some(it) != right)?))
    };
    wrong(0).unwrap()
}

pub fn ambiguous() -> String {
    format!("{}{}", &PUZZLE[..63], ".".repeat(18))
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)).unwrap()
}

pub fn put_grid(sheet: &mut Worksheet, top: u32, left: u16, puzzle: &str) {
    let size = puzzle.len().isqrt();
    for (cell, symbol) in puzzle.chars().enumerate() {
        if let Some(digit) = symbol.to_digit(17) {
            sheet.write(top + (cell / size) as u32, left + (cell % size) as u16, digit).unwrap();
        }
    }
}

/// A workbook with `puzzle` at C4 of its first sheet, and whatever `more` adds.
pub fn workbook_with(puzzle: &str, more: impl FnOnce(&mut Workbook)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    put_grid(workbook.add_worksheet(), 3, 2, puzzle);
    more(&mut workbook);
    workbook.save_to_buffer().unwrap()
}

pub fn workbook(puzzle: &str) -> Vec<u8> {
    workbook_with(puzzle, |_| {})
}

pub type Parts = BTreeMap<String, Vec<u8>>;

pub fn unzip(archive: &[u8]) -> Parts {
    let mut zip = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let names: Vec<String> = zip.file_names().map(|name| name.unwrap().into()).collect();
    let part = |name: String| {
        let mut bytes = Vec::new();
        zip.by_name(&name).unwrap().read_to_end(&mut bytes).unwrap();
        (name, bytes)
    };
    names.into_iter().map(part).collect()
}

pub fn zip(parts: &Parts) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn text(parts: &Parts, name: &str) -> String {
    String::from_utf8(parts[name].clone()).unwrap()
}

/// Replaces text that must be in the part.
pub fn edit(parts: &mut Parts, name: &str, old: &str, new: &str) {
    let xml = text(parts, name);
    assert!(xml.contains(old), "{name} lacks {old}");
    parts.insert(name.into(), xml.replace(old, new).into_bytes());
}

/// An xlsx, read back.
pub struct Book(Xlsx<Cursor<Vec<u8>>>);

impl Book {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(Xlsx::new(Cursor::new(bytes)).unwrap())
    }

    pub fn names(&self) -> Vec<String> {
        self.0.sheet_names()
    }

    /// The cells of the square whose top left is at C4, moved `right` columns.
    pub fn square(&mut self, sheet: &str, size: u32, right: u32) -> Vec<Data> {
        let range = self.0.worksheet_range(sheet).unwrap();
        let cell = |i: u32| range.get_value((3 + i / size, 2 + right + i % size)).cloned();
        (0..size * size).map(|i| cell(i).unwrap_or_default()).collect()
    }

    /// The numbers of the 9x9 at C4, with a dot for anything else.
    pub fn grid(&mut self, sheet: &str) -> String {
        let symbol =
            |cell| if let Data::Float(digit) = cell { digit.to_string() } else { ".".into() };
        self.square(sheet, 9, 0).into_iter().map(symbol).collect()
    }

    /// The digits of each keypad of a 9x9.
    pub fn keypads(&mut self, sheet: &str, right: u32) -> Vec<String> {
        let digits = |cell| match cell {
            Data::String(keypad) => keypad.chars().filter(char::is_ascii_digit).collect(),
            _ => String::new(),
        };
        self.square(sheet, 9, right).into_iter().map(digits).collect()
    }

    pub fn rows(&mut self, sheet: &str) -> Vec<Vec<String>> {
        let range = self.0.worksheet_range(sheet).unwrap();
        range.rows().map(|row| row.iter().map(Data::to_string).collect()).collect()
    }

    pub fn all_text(&mut self, sheet: &str) -> String {
        self.rows(sheet).concat().join("\n")
    }
}

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.put(name, contents);
        folder
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn get(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn book(&self, name: &str) -> Book {
        Book::new(self.get(name))
    }

    /// The names in a folder below this one, sorted.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries =
            fs::read_dir(self.path(name)).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<String> = entries.map(|name| name.to_string_lossy().into()).collect();
        names.sort();
        names
    }

    /// The program with `arguments`, which are split at spaces.
    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sheetdoku"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command.env_remove("SHEETDOKU_SIMD").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &str, stdin: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(arguments), stdin)
    }
}

impl Run {
    pub fn of(command: std::process::Command, stdin: impl Into<Vec<u8>>) -> Self {
        let output = Command::from_std(command).write_stdin(stdin).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    /// Checks for exit code 2 and a single line that holds each of `words`.
    #[track_caller]
    pub fn refuses(self, words: &[&str]) {
        assert_eq!((self.code, self.stderr.lines().count()), (2, 1), "{self:#?}");
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{self:#?}");
    }

    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn object(&self) -> Value {
        let [object] = self.objects().try_into().unwrap();
        object
    }
}
