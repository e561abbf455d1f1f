//! Other programs, and other runs, at work on the same files.

use std::process::Stdio;

use crate::support::*;

#[test]
fn runs_in_one_folder_do_not_disturb_each_other() {
    let folder = Folder::new();
    let names: Vec<_> = (0..60).map(|index| format!("{index}.xlsx")).collect();
    names.iter().for_each(|name| folder.put(name, workbook(PUZZLE)));
    // Each input is taken by two runs, which so meet at its output too.
    let start = |names: &[String]| {
        let mut command = folder.command("solve --no-rating");
        command.args(names).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for _ in 0..3 {
        let runs: Vec<_> = names.chunks(15).flat_map(|it| [start(it), start(it)]).collect();
        for output in runs.into_iter().map(|run| run.wait_with_output().unwrap()) {
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");
            assert!(output.status.success());
        }
    }
    assert_eq!(folder.list("").len(), 2 * names.len());
}

#[test]
fn a_temporary_file_is_deleted_only_if_no_run_holds_it() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    folder.put(".sheetdoku-killed.part", "half");
    let held = std::fs::File::create(folder.path(".sheetdoku-living.part")).unwrap();
    held.lock().unwrap();
    folder.run("a.xlsx").exits(0);
    assert_eq!(folder.list(""), [".sheetdoku-living.part", "a.solved.xlsx", "a.xlsx"]);
}

#[cfg(unix)]
#[test]
fn a_save_that_lands_during_a_run_in_place_is_kept() {
    use std::io::Write;

    // The run reads its input from a pipe, so the save is sure to come after it has opened that.
    let folder = Folder::with("saved", workbook(&ambiguous()));
    let path = folder.path("a.xlsx");
    assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
    let run = folder.command("a.xlsx --in-place --force").stderr(Stdio::piped()).spawn().unwrap();
    let mut pipe = std::fs::File::options().write(true).open(&path).unwrap();
    std::fs::rename(folder.path("saved"), &path).unwrap();
    pipe.write_all(&workbook(PUZZLE)).unwrap();
    drop(pipe);
    let output = run.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("changed while"));
    assert_eq!(folder.book("a.xlsx").grid("Sheet1"), ambiguous());
    assert_eq!(folder.list(""), ["a.xlsx"]);
}

#[cfg(unix)]
#[test]
fn a_lock_file_beside_the_target_of_a_link_is_seen() {
    let folder = Folder::with("far/real.xlsx", workbook(PUZZLE));
    std::os::unix::fs::symlink("real.xlsx", folder.path("far/near.xlsx")).unwrap();
    std::os::unix::fs::symlink("far/near.xlsx", folder.path("link.xlsx")).unwrap();
    folder.put("far/~$real.xlsx", "");
    folder.run("link.xlsx --in-place").refuses(&["close it in Excel", "far/~$real.xlsx"]);
    assert_eq!(folder.book("far/real.xlsx").names(), ["Sheet1"]);
}

/// Opens a file as Excel does: others may read it, and neither write nor delete it.
#[cfg(windows)]
fn open_as_excel(folder: &Folder, name: &str) -> std::fs::File {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    let mut options = std::fs::File::options();
    options.read(true).write(true).share_mode(FILE_SHARE_READ).open(folder.path(name)).unwrap()
}

#[cfg(windows)]
#[test]
fn a_file_that_excel_holds_is_read_but_not_replaced() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    let _input = open_as_excel(&folder, "a.xlsx");
    folder.run("a.xlsx").exits(0);
    folder.run("a.xlsx --in-place").refuses(&["a.xlsx", "close it in Excel"]);
    let output = open_as_excel(&folder, "a.solved.xlsx");
    folder.run("a.xlsx --force").refuses(&["a.solved.xlsx", "close it in Excel"]);
    drop(output);
    folder.run("a.xlsx").exits(0);
    assert_eq!(folder.list(""), ["a.solved.xlsx", "a.xlsx"]);
}
