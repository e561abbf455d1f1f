//! The Problems sheet: a broken puzzle with the cells at fault marked, and what to do.

use super::Result;
use super::board::{Board, sample, subtitle};
use super::page::{Kind, Page};
use super::puzzle::as_typed;
use super::theme::Tile;
use crate::finding::Blame;
use crate::grid::Grid;
use crate::package::Value;
use crate::report::Report;

/// More than this would not be read, and would shrink the printed page past reading.
const MAX_NOTES: usize = 30;

pub(crate) fn problems(report: &Report, puzzle: &Grid) -> Result<Page<'static>> {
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
        (Blame::Fault, Tile::Fault, "Breaks a rule, or is a dead end (?)"),
        (Blame::Suspect, Tile::Suspect, "May be mistyped: without it there is a solution"),
    ];
    let mut legend = vec![(Tile::Given, sample(), "Given")];
    for (blame, tile, meaning) in marks {
        if blamed(blame).any(|problem| !problem.cells.is_empty()) {
            legend.push((tile, sample(), meaning));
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
    let subtitle = subtitle(Some(report.headline()), report);
    Board { kind: Kind::Problems, subtitle, legend, notes }.page(report, |cell| {
        let is_marked = |blame| blamed(blame).any(|problem| problem.cells.contains(&cell));
        let mark = marks.iter().find(|(blame, ..)| is_marked(*blame)).map(|(_, tile, _)| *tile);
        match (as_typed(report, puzzle, cell), mark) {
            (stray @ (Tile::Stray, _), _) => stray,
            ((_, Value::Blank), Some(tile)) => (tile, Value::Text("?".into())),
            ((tile, value), mark) => (mark.unwrap_or(tile), value),
        }
    })
}
