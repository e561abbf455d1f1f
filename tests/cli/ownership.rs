//! An output under its default name gives way only to a run on its own input.

use std::fs;

use sheetdoku::{Analysis, Options};

use crate::support::*;

fn csv(puzzle: &str) -> String {
    let cells: Vec<_> = puzzle.replace('.', "0").chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(",") + "\n").collect()
}

#[test]
fn a_namesake_gets_a_longer_name_and_keeps_it() {
    for (first, second, flags, out) in [
        ("a.xlsx", "a.ods", "", ""),
        ("a.ods", "a.xlsx", "--force", ""),
        ("a.xlsx", "a.ods", "-o out", "out/"),
    ] {
        let folder = Folder::with("a.xlsx", workbook(&ambiguous()));
        folder.put("a.ods", fixture("puzzle.ods"));
        fs::create_dir(folder.path("out")).unwrap();
        let solve = |input| folder.run(&format!("solve {input} {flags} --json")).exits(0).object();
        let [plain, longer] = ["a", second].map(|stem| format!("{out}{stem}.solved.xlsx"));
        let output =
            |object: &serde_json::Value| object["output"].as_str().unwrap().replace('\\', "/");
        solve(first);
        let before = folder.get(&plain);

        let object = solve(second);
        assert_eq!(output(&object), longer);
        assert!(object["warnings"].to_string().contains(&format!("made from {first}")), "{object}");
        assert_eq!(folder.get(&plain), before);
        assert_eq!(output(&solve(first)), plain);
        fs::remove_file(folder.path(&plain)).unwrap();
        assert_eq!(output(&solve(second)), longer);
    }
}

#[test]
fn an_input_that_is_another_files_output_is_read_and_kept() {
    let folder = Folder::with("a.xlsx", workbook(&ambiguous()));
    folder.run("a.xlsx").exits(0);
    fs::remove_file(folder.path("a.xlsx")).unwrap();
    let before = folder.get("a.solved.xlsx");
    folder.put("a.csv", csv(PUZZLE));
    let objects = folder.run("solve a.csv a.solved.xlsx --json").exits(0).objects();
    assert_eq!([&objects[0]["puzzle"], &objects[1]["puzzle"]], [PUZZLE, &ambiguous()]);
    assert_eq!(folder.get("a.solved.xlsx"), before);
    assert_eq!(folder.book("a.csv.solved.xlsx").grid("Solution"), solution());
}

#[test]
fn a_file_that_joins_a_converted_folder_displaces_nothing_even_after_a_move() {
    let folder = Folder::with("in/sub/a.csv", csv(PUZZLE));
    folder.run("batch in").exits(0);
    fs::rename(folder.path("in"), folder.path("moved")).unwrap();
    fs::rename(folder.path("in-solved"), folder.path("moved-solved")).unwrap();
    folder.put("moved/sub/a.xlsx", workbook(PUZZLE));
    folder.put("moved/sub/a.csv", csv(&ambiguous()));
    for flags in ["", "--force"] {
        folder.run(&format!("batch moved {flags}")).exits(0);
        assert_eq!(folder.list("moved-solved/sub"), ["a.solved.xlsx", "a.xlsx.solved.xlsx"]);
        assert_eq!(folder.book("moved-solved/sub/a.solved.xlsx").grid("Puzzle"), ambiguous());
        assert_eq!(folder.book("moved-solved/sub/a.xlsx.solved.xlsx").grid("Sheet1"), PUZZLE);
    }
}

#[test]
fn files_of_one_name_that_were_solved_into_one_folder_find_their_own_outputs() {
    let folder = Folder::with("x/a.xlsx", workbook(PUZZLE));
    folder.put("y/a.xlsx", workbook(&ambiguous()));
    fs::create_dir(folder.path("out")).unwrap();
    for inputs in ["x/a.xlsx y/a.xlsx", "y/a.xlsx", "x/a.xlsx", "y/a.xlsx x/a.xlsx"] {
        folder.run(&format!("solve {inputs} -o out")).exits(0);
        assert_eq!(folder.book("out/a.solved.xlsx").grid("Sheet1"), PUZZLE, "{inputs}");
        assert_eq!(folder.book("out/a.xlsx.solved.xlsx").grid("Sheet1"), ambiguous());
    }
}

#[test]
fn an_output_that_was_renamed_with_its_input_is_still_its_own() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    folder.run("a.xlsx").exits(0);
    fs::rename(folder.path("a.xlsx"), folder.path("b.xlsx")).unwrap();
    fs::rename(folder.path("a.solved.xlsx"), folder.path("b.solved.xlsx")).unwrap();
    folder.run("b.xlsx").exits(0);
    assert_eq!(folder.list(""), ["b.solved.xlsx", "b.xlsx"]);
}

#[test]
fn a_name_that_is_chosen_takes_the_results_of_any_input() {
    let folder = Folder::with("a.xlsx", workbook(&ambiguous()));
    folder.put("b.csv", csv(PUZZLE));
    folder.run("a.xlsx").exits(0);
    folder.run("b.csv -o a.solved.xlsx").exits(0);
    assert_eq!(folder.book("a.solved.xlsx").grid("Puzzle"), PUZZLE);
}

#[test]
fn an_xlsm_and_an_xlsx_both_have_the_plain_name() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    folder.put("a.xlsm", fixture("puzzle.xlsm"));
    for input in ["a.xlsx", "a.xlsm", "a.xlsx", "a.xlsm"] {
        folder.run(input).exits(0);
    }
    assert_eq!(folder.list(""), ["a.solved.xlsm", "a.solved.xlsx", "a.xlsm", "a.xlsx"]);
}

#[test]
fn an_output_of_format_1_is_kept_only_on_evidence_that_it_is_another_files() {
    let [copy, new] = ["puzzle", "puzzle.ods"].map(|it| format!("released/1/{it}.solved.xlsx"));
    let edited_ods = fixture("odd/far-corner.ods");
    let (ods, xlsx, csv) = (fixture("puzzle.ods"), workbook(PUZZLE), csv(PUZZLE).into_bytes());
    for (output, files, is_replaced) in [
        (&copy, &[("a.xlsx", &xlsx)][..], true),
        (&copy, &[("a.xlsx", &xlsx), ("a.ods", &ods)], true),
        (&new, &[("a.ods", &ods), ("a.xlsx", &xlsx)], true),
        (&new, &[("a.ods", &edited_ods), ("a.xlsx", &xlsx)], true),
        // The neighbour has the checksum that the seal holds.
        (&new, &[("a.csv", &csv), ("a.ods", &ods)], false),
        // Only an xlsx gives a copy of itself, and it gives nothing else.
        (&copy, &[("a.csv", &csv)], false),
        (&copy, &[("a.ods", &ods)], false),
        (&new, &[("a.xlsx", &xlsx), ("a.ods", &edited_ods)], false),
    ] {
        let folder = Folder::with("a.solved.xlsx", fixture(output));
        files.iter().for_each(|(name, bytes)| folder.put(name, bytes));
        let input = files[0].0;
        folder.run(input).exits(0);
        assert_eq!(folder.get("a.solved.xlsx") != fixture(output), is_replaced, "{input} {output}");
        assert_eq!(folder.path(format!("{input}.solved.xlsx")).exists(), !is_replaced);
    }
}

#[test]
fn the_library_gives_the_very_bytes_from_the_name_alone() {
    let bytes = fixture("puzzle.ods");
    let analysis = Analysis::of_file("数独.ods", &bytes, &Options::default()).unwrap();
    let expected = analysis.workbook().unwrap().unwrap().bytes;
    let folder = Folder::with("in/数独.ods", &bytes);
    for (command, output) in [
        ("batch in", "in-solved/数独.solved.xlsx"),
        ("in/数独.ods", "in/数独.solved.xlsx"),
        ("in/数独.ods -o b.xlsx", "b.xlsx"),
    ] {
        folder.run(command).exits(0);
        assert!(folder.get(output) == expected, "{command}");
    }
}
