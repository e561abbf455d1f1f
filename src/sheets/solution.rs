//! The Solution sheet: the filled grid.

use super::grid_sheet::{GridSheet, SAMPLE, rating_suffix, subtitle};
use super::kind::{Kind, Sheet};
use super::placed_grid::Square;
use super::theme;
use crate::grid::Grid;
use crate::report::Report;

pub(crate) fn solution(report: &Report, puzzle: &Grid, solution: &Grid) -> Sheet<'static> {
    let mut legend = vec![(theme::GIVEN, SAMPLE, "Given")];
    match report.ambiguity {
        None => legend.push((theme::FILLED, SAMPLE, "Filled in")),
        Some(_) => legend.extend([
            (theme::FILLED, SAMPLE, "The same in every solution"),
            (theme::UNSETTLED, SAMPLE, "Different in other solutions"),
            (theme::WANTED, SAMPLE, "Add these as givens, and only this solution is left"),
        ]),
    }
    let subtitle = subtitle(Some(report.headline()), report) + &rating_suffix(report);
    let advice = report.problems().iter().map(ToString::to_string);
    let notes = vec![(
        "Please note",
        report.notices().iter().map(ToString::to_string).chain(advice).collect(),
    )];
    GridSheet { legend, notes, ..GridSheet::new(Kind::Solution, subtitle) }.draw(report, |cell| {
        let style = match &report.ambiguity {
            _ if puzzle.get(cell).is_some() => theme::GIVEN,
            Some(ambiguity) if ambiguity.missing.contains(&cell) => theme::WANTED,
            Some(ambiguity) if ambiguity.settled.get(cell).is_none() => theme::UNSETTLED,
            _ => theme::FILLED,
        };
        Square::digit(style, solution.get(cell))
    })
}
