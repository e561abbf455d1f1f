//! Any bytes as a workbook: format detection, and the checks that go before calamine. The fixtures
//! make good seeds.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sheetdoku::Analysis;
use sheetdoku_fuzz::{check_reports, options, tolerate_foreign_panics};

fuzz_target!(init: tolerate_foreign_panics(), |bytes: &[u8]| {
    if let Ok(analysis) = Analysis::new(bytes, Some("xls"), &options()) {
        check_reports(&analysis);
        analysis.workbook().unwrap();
    }
});
