//! The Problems sheet: a broken puzzle with the cells at fault marked, and what to do.

use super::grid_sheet::{GridSheet, SAMPLE, subtitle};
use super::kind::{Kind, Sheet};
use super::placed_grid::Square;
use super::puzzle::as_typed;
use super::theme;
use crate::finding::Blame;
use crate::grid::Grid;
use crate::report::Report;

/// More than this would not be read, and would shrink the printed page past reading.
const MAX_NOTES: usize = 30;

pub(crate) fn problems(report: &Report, puzzle: &Grid) -> Sheet<'static> {
    let blamed = |blame| report.problems().iter().filter(move |problem| problem.blame == blame);
    let messages = |blame| {
        let mut messages: Vec<_> = blamed(blame).map(|it| it.to_string()).collect();
        if messages.len() > MAX_NOTES {
            let rest = messages.drain(MAX_NOTES - 1..).count();
            messages.push(format!("And {rest} more, all marked in the grid."));
        }
        messages
    };
    let marks = [
        (Blame::Fault, theme::FAULT, "Breaks a rule, or is a dead end (?)"),
        (Blame::Suspect, theme::SUSPECT, "May be mistyped: without it there is a solution"),
    ];
    let mut legend = vec![(theme::GIVEN, SAMPLE, "Given")];
    for (blame, style, meaning) in marks {
        if blamed(blame).any(|problem| !problem.cells.is_empty()) {
            legend.push((style, SAMPLE, meaning));
        }
    }
    let cure = "Compare these cells with the puzzle's source, correct them on your own sheet, \
                save, and run sheetdoku again.";
    let notes = vec![
        ("What is wrong", messages(Blame::Fault)),
        ("Givens to check, the likeliest first", messages(Blame::Suspect)),
        ("Please note", report.notices().iter().map(ToString::to_string).collect()),
        ("What to do", vec![cure.to_owned()]),
    ];
    let sheet = GridSheet::new(Kind::Problems, subtitle(Some(report.headline()), report));
    GridSheet { legend, notes, has_labels: true, ..sheet }.draw(report, |cell| {
        let is_marked = |blame| blamed(blame).any(|problem| problem.cells.contains(&cell));
        let mark = marks.iter().find(|(blame, ..)| is_marked(*blame)).map(|(_, style, _)| *style);
        match (as_typed(report, puzzle, cell), mark) {
            (Some(typed), Some(style)) if typed.style != theme::STRAY => Square { style, ..typed },
            (Some(typed), _) => typed,
            (None, Some(style)) => Square::other(style, "?"),
            (None, None) => Square::digit(theme::OPEN, None),
        }
    })
}
