//! A window's score, term by term.
//!
//! To see why one place won over another on a sheet, run:
//!
//! ```text
//! SHEETDOKU_FILE=book.xlsx cargo test --lib print_scores -- --ignored --nocapture
//! ```
//!
//! It prints the best windows of each sheet. With `SHEETDOKU_AT=B2` it prints those that start at
//! B2 instead, whether or not the search would propose them.

use std::fmt::Write;

use super::*;
use crate::locate::choose;
use crate::locate::proposal::{Context, Proposal};
use crate::locate::scan::Allowance;
use crate::locate::tabs::named_ranges;
use crate::locate::window::Window;
use crate::read::{self, Delimited, Document};

/// How many windows of a sheet are printed.
const MOST: usize = 8;

fn scores(bytes: &[u8], corner: Option<Address>) -> String {
    let mut book = match read::open(bytes).unwrap() {
        Document::Workbook(book) => book,
        Document::Text(text) => Delimited::new(&text).workbook().unwrap(),
    };
    let mut table = String::new();
    for index in 0..book.tabs.len() {
        if !book.tabs[index].is_worksheet {
            continue;
        }
        let (sheet, formatting) = (book.take_cells(index).unwrap(), book.take_formatting(index));
        let names = named_ranges(&book, index);
        let context = Context::new(&sheet, &formatting, &names, None);
        let mut proposals = choose::ranked(&context, &mut Allowance::for_file(bytes.len()));
        if let Some(corner) = corner {
            proposals.retain(|it| it.window.corner == corner);
            let is_new = |window: &Window| proposals.iter().all(|it| it.window != *window);
            let others: Vec<_> = Window::all_at(corner, None).filter(is_new).collect();
            proposals.extend(others.into_iter().filter_map(|it| Proposal::new(&context, it)));
            proposals.sort_by(|a, b| b.score.total_cmp(&a.score));
        }
        for proposal in proposals.iter().take(MOST) {
            let (name, range) = (&book.tabs[index].name, proposal.window.placement().range());
            let (score, class) = (proposal.score, proposal.classify(&context, [false; 4]));
            writeln!(table, "{name}!{range} scores {score:.2}, class {class:?}").unwrap();
            for (term, points) in proposal.terms().filter(|&(_, points)| points != 0.0) {
                writeln!(table, "{points:+9.2} {term}").unwrap();
            }
        }
    }
    table
}

#[test]
#[ignore = "a tool for maintainers, which prints and checks nothing"]
fn print_scores() {
    let Ok(path) = std::env::var("SHEETDOKU_FILE") else { return };
    let corner = std::env::var("SHEETDOKU_AT").ok().map(|at| address(&at));
    print!("{}", scores(&std::fs::read(path).unwrap(), corner));
}

#[test]
fn a_score_is_shown_term_by_term() {
    let bytes = Page::with("B2", PUZZLE, BORDERED).book().save_to_buffer().unwrap();
    let expected = [
        "Sheet1!B2:J10 scores 77.00, class Some(Puzzle)",
        "   +27.00 givens",
        "   +13.50 solutions",
        "   +19.80 boxes drawn",
        "   +16.20 outline",
        "    +0.50 usual corner",
    ];
    assert_eq!(scores(&bytes, None).lines().collect::<Vec<_>>(), expected);
    let one_row_down = scores(&bytes, Some(address("B3")));
    assert!(one_row_down.contains("    -2.00 clipped digits"), "{one_row_down}");
}
