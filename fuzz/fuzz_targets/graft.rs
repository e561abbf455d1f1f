//! A solved workbook with its XML spliced at will: the graft. For any workbook that is accepted,
//! the output opens, no part that was well-formed stops being so, and every other part is the same.

#![no_main]

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;
use quick_xml::events::Event;
use sheetdoku::Analysis;
use sheetdoku_fuzz::{options, tolerate_foreign_panics};

type Parts = BTreeMap<String, Vec<u8>>;

/// The parts that a graft patches, and the user's sheet.
const SPLICED: [&str; 6] = [
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
    "[Content_Types].xml",
    "xl/styles.xml",
    "_rels/.rels",
    "xl/worksheets/sheet1.xml",
];

static BASES: LazyLock<[Parts; 2]> = LazyLock::new(|| {
    let plain = include_bytes!("../../fixtures/puzzle.xlsx");
    [unzip(plain), unzip(include_bytes!("../../fixtures/released/1/puzzle.solved.xlsx"))]
});

#[derive(Arbitrary, Debug)]
enum Splice {
    Bytes {
        at: u16,
        cut: u8,
        text: Vec<u8>,
    },
    /// These keep more of the XML well-formed, and so reach further.
    CutTags {
        at: u8,
        count: u8,
    },
    CopyTags {
        from: u8,
        count: u8,
        to: u8,
    },
    Value {
        at: u8,
        text: String,
    },
}

fn splice(part: &mut Vec<u8>, splice: &Splice) {
    let nth = |sign: u8, n: usize| {
        let places = part.iter().enumerate().filter(|(_, byte)| **byte == sign);
        places.map(|(at, _)| at).nth(n).unwrap_or(part.len())
    };
    let tags =
        |at: u8, count: u8| nth(b'<', at.into())..nth(b'<', usize::from(at) + usize::from(count));
    let (span, text) = match *splice {
        Splice::Bytes { at, cut, ref text } => {
            let at = usize::from(at) % (part.len() + 1);
            (at..part.len().min(at + usize::from(cut)), text.clone())
        }
        Splice::CutTags { at, count } => (tags(at, count), Vec::new()),
        Splice::CopyTags { from, count, to } => (tags(to, 0), part[tags(from, count)].to_vec()),
        Splice::Value { at, ref text } => {
            let quote = 2 * usize::from(at);
            (nth(b'"', quote)..nth(b'"', quote + 1), format!("\"{text}").into_bytes())
        }
    };
    part.splice(span, text);
}

fn unzip(bytes: &[u8]) -> Parts {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    assert!(!zip.has_duplicate_names());
    let mut parts = Parts::new();
    for index in 0..zip.len() {
        let name = zip.name_for_index(index).unwrap().unwrap().into_owned();
        zip.by_index(index).unwrap().read_to_end(parts.entry(name).or_default()).unwrap();
    }
    parts
}

fn zip(parts: &Parts) -> Vec<u8> {
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn is_well_formed(xml: &[u8]) -> bool {
    let Ok(xml) = str::from_utf8(xml) else { return false };
    let mut reader = quick_xml::Reader::from_str(xml);
    loop {
        match reader.read_event() {
            Ok(Event::Eof) => return true,
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.attributes().any(|it| it.is_err()) => {
                return false;
            }
            Ok(_) => {}
            Err(_) => return false,
        }
    }
}

/// The part without any attribute that selects a tab.
fn unselected(part: &[u8]) -> String {
    let text = String::from_utf8_lossy(part);
    let mut pieces = text.split("tabSelected");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.splitn(3, ['"', '\'']).last().unwrap_or_default());
    [first].into_iter().chain(rest).flat_map(str::split_whitespace).collect()
}

fuzz_target!(init: tolerate_foreign_panics(), |case: (bool, Vec<(u8, Splice)>)| {
    let mut before = BASES[usize::from(case.0)].clone();
    for (part, change) in case.1.iter().take(8) {
        splice(before.get_mut(SPLICED[usize::from(*part) % SPLICED.len()]).unwrap(), change);
    }
    let input = zip(&before);
    let Ok(analysis) = Analysis::new(&input, Some("xlsx"), &options()) else { return };
    let Ok(Some(output)) = analysis.workbook_in_place() else { return };

    let after = unzip(&output.bytes);
    for (name, bytes) in &after {
        assert!(is_well_formed(bytes) || before.get(name).is_some_and(|it| !is_well_formed(it)), "{name}");
    }
    // The result sheets of the solved base are there to be replaced.
    for name in BASES[0].keys().filter(|name| !SPLICED[..4].contains(&name.as_str())) {
        if after[name] != before[name] {
            assert!(name.contains("worksheets"), "{name}");
            assert_eq!(unselected(&after[name]), unselected(&before[name]));
        }
    }
    let again = Analysis::new(&output.bytes, Some("xlsx"), &options()).unwrap();
    let puzzle = |it: &Analysis| it.reports().next().unwrap().puzzle().cloned();
    assert_eq!(puzzle(&again), puzzle(&analysis));
});
