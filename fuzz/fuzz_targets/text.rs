//! Any bytes as text, as CSV and as a streamed list: the text and cell parsers.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sheetdoku::{Analysis, Listing};
use sheetdoku_fuzz::{check_reports, options};

fuzz_target!(|bytes: &[u8]| {
    for extension in [None, Some("csv")] {
        if let Ok(analysis) = Analysis::new(bytes, extension, &options()) {
            check_reports(&analysis);
        }
    }
    let mut text = Vec::new();
    let tally = sheetdoku::stream_list(bytes, &options(), &mut [(Listing::Text, &mut text as _)]);
    assert_eq!(tally.unwrap().total(), text.iter().filter(|&&byte| byte == b'\n').count() as u64);
});
