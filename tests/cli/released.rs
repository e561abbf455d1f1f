//! What a release wrote keeps working. The files in `fixtures/released/` are never written again.

use crate::support::*;

#[test]
fn a_solved_workbook_of_format_1_is_recognised_and_runs_again() {
    let solved = fixture("released/1/puzzle.solved.xlsx");
    assert_eq!(sheetdoku::Origin::of(&solved), Some(sheetdoku::Origin::Results));
    let names = Book::new(solved.clone()).names();
    let folder = Folder::with("a.xlsx", solved);
    assert_eq!(
        folder.run("solve a.xlsx --all --in-place --json").exits(0).object()["puzzle"],
        PUZZLE
    );
    assert_eq!(folder.book("a.xlsx").names(), names);
    assert_eq!(folder.book("a.xlsx").grid("Solution"), solution());
}

/// A template with the fixtures' puzzle typed in, and its formulas' results left as they were.
pub fn filled_in(template: &[u8]) -> Vec<u8> {
    const SHEET: &str = "xl/worksheets/sheet1.xml";
    let mut parts = unzip(template);
    let mut xml = text(&parts, SHEET);
    for (cell, digit) in PUZZLE.char_indices().filter(|(_, digit)| *digit != '.') {
        let address = format!("<c r=\"{}{}\"", char::from(b'C' + cell as u8 % 9), 4 + cell / 9);
        let start = xml.find(&address).unwrap();
        let end = start + xml[start..].find("/>").unwrap();
        xml.replace_range(end..end + 2, &format!("><v>{digit}</v></c>"));
    }
    parts.insert(SHEET.into(), xml.into_bytes());
    zip(&parts)
}

#[test]
fn a_template_of_format_1_can_be_filled_in_and_solved() {
    let filled = filled_in(&fixture("released/1/sudoku.xlsx"));
    let folder = Folder::with("a.xlsx", &filled);
    let object = folder.run("solve a.xlsx --json").exits(0).object();
    assert_eq!([&object["at"], &object["solution"]], ["C4", &solution()]);
    assert_eq!(
        folder.book("a.solved.xlsx").keypads("Sudoku", 10),
        Book::new(filled).keypads("Sudoku", 10)
    );
}

#[test]
fn a_seed_gives_the_puzzle_that_it_always_gave() {
    assert_eq!(
        Folder::new().run("generate --seed 1").stdout.trim(),
        "2.1.4..8....2....557........2...59..46.....38..73...2........197....4....4..1.3.2"
    );
}

#[test]
fn seeds_give_the_released_puzzles_at_every_level_size_and_symmetry() {
    let table = String::from_utf8(fixture("released/seeds.tsv")).unwrap();
    assert_eq!(table.lines().count(), 41);
    let folder = Folder::new();
    for (flags, puzzles) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        let made = folder.run(&format!("generate {flags}")).exits(0).stdout;
        assert_eq!(made, puzzles.replace('\t', "\n") + "\n", "{flags}");
    }
}
