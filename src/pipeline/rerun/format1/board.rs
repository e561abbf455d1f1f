//! The sheets of format 1 that show one grid at C4: Solution, Problems and Candidates.

use super::cells::{Cells, LEFT, Reading, TOP};
use super::wording::{self, fits};
use super::{AsRead, Evidence};
use crate::grid::{Address, Candidates, Grid};

const SIZES: [u32; 6] = [4, 6, 8, 9, 12, 16];
const SAMPLE: &str = "\u{a0}4\u{a0}";

const UNIQUE: [&str; 2] = ["Given", "Filled in"];
const MULTIPLE: [&str; 4] = [
    "Given",
    "The same in every solution",
    "Different in other solutions",
    "Add these as givens, and only this solution is left",
];
const FAULT: &str = "Breaks a rule, or is a dead end (?)";
const SUSPECT: &str = "May be mistyped: without it there is a solution";
const SINGLES: [&str; 3] = [
    "Only one candidate left in this cell",
    "Only place for the bold digit in its row, column or box",
    "Pick a digit here to light up its cells",
];

pub(super) fn solution(cells: &mut Cells, merged: &[Address]) -> Option<Evidence> {
    let board = Board::take(cells, "Solution", SAMPLE, &[&UNIQUE, &MULTIPLE])?;
    take_notes(cells, board.size, merged)?;
    let is_solved = |grid: Grid| grid.is_full() && grid.clashes().is_empty();
    let is_sound = board.readings().any(|(_, grid)| is_solved(grid))
        && wording::is_subtitle(&board.subtitle, "*olution* · # given*");
    is_sound.then_some(Evidence::Untouched)
}

pub(super) fn problems(cells: &mut Cells, merged: &[Address]) -> Option<Evidence> {
    let legends: [&[&str]; 4] =
        [&["Given"], &["Given", FAULT], &["Given", SUSPECT], &["Given", FAULT, SUSPECT]];
    let board = Board::take(cells, "Problems", SAMPLE, &legends)?;
    cells.take_axes(TOP, board.size)?;
    let notes = take_notes(cells, board.size, merged)?;
    // What stands in the grid and is no digit must be the subject of a note.
    let is_noted = |text: &str| {
        let start: String = text.chars().take(8).collect();
        let quoted = format!("\"{}", start.replace(char::is_control, " "));
        notes.iter().any(|note| note.contains(&quoted) || fits(note, wording::MORE_PROBLEMS))
    };
    let (_, puzzle) = board.readings().find(|(reading, puzzle)| {
        let mut others = board.values.iter().filter(|it| reading.digit(it).is_none());
        wording::is_subtitle(&board.subtitle, &format!("No* · {} given*", puzzle.givens()))
            && others.all(|it| matches!(it.as_str(), "" | "?" | "no value") || is_noted(it))
    })?;
    Some(Evidence::Claims(puzzle.into()))
}

pub(super) fn candidates(cells: &mut Cells) -> Option<Evidence> {
    let board = Board::take(cells, "Candidates", "", &[&SINGLES])?;
    board.readings().find_map(|(reading, givens)| {
        let candidates = Candidates::of(&givens);
        let empty = board.values.len() - givens.givens();
        let counts = format!("{empty} empty cell* · {} candidate* · *", candidates.total());
        wording::is_subtitle(&board.subtitle, &counts).then_some(())?;
        let mut strays = Vec::new();
        for (cell, value) in reading.shape.cells().zip(&board.values) {
            match reading.keypad(value) {
                _ if givens.get(cell).is_some() => {}
                Some(digits) if digits == candidates.get(cell) => {}
                None if value == "?" && candidates.get(cell).is_empty() => {}
                None if !value.is_empty() && !value.contains('\n') => strays.push(cell.index()),
                _ => return None,
            }
        }
        Some(match strays.is_empty() {
            true => Evidence::Shows(givens.into()),
            false => Evidence::Claims(AsRead { givens, strays }),
        })
    })
}

struct Board {
    size: u32,
    subtitle: String,
    values: Vec<String>,
}

impl Board {
    /// Takes the title, the subtitle, the grid and one of the `legends`, whose lines each start
    /// with `sample`.
    fn take(cells: &mut Cells, title: &str, sample: &str, legends: &[&[&str]]) -> Option<Self> {
        // The legend starts two columns right of the grid, which gives the grid's size.
        let size =
            SIZES.into_iter().find(|size| cells.get(TOP, LEFT + size + 2) == legends[0][0])?;
        let column = LEFT + size + 1;
        let lines = (TOP..).map(|row| cells.take(row, column + 1));
        let legend: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        legends.iter().any(|it| *it == legend).then_some(())?;
        for (row, line) in (TOP..).zip(&legend) {
            let value = cells.take(row, column);
            let is_pick = line == SINGLES[2] && value.len() <= 2;
            (value == sample || is_pick).then_some(())?;
        }
        cells.expect(TOP - 2, LEFT, title)?;
        Some(Self { size, subtitle: cells.take(TOP - 1, LEFT), values: cells.take_grid(TOP, size) })
    }

    fn readings(&self) -> impl Iterator<Item = (Reading, Grid)> {
        let read = |it: Reading| (it, it.grid(self.values.iter().map(String::as_str)));
        Reading::all(self.size as usize).map(read)
    }
}

/// Takes the notes below the grid. Each has a merged row, so a cleared one leaves a trace.
fn take_notes(cells: &mut Cells, size: u32, merged: &[Address]) -> Option<Vec<String>> {
    let rows = (TOP + size + 1..).take_while(|&row| merged.contains(&Address::new(row, LEFT)));
    rows.map(|row| Some(cells.take(row, LEFT)).filter(|note| wording::is_note(note))).collect()
}
