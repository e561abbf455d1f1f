//! Workbooks that are encrypted with Excel's default password.

use crate::support::*;

#[test]
fn an_encrypted_workbook_gives_a_copy_that_is_said_to_be_plain() {
    let folder = Folder::with("a.xlsm", fixture("encrypted/agile.xlsm"));
    let report = folder.run("solve a.xlsm --json").exits(0).object();
    assert!(report["warnings"][0].as_str().unwrap().ends_with("is not encrypted."));
    assert_eq!(folder.book("a.solved.xlsm").grid("Solution"), solution());
    let (own, copy) = (unzip(&fixture("puzzle.xlsm")), unzip(&folder.get("a.solved.xlsm")));
    assert_eq!(copy["xl/sharedStrings.xml"], own["xl/sharedStrings.xml"]);
}

#[test]
fn in_place_never_removes_the_encryption() {
    let file = fixture("encrypted/standard.xlsx");
    let folder = Folder::with("a.xlsx", &file);
    folder.run("solve a.xlsx --in-place").refuses(&["encrypted", "without --in-place"]);
    assert_eq!(folder.get("a.xlsx"), file);
}

#[test]
fn a_password_of_ones_own_is_refused() {
    for name in ["secret.xls", "secret.xlsx"] {
        let folder = Folder::with(name, fixture(&format!("encrypted/{name}")));
        folder.run(&format!("solve {name}")).refuses(&[name, "protected by a password"]);
    }
}
