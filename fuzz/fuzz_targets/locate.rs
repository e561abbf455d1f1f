//! Sheets of puzzles, labels, borders and merged cells in any arrangement: the locator.

#![no_main]

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use rust_xlsxwriter::{Format, FormatBorder, Workbook, Worksheet, XlsxError};
use sheetdoku::{Analysis, Shape};
use sheetdoku_fuzz::{PUZZLE, check_reports, options};

#[derive(Arbitrary, Debug)]
struct Case {
    all: bool,
    size: Option<(u8, u8)>,
    at: Option<String>,
    /// Whether the items stand at the far corner of the sheet.
    far: bool,
    items: Vec<(u8, u8, Item)>,
}

#[derive(Arbitrary, Debug)]
enum Item {
    Puzzle { stride: u8, spacers: bool },
    Numbers { width: u8, values: Vec<u8> },
    Text(String),
    Frame { height: u8, width: u8 },
    Merge { height: u8, width: u8 },
}

fn draw(sheet: &mut Worksheet, top: u32, left: u16, item: &Item) -> Result<(), XlsxError> {
    let corner =
        |height: u8, width: u8| (top + u32::from(height % 17), left + u16::from(width % 17));
    match *item {
        Item::Puzzle { stride, spacers } => {
            let spread =
                |i: usize| i * usize::from(stride % 3 + 1) + usize::from(spacers) * (i / 3);
            for (i, digit) in
                PUZZLE.chars().enumerate().filter_map(|(i, it)| Some((i, it.to_digit(10)?)))
            {
                sheet.write(top + spread(i / 9) as u32, left + spread(i % 9) as u16, digit)?;
            }
        }
        Item::Numbers { width, ref values } => {
            let width = usize::from(width % 90) + 1;
            for (i, value) in values.iter().enumerate().filter(|(_, value)| **value < 128) {
                sheet.write(top + (i / width) as u32, left + (i % width) as u16, value % 26)?;
            }
        }
        Item::Text(ref text) => drop(sheet.write(top, left, text)?),
        Item::Frame { height, width } => {
            let ((bottom, right), plain) = (corner(height, width), Format::new());
            let border = Format::new().set_border(FormatBorder::Medium);
            sheet.set_range_format_with_border(top, left, bottom, right, &plain, &border)?;
        }
        Item::Merge { height, width } => {
            let (bottom, right) = corner(height, width);
            sheet.merge_range(top, left, bottom, right, "", &Format::new())?;
        }
    }
    Ok(())
}

fuzz_target!(|case: Case| {
    let mut workbook = Workbook::new();
    let sheet = workbook.set_zip_compression_level(1).add_worksheet();
    let (top, left) = if case.far { (1_048_536, 16_344) } else { (0, 0) };
    for (row, column, item) in case.items.iter().take(40) {
        // What the writer refuses, such as overlapping merges, is simply left out.
        let _ = draw(sheet, top + u32::from(row % 40), left + u16::from(column % 40), item);
    }
    let bytes = workbook.save_to_buffer().unwrap();
    let mut options = options();
    (options.all, options.at) = (case.all, case.at);
    options.size = case
        .size
        .and_then(|it| Shape::new(usize::from(it.0 % 5), usize::from(it.1 % 5)))
        .map(Into::into);
    if let Ok(analysis) = Analysis::new(&bytes, Some("xlsx"), &options) {
        check_reports(&analysis);
        analysis.workbook_in_place().unwrap();
    }
});
