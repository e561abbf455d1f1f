//! A second run keeps what the user typed on a result sheet, and nothing else of the first.

use crate::logic::HARD;
use crate::support::*;

pub const BOOK: &str = "xl/workbook.xml";
pub const SHEET: &str = "xl/worksheets/sheet1.xml";
const LINKS: &str = "xl/_rels/workbook.xml.rels";
const STRINGS: &str = "xl/sharedStrings.xml";

/// The value of `name` in the first tag of `xml` that holds `mark`.
fn attribute<'a>(xml: &'a str, mark: &str, name: &str) -> &'a str {
    let tag = xml.split('<').find(|tag| tag.contains(mark)).unwrap();
    tag.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap()
}

pub fn part_of(parts: &Parts, sheet: &str) -> String {
    let (book, links) = (text(parts, BOOK), text(parts, LINKS));
    let id = attribute(&book, &format!(" name=\"{sheet}\""), "r:id");
    format!("xl/{}", attribute(&links, &format!(" Id=\"{id}\""), "Target"))
}

/// The workbook with `entry` typed into a cell: a number, a text, a formula, or nothing to clear it.
/// The cell must be there already, or lie right of or below all others.
pub fn typed(workbook: &[u8], sheet: &str, at: &str, entry: &str) -> Vec<u8> {
    let mut parts = unzip(workbook);
    let part = part_of(&parts, sheet);
    let mut xml = text(&parts, &part);
    let entry = quick_xml::escape::escape(entry);
    let cell = match entry.strip_prefix('=') {
        Some(formula) => format!("<c r=\"{at}\"><f>{formula}</f></c>"),
        None if entry.is_empty() => format!("<c r=\"{at}\"/>"),
        None if entry.parse::<f64>().is_ok() => format!("<c r=\"{at}\"><v>{entry}</v></c>"),
        None => format!("<c r=\"{at}\" t=\"inlineStr\"><is><t>{entry}</t></is></c>"),
    };
    let row = format!("<row r=\"{}\"", at.trim_start_matches(char::is_alphabetic));
    if let Some(start) = xml.find(&format!("<c r=\"{at}\"")) {
        let tag = start + xml[start..].find('>').unwrap() + 1;
        let rest =
            if xml[..tag].ends_with("/>") { 0 } else { xml[tag..].find("</c>").unwrap() + 4 };
        xml.replace_range(start..tag + rest, &cell);
    } else if let Some(start) = xml.find(&row) {
        xml.insert_str(start + xml[start..].find("</row>").unwrap(), &cell);
    } else {
        xml = xml.replace("</sheetData>", &format!("{row}>{cell}</row></sheetData>"));
    }
    parts.insert(part, xml.into_bytes());
    zip(&parts)
}

/// A workbook with `puzzle`, after `command` has run on it in place.
pub fn after(command: &str, puzzle: &str) -> Vec<u8> {
    let folder = Folder::with("a.xlsx", workbook(puzzle));
    folder.run(&format!("{command} a.xlsx --in-place"));
    folder.get("a.xlsx")
}

/// Solves `a.xlsx` in place, and gives the warnings about its sheets.
pub fn rerun(folder: &Folder) -> Vec<String> {
    let run = folder.run("solve a.xlsx --in-place --json");
    assert!(run.code < 2, "{run:#?}");
    let objects = run.objects();
    let warnings = objects.iter().flat_map(|it| it["warnings"].as_array().unwrap());
    let warnings = warnings.map(|it| it.as_str().unwrap().to_owned());
    warnings.filter(|it| it.contains("earlier run")).collect()
}

/// Outputs with every kind of result sheet, in formats 1 and 2.
pub fn outputs() -> Vec<(String, Vec<u8>)> {
    let list = Folder::new();
    list.pipe("solve - -o a.xlsx", format!("{PUZZLE}\n{HARD}\n{}\n", unsolvable())).exits(1);
    let mut outputs = vec![
        ("2/solved".into(), after("solve", PUZZLE)),
        ("2/several".into(), after("solve", &ambiguous())),
        ("2/broken".into(), after("solve", &unsolvable())),
        ("2/explained".into(), after("explain", HARD)),
        ("2/list".into(), list.get("a.xlsx")),
        ("2/stored".into(), fixture("released/2/puzzle.solved.xlsx")),
        ("1/solved".into(), fixture("released/1/puzzle.solved.xlsx")),
    ];
    for name in ["several", "broken", "explained", "list", "large", "invalid"] {
        outputs.push((format!("1/{name}"), fixture(&format!("released/1/{name}.xlsx"))));
    }
    outputs
}

/// The workbook as a spreadsheet program might save it: with shared strings, other line endings,
/// numbers spelt out, and other numbers for its styles.
fn saved_again(workbook: &[u8]) -> Vec<u8> {
    let mut parts = unzip(workbook);
    if !parts.contains_key(STRINGS) {
        let link = r#"<Relationship Id="s" Target="sharedStrings.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"/>"#;
        edit(&mut parts, LINKS, "</Relationships>", &format!("{link}</Relationships>"));
        parts.insert(STRINGS.into(), b"<sst></sst>".into());
    }
    let mut strings = text(&parts, STRINGS);
    let mut count = strings.matches("<si>").count();
    strings.truncate(strings.find("</sst>").unwrap());
    for (_, bytes) in parts.iter_mut().filter(|(name, _)| name.starts_with("xl/worksheets/sheet")) {
        let xml = String::from_utf8(bytes.clone()).unwrap();
        let Some((first, rest)) = xml.split_once(" t=\"inlineStr\"><is>") else { continue };
        let mut saved = first.to_owned();
        for piece in rest.split(" t=\"inlineStr\"><is>") {
            let (string, rest) = piece.split_once("</is>").unwrap();
            let string = string.replace('\n', "_x000D_&#10;");
            strings += &format!("<si>{string}<rPh sb=\"0\" eb=\"1\"><t>guide</t></rPh></si>");
            saved += &format!(" t=\"s\"><v>{count}</v>{}", rest.replace("</v>", ".0E0</v>"));
            count += 1;
        }
        *bytes = saved.replace(" s=\"2", " s=\"1").into_bytes();
    }
    parts.insert(STRINGS.into(), (strings + "</sst>").into_bytes());
    zip(&parts)
}

#[test]
fn an_output_that_was_only_saved_again_leaves_no_copies() {
    for (name, output) in outputs() {
        let saved = saved_again(&output);
        for bytes in [output, saved] {
            let folder = Folder::with("a.xlsx", bytes);
            assert_eq!(rerun(&folder), [""; 0], "{name}");
            assert!(folder.book("a.xlsx").names().len() <= 4, "{name}");
        }
    }
}

#[test]
fn whatever_was_typed_stays_under_another_name() {
    let entries = [
        ("solved", "Solution", "P4", "my note"),
        ("solved", "Solution", "C14", "below the grid"),
        ("solved", "Solution", "F4", "7"),
        ("solved", "Solution", "C4", ""),
        ("solved", "Solution", "C2", "Monday"),
        ("solved", "Solution", "C3", "One solution, I hope"),
        ("solved", "Solution", "P4", "=C4+1"),
        ("solved", "Candidates", "C4", "2"),
        ("solved", "Candidates", "C4", "23"),
        ("solved", "Candidates", "C4", "2\n\n"),
        ("solved", "Candidates", "F4", "8"),
        ("solved", "Candidates", "M6", "no digit"),
        ("solved", "Candidate list", "H2", "try 2"),
        ("solved", "Candidate list", "G2", "2 3"),
        ("solved", "Candidate list", "I1", "Mine"),
        ("several", "Solution", "C15", "Ask Jo about row 8."),
        ("several", "Solution", "C15", ""),
        ("invalid", "Candidates", "E4", "58"),
        ("invalid", "Problems", "D4", "9"),
        ("broken", "Problems", "F4", "8"),
        ("broken", "Problems", "D4", "x"),
        ("explained", "Steps", "H5", "I saw this one."),
        ("explained", "Steps", "D5", "Guess"),
        ("explained", "Steps", "N5", "done"),
        ("list", "Solutions", "F2", "checked"),
        ("list", "Solutions", "D4", "12345"),
        ("list", "Solutions", "G3", "x"),
        ("list", "Solutions", "E3", ""),
    ];
    for (name, output) in outputs() {
        for (_, sheet, at, entry) in entries.iter().filter(|it| it.0 == &name[2..]) {
            let input = typed(&output, sheet, at, entry);
            let (folder, kept) = (Folder::with("a.xlsx", &input), format!("Kept {sheet}"));
            let warnings = rerun(&folder);
            let case = format!("{name}: {entry:?} in {sheet}!{at}: {warnings:?}");
            assert!(matches!(&warnings[..], [only] if only.contains(&kept)), "{case}");
            let mut book = folder.book("a.xlsx");
            assert_eq!(book.rows(&kept), Book::new(input).rows(sheet), "{case}");
            assert_eq!(book.names().iter().any(|it| it == sheet), *sheet != "Steps", "{case}");
        }
    }
}

#[test]
fn a_digit_typed_into_any_cell_of_a_picture_of_format_1_is_seen() {
    let output = fixture("released/1/explained.xlsx");
    let rows = Book::new(output.clone()).rows("Steps");
    // The rows that are read start with the second, and the columns with B.
    let top = rows.iter().position(|row| row[1].starts_with("Step ")).unwrap() + 1;
    let keypads = (0..9).filter(|column| rows[top][1 + column].contains('\n'));
    assert!(keypads.clone().count() > 1);
    for column in keypads {
        let digit = rows[top][1 + column].matches(char::is_numeric).next().unwrap();
        let at = format!("{}{}", char::from(b'C' + column as u8), top + 2);
        assert_eq!(rerun(&Folder::with("a.xlsx", typed(&output, "Steps", &at, digit))).len(), 1);
    }
}

#[test]
fn picking_a_digit_sorting_the_list_and_mending_the_puzzle_are_no_typing() {
    for (name, output) in outputs().into_iter().filter(|it| it.0.ends_with("broken")) {
        let source = Book::new(output.clone()).names().remove(0);
        let mut parts = unzip(&typed(&typed(&output, "Candidates", "M6", "5"), &source, "C4", ""));
        let list = part_of(&parts, "Candidate list");
        let xml = text(&parts, &list);
        let [a, b, c] = [2, 3, 4].map(|row| xml.find(&format!("<row r=\"{row}\"")).unwrap());
        let moved = |row: &str, from: u8, to: u8| {
            ["", "A", "B", "C", "D", "E", "F", "G", "H"].iter().fold(row.to_owned(), |row, it| {
                row.replace(&format!(" r=\"{it}{from}\""), &format!(" r=\"{it}{to}\""))
            })
        };
        let swapped = moved(&xml[b..c], 3, 2) + &moved(&xml[a..b], 2, 3);
        edit(&mut parts, &list, &xml[a..c], &swapped);

        let folder = Folder::with("a.xlsx", zip(&parts));
        assert_eq!(rerun(&folder), [""; 0], "{name}");
        assert_eq!(folder.book("a.xlsx").names()[1..], RESULT_SHEETS);
    }
}

#[test]
fn a_kept_sheet_is_never_replaced_nor_taken_for_the_puzzle() {
    let folder = Folder::with("a.xlsx", after("solve", PUZZLE));
    for note in ["first", "second"] {
        folder.put("a.xlsx", typed(&folder.get("a.xlsx"), "Solution", "P4", note));
        assert_eq!(rerun(&folder).len(), 1);
    }
    assert_eq!(rerun(&folder), [""; 0]);
    let mut book = folder.book("a.xlsx");
    assert_eq!(book.names()[..4], ["Sheet1", "Kept Solution", "Kept Solution (2)", "Solution"]);
    assert!(book.all_text("Kept Solution").contains("first"));
    assert!(book.all_text("Kept Solution (2)").contains("second"));
    let object = folder.run("solve a.xlsx --all --dry-run --json").exits(0).object();
    assert_eq!(object["sheet"], "Sheet1");
}

#[test]
fn parts_in_utf16_take_results_and_follow_a_renamed_sheet() {
    let in_utf16 = |workbook: &[u8], encode: fn(u16) -> [u8; 2]| {
        let mut parts = unzip(workbook);
        for bytes in parts.values_mut() {
            let xml = format!("\u{feff}{}", str::from_utf8(bytes).unwrap());
            *bytes = xml.replacen("UTF-8", "UTF-16", 1).encode_utf16().flat_map(encode).collect();
        }
        zip(&parts)
    };
    let input = typed(&after("solve", PUZZLE), "Solution", "P4", "é");
    let input = typed(&input, "Sheet1", "A20", "=Solution!P4");
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let folder = Folder::with("a.xlsx", in_utf16(&input, encode));
        assert_eq!(rerun(&folder).len(), 1);
        let parts = unzip(&folder.get("a.xlsx"));
        assert!(text(&parts, SHEET).contains("<f>'Kept Solution'!P4</f>"));
        for part in [
            BOOK,
            LINKS,
            "[Content_Types].xml",
            "xl/styles.xml",
            SHEET,
            &part_of(&parts, "Kept Solution"),
        ] {
            let xml = text(&parts, part);
            assert!(!xml.contains("UTF-16") && !xml.contains("tabSelected"), "{part}");
        }
        assert!(text(&parts, &part_of(&parts, "Kept Solution")).contains("<t>é</t>"));
    }
}

#[test]
fn a_module_sheet_and_differing_timestamps_are_no_obstacle() {
    for module in [r#"<sheet name="Module1" sheetId="9" r:id=""/>"#, r#"<sheet name="Module1"/>"#] {
        let mut parts = unzip(&after("solve", PUZZLE));
        edit(&mut parts, BOOK, "</sheets>", &format!("{module}</sheets>"));
        let mut input = zip(&parts);
        let mut archive = zip::ZipArchive::new(std::io::Cursor::new(input.clone())).unwrap();
        for index in 0..archive.len() {
            // The time in the header before the entry's data.
            input[archive.by_index_raw(index).unwrap().header_start() as usize + 10] ^= 1;
        }
        let folder = Folder::with("a.xlsx", input);
        assert_eq!(rerun(&folder), [""; 0]);
        let book = text(&unzip(&folder.get("a.xlsx")), BOOK);
        assert!(book.contains(module) && book.contains(r#"activeTab="2""#), "{book}");
    }
}
