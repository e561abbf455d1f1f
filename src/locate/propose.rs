//! The windows of a sheet that are worth weighing.

use std::collections::HashSet;

use super::board::Board;
use super::frame;
use super::judge::{Candidate, Scene};
use super::scan::{self, Allowance};
use super::window::{Window, boxes};
use crate::grid::Address;
use crate::read::{Entry, Sheet, Value};

/// The top-left and bottom-right corners of all the sheet's digits.
pub(super) fn bounds(scene: &Scene) -> Option<[Address; 2]> {
    let digits = scene.sheet.cells().filter(|(_, entry)| entry.value().is_digit());
    digits.map(|(at, _)| [at, at]).reduce(|[first, last], [at, _]| {
        let first = Address::new(first.row, first.column.min(at.column));
        [first, Address::new(at.row, last.column.max(at.column))]
    })
}

/// Every window that its digits, its place, a name or borders speak for.
pub(super) fn candidates(scene: &Scene, allowance: &mut Allowance) -> Vec<Candidate> {
    let (mut candidates, mut seen, mut proved) = (Vec::new(), HashSet::new(), Board::default());
    let mut consider = |window: Window, allowance: &mut Allowance| {
        // Every puzzle is full of corners that would pass for smaller ones.
        if !allowance.spend(50)
            || (window.size() < 9 && !proved.is_free(window))
            || !seen.insert(window)
        {
            return;
        }
        let cells = (window.rows.length() * window.columns.length()) as usize;
        if allowance.spend(1_500 + 16 * cells)
            && let Some(candidate) = Candidate::new(scene, window)
            // Other grids may yet turn out to stand along its sides.
            && candidate.standing(scene, [true; 4]).is_some()
        {
            if window.size() >= 9
                && (candidate.is_unique() || candidate.is_boxed() && candidate.frame.is_outlined())
            {
                proved.add(window);
            }
            candidates.push(candidate);
        }
    };
    let start = Address::new(0, 0);
    for corner in [Address::C4, start].into_iter().chain(bounds(scene).map(|[first, _]| first)) {
        let usual =
            boxes(scene.size).filter(|(rows, columns)| scene.size.is_some() || rows * columns <= 9);
        usual.for_each(|boxes| consider(Window::plain(corner, boxes), allowance));
    }
    let file = scene
        .sheet
        .extent
        .filter(|&(rows, _)| rows > 0)
        .map(|(rows, columns)| (start, Address::new(rows - 1, columns - 1)));
    for (first, last) in scene.names.iter().map(|name| (name.first, name.last)).chain(file) {
        let windows = Window::all_at(first, scene.size).filter(|window| window.ends_at(last));
        windows.for_each(|window| consider(window, allowance));
    }
    for (corner, size) in under_labels(scene.sheet) {
        let fitting = boxes(scene.size).filter(|&(rows, columns)| rows * columns == size);
        fitting.for_each(|boxes| consider(Window::plain(corner, boxes), allowance));
    }
    scan::each_likely(scene.sheet, scene.size, allowance, &mut consider);
    for corner in frame::corners(scene.formatting) {
        if !allowance.spend(8_000) {
            break;
        }
        let windows = frame::windows_from(scene.formatting, corner, scene.size);
        windows.into_iter().for_each(|window| consider(window, allowance));
    }
    candidates
}

/// The cell under the start of each run of numbers or letters that counts off columns, and the
/// length of the run.  A run from 0 may also be one from 1 with a corner.
fn under_labels(sheet: &Sheet) -> impl Iterator<Item = (Address, u8)> {
    let count = |entry: &Entry| match entry.value() {
        Value::Number(number) => Some(u32::from(number)),
        Value::Letter(letter) => Some(u32::from(letter) + 100),
        _ => None,
    };
    let follows = move |a: &Entry, b: &Entry| {
        a.column() + 1 == b.column() && count(a).is_some_and(|a| Some(a + 1) == count(b))
    };
    sheet.rows().flat_map(move |(row, entries)| {
        let runs = entries.chunk_by(follows).filter(|run| run.len() >= 9);
        let starts = runs.flat_map(|run| [run, &run[1..]]);
        starts
            .filter(|run| matches!(run[0].value(), Value::Number(0 | 1) | Value::Letter(10)))
            .map(move |run| (Address::new(row + 1, run[0].column()), run.len() as u8))
    })
}
