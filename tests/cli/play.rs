//! The sheet to play on, and the sheets that answer a game in progress.

use serde_json::{Value, json};
use sheetdoku::Origin;

use crate::support::*;

pub const FIRST_SHEET: &str = "xl/worksheets/sheet1.xml";

/// The address of a cell of the grid at C4 with `size` cells a side.
pub fn address(cell: usize, size: usize) -> String {
    format!("{}{}", char::from(b'C' + (cell % size) as u8), 4 + cell / size)
}

/// The workbook with text typed into cells of its first sheet, which keep their styles.
pub fn with_text(workbook: &[u8], cells: &[(String, String)]) -> Vec<u8> {
    let mut parts = unzip(workbook);
    let mut xml = text(&parts, FIRST_SHEET);
    for (address, value) in cells {
        let start = xml.find(&format!(r#"<c r="{address}" s=""#)).unwrap();
        let style = xml[start..].split('"').nth(3).unwrap().to_owned();
        let tag = start + xml[start..].find('>').unwrap() + 1;
        let end = if xml[..tag].ends_with("/>") {
            tag
        } else {
            tag + xml[tag..].find("</c>").unwrap() + 4
        };
        let cell =
            format!(r#"<c r="{address}" s="{style}" t="inlineStr"><is><t>{value}</t></is></c>"#);
        xml.replace_range(start..end, &cell);
    }
    parts.insert(FIRST_SHEET.into(), xml.into_bytes());
    zip(&parts)
}

/// A game on a sheet that `generate` made: a right entry, a wrong one, two marks and a lone mark.
pub struct Game {
    pub size: usize,
    pub workbook: Vec<u8>,
    pub givens: String,
    pub solution: Vec<u32>,
    /// The empty cells of the puzzle. The first four are those that were typed in.
    pub open: Vec<usize>,
}

impl Game {
    pub fn new(folder: &Folder, size: usize) -> Self {
        folder.run(&format!("generate --size {size} --seed 1 -o new.xlsx")).exits(0);
        let object = folder.run("solve new.xlsx --json --dry-run").exits(0).object();
        let [givens, solution] = ["puzzle", "solution"].map(|it| object[it].as_str().unwrap());
        let solution: Vec<_> = solution.chars().map(|it| it.to_digit(17).unwrap()).collect();
        let open: Vec<_> = givens.match_indices('.').map(|(cell, _)| cell).collect();
        let values = [
            solution[open[0]].to_string(),
            (solution[open[1]] % size as u32 + 1).to_string(),
            if size > 9 { "1 2" } else { "12" }.into(),
            format!("[{size}]"),
        ];
        let cells: Vec<_> = open.iter().map(|&cell| address(cell, size)).zip(values).collect();
        let workbook = with_text(&folder.get("new.xlsx"), &cells);
        Self { size, workbook, givens: givens.into(), solution, open }
    }

    /// Checks that `file` is read as just this game, and returns what `check` says of it.
    #[track_caller]
    pub fn is_read_from(&self, folder: &Folder, file: &str) -> Value {
        let object = folder.run(&format!("check {file} --all --json")).exits(1).object();
        assert_eq!(object["givens"], self.givens, "{file}");
        assert_eq!(object["mistakes"], json!([address(self.open[1], self.size)]), "{file}");
        let highest = char::from_digit(self.size as u32, 17).unwrap().to_ascii_uppercase();
        let marks = [2, 3].map(|index| object["marks"][self.open[index]].clone());
        assert_eq!(marks, [json!("12"), json!(highest)], "{file}");
        object
    }
}

#[test]
fn a_play_workbook_is_the_users_own() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    folder.run("play a.xlsx").exits(0);
    let written = folder.get("a.play.xlsx");
    assert_eq!(Origin::of(&written), None);
    let mut book = Book::new(written.clone());
    assert_eq!((book.names(), book.grid("Sudoku")), (vec!["Sudoku".into()], PUZZLE.into()));
    let expected: Vec<_> = (0..81).map(|cell| candidates(PUZZLE, cell)).collect();
    assert_eq!(book.keypads("Sudoku", 10), expected);

    let played = with_text(&written, &[("C4".into(), solution()[..1].into())]);
    folder.put("a.play.xlsx", &played);
    folder.run("play a.xlsx").refuses(&["a.play.xlsx"]);
    assert_eq!(folder.get("a.play.xlsx"), played);
    let object = folder.run("solve a.play.xlsx --all --json --in-place").exits(0).object();
    assert_eq!((&object["sheet"], &object["givens"]), (&json!("Sudoku"), &json!(PUZZLE)));
    assert_eq!(folder.book("a.play.xlsx").names()[0], "Sudoku");
}

#[test]
fn givens_without_a_solution_get_no_sheet_to_play_on() {
    let folder = Folder::with("a.xlsx", workbook(&unsolvable()));
    folder.run("play a.xlsx").exits(1);
    assert_eq!(folder.list(""), ["a.xlsx"]);
}

#[test]
fn a_game_reads_back_from_its_play_sheet_and_from_a_puzzle_sheet() {
    for size in [4, 9, 12] {
        let folder = Folder::new();
        let game = Game::new(&folder, size);
        folder.put("a.xlsx", &game.workbook);
        let original = game.is_read_from(&folder, "a.xlsx");
        folder.run("play a.xlsx").exits(0);
        // A workbook whose structure is locked can't take sheets, so it gets a new one.
        let mut parts = unzip(&game.workbook);
        let locked = r#"<workbookProtection lockStructure="1"/><bookViews>"#;
        edit(&mut parts, "xl/workbook.xml", "<bookViews>", locked);
        folder.put("locked.xlsx", zip(&parts));
        folder.run("check locked.xlsx -o fresh.xlsx").exits(1);
        assert_eq!(folder.book("fresh.xlsx").names(), ["Puzzle", "Check"]);
        for file in ["a.play.xlsx", "fresh.xlsx"] {
            assert_eq!(game.is_read_from(&folder, file)["puzzle"], original["puzzle"]);
        }
    }
}

#[test]
fn check_and_hint_add_one_sheet_which_the_next_run_replaces() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    folder.run("check a.xlsx -o b.xlsx").exits(0);
    assert_eq!(folder.book("b.xlsx").names(), ["Sheet1", "Check"]);
    folder.run("hint b.xlsx --detail where -o c.xlsx").exits(0);
    assert_eq!(folder.book("c.xlsx").names(), ["Sheet1", "Hint"]);
    assert_eq!(folder.book("c.xlsx").grid("Hint"), PUZZLE);
}

#[test]
fn grids_at_c4_are_labelled_as_the_users_own_sheet_is() {
    let elsewhere =
        workbook_with("", |book| put_grid(&mut book.worksheets_mut()[0], 19, 6, PUZZLE));
    let folder = Folder::with("a.xlsx", elsewhere);
    folder.run("solve a.xlsx").exits(0);
    let mut book = folder.book("a.solved.xlsx");
    assert_eq!(book.grid("Solution"), solution());
    for sheet in ["Solution", "Candidates"] {
        // The rows start with B2, the first row and column that hold anything.
        let rows = book.rows(sheet);
        assert_eq!([rows[2][0].trim(), rows[10][0].trim()], ["20", "28"]);
        assert_eq!(rows[11][1..10].concat(), "GHIJKLMNO");
    }
}
