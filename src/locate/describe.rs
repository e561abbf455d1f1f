//! A chosen grid as a [`Located`] puzzle, with words for whatever is odd about its cells.

use super::proposal::EFFORT;
use super::view::View;
use super::window::Window;
use super::{Fault, Located};
use crate::grid::{Address, Cell, Digit, Grid, Naming, Notation, Shape, Size, and_list, plural};
use crate::read::{Reading, Sheet, Value, shorten};
use crate::search::{self, Count};

/// A longer text is cut short in a message.
const LONGEST_QUOTE: usize = 40;

/// The grid in a window of a sheet. The caller fills in which sheet that is.
pub(super) fn on_sheet(sheet: &Sheet, window: Window, shape: Shape) -> Located {
    let values = View::of(sheet, window).values;
    let reading = Reading::new(&values, shape);
    let placement = window.placement();
    let naming = Naming {
        placement: Some(placement.clone()),
        notation: reading.notation,
        ..Naming::plain(shape)
    };
    let mut located =
        located(reading, naming, &values, |cell| sheet.text(placement.address(cell)).into());
    let row =
        window.rows.break_offset().map(|offset| format!("row {}", window.corner.row + offset + 1));
    let column = window.columns.break_offset().map(|offset| {
        format!("column {}", Address::new(0, window.corner.column + offset).letters())
    });
    let passed = [row, column].into_iter().flatten();
    located.warnings.extend(
        passed
            .map(|line| format!("{line} holds no digit, and was taken to be no part of the grid")),
    );
    let doubts = [zeroed_formulas(sheet, window), missing_cells(&values, &located.naming)];
    // A puzzle with one solution has lost no given.
    if doubts.iter().any(Option::is_some) && search::count(&located.grid, 2, EFFORT).found != 1 {
        located.warnings.extend(doubts.into_iter().flatten());
    }
    located
}

/// The grid that `reading` made of `values`, whose cells show `text`.
pub(super) fn located(
    reading: Reading,
    naming: Naming,
    values: &[Value],
    text: impl Fn(Cell) -> String,
) -> Located {
    let fault = |&cell: &Cell| {
        let (text, name) = (text(cell), naming.cell(cell));
        let message = no_digit(&name, values[cell.index()], &text, &reading);
        Fault { cell, text, message }
    };
    let faults = reading.faulty.iter().map(fault).collect();
    let marks = reading.marked.first().map(|&first| {
        format!(
            "pencil marks in {} were taken as blanks, such as {} in {}; a cell with one digit was \
             taken as a given",
            few(&naming, &reading.marked),
            quote(&text(first)),
            naming.cell(first)
        )
    });
    let filler =
        reading.filler.map(|cell| format!("every {} was taken as a blank", quote(&text(cell))));
    let warnings = [marks, filler, unsure_notation(&reading)].into_iter().flatten().collect();
    Located {
        sheet: None,
        sheet_index: 0,
        at: naming.placement.as_ref().map(|placement| placement.top_left()),
        grid: reading.grid,
        naming,
        faults,
        warnings,
        others: Vec::new(),
    }
}

/// A warning if `grid` is a different proper puzzle with its boxes on their side, and the `size`
/// that was asked for leaves that open.
pub(super) fn turned_boxes(grid: &Grid, size: Option<Size>) -> Option<String> {
    let (taken, turned) = (grid.shape(), grid.shape().transposed());
    if taken == turned || size.is_some_and(|size| !size.allows(turned)) {
        return None;
    }
    let only_solution = |shape| {
        let outcome = search::solve(&Grid::from_values(shape, grid.values()), 2, EFFORT);
        outcome.solution.filter(|_| outcome.count == Count { found: 1, finished: true })
    };
    let [taken_flag, turned_flag] =
        [taken, turned].map(|it| format!("--size {}x{}", it.box_rows(), it.box_columns()));
    (only_solution(turned)?.values() != only_solution(taken)?.values()).then(|| {
        format!(
            "the boxes were taken to be {} rows by {} columns ({taken_flag}); on their side \
             ({turned_flag}) they give another solution",
            taken.box_rows(),
            taken.box_columns()
        )
    })
}

/// What is wrong with the cell called `name`, which shows `text`, and the cure.
pub(super) fn no_digit(name: &str, value: Value, text: &str, reading: &Reading) -> String {
    match value {
        Value::Unstored => unstored(name),
        _ => format!("{name} holds {}; type {}, or leave it blank", quote(text), reading.allowed()),
    }
}

pub(super) fn unstored(name: &str) -> String {
    format!(
        "{name} holds a formula with no stored value; open the file in Excel or LibreOffice and save it"
    )
}

fn quote(text: &str) -> String {
    let start = shorten(text, LONGEST_QUOTE);
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", start.replace(char::is_control, " "))
}

/// `C4 and D4`, or `12 cells`.
fn few(naming: &Naming, cells: &[Cell]) -> String {
    match cells.len() {
        ..=4 => and_list(cells.iter().map(|&cell| naming.cell(cell))),
        count => plural(count, "cell"),
    }
}

/// Letters without the highest one and without a 0 could be either notation.
fn unsure_notation(reading: &Reading) -> Option<String> {
    let highest = Digit::from_index(reading.grid.shape().size() - 1);
    let is_unsure =
        reading.notation == Notation::Letters && !reading.grid.values().contains(&highest.get());
    is_unsure.then(|| {
        format!("no given is 0 or {highest}; the values were taken to run from 1 to {highest}")
    })
}

/// Programs that write formulas without working them out often store 0 for every one.
fn zeroed_formulas(sheet: &Sheet, window: Window) -> Option<String> {
    let cells = sheet.cells_in(window.row_range(), window.column_range());
    let mut formulas = cells.filter(|(_, entry)| entry.is_formula()).peekable();
    let (first, _) = *formulas.peek()?;
    formulas.all(|(_, entry)| entry.value() == Value::Number(0)).then(|| {
        format!(
            "every formula in the grid, from {first} on, stores 0 and was taken as a blank; if one \
             should give a digit, recalculate the file and save it"
        )
    })
}

/// Where every other blank is spelt out, a row that ends early has probably lost a cell.
fn missing_cells(values: &[Value], naming: &Naming) -> Option<String> {
    let shape = naming.shape;
    let empty: Vec<_> = shape.cells().filter(|cell| values[cell.index()] == Value::Empty).collect();
    let placeholders = values.iter().filter(|value| value.is_placeholder()).count();
    (!empty.is_empty() && placeholders > 3 * empty.len() && naming.notation != Notation::Hexadecimal).then(|| {
        format!(
            "nothing stands in {} from {} on, though the other blanks are written out; check that no \
             cell is missing",
            plural(empty.len(), "cell"),
            naming.cell(empty[0])
        )
    })
}
