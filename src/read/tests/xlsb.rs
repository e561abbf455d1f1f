//! xlsb workbooks, written record by record.

use super::*;
use crate::read::{Damage, Reference};

fn record(kind: u16, fields: &[&[u8]]) -> Vec<u8> {
    let number =
        |n: usize| if n < 0x80 { vec![n as u8] } else { vec![n as u8 | 0x80, (n >> 7) as u8] };
    let fields = fields.concat();
    [number(kind.into()), number(fields.len()), fields].concat()
}

fn text(text: &str) -> Vec<u8> {
    [longs(&[text.encode_utf16().count() as u32]), utf16(text)].concat()
}

/// Text with runs, each of which is where it starts and its font.
fn rich(content: &str, runs: &[[u16; 2]]) -> Vec<u8> {
    [vec![1], text(content), longs(&[runs.len() as u32]), words(runs.as_flattened())].concat()
}

fn row(row: u32, format: Option<u32>) -> Vec<u8> {
    let flags = if format.is_some() { 0x4000 } else { 0 };
    record(0, &[&longs(&[row, format.unwrap_or(0)]), &words(&[300, flags]), &[0; 5]])
}

fn cell(kind: u16, column: u32, format: u32, value: &[u8]) -> Vec<u8> {
    record(kind, &[&longs(&[column, format]), value])
}

/// A list, after a record with its length and before the record that closes it.
fn list(kind: u16, items: &[Vec<u8>]) -> Vec<u8> {
    [record(kind, &[&longs(&[items.len() as u32])]), items.concat(), record(kind + 1, &[])].concat()
}

fn sheet(before: &[u8], cells: &[Vec<u8>], after: &[u8]) -> Vec<u8> {
    let mark = |kind| record(kind, &[]);
    [mark(129), before.into(), mark(145), cells.concat(), mark(146), after.into(), mark(130)]
        .concat()
}

fn strings(items: &[Vec<u8>]) -> Vec<u8> {
    let items: Vec<_> = items.iter().map(|item| record(19, &[item])).collect();
    [record(159, &[&longs(&[items.len() as u32; 2])]), items.concat(), record(160, &[])].concat()
}

/// The fixture with other contents for some of its parts.
fn file(changes: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let link = r#"<Relationship Id="rId9" Target="sharedStrings.bin" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"/></Relationships>"#;
    let mut parts =
        unzip(&edited(&fixture("puzzle.xlsb"), "workbook.bin.rels", "</Relationships>", link));
    for (name, bytes) in changes {
        let name = format!("xl/{name}.bin");
        parts.retain(|part| part.0 != name);
        parts.push((name, bytes.clone()));
    }
    zip(&parts)
}

/// What `fixtures/odd/looks.xlsx` holds.
pub(super) fn looks() -> Vec<u8> {
    let automatic = [0; 8];
    let exact = |[red, green, blue]: [u8; 3]| [5, 255, 0, 0, red, green, blue, 255];
    let font = |size, flags, weight, colour: [u8; 8]| {
        record(43, &[&words(&[size, flags, weight, 0, 0, 0]), &colour, &[0], &text("Calibri")])
    };
    let fonts = [
        font(220, 0, 400, [7, 1, 0, 0, 0, 0, 0, 0]),
        font(220, 0, 700, automatic),
        font(220, 2, 400, automatic),
        font(150, 0, 400, automatic),
        font(220, 0, 400, exact([0, 0, 255])),
        font(220, 0, 400, [3, 10, 0, 0, 0, 0, 0, 0]),
        font(220, 0, 400, [7, 4, 0x32, 0x33, 0, 0, 0, 0]),
        font(220, 2, 400, exact([0, 128, 0])),
        font(280, 0, 700, exact([255, 0, 0])),
        font(220, 0, 400, exact([0, 0, 0])),
    ];
    let fill = |pattern, colour| record(45, &[&longs(&[pattern]), &exact(colour), &[0; 56]]);
    let fills =
        [fill(0, [0; 3]), fill(1, [255, 255, 0]), fill(1, [0, 255, 0]), fill(1, [0, 255, 255])];
    let border =
        |sides: [u16; 5]| record(46, &[&[0], &sides.map(|it| words(&[it, 0, 0, 0, 0])).concat()]);
    let format = |[font, fill, border, locked]: [u16; 4]| {
        record(47, &[&words(&[0, 0, font, fill, border, 0, locked << 12, 0x3F])])
    };
    let mut formats: Vec<_> = (0..7).map(|font| [font, 0, 0, 1]).collect();
    formats.extend([[0, 1, 0, 1], [0, 0, 0, 0], [7, 0, 0, 0], [0, 0, 0, 1], [9, 0, 0, 1]]);
    formats.extend([[0, 0, 1, 1], [0, 2, 0, 1], [0, 3, 0, 1]]);
    let styles = [
        record(278, &[]),
        list(611, &fonts),
        list(603, &fills),
        list(613, &[border([0; 5]), border([3, 8, 1, 5, 0])]),
        list(626, &[format([0, 0, 0, 1])]),
        list(617, &formats.into_iter().map(format).collect::<Vec<_>>()),
        record(279, &[]),
    ];
    let mut cells = Vec::new();
    for index in 0..12 {
        let (kind, value) = if index == 10 { (7, 0) } else { (2, 5 << 2 | 2) };
        cells.extend([row(index, None), cell(kind, 0, index, &longs(&[value]))]);
        cells.extend((index == 1).then(|| cell(1, 2, 12, &[])));
    }
    cells.push(row(13, Some(14)));
    let columns =
        [record(390, &[]), record(60, &[&longs(&[4, 4, 2000, 13]), &[0; 2]]), record(391, &[])];
    let merges = list(177, &[record(176, &[&longs(&[15, 16, 0, 2])])]);
    file(&[
        ("styles", styles.concat()),
        ("sharedStrings", strings(&[rich("5?", &[[0, 8], [1, 0]])])),
        ("worksheets/sheet1", sheet(&columns.concat(), &cells, &merges)),
    ])
}

#[test]
fn every_kind_of_cell_is_read() {
    let values = [
        (2, longs(&[1 << 2 | 2])),
        (3, vec![0x2A]),
        (4, vec![1]),
        (5, 2_f64.to_le_bytes().into()),
        (6, text("3")),
        (7, longs(&[1])),
        (1, vec![]),
        (62, rich("5", &[[0, 1]])),
    ];
    let short = |(kind, value): &(u16, Vec<u8>)| {
        record(if *kind == 62 { 61 } else { kind + 11 }, &[&longs(&[0]), value])
    };
    let results = [(8, text("6")), (9, 7_f64.to_le_bytes().into()), (10, vec![0]), (11, vec![7])];
    let in_full = |(column, (kind, value)): (u32, &(u16, Vec<u8>))| cell(*kind, column, 0, value);
    let mut records = vec![row(0, None)];
    records.extend((0..).zip(&values).map(in_full));
    records.push(row(1, None));
    records.extend(values.iter().map(short));
    records.push(row(2, None));
    records.extend((0..).zip(&results).map(in_full));
    let bytes = file(&[
        ("sharedStrings", strings(&[rich("other", &[]), rich("4", &[[0, 1]])])),
        ("worksheets/sheet1", sheet(&[], &records, &[])),
    ]);
    assert_eq!(
        cells(&bytes).unwrap().join(" "),
        "A1=1 B1=#N/A C1=TRUE D1=2 E1=3 F1=4 H1=5 A2=1 B2=#N/A C2=TRUE D2=2 E2=3 F2=4 H2=5 \
         A3==6 B3==7 C3==FALSE D3==#DIV/0!"
    );
}

#[test]
fn a_sheet_that_cannot_be_read_to_its_end_is_damage() {
    let read = |part| cells(&file(&[("worksheets/sheet1", part)]));
    let five = cell(2, 0, 0, &longs(&[5 << 2 | 2]));
    for broken in [row(1 << 21, None), cell(7, 0, 0, &longs(&[0])), cell(5, 0, 0, &[0; 4])] {
        assert_eq!(read(sheet(&[], &[broken, five.clone()], &[])), Err(Damage::BadRecord.into()));
    }
    assert_eq!(read([record(145, &[]), five].concat()), Err(Damage::EndsEarly.into()));
}

#[test]
fn names_find_their_sheet_past_a_module() {
    let tab = |id: Vec<u8>, name| record(156, &[&longs(&[0, 1]), &id, &text(name)]);
    let range = [&[0x3B][..], &words(&[0]), &longs(&[3, 11]), &words(&[2, 10])].concat();
    let book = [
        tab(longs(&[u32::MAX]), "Module1"),
        tab(text("rId1"), "Grid"),
        record(144, &[]),
        record(357, &[]),
        record(362, &[&longs(&[1, 0, 1, 1])]),
        record(39, &[&[0; 9], &text("Board"), &longs(&[15]), &range]),
    ];
    let bytes = file(&[("workbook", book.concat())]);
    assert_eq!(cells(&bytes), Ok(puzzle_cells()));
    let board = ("Board".into(), Reference::parse("Grid!C4:K12").unwrap());
    assert_eq!(workbook(&bytes).unwrap().names, [board]);
}
