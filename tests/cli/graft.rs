//! The user's workbook comes back unharmed, however it is put together.

use rust_xlsxwriter::{Chart, ChartType, Format, Note, Workbook};

use crate::support::*;

const BOOK: &str = "xl/workbook.xml";
const LINKS: &str = "xl/_rels/workbook.xml.rels";
const TYPES: &str = "[Content_Types].xml";
const STYLES: &str = "xl/styles.xml";
const SHEET: &str = "xl/worksheets/sheet1.xml";

/// A workbook with formulas, a note, a print area, a chart, and a chart sheet that is selected.
fn furnished() -> Vec<u8> {
    workbook_with(PUZZLE, |book| {
        let mut chart = Chart::new(ChartType::Line);
        chart.add_series().set_values("Sheet1!$C$4:$C$12");
        let sheet = book.worksheet_from_index(0).unwrap();
        sheet.write_formula_with_format(20, 0, "=SUM(C4:K4)", &Format::new().set_italic()).unwrap();
        sheet.insert_note(0, 0, &Note::new("Monday")).unwrap().insert_chart(0, 14, &chart).unwrap();
        sheet.set_print_area(0, 0, 20, 12).unwrap();
        book.add_chartsheet().insert_chart(0, 0, &chart).unwrap().set_active(true);
    })
}

fn without_section(xml: &str, name: &str) -> String {
    let end = format!("</{name}>");
    let (before, rest) = xml.split_once(&format!("<{name}")).unwrap();
    before.to_owned() + rest.split_once(&end).unwrap().1
}

/// Plain workbooks, each put together in one unusual and legal way.
pub fn unusual_workbooks() -> Vec<(&'static str, Vec<u8>)> {
    let variant = |name, change: &dyn Fn(&mut Parts)| {
        let mut parts = unzip(&workbook(PUZZLE));
        change(&mut parts);
        (name, zip(&parts))
    };
    let rewrite = |parts: &mut Parts, name: &str, change: &dyn Fn(&str) -> String| {
        parts.insert(name.into(), change(&text(parts, name)).into_bytes());
    };
    vec![
        ("furnished", furnished()),
        variant("prefixed", &|parts| {
            for name in [BOOK, STYLES, SHEET] {
                rewrite(parts, name, &|xml| {
                    let xml = xml.replace('<', "<x:").replace("<x:/", "</x:").replace("<x:?", "<?");
                    format!("\u{feff}{}", xml.replace("xmlns=", "xmlns:x="))
                });
            }
        }),
        variant("no-styles", &|parts| {
            parts.remove(STYLES);
            for name in [LINKS, TYPES] {
                rewrite(parts, name, &|xml| {
                    xml.split_inclusive('>').filter(|tag| !tag.contains("styles.xml")).collect()
                });
            }
        }),
        variant("sparse-styles", &|parts| {
            let gone = ["fills", "borders", "cellStyleXfs", "cellXfs", "cellStyles"];
            rewrite(parts, STYLES, &|xml| {
                gone.iter().fold(xml.into(), |xml: String, it| without_section(&xml, it))
            });
            edit(parts, STYLES, r#"<fonts count="1""#, r#"<fonts count="7""#);
        }),
        variant("no-views", &|parts| {
            rewrite(parts, BOOK, &|xml| without_section(xml, "bookViews"))
        }),
        variant("strict", &|parts| {
            for name in [BOOK, STYLES, SHEET, LINKS, "_rels/.rels"] {
                rewrite(parts, name, &|xml| {
                    let old = "http://schemas.openxmlformats.org";
                    let new = "http://purl.oclc.org/ooxml";
                    xml.replace(
                        &format!("{old}/spreadsheetml/2006"),
                        &format!("{new}/spreadsheetml"),
                    )
                    .replace(
                        &format!("{old}/officeDocument/2006"),
                        &format!("{new}/officeDocument"),
                    )
                    .replace("extended-properties", "extendedProperties")
                });
            }
        }),
        variant("absolute-targets", &|parts| edit(parts, LINKS, r#"Target=""#, r#"Target="/xl/"#)),
    ]
}

#[test]
fn every_other_part_stays_byte_for_byte() {
    let mut workbooks = unusual_workbooks();
    workbooks.push(("macros", fixture("puzzle.xlsm")));
    for (name, input) in workbooks {
        let folder = Folder::with("a.xlsx", &input);
        let object = folder.run("solve a.xlsx --json").exits(0).object();
        assert_eq!(object["warnings"].as_array().unwrap().len(), 0, "{name}: {object}");
        let output = folder.get(object["output"].as_str().unwrap());
        assert_eq!(Book::new(output.clone()).grid("Solution"), solution(), "{name}");

        let after = unzip(&output);
        for (part, before) in unzip(&input) {
            if ![BOOK, LINKS, TYPES, STYLES].contains(&&*part) && after[&part] != before {
                let unselected = String::from_utf8(before)
                    .unwrap()
                    .replace(" tabSelected=\"1\"", "")
                    .replace(" tabSelected=\"true\"", "");
                assert_eq!(text(&after, &part), unselected, "{name}: {part}");
            }
        }
        let selected =
            after.values().filter(|it| String::from_utf8_lossy(it).contains("tabSelected=\"1"));
        let [selected] = selected.collect::<Vec<_>>()[..] else { panic!("{name}: not one tab") };
        assert!(String::from_utf8_lossy(selected).contains(">Solution<"));
        let position = Book::new(output).names().iter().position(|it| it == "Solution").unwrap();
        assert!(text(&after, BOOK).contains(&format!("activeTab=\"{position}\"")), "{name}");
        let is_strict = |part: &String| text(&after, part).contains("purl.oclc.org/ooxml/spread");
        assert!(
            after
                .keys()
                .filter(|it| it.starts_with("xl/worksheets/sheet"))
                .all(|it| is_strict(it) == (name == "strict"))
        );
    }
}

#[test]
fn a_second_run_replaces_our_sheets_and_adds_nothing() {
    let folder = Folder::with("a.xlsx", furnished());
    folder.run("solve a.xlsx --in-place").exits(0);
    let first = unzip(&folder.get("a.xlsx"));
    for _ in 0..2 {
        assert_eq!(folder.run("solve a.xlsx --in-place --all --json").exits(0).objects().len(), 1);
    }
    let third = unzip(&folder.get("a.xlsx"));
    assert!(first.keys().eq(third.keys()));
    assert_eq!(text(&first, STYLES), text(&third, STYLES));
    assert_eq!(text(&third, BOOK).matches("<definedName ").count(), 9);
}

#[test]
fn names_follow_their_sheets_when_ours_leave_from_the_middle() {
    let mut book = Workbook::new();
    put_grid(book.add_worksheet(), 3, 2, PUZZLE);
    book.add_worksheet().set_name("Solution").unwrap().set_print_area(0, 0, 1, 1).unwrap();
    book.add_worksheet().set_name("Notes").unwrap().set_print_area(0, 0, 2, 2).unwrap();
    let mark = format!("_sheetdoku_{:08x}", crc32fast::hash(b"Solution"));
    book.define_name(mark, "=Solution!$A$1").unwrap();
    let folder = Folder::with("a.xlsx", book.save_to_buffer().unwrap());
    folder.run("solve a.xlsx").exits(0);
    assert_eq!(folder.book("a.solved.xlsx").names()[..3], ["Sheet1", "Notes", "Solution"]);
    let book = text(&unzip(&folder.get("a.solved.xlsx")), BOOK);
    assert!(
        book.contains(r#"localSheetId="1">Notes!$A$1:$C$3"#) && !book.contains("$B$2"),
        "{book}"
    );
}

#[test]
fn a_users_own_sheet_keeps_its_name_and_contents() {
    let input = workbook_with(PUZZLE, |book| {
        book.add_worksheet().set_name("SOLUTION").unwrap().write(0, 0, "mine").unwrap();
        // As if our sheet had been renamed, and the user's own had then taken its name.
        let mark = format!("_sheetdoku_{:08x}", crc32fast::hash(b"SOLUTION"));
        book.add_worksheet().set_name("Kept").unwrap();
        book.define_name(mark, "=Kept!$A$1").unwrap();
    });
    let folder = Folder::with("a.xlsx", input);
    for _ in 0..2 {
        folder.run("solve a.xlsx --in-place").exits(0);
        let mut book = folder.book("a.xlsx");
        assert_eq!(
            book.names()[1..],
            ["SOLUTION", "Kept", "Solution (2)", "Candidates", "Candidate list"]
        );
        assert_eq!(book.all_text("SOLUTION"), "mine");
    }
}

#[test]
fn a_signed_locked_or_shared_workbook_gets_a_new_one_and_the_reason() {
    let signature = r#"<Relationship Id="s" Target="_xmlsignatures/origin.sigs" Type="http://schemas.openxmlformats.org/package/2006/relationships/digital-signature/origin"/></Relationships>"#;
    let history = r#"<Relationship Id="h" Target="revisions/revisionHeaders.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/revisionHeaders"/></Relationships>"#;
    for (part, old, new, reason) in [
        (LINKS, "</Relationships>", history, "shared workbook"),
        ("_rels/.rels", "</Relationships>", signature, "signed"),
        (BOOK, "<bookViews>", r#"<workbookProtection lockStructure="1"/><bookViews>"#, "locked"),
    ] {
        let mut parts = unzip(&workbook(PUZZLE));
        edit(&mut parts, part, old, new);
        let folder = Folder::with("a.xlsx", zip(&parts));
        assert!(folder.run("solve a.xlsx").exits(0).stderr.contains(reason));
        assert_eq!(folder.book("a.solved.xlsx").names()[..2], ["Puzzle", "Solution"]);
        folder.run("solve a.xlsx --in-place").refuses(&[reason]);
        assert_eq!(folder.get("a.xlsx"), zip(&parts));
    }
}

#[test]
fn alternate_content_counts_as_one_style() {
    let mut parts = unzip(&workbook(PUZZLE));
    let choice = r#"<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"><mc:Choice Requires="x"><font/></mc:Choice><mc:Fallback><font/></mc:Fallback></mc:AlternateContent></fonts>"#;
    edit(&mut parts, STYLES, "</fonts>", choice);
    let folder = Folder::with("a.xlsx", zip(&parts));
    folder.run("solve a.xlsx").exits(0);
    let styles = text(&unzip(&folder.get("a.solved.xlsx")), STYLES);
    assert!(styles.contains(r#"fontId="2""#) && !styles.contains(r#"fontId="1""#));
}

/// A workbook whose second sheet is marked as our Solution, and changed by `more`.
fn with_earlier_solution(puzzle: &str, more: impl FnOnce(&mut Workbook)) -> Folder {
    let input = workbook_with(puzzle, |book| {
        put_grid(book.add_worksheet().set_name("Solution").unwrap(), 3, 2, PUZZLE);
        let mark = format!("_sheetdoku_{:08x}", crc32fast::hash(b"Solution"));
        more(book.define_name(mark, "=Solution!$A$1").unwrap());
    });
    Folder::with("a.xlsx", input)
}

#[test]
fn a_sheet_that_formulas_need_stays_until_a_namesake_replaces_it() {
    let folder = with_earlier_solution(&unsolvable(), |book| {
        book.worksheet_from_index(0).unwrap().write_formula(20, 0, "=Solution!C4").unwrap();
    });
    assert!(folder.run("solve a.xlsx --in-place").exits(1).stderr.contains("may be out of date"));
    assert_eq!(folder.book("a.xlsx").names()[1..3], ["Solution", "Problems"]);
}

#[test]
fn a_sheet_of_ours_that_holds_the_users_work_stays() {
    let commented = with_earlier_solution(PUZZLE, |book| {
        book.worksheet_from_index(1).unwrap().insert_note(0, 0, &Note::new("mine")).unwrap();
    });
    assert!(commented.run("solve a.xlsx --in-place").exits(0).stderr.contains("comment"));
    let typed_on = with_earlier_solution(PUZZLE, |_| {});
    typed_on.run("solve a.xlsx --sheet Solution --in-place").exits(0);
    for folder in [commented, typed_on] {
        folder.run("solve a.xlsx --sheet Sheet1 --in-place").exits(0);
        assert_eq!(folder.book("a.xlsx").names()[1..3], ["Solution", "Solution (2)"]);
        assert_eq!(folder.book("a.xlsx").grid("Solution"), PUZZLE);
    }
}

#[test]
fn a_workbook_with_a_tangled_index_is_not_touched() {
    let mut parts = unzip(&workbook(PUZZLE));
    edit(&mut parts, LINKS, "</Relationships>", "<Relationships></Relationships></Relationships>");
    let folder = Folder::with("a.xlsx", zip(&parts));
    folder.run("solve a.xlsx --in-place").refuses(&["malformed"]);
    folder.run("solve a.xlsx").exits(0);
    assert_eq!(folder.book("a.solved.xlsx").grid("Solution"), solution());
}

/// A workbook with `count` cell formats.
pub fn with_formats(count: usize) -> Vec<u8> {
    let mut parts = unzip(&workbook(PUZZLE));
    edit(&mut parts, STYLES, "</cellXfs>", &("<xf/>".repeat(count - 1) + "</cellXfs>"));
    zip(&parts)
}

/// The most cell formats that a workbook may have, and still take the results.
pub fn most_formats() -> usize {
    let folder = Folder::with("a.xlsx", with_formats(1));
    folder.run("solve a.xlsx --in-place").exits(0);
    let styles = text(&unzip(&folder.get("a.xlsx")), STYLES);
    65_430 - styles.matches("applyAlignment").count()
}

#[test]
fn a_workbook_takes_cell_formats_up_to_the_validators_cap() {
    let most = most_formats();
    Folder::with("a.xlsx", with_formats(most)).run("solve a.xlsx --in-place").exits(0);
    let folder = Folder::with("a.xlsx", with_formats(most + 1));
    assert!(folder.run("solve a.xlsx").exits(0).stderr.contains("no room for more cell formats"));
    assert_eq!(folder.book("a.solved.xlsx").names()[..2], ["Puzzle", "Solution"]);
}
