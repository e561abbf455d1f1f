//! Puzzles with no solution or several, and files with no puzzle.

use serde_json::json;

use crate::support::*;

#[test]
fn a_clash_names_both_cells_everywhere() {
    let folder = Folder::with("a.xlsx", workbook(&with_cell(0, '6')));
    let object = folder.run("solve a.xlsx --json").exits(1).object();
    assert_eq!((&object["verdict"], &object["solution"]), (&json!("invalid"), &json!(null)));
    let cells: Vec<_> =
        object["problems"].as_array().unwrap().iter().map(|it| &it["cells"]).collect();
    assert_eq!(json!(cells), json!([["C4", "E6"], ["C4", "F4"], ["C4", "C8"]]));

    let sentence = "6 stands twice in row 4: C4 and F4.";
    let stderr = folder.run("solve a.xlsx").exits(1).stderr;
    assert!(stderr.contains(&format!("a.xlsx: Sheet1!C4:K12: invalid: {sentence}")), "{stderr}");
    let mut book = folder.book("a.solved.xlsx");
    assert_eq!(book.names(), ["Sheet1", "Problems", "Candidates", "Candidate list"]);
    assert!(book.all_text("Problems").contains(sentence));
}

#[test]
fn a_cell_that_holds_no_digit_is_named() {
    for stray in ["10", "x", "#REF!"] {
        let bytes = workbook_with(PUZZLE, |book| {
            let formula = rust_xlsxwriter::Formula::new("=A1").set_result(stray);
            book.worksheet_from_index(0).unwrap().write(4, 3, formula).unwrap();
        });
        let object = Folder::with("a.xlsx", bytes).run("solve a.xlsx --json").exits(1).object();
        assert_eq!(object["problems"][0]["cells"], json!(["D5"]));
        assert!(object["problems"][0]["message"].as_str().unwrap().contains(stray));
    }
}

#[test]
fn an_unsolvable_puzzle_names_its_suspects() {
    let folder = Folder::with("a.xlsx", workbook(&unsolvable()));
    let run = folder.run("solve a.xlsx").exits(1);
    let cure = format!("with {} there is one solution.", &solution()[..1]);
    assert!(run.stdout.contains("Verdict: none."));
    assert!(run.stderr.lines().any(|line| line.contains("C4 holds") && line.ends_with(&cure)));
    assert!(folder.book("a.solved.xlsx").all_text("Problems").contains(&cure));
}

#[test]
fn several_solutions_warn_and_fail_only_on_request() {
    let folder = Folder::with("a.xlsx", workbook(&ambiguous()));
    let object = folder.run("solve a.xlsx --json").exits(0).object();
    assert_eq!(object["verdict"], "multiple");
    assert_eq!(object["solution"], smallest_solution(&ambiguous()).unwrap());
    assert!(object["warnings"][0].as_str().unwrap().contains("solutions"));
    assert!(object["settled"].as_str().unwrap().contains('.'));
    assert!(
        folder.book("a.solved.xlsx").all_text("Solution").contains("Different in other solutions")
    );
    folder.run("solve a.xlsx --require-unique").exits(1);
}

#[test]
fn a_file_without_a_puzzle_gets_no_output() {
    let folder = Folder::with("a.xlsx", workbook(""));
    let object = folder.run("solve a.xlsx --json").exits(1).object();
    assert_eq!((&object["verdict"], &object["output"]), (&json!("not-found"), &json!(null)));
    assert_eq!(folder.list(""), ["a.xlsx"]);
}

#[test]
fn an_unreadable_file_gets_one_line_and_the_rest_go_on() {
    let folder = Folder::with("good.xlsx", workbook(PUZZLE));
    folder.put("empty.xlsx", "");
    folder.put("cut.xlsx", &workbook(PUZZLE)[..2000]);
    folder.run("solve gone.xlsx").refuses(&["gone.xlsx", "no such file"]);
    folder.run("solve empty.xlsx").refuses(&["empty.xlsx", "empty;"]);
    folder.run("solve cut.xlsx").refuses(&["cut.xlsx", "cut short"]);
    folder.run("solve good.xlsx --sheet Nope").refuses(&["Nope", "Sheet1"]);
    assert_eq!(folder.list(""), ["cut.xlsx", "empty.xlsx", "good.xlsx"]);
    let objects = folder.run("cut.xlsx good.xlsx --json").exits(2).objects();
    assert_eq!([&objects[0]["verdict"], &objects[1]["verdict"]], ["error", "unique"]);
}
