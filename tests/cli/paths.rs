//! The names that files have, and the ways of giving them.

use std::fs;

use crate::support::*;

#[test]
fn a_lock_file_among_the_inputs_is_passed_over() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    folder.put("~$a.xlsx", [&b"\x04Anna"[..], &[b' '; 50], &[0; 110]].concat());
    folder.put("~$real.xlsx", workbook(PUZZLE));
    let objects = folder.run("solve a.xlsx ~$a.xlsx ~$real.xlsx --json").exits(0).objects();
    assert_eq!(objects.iter().map(|it| &it["file"]).collect::<Vec<_>>(), ["a.xlsx", "~$real.xlsx"]);
    folder.run("solve ~$a.xlsx").refuses(&["~$a.xlsx", "lock file"]);
}

#[test]
fn a_name_with_brackets_is_no_wildcard() {
    let folder = Folder::with("puzzle[1].xlsx", workbook(PUZZLE));
    folder.put("puzzle1.xlsx", workbook(&ambiguous()));
    let object = folder.run("solve puzzle[1].xlsx --json").exits(0).object();
    assert_eq!([&object["puzzle"], &object["output"]], [PUZZLE, "puzzle[1].solved.xlsx"]);
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_in_inputs_and_nowhere_else() {
    let folder = Folder::with("~$a.xlsx", "lock");
    for name in ["a.xlsx", "B.XLSX", "old[1]/c.xlsx", "old1/d.xlsx"] {
        folder.put(name, workbook(PUZZLE));
    }
    let files = |arguments: &str| {
        let objects = folder.run(&format!("{arguments} --json --dry-run")).exits(0).objects();
        let mut files: Vec<_> = objects.iter().map(|it| it["file"].as_str().unwrap()).collect();
        files.sort_unstable();
        files.join(" ")
    };
    assert_eq!(files("solve *.xlsx"), "B.XLSX a.xlsx");
    assert_eq!(files("?.xlsx"), "B.XLSX a.xlsx");
    assert_eq!(files("hint [ac].xlsx"), "a.xlsx");
    assert_eq!(files(r"old[1]\*.xlsx"), r"old[1]\c.xlsx");
    assert_eq!(files("batch old?"), r"old1\d.xlsx");
    folder.run("solve *.ods").refuses(&["*.ods", "no such file"]);
    folder.run("a.xlsx -o [b].xlsx").exits(0);
    assert!(folder.path("[b].xlsx").exists());
}

/// Solves `deep/数独 é.xlsx` in every way that writes a file, and each of them twice.
fn solve_in_every_way(folder: &Folder, deep: &str) {
    let input = format!("{deep}/数独 é.xlsx");
    folder.put(&input, workbook(PUZZLE));
    let run = |flags: &str, path: &str| {
        for _ in 0..2 {
            let mut command = folder.command(flags);
            command.arg(path);
            Run::of(command, "").exits(0);
        }
    };
    run("solve", &input);
    run("solve --in-place", &input);
    run(&format!("batch --force -o {deep}/out"), deep);
    for output in ["数独 é.solved.xlsx", "数独 é.xlsx", "out/数独 é.solved.xlsx"] {
        assert_eq!(folder.book(&format!("{deep}/{output}")).grid("Solution"), solution());
    }
    assert_eq!(folder.list(deep), ["out", "数独 é.solved.xlsx", "数独 é.xlsx"]);
}

#[test]
fn a_path_of_over_260_characters_in_any_script_works() {
    solve_in_every_way(&Folder::new(), &vec!["головоломки".repeat(5); 6].join("/"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_whose_real_path_cannot_be_told_works() {
    // Each link leads further down, until the real path is too long for the system to give.
    let (folder, step) = (Folder::new(), vec!["x".repeat(250); 9].join("/"));
    for (from, link) in [(".", "half"), ("half", "deep")] {
        fs::create_dir_all(folder.path(format!("{from}/{step}"))).unwrap();
        std::os::unix::fs::symlink(format!("{from}/{step}"), folder.path(link)).unwrap();
    }
    assert!(fs::canonicalize(folder.path("deep")).is_err());
    solve_in_every_way(&folder, "deep");
}

#[test]
fn text_under_the_name_of_another_format_gets_a_warning() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    folder.put("list.txt", format!("{PUZZLE}\n{PUZZLE}\n"));
    for command in ["generate -o pack.docx", "a.xlsx -o a.HTML", "list.txt -o b.rtf --json"] {
        assert!(folder.run(command).exits(0).stderr.contains("warning: This is plain text"));
    }
    for command in ["generate -o pack.txt", "a.xlsx -o a.out", "list.txt -o answers"] {
        assert!(!folder.run(command).exits(0).stderr.contains("warning"), "{command}");
    }
    assert_eq!(fs::read_to_string(folder.path("pack.docx")).unwrap().trim().len(), 81);
}

#[test]
fn a_csv_comes_with_advice_on_opening_it_in_excel() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    folder.put("list.txt", format!("{PUZZLE}\n{PUZZLE}\n"));
    for command in ["a.xlsx -o a.csv", "list.txt -o b.csv", "generate -o c.csv"] {
        let said = folder.run(command).exits(0).stderr;
        assert!(said.contains("From Text/CSV") && said.contains(".xlsx"), "{said}");
    }
}
