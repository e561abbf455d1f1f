//! Text in, text out.

use crate::support::*;

fn nine_lines(cells: &str) -> String {
    let symbols: Vec<_> = cells.replace('.', "0").chars().map(String::from).collect();
    symbols.chunks(9).map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn nine_lines_give_nine_lines_and_nothing_else() {
    let folder = Folder::with("a.txt", nine_lines(PUZZLE));
    for run in [folder.run("solve a.txt"), folder.pipe("solve -", nine_lines(PUZZLE))] {
        assert_eq!((run.code, run.stdout, run.stderr), (0, nine_lines(&solution()), String::new()));
    }
    assert_eq!(folder.list(""), ["a.txt"]);
}

#[test]
fn the_empty_grid_gives_the_smallest_solution() {
    let empty = ".".repeat(81);
    let run = Folder::new().pipe("solve -", nine_lines(&empty)).exits(0);
    assert_eq!(run.stdout, nine_lines(&smallest_solution(&empty).unwrap()));
    assert!(run.stderr.contains("1000 or more solutions"));
}

#[test]
fn text_gives_a_workbook_only_when_asked() {
    let folder = Folder::new();
    for input in [nine_lines(PUZZLE), PUZZLE.to_owned()] {
        folder.pipe("solve - -o a.xlsx", input).exits(0);
        assert_eq!(folder.book("a.xlsx").grid("Solution"), solution());
    }
}

#[test]
fn count_stops_at_its_limit() {
    let list = format!("{PUZZLE}\n{}\n{}\n", ".".repeat(81), unsolvable());
    let count =
        |flags: &str| Folder::new().pipe(&format!("count - {flags}"), &*list).exits(1).stdout;
    assert_eq!(count(""), "1\n1000\n0\n");
    assert_eq!(count("--limit 7"), "1\n7\n0\n");
    assert_eq!(count("--limit 1"), "1\n1\n0\n");
}

#[test]
fn candidates_of_text_are_a_grid_of_pencil_marks() {
    let run = Folder::new().pipe("candidates -", nine_lines(PUZZLE)).exits(0);
    let marks: Vec<_> = run.stdout.split_whitespace().collect();
    assert_eq!((marks.len(), marks[0], marks[3]), (81, "2359", "[6]"));
}

#[test]
fn a_broken_grid_keeps_its_place_among_several() {
    let text = "0 3 0 2\n0 0 4 0\n0 1 0 0\n3 0 2 0\n";
    let broken = text.replacen('0', "3", 1);
    let run = Folder::new().pipe("solve -", format!("{broken}\n{text}")).exits(1);
    assert_eq!(run.stdout, format!("{broken}\n4 3 1 2\n1 2 4 3\n2 1 3 4\n3 4 2 1\n"));
}
