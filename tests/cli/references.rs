//! Whatever refers to a result sheet goes on working after a second run.

use rust_xlsxwriter::{
    Chart, ChartType, ConditionalFormatFormula, DataValidation, Formula, Shape, Sparkline, Table,
    TableColumn, Url, Workbook, Worksheet,
};

use crate::rerun::{BOOK, SHEET, after, part_of, rerun, typed};
use crate::support::*;

/// A workbook with the puzzle, a sheet marked as our `Steps` that holds `note`, a sheet `Last`, and
/// whatever `more` adds.
fn with_steps(note: &str, more: &dyn Fn(&mut Workbook)) -> Parts {
    unzip(&workbook_with(PUZZLE, |book| {
        book.add_worksheet().set_name("Steps").unwrap().write(0, 0, note).unwrap();
        book.add_worksheet().set_name("Last").unwrap();
        let mark = format!("_sheetdoku_{:08x}", crc32fast::hash(b"Steps"));
        more(book.define_name(mark, "=Steps!$A$1").unwrap());
    }))
}

/// Workbooks that each refer to `Steps` in one way, with what they must say once it is renamed.
pub fn referring_workbooks(note: &str) -> Vec<(&'static str, Parts)> {
    let on_book = |more: &dyn Fn(&mut Workbook)| with_steps(note, more);
    let on_sheet = |more: &dyn Fn(&mut Worksheet)| {
        with_steps(note, &|book| more(book.worksheet_from_name("Last").unwrap()))
    };
    let edited = |old: &str, new: &str| {
        let mut parts = on_book(&|_| {});
        edit(&mut parts, SHEET, old, new);
        parts
    };
    let in_cell = |formula: &str| {
        edited(
            "</sheetData>",
            &format!("<row r=\"20\"><c r=\"A20\">{formula}</c></row></sheetData>"),
        )
    };
    let in_part = |name: &str, xml: &str| {
        let mut parts = on_book(&|_| {});
        parts.insert(name.into(), xml.into());
        parts
    };
    let mut chart = Chart::new(ChartType::Line);
    chart.add_series().set_values("Steps!$B$1:$B$5");
    let in_extension = |xml: &str| {
        let namespaces = r#"xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main" xmlns:xm="http://schemas.microsoft.com/office/excel/2006/main""#;
        edited(
            "</worksheet>",
            &format!("<extLst><ext uri=\"u\" {namespaces}>{xml}</ext></extLst></worksheet>"),
        )
    };
    vec![
        ("<f>'Kept Steps'!B1</f>", in_cell("<f>sTEPS!B1</f>")),
        ("<f>1&amp;'Kept Steps'!B1</f>", in_cell("<f>1&amp;&#39;St&#x65;ps&apos;&#33;B1</f>")),
        (">'Kept Steps'!B1<", in_cell(r#"<f t="shared" ref="A20" si="0">Steps!B1</f>"#)),
        (">'Kept Steps'!B1<", in_cell(r#"<f t="array" ref="A20"><![CDATA[Steps!B1]]></f>"#)),
        ("SUM(Sheet1:Last!B1)", in_cell("<f>SUM(Sheet1:Last!B1)</f>")),
        ("INDIRECT(\"'Kept Steps'!B1\")", in_cell("<f>INDIRECT(&quot;Steps!B1&quot;)</f>")),
        (">'Kept Steps'!$B$1<", on_book(&|it| _ = it.define_name("First", "=Steps!$B$1").unwrap())),
        (
            ">'Kept Steps'!$B$1<",
            on_book(&|it| _ = it.define_name("Last!First", "=Steps!$B$1").unwrap()),
        ),
        (
            "<formula1>'Kept Steps'!$B$1:$B$5<",
            on_sheet(&|sheet| {
                let list =
                    DataValidation::new().allow_list_formula(Formula::new("=Steps!$B$1:$B$5"));
                sheet.add_data_validation(0, 0, 0, 0, &list).unwrap();
            }),
        ),
        (
            "<formula>'Kept Steps'!$B$1=1<",
            on_sheet(&|sheet| {
                let rule = ConditionalFormatFormula::new().set_rule("=Steps!$B$1=1");
                sheet.add_conditional_format(0, 0, 0, 0, &rule).unwrap();
            }),
        ),
        (
            "<xm:f>'Kept Steps'!B1<",
            in_extension(
                "<x14:dataValidations><x14:dataValidation><x14:formula1><xm:f>Steps!B1</xm:f></x14:formula1><xm:sqref>A1</xm:sqref></x14:dataValidation></x14:dataValidations>",
            ),
        ),
        (
            "<xm:f>'Kept Steps'!B1:B5<",
            on_sheet(&|sheet| {
                sheet.add_sparkline(0, 0, &Sparkline::new().set_range("Steps!B1:B5")).unwrap();
            }),
        ),
        (
            "<c:f>'Kept Steps'!$B$1:$B$5<",
            on_sheet(&|it| _ = it.insert_chart(0, 0, &chart).unwrap()),
        ),
        (
            "<c:f>'Kept Steps'!$B$1:$B$5<",
            on_book(&|it| _ = it.add_chartsheet().insert_chart(0, 0, &chart).unwrap()),
        ),
        (
            "location=\"&apos;Kept Steps&apos;!B1\"",
            on_sheet(&|sheet| {
                sheet.write_url(0, 0, Url::new("internal:Steps!B1").set_text("Go")).unwrap();
            }),
        ),
        (
            "<calculatedColumnFormula>'Kept Steps'!$B$1<",
            on_sheet(&|sheet| {
                let columns = [TableColumn::new().set_formula("=Steps!$B$1")];
                sheet.add_table(0, 0, 2, 0, &Table::new().set_columns(&columns)).unwrap();
            }),
        ),
        (
            "textlink=\"&apos;Kept Steps&apos;!$B$1\"",
            on_sheet(&|sheet| {
                sheet.insert_shape(0, 0, &Shape::textbox().set_text_link("=Steps!$B$1")).unwrap();
            }),
        ),
        (
            "Target=\"#&apos;Kept Steps&apos;!B1\"",
            in_part(
                "xl/drawings/_rels/drawing9.xml.rels",
                r##"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/hyperlink" Target="#Steps!B1"/></Relationships>"##,
            ),
        ),
        (
            "sheet='Kept Steps'",
            in_part(
                "xl/pivotCache/pivotCacheDefinition1.xml",
                "<pivotCacheDefinition><cacheSource><worksheetSource ref='A1:B5' sheet='steps'/></cacheSource></pivotCacheDefinition>",
            ),
        ),
        (
            "fmlaLink=\"&apos;Kept Steps&apos;!$B$1\"",
            in_part("xl/ctrlProps/ctrlProp1.xml", r#"<formControlPr fmlaLink="Steps!$B$1"/>"#),
        ),
        (
            "<br><x:FmlaRange>'Kept Steps'!$B$1<",
            in_part(
                "xl/drawings/vmlDrawing1.vml",
                "<xml><br><x:FmlaRange>Steps!$B$1</x:FmlaRange></xml>",
            ),
        ),
    ]
}

fn all_xml(workbook: &[u8]) -> String {
    unzip(workbook).values().map(|part| String::from_utf8_lossy(part)).collect()
}

#[test]
fn a_sheet_stays_whatever_refers_to_it() {
    let unreferred = Folder::with("a.xlsx", zip(&with_steps("", &|_| {})));
    assert_eq!(rerun(&unreferred), [""; 0]);
    assert_eq!(unreferred.book("a.xlsx").names()[..2], ["Sheet1", "Last"]);
    for (way, parts) in referring_workbooks("") {
        let folder = Folder::with("a.xlsx", zip(&parts));
        assert!(rerun(&folder).concat().contains("the workbook refers to it"), "{way}");
        assert_eq!(folder.book("a.xlsx").names()[..3], ["Sheet1", "Steps", "Last"], "{way}");
    }
}

#[test]
fn whatever_refers_to_a_sheet_follows_it_to_its_new_name() {
    for (expected, parts) in referring_workbooks("mine") {
        let folder = Folder::with("a.xlsx", zip(&parts));
        assert!(folder.run("explain a.xlsx --in-place").exits(0).stderr.contains("Kept Steps"));
        let output = all_xml(&folder.get("a.xlsx"));
        assert!(output.contains(expected), "{expected}");
        assert!(!output.contains("Steps!"), "{expected}");
        assert_eq!(output.matches("tabSelected").count(), 1);
        assert_eq!(folder.book("a.xlsx").all_text("Kept Steps"), "mine");
    }
}

#[test]
fn a_sheet_keeps_its_name_for_a_reference_that_could_not_follow() {
    let input = typed(&after("solve", PUZZLE), "Solution", "P4", "mine");
    for formula in [r#"=INDIRECT("Solution"&"!P4")"#, "=SUM(Sheet1:Solution!P4)"] {
        let folder = Folder::with("a.xlsx", typed(&input, "Sheet1", "A20", formula));
        for _ in 0..2 {
            assert_eq!(rerun(&folder).len(), 1);
            let mut book = folder.book("a.xlsx");
            assert_eq!(book.names()[1..4], ["Solution", "Solution (2)", "Candidates"]);
            assert!(book.all_text("Solution").contains("mine"));
        }
    }
}

#[test]
fn a_new_sheet_takes_over_the_name_that_is_referred_to() {
    let input =
        workbook_with(PUZZLE, |book| _ = book.add_worksheet().set_name("Solution").unwrap());
    let folder = Folder::with("a.xlsx", input);
    rerun(&folder);
    let mut parts = unzip(&typed(&folder.get("a.xlsx"), "Sheet1", "A20", "='Solution (2)'!C4"));
    edit(&mut parts, BOOK, r#"name="Solution""#, r#"name="My try""#);
    edit(&mut parts, BOOK, r#" fullCalcOnLoad="1""#, "");
    folder.put("a.xlsx", zip(&parts));
    assert_eq!(rerun(&folder), [""; 0]);
    assert_eq!(folder.book("a.xlsx").names()[1..3], ["My try", "Solution (2)"]);
    assert!(text(&unzip(&folder.get("a.xlsx")), BOOK).contains(r#"fullCalcOnLoad="1""#));
}

#[test]
fn a_new_sheet_takes_over_a_place_in_a_run_of_sheets() {
    let input =
        typed(&after("solve", PUZZLE), "Sheet1", "A20", "=SUM('Candidates:Candidate list'!F4)");
    let folder = Folder::with("a.xlsx", input);
    assert_eq!(rerun(&folder), [""; 0]);
    assert_eq!(folder.book("a.xlsx").names()[1..], ["Candidates", "Candidate list", "Solution"]);
    let book = text(&unzip(&folder.get("a.xlsx")), BOOK);
    assert!(book.contains(r#"activeTab="3""#), "{book}");
    assert!(book.contains(r#"localSheetId="2" hidden="1">'Candidate list'!"#), "{book}");
}

#[test]
fn references_from_a_result_sheet_count_only_if_it_stays() {
    let explained = after("explain", PUZZLE);
    let folder = Folder::with("a.xlsx", typed(&explained, "Solution", "P4", "=Steps!H5"));
    assert_eq!(rerun(&folder).len(), 2);
    assert_eq!(folder.book("a.xlsx").names()[1..4], ["Kept Solution", "Steps", "Solution"]);

    let mut parts = unzip(&explained);
    let candidates = part_of(&parts, "Candidates");
    edit(&mut parts, &candidates, "<formula>", "<formula>Steps!H5&amp;");
    let folder = Folder::with("a.xlsx", zip(&parts));
    assert_eq!(rerun(&folder), [""; 0]);
    assert_eq!(folder.book("a.xlsx").names()[1..], RESULT_SHEETS);
}

#[test]
fn a_name_that_the_user_scoped_to_a_result_sheet_keeps_it() {
    let parts = with_steps("", &|book| _ = book.define_name("Steps!Mine", "=Last!$A$1").unwrap());
    let folder = Folder::with("a.xlsx", zip(&parts));
    assert!(rerun(&folder).concat().contains("a name was added"));
    assert!(all_xml(&folder.get("a.xlsx")).contains(r#"name="Mine" localSheetId="1""#));
}
