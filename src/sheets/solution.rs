//! The Solution sheet: the filled grid.

use super::Result;
use super::board::{Board, sample, subtitle};
use super::page::{Kind, Page};
use super::theme::Tile;
use super::workbook::digit_value;
use crate::grid::Grid;
use crate::report::Report;

pub(crate) fn solution(report: &Report, puzzle: &Grid, solution: &Grid) -> Result<Page<'static>> {
    let mut legend = vec![(Tile::Given, sample(), "Given")];
    match report.ambiguity {
        None => legend.push((Tile::Filled, sample(), "Filled in")),
        Some(_) => legend.extend([
            (Tile::Filled, sample(), "The same in every solution"),
            (Tile::Unsettled, sample(), "Different in other solutions"),
            (Tile::Wanted, sample(), "Add these as givens, and only this solution is left"),
        ]),
    }
    let mut subtitle = subtitle(Some(report.headline()), report);
    if let Some(rating) = report.rating() {
        subtitle.push_str(&format!(" · rated {rating}, {}", rating.level()));
    }
    let advice = report.problems().iter().map(|problem| problem.to_string());
    let notes = vec![(
        "Please note",
        report.notices().iter().map(ToString::to_string).chain(advice).collect(),
    )];
    Board { kind: Kind::Solution, subtitle, legend, notes }.page(report, |cell| {
        let tile = match &report.ambiguity {
            _ if puzzle.get(cell).is_some() => Tile::Given,
            Some(ambiguity) if ambiguity.missing.contains(&cell) => Tile::Wanted,
            Some(ambiguity) if ambiguity.settled.get(cell).is_none() => Tile::Unsettled,
            _ => Tile::Filled,
        };
        (tile, digit_value(solution.get(cell), report.naming.notation))
    })
}
