//! The Solution sheet: the filled grid.

use super::grid_sheet::{GridSheet, SAMPLE, notices, rating_suffix, subtitle, typed_legend};
use super::kind::{Kind, Sheet};
use super::placed_grid::Square;
use super::theme;
use crate::grid::{Grid, Puzzle};
use crate::report::Report;

pub(super) fn solution(report: &Report, puzzle: &Puzzle, solution: &Grid) -> Sheet<'static> {
    let (mut legend, filled) = (typed_legend(puzzle), theme::filled(puzzle));
    match report.ambiguity {
        None => legend.push((filled, SAMPLE, "Filled in")),
        Some(_) => legend.extend([
            (filled, SAMPLE, "The same in every solution"),
            (theme::UNSETTLED, SAMPLE, "Different in other solutions"),
            (theme::WANTED, SAMPLE, "Add these as givens, and only this solution is left"),
        ]),
    }
    let subtitle = subtitle(Some(report.headline()), report, puzzle) + &rating_suffix(report);
    let (heading, mut paragraphs) = notices(report);
    paragraphs.extend(report.problems().iter().map(ToString::to_string));
    let notes = vec![(heading, paragraphs)];
    GridSheet { legend, notes, ..GridSheet::new(Kind::Solution, subtitle) }.draw(
        report,
        puzzle,
        |cell| {
            let style = match &report.ambiguity {
                _ if puzzle.is_entry(cell) => theme::ENTRY,
                _ if puzzle.grid().get(cell).is_some() => theme::GIVEN,
                Some(ambiguity) if ambiguity.missing.contains(&cell) => theme::WANTED,
                Some(ambiguity) if ambiguity.settled.get(cell).is_none() => theme::UNSETTLED,
                _ => filled,
            };
            Square::digit(style, solution.get(cell))
        },
    )
}
