//! The Problems sheet: a broken puzzle with the cells at fault marked, and what to do.

use super::kind::{Kind, Sheet};
use super::review::Review;
use crate::grid::Puzzle;
use crate::report::Report;

pub(super) fn problems(report: &Report, puzzle: &Puzzle) -> Sheet<'static> {
    let cure = if report.mistakes().is_empty() {
        "Compare these cells with the puzzle's source, correct them on your own sheet, save, and \
         run sheetdoku again."
    } else {
        "Clear the marked cells on your own sheet, save, and run sheetdoku again."
    };
    let after = vec![("What to do", vec![cure.to_owned()])];
    Review::new(report, puzzle).draw(Kind::Problems, report.headline(), Vec::new(), after)
}
