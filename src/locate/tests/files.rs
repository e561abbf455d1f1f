//! Formats, sheets, names, damage and limits.

use std::io::{Cursor, Read, Write};

use rust_xlsxwriter::Formula;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;
use crate::read::{self, Format as Kind};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn error(bytes: &[u8], query: Query) -> String {
    find(bytes, Some("xlsx"), &query).map_err(clause).unwrap_err()
}

/// A copy of a zipped fixture with the part that ends in `name` changed.
fn edited(fixture_name: &str, name: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(fixture(fixture_name))).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let mut part = old.by_index(index).unwrap();
        let (path, mut text) = (part.name().unwrap().into_owned(), String::new());
        if path.ends_with(name) {
            part.read_to_string(&mut text).unwrap();
            new.start_file(path, SimpleFileOptions::default().compression_level(Some(2))).unwrap();
            new.write_all(edit(text).as_bytes()).unwrap();
        } else {
            new.raw_copy_file(part).unwrap();
        }
    }
    new.finish().unwrap().into_inner()
}

#[test]
fn every_format_is_known_by_its_bytes() {
    use Kind::*;
    let formats = [
        ("xlsx", Xlsx),
        ("xlsm", Xlsm),
        ("xltx", Xltx),
        ("xls", Xls),
        ("xlsb", Xlsb),
        ("ods", Ods),
        ("csv", Delimited),
    ];
    for (extension, format) in formats {
        for claimed in [extension, "xls", "txt"] {
            let found =
                find(&fixture(&format!("puzzle.{extension}")), Some(claimed), &Query::default())
                    .unwrap();
            assert_eq!(found.format, format);
            assert_found(&only(found), "C4", PUZZLE);
        }
    }
}

#[test]
fn borders_names_and_typed_cells_survive_each_format() {
    for extension in ["xlsx", "xls", "ods"] {
        let bytes = fixture(&format!("odd/styled.{extension}"));
        let grids = |query| find(&bytes, None, &query).unwrap().grids;
        let [sparse, typed] = &grids(Query::default())[..] else { panic!("{extension}") };
        assert_eq!((summary(sparse).0.as_str(), sparse.grid().givens()), ("E6", 3));
        assert_found(typed, "B2", PUZZLE);
        assert_eq!((typed.faults.len(), said(&typed.warnings).len()), (0, 0), "{extension}");
        assert_eq!(grids(at("board"))[0].grid().clone(), sparse.grid().clone());
        assert_found(&grids(Query { sheet: Some("hidden"), ..Query::default() })[0], "A1", PUZZLE);

        let Ok(read::Document::Workbook(mut book)) = read::open(&bytes) else { panic!() };
        let look = book.take_formatting(0).look(address("E7"));
        assert_eq!(
            (look.left, look.top),
            (read::Weight::Medium, read::Weight::Thin),
            "{extension}"
        );
    }
}

#[test]
fn a_value_in_a_far_corner_is_passed_over() {
    for extension in ["xlsx", "xlsb", "xls", "ods"] {
        let found = find(&fixture(&format!("odd/far-corner.{extension}")), None, &ALL);
        assert_found(&only(found.unwrap()), "C4", PUZZLE);
    }
}

#[test]
fn files_that_unpack_to_too_much_are_refused() {
    let strings = edited("puzzle.xlsx", "sharedStrings.xml", |xml| xml + &" ".repeat(17 << 20));
    assert!(error(&strings, ALL).contains("past the limit of 16 MB"));
    let row = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell
        table:number-columns-repeated="16000" office:value="1"/></table:table-row></table:table>"#;
    let repeated = edited("puzzle.ods", "content.xml", |xml| xml.replace("</table:table>", row));
    assert!(error(&repeated, ALL).contains("filled cells"));
    assert!(error(&vec![b'1'; read::MAX_LINE + 1], ALL).starts_with("line 1 passes the limit"));
}

#[test]
fn unreadable_files_name_their_cause() {
    let mut encrypted = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    encrypted.create_stream("EncryptedPackage").unwrap();
    let encrypted = encrypted.into_inner().into_inner();
    let locked = edited("puzzle.ods", "manifest.xml", |xml| xml + "<manifest:encryption-data/>");
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (b"\xEF\xBB\xBF\r\n", "empty"),
        (&encrypted, "password"),
        (&locked, "password"),
        (b"%PDF-1.7", "PDF"),
        (b"<html><table><tr><td>5</td></tr></table>", "HTML"),
        (b"\x7FELF\x02\x01\0\0\0\x03", "binary"),
    ] {
        assert!(error(bytes, ALL).contains(cause), "{cause}");
    }
}

#[test]
fn a_damaged_file_is_never_misread() {
    for extension in ["xlsx", "xlsb", "ods", "xls"] {
        let bytes = fixture(&format!("puzzle.{extension}"));
        for end in (8..bytes.len() / 2).step_by(211) {
            assert!(error(&bytes[..end], ALL).contains("damaged"), "{extension} cut at {end}");
        }
        for place in (0..bytes.len()).step_by(13) {
            let mut bytes = bytes.clone();
            bytes[place] ^= 1;
            // Only zipped formats have checksums; of xls we can ask no more than not to panic.
            let grids = find(&bytes, None, &ALL).map(|found| found.grids).unwrap_or_default();
            assert!(extension == "xls" || grids.iter().all(|it| it.grid().clone() == grid(PUZZLE)));
        }
    }
}

#[test]
fn a_formula_without_a_stored_value_is_named() {
    let bytes =
        edited("puzzle.xlsx", "sheet1.xml", |xml| xml.replacen("<v>6</v>", "<f>2*3</f>", 1));
    let located = only(find(&bytes, None, &ALL).unwrap());
    assert!(
        located.faults[0]
            .fault
            .statement()
            .starts_with("F4 holds a formula with no stored value; open")
    );

    let mut page = Page::with("C4", PUZZLE, PLAIN);
    page.0.write_formula(3, 5, Formula::new("2*3")).unwrap();
    page.0.write_formula(3, 10, Formula::new("2*2")).unwrap();
    page.0.write_formula(4, 4, Formula::new("3+4")).unwrap();
    assert!(said(&page.main().warnings)[0].contains("from F4 on, stores 0"));
}

#[test]
fn a_wrong_sheet_or_place_is_explained() {
    let bytes = fixture("odd/styled.xlsx");
    let sheet = Query { sheet: Some("Nope"), ..Query::default() };
    assert!(
        error(&bytes, sheet).ends_with(r#""My puzzle", the sheet "Typed" or the sheet "Hidden""#)
    );
    assert!(error(&bytes, at("Nope")).ends_with("one of the names Board"));
    assert!(error(&bytes, at("A1:C2")).contains("2 rows by 3 columns"));
    assert!(error(&bytes, Query { sheet: Some("Typed"), ..at("Board") }).contains("give only one"));
    let nothing = find(&bytes, None, &at("Z90")).unwrap().nothing.unwrap().statement();
    assert!(nothing.starts_with("The grid at Z90 holds no digit"));
    for place in ["Typed!B2", "'Typed'!$B$2:$J$10"] {
        assert_found(&only(find(&bytes, None, &at(place)).unwrap()), "B2", PUZZLE);
    }
}

#[test]
fn only_marked_sheets_are_ours() {
    let mut book = Workbook::new();
    for name in ["Solution", "Renamed", "Candidates"] {
        let mut page = Page::with("C4", PUZZLE, PLAIN);
        page.0.set_name(name).unwrap();
        book.push_worksheet(page.0);
    }
    book.define_name(read::own_sheet_mark("Solution"), "=Renamed!$A$1").unwrap();
    book.define_name(read::own_sheet_mark("Candidates"), "=Candidates!$A$1").unwrap();
    let sheets: Vec<_> =
        find_in(&mut book, ALL).grids.into_iter().flat_map(|it| it.sheet).collect();
    assert_eq!(sheets, ["Solution", "Renamed"]);
    assert_eq!(only(find_in(&mut book, Query { sheet: Some("Candidates"), ..ALL })).sheet_index, 2);
}
