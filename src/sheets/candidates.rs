//! The Candidates sheet: a keypad in each empty cell, with the singles marked.

use super::Result;
use super::board::Board;
use super::keypad::Keypad;
use super::page::{Kind, Page};
use super::puzzle::as_typed;
use super::theme::{Ink, Tile};
use crate::grid::{Candidates, Grid, Single, plural};
use crate::package::Value;
use crate::report::{Report, Verdict};

pub(crate) fn candidates(
    report: &Report,
    puzzle: &Grid,
    candidates: &Candidates,
    singles: &[Option<Single>],
) -> Result<Page<'static>> {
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
        (Tile::NakedSingle, Value::Blank, "Only one candidate left in this cell"),
        (
            Tile::HiddenSingle,
            Value::Blank,
            "Only place for the bold digit in its row, column or box",
        ),
        (Tile::Picker, Value::Blank, "Pick a digit here to light up its cells"),
    ];
    let board =
        Board { kind: Kind::Candidates, subtitle: facts.join(" · "), legend, notes: Vec::new() };
    let keypad = Keypad::new(shape, report.naming.notation);
    board.page(report, |cell| {
        let digits = candidates.get(cell);
        match (as_typed(report, puzzle, cell), singles[cell.index()]) {
            (typed @ (Tile::Given | Tile::Stray, _), _) => typed,
            _ if digits.is_empty() => (Tile::Fault, Value::Text("?".into())),
            (_, Some(Single::Hidden(only, _))) => {
                let ink = |digit| if digit == only { Ink::StrongMark } else { Ink::FaintMark };
                (Tile::HiddenSingle, keypad.runs(digits, Ink::FaintMark, ink))
            }
            (_, Some(Single::Naked(_))) => {
                (Tile::NakedSingle, Value::Text(keypad.text(digits).into()))
            }
            (_, None) => (Tile::Keypad, Value::Text(keypad.text(digits).into())),
        }
    })
}
