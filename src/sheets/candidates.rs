//! The Candidates sheet: a keypad in each empty cell, with the singles marked.

use super::grid_sheet::GridSheet;
use super::keypad::Keys;
use super::kind::{Kind, Sheet};
use super::placed_grid::Square;
use super::puzzle::as_typed;
use super::theme;
use crate::grid::{Candidates, Grid, Single, plural};
use crate::report::{Report, Verdict};

pub(crate) fn candidates(
    report: &Report,
    puzzle: &Grid,
    candidates: &Candidates,
    singles: &[Option<Single>],
) -> Sheet<'static> {
    let shape = puzzle.shape();
    let mut facts = vec![
        plural(shape.cell_count() - puzzle.givens(), "empty cell"),
        plural(candidates.total(), "candidate"),
    ];
    facts.push(match report.verdict() {
        Verdict::Invalid | Verdict::Unsolvable => report.headline().to_lowercase(),
        _ => format!("{} can be filled now", plural(singles.iter().flatten().count(), "cell")),
    });
    facts.extend(report.location().map(|location| format!("from {location}")));
    let legend = vec![
        (theme::NAKED_SINGLE, "", "Only one candidate left in this cell"),
        (theme::HIDDEN_SINGLE, "", "Only place for the bold digit in its row, column or box"),
    ];
    let sheet = GridSheet::new(Kind::Candidates, facts.join(" · "));
    GridSheet { legend, has_keypads: true, ..sheet }.draw(report, |cell| {
        let keys = Keys::plain(candidates.get(cell));
        as_typed(report, puzzle, cell).unwrap_or_else(|| match singles[cell.index()] {
            _ if keys.shown.is_empty() => Square::other(theme::FAULT, "?"),
            Some(Single::Hidden(only, _)) => {
                let keys = Keys { bold: only.into(), others: theme::FAINT_KEY, ..keys };
                Square::keypad(theme::HIDDEN_SINGLE, keys)
            }
            Some(Single::Naked(_)) => Square::keypad(theme::NAKED_SINGLE, keys),
            None => Square::keypad(theme::KEYPAD, keys),
        })
    })
}
