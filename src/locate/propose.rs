//! The windows of a sheet that are worth weighing.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::board::Board;
use super::frame;
use super::judge::{Candidate, Scene};
use super::scan::{self, Allowance, Tile};
use super::window::{Window, boxes};
use crate::grid::Address;
use crate::read::{Entry, Sheet, Value};

/// The top-left and bottom-right corners of all the sheet's cells whose value is `wanted`.
pub(super) fn bounds(scene: &Scene, wanted: fn(Value) -> bool) -> Option<[Address; 2]> {
    let cells = scene.sheet.cells().filter(|(_, entry)| wanted(entry.value()));
    cells.map(|(at, _)| [at, at]).reduce(|[first, last], [at, _]| {
        let first = Address::new(first.row, first.column.min(at.column));
        [first, Address::new(at.row, last.column.max(at.column))]
    })
}

/// Every window that its borders, its place, a name, labels or its digits speak for.
pub(super) fn candidates(scene: &Scene, allowance: &mut Allowance) -> Vec<Candidate> {
    let mut pool = Pool {
        scene,
        allowance,
        candidates: Vec::new(),
        seen: HashSet::new(),
        settled: Board::default(),
    };
    for corner in frame::corners(scene.formatting) {
        if pool.allowance.spend(8_000) {
            pool.consider(frame::windows_from(scene.formatting, corner, scene.size));
        }
    }
    let start = Address::new(0, 0);
    let file = scene.sheet.extent.filter(|&(rows, _)| rows > 0);
    let file = file.map(|(rows, columns)| (start, Address::new(rows - 1, columns - 1)));
    for (first, last) in scene.names.iter().map(|name| (name.first, name.last)).chain(file) {
        pool.consider(Window::all_at(first, scene.size).filter(|window| window.ends_at(last)));
    }
    let plain = |corner, sizes: RangeInclusive<u8>| {
        let fitting =
            boxes(scene.size).filter(move |(rows, columns)| sizes.contains(&(rows * columns)));
        fitting.map(move |boxes| Window::plain(corner, boxes))
    };
    let kinds = [Value::is_digit, |value: Value| value.is_digit() || value.is_placeholder()];
    let firsts = kinds.into_iter().filter_map(|kind| bounds(scene, kind)).map(|[first, _]| first);
    for corner in [Address::C4, start].into_iter().chain(firsts) {
        pool.consider(plain(corner, 4..=if scene.size.is_some() { 16 } else { 9 }));
    }
    for (corner, size) in under_labels(scene.sheet) {
        pool.consider(plain(corner, size..=size));
    }
    let mut tile = Tile::new();
    for origin in scan::origins(scene.sheet) {
        tile.load(scene.sheet, origin, pool.allowance);
        for boxes in boxes(scene.size) {
            if pool.allowance.is_spent() {
                return pool.candidates;
            } else if scene.size.is_some() || tile.has_values_of(boxes) {
                // The digits of a grid that is beyond doubt need not be tried again.
                pool.settled
                    .near(tile.rows(), tile.columns())
                    .for_each(|window| tile.clear(window));
                let likely = tile.likely(boxes, pool.allowance);
                pool.consider(likely);
            }
        }
    }
    pool.candidates
}

struct Pool<'a> {
    scene: &'a Scene<'a>,
    allowance: &'a mut Allowance,
    candidates: Vec<Candidate>,
    seen: HashSet<Window>,
    /// The candidates that are beyond doubt.
    settled: Board,
}

impl Pool<'_> {
    fn consider(&mut self, windows: impl IntoIterator<Item = Window>) {
        for window in windows {
            let cells = (window.rows.length() * window.columns.length()) as usize;
            if self.settled.is_free(window)
                && self.allowance.spend(1_500 + 16 * cells)
                && self.seen.insert(window)
                && let Some(candidate) = Candidate::new(self.scene, window)
                // Other grids may yet turn out to stand along its sides.
                && candidate.standing(self.scene, [true; 4]).is_some()
            {
                if candidate.is_beyond_doubt() {
                    self.settled.add(window);
                }
                self.candidates.push(candidate);
            }
        }
    }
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
        let runs = entries.chunk_by(follows).filter(|run| run.len() >= 4);
        let starts = runs.flat_map(|run| [run, &run[1..]]);
        starts
            .filter(|run| matches!(run[0].value(), Value::Number(0 | 1) | Value::Letter(10)))
            .map(move |run| (Address::new(row + 1, run[0].column()), run.len() as u8))
    })
}
