//! xls workbooks, written record by record.

use super::*;
use crate::read::{Damage, Font, Rgb, Weight};

const EXCEL_5: u16 = 0x0500;
const EXCEL_97: u16 = 0x0600;

fn record(kind: u16, fields: &[&[u8]]) -> Vec<u8> {
    let fields = fields.concat();
    [words(&[kind, fields.len() as u16]), fields].concat()
}

fn section(version: u16, records: &[Vec<u8>]) -> Vec<u8> {
    [record(0x0809, &[&words(&[version, 0])]), records.concat(), record(0x000A, &[])].concat()
}

/// A workbook with one sheet, which is called `S`.
fn file(version: u16, globals: &[Vec<u8>], sheet: &[Vec<u8>]) -> Vec<u8> {
    let name: &[u8] = if version == EXCEL_5 { b"\x01S" } else { b"\x01\0S" };
    let head = |start: usize| {
        let tab = record(0x0085, &[&longs(&[start as u32]), &[0, 0], name]);
        section(version, &[globals.concat(), tab])
    };
    compound(&[("Workbook", &[head(head(0).len()), section(version, sheet)].concat())])
}

/// A cell of the first row.
fn cell(kind: u16, column: u16, value: &[u8]) -> Vec<u8> {
    record(kind, &[&words(&[0, column, 0]), value])
}

#[test]
fn a_value_in_a_far_corner_costs_nothing() {
    let mut found = cells(&fixture("odd/far-corner.xls")).unwrap();
    assert!(found.pop().unwrap().starts_with("IV65536="));
    assert_eq!(found, cells(&fixture("odd/far-corner.xlsx")).unwrap()[..found.len()]);
    assert!(found.contains(&"F4=6".into()));
}

#[test]
fn every_kind_of_cell_is_read() {
    let strings = record(0x00FC, &[&longs(&[1, 1]), b"\x01\0\x01\x14\xFF"]);
    let sheet = [
        cell(0x0203, 0, &1_f64.to_le_bytes()),
        cell(0x027E, 1, &longs(&[200 << 2 | 3])),
        cell(0x0204, 2, b"\x01\0\x003"),
        cell(0x00FD, 3, &longs(&[0])),
        cell(0x00D6, 4, b"\x01\0\x005\x01\0\0\0\0\0"),
        cell(
            0x00BD,
            5,
            &[longs(&[6 << 2 | 2]), words(&[0]), longs(&[0x401C_0000]), words(&[6])].concat(),
        ),
        cell(0x0006, 7, &8_f64.to_le_bytes()),
        cell(0x0006, 8, b"\0\0\0\0\0\0\xFF\xFF"),
        record(0x04BC, &[&[0; 10]]),
        record(0x0207, &[b"\x01\0\x009"]),
        cell(0x0006, 9, b"\0\0\0\0\0\0\xFF\xFF"),
        cell(0x0006, 10, b"\x02\0\x2A\0\0\0\xFF\xFF"),
        cell(0x0205, 11, &[1, 0]),
        cell(0x0201, 12, &[]),
        // The numbers of a chart are no cells of the sheet.
        section(EXCEL_97, &[cell(0x0203, 0, &9_f64.to_le_bytes())]),
        cell(0x0205, 13, &[7, 1]),
    ];
    assert_eq!(
        cells(&file(EXCEL_97, &[strings], &sheet)).unwrap().join(" "),
        "A1=1 B1=2 C1=3 D1=4 E1=5 F1=6 G1=7 H1==8 I1==9 J1== K1==#N/A L1=TRUE N1=#DIV/0!"
    );
}

#[test]
fn a_cell_that_cannot_be_read_is_damage() {
    for broken in [cell(0x00FD, 0, &longs(&[3])), cell(0x0203, 0, &[0; 4])] {
        assert_eq!(cells(&file(EXCEL_97, &[], &[broken])), Err(Damage::BadRecord.into()));
    }
}

#[test]
fn excel_5_has_code_pages_and_shorter_formats() {
    let font = |weight| record(0x0031, &[&words(&[200, 0, 12, weight])]);
    let area = [words(&[0, 0, 0, 0]), longs(&[13 | 1 << 16 | 5 << 22, 1 | 2 << 3])].concat();
    let range = [&b"B\x3B"[..], &words(&[0xFFFF, 0, 0, 0, 0, 0, 0, 1, 9]), &[2, 10]].concat();
    let globals = [
        record(0x0042, &[&words(&[1251])]),
        font(400),
        font(700),
        record(0x00E0, &[&area]),
        record(0x0018, &[&words(&[0, 1 << 8, 21, 0, 0, 0, 0]), &range]),
    ];
    let sheet = [cell(0x0204, 0, b"\x02\0\xC4\xE0"), cell(0x00D6, 1, b"\x01\x005\x01\0\x01")];
    let bytes = file(EXCEL_5, &globals, &sheet);
    assert_eq!(cells(&bytes).unwrap(), ["A1=Да", "B1=5"]);

    let mut book = workbook(&bytes).unwrap();
    assert_eq!(book.names, [("B".into(), crate::read::Reference::parse("S!C2:K10").unwrap())]);
    let look = book.take_formatting(0).look(at("B1"));
    let colour = Rgb::of(0x0000FF);
    assert_eq!(look.font, Font { is_bold: true, is_italic: false, colour, size: 200 });
    assert_eq!((look.fill, look.is_locked), (Some(Rgb::of(0xFFFF00)), false));
    let sides = [look.left, look.right, look.top, look.bottom];
    assert_eq!(sides, [Weight::Medium, Weight::None, Weight::Thin, Weight::Thick]);
}
