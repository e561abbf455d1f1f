//! The workbook formats: their oddities, their encryption and their looks.

mod encryption;
mod looks;
mod oddities;
mod pasted;
mod xls;
mod xlsb;

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Document, Error, Workbook, decrypt, open};
use crate::grid::Address;

type Parts = Vec<(String, Vec<u8>)>;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn at(name: &str) -> Address {
    Address::parse(name).unwrap()
}

fn workbook(bytes: &[u8]) -> Result<Workbook<'_>, Error> {
    match open(bytes)? {
        Document::Workbook(book) => Ok(book),
        Document::Text(_) => panic!("a workbook was taken for text"),
    }
}

/// The filled cells of the first worksheet, as `A1=5`. A formula's result is marked as `A1==5`.
fn cells(bytes: &[u8]) -> Result<Vec<String>, Error> {
    let bytes = decrypt(bytes)?;
    let mut book = workbook(&bytes)?;
    let sheet = book.take_cells(book.tabs.iter().position(|tab| tab.is_worksheet).unwrap_or(0))?;
    let sign = |is_formula| if is_formula { "==" } else { "=" };
    let cells =
        sheet.cells().map(|(at, it)| format!("{at}{}{}", sign(it.is_formula()), sheet.text(at)));
    Ok(cells.collect())
}

fn puzzle_cells() -> Vec<String> {
    let cells = cells(&fixture("puzzle.xlsx")).unwrap();
    assert!(cells.len() > 25 && cells.contains(&"F4=6".into()));
    cells
}

fn unzip(bytes: &[u8]) -> Parts {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (part.name().unwrap().into_owned(), bytes)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

fn zip(parts: &Parts) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A copy of an archive in which the first `old` in the part that ends in `name` has become `new`.
fn edited(archive: &[u8], name: &str, old: &str, new: &str) -> Vec<u8> {
    let mut parts = unzip(archive);
    let (_, bytes) = parts.iter_mut().find(|part| part.0.ends_with(name)).unwrap();
    let xml = str::from_utf8(bytes).unwrap();
    assert!(xml.contains(old), "{name} lacks {old}: {xml}");
    *bytes = xml.replacen(old, new, 1).into();
    zip(&parts)
}

fn compound(streams: &[(&str, &[u8])]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    for (name, bytes) in streams {
        file.create_stream(name).unwrap().write_all(bytes).unwrap();
    }
    file.into_inner().into_inner()
}

fn stream(file: &[u8], name: &str) -> Vec<u8> {
    super::excel::Compound::open(file).unwrap().stream(name).unwrap().unwrap()
}

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
