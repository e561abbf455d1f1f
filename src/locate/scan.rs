//! A quick pass over a sheet for the windows whose digits could be a Sudoku.
//!
//! The sheet is taken a tile at a time, and only where it has digits, so the time grows with the
//! filled cells and not with the distances between them. Within a tile each row is a bit mask, and
//! most windows are ruled out by a few operations on masks.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use super::window::{Axis, Boxes, Window, next_smaller};
use crate::grid::Address;
use crate::read::{Sheet, Value};

/// A tile holds the windows that start within this many rows and columns.
const SIDE: u32 = Axis::LONGEST;
/// And it reaches as far as those windows do.
const REACH: usize = 2 * SIDE as usize;
/// The highest value of the largest size.
const HIGHEST: usize = 36;
/// A grid of letters has at least this many different ones. The labels of a 9x9 have fewer.
const FEWEST_LETTERS: u32 = 10;

/// The work that the search of one file may still do, in steps of about one cell.
#[derive(Debug)]
pub(super) struct Allowance(u64);

impl Allowance {
    /// Enough for many thousands of grids to a megabyte, and over in a second or so.
    pub(super) fn for_file(bytes: usize) -> Self {
        Self(300 * (bytes as u64).max(1 << 20))
    }

    /// Counts `steps`, and tells whether the search may go on.
    pub(super) fn spend(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps as u64);
        !self.is_spent()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// The corner of every tile in which a window over some digit could start.
pub(super) fn origins(sheet: &Sheet) -> impl Iterator<Item = Address> {
    let (mut tiles, mut last) = (BTreeSet::new(), None);
    for (at, _) in sheet.cells().filter(|(_, entry)| entry.value().symbol().is_some()) {
        // A window's first digit lies in its first half, each way.
        let near = |line: u32| [line.saturating_sub(SIDE / 2) / SIDE, line / SIDE];
        let (rows, columns) = (near(at.row), near(at.column));
        if last.replace((rows, columns)) != Some((rows, columns)) {
            tiles.extend(rows.into_iter().flat_map(|row| columns.map(|column| (row, column))));
        }
    }
    tiles.into_iter().map(|(row, column)| Address::new(row * SIDE, column * SIDE))
}

/// The digits of one part of a sheet.
pub(super) struct Tile {
    origin: Address,
    /// For each row, the columns that hold a value of some size of grid.
    masks: [u128; REACH],
    /// Those values. Whatever `masks` leaves out is stale.
    symbols: Vec<[u8; REACH]>,
    /// How often each value occurs.
    counts: [usize; HIGHEST + 1],
    has_many_letters: bool,
    /// For each row, the columns that could hold pencil marks.
    marks: [u128; REACH],
}

impl Tile {
    pub(super) fn new() -> Self {
        let symbols = vec![[0; REACH]; REACH];
        Self {
            origin: Address::new(0, 0),
            masks: [0; REACH],
            symbols,
            counts: [0; HIGHEST + 1],
            has_many_letters: false,
            marks: [0; REACH],
        }
    }

    pub(super) fn rows(&self) -> Range<u32> {
        self.origin.row..self.origin.row + REACH as u32
    }

    pub(super) fn columns(&self) -> Range<u32> {
        self.origin.column..self.origin.column + REACH as u32
    }

    /// Takes in the cells from `origin` on.
    pub(super) fn load(&mut self, sheet: &Sheet, origin: Address, allowance: &mut Allowance) {
        self.origin = origin;
        self.fill(sheet, Value::symbol, allowance);
    }

    fn fill(
        &mut self,
        sheet: &Sheet,
        symbol: impl Fn(Value) -> Option<u8>,
        allowance: &mut Allowance,
    ) {
        (self.masks, self.marks, self.counts) = ([0; REACH], [0; REACH], [0; HIGHEST + 1]);
        let (origin, mut work, mut letters) = (self.origin, 4 * REACH, 0_u64);
        for (at, entry) in sheet.cells_in(self.rows(), self.columns()) {
            if let Value::Letter(letter) = entry.value() {
                letters |= 1 << letter;
            }
            work += 1;
            let is_marked = matches!(entry.value(), Value::Marks(_) | Value::Number(12..));
            self.marks[(at.row - origin.row) as usize] |=
                u128::from(is_marked && !entry.is_formula()) << (at.column - origin.column);
            if let Some(symbol) = symbol(entry.value()).filter(|&s| usize::from(s) <= HIGHEST) {
                let (row, column) = (at.row - origin.row, at.column - origin.column);
                self.masks[row as usize] |= 1 << column;
                self.symbols[row as usize][column as usize] = symbol;
                self.counts[usize::from(symbol)] += 1;
            }
        }
        self.has_many_letters = letters.count_ones() >= FEWEST_LETTERS;
        allowance.spend(work);
    }

    /// Keeps the letters alone, and counts them from A for 1. Tells whether they could fill a grid
    /// that is written so: if not, the tile is left as it was.
    pub(super) fn turn_to_alphabet(&mut self, sheet: &Sheet, allowance: &mut Allowance) -> bool {
        if !self.has_many_letters {
            return false;
        }
        let letter =
            |value| if let Value::Letter(letter) = value { Some(letter - 9) } else { None };
        self.fill(sheet, letter, allowance);
        true
    }

    /// Forgets the digits in `window`.
    pub(super) fn clear(&mut self, window: Window) {
        let local = |lines: Range<u32>, first: u32| {
            let local = |line: u32| (line.saturating_sub(first) as usize).min(REACH);
            local(lines.start)..local(lines.end)
        };
        let columns = local(window.column_range(), self.origin.column)
            .fold(0, |mask, column| mask | 1_u128 << column);
        for row in local(window.row_range(), self.origin.row) {
            self.masks[row] &= !columns;
            self.marks[row] &= !columns;
        }
    }

    /// Whether there are values that only a grid with these boxes, or a larger one, has.
    pub(super) fn has_values_of(&self, boxes: Boxes) -> bool {
        let size = usize::from(boxes.0 * boxes.1);
        let count = |first: usize| self.counts[first..=size].iter().sum::<usize>();
        count(1) + 1 >= size && count(next_smaller(size) + 1) > usize::from(size > 9)
    }

    /// The windows that have enough digits, well spread, with few of them repeated; the best first.
    pub(super) fn likely(&self, boxes: Boxes, allowance: &mut Allowance) -> Vec<Window> {
        let mut likely = Vec::new();
        let size = usize::from(boxes.0 * boxes.1);
        // A grid with a digit in fewer rows or columns than this is found by other signs or not at all.
        let fewest = (size / 2 + 1) as u32;
        if self.masks.iter().fold(0, |all, row| all | row).count_ones() < fewest {
            return Vec::new();
        }
        let filled_rows =
            (0..REACH).fold(0, |all, row| all | u128::from(self.masks[row] != 0) << row);
        let across: Vec<_> = Axis::all(boxes.1, size).map(|axis| (axis, axis.mask())).collect();
        for rows in Axis::all(boxes.0, size) {
            let down = rows.mask();
            let across: Vec<_> =
                across.iter().filter(|(columns, _)| rows.goes_with(*columns)).collect();
            for top in starts(filled_rows, down, fewest) {
                let (mut on, mut between) = (0, 0);
                for offset in 0..rows.length() {
                    let lines = if down >> offset & 1 == 1 { &mut on } else { &mut between };
                    *lines |= self.masks[(top + offset) as usize];
                }
                let mut work = 2 * rows.length() as usize;
                for &&(columns, mask) in
                    across.iter().filter(|_| (on & !between).count_ones() >= fewest)
                {
                    let hull = u64::MAX >> (64 - columns.length());
                    work += (128 - on.leading_zeros()).min(SIDE) as usize / 2;
                    for left in starts(on & !between, mask, fewest) {
                        let strays = (on >> left) as u64 & !mask | (between >> left) as u64;
                        if strays & hull != 0 {
                            continue;
                        }
                        let corner = Address::new(self.origin.row + top, self.origin.column + left);
                        let window = Window { corner, rows, columns };
                        let rough_score = self.rough_score(window, [down, mask], &mut work);
                        likely
                            .extend(rough_score.map(|rough_score| (Reverse(rough_score), window)));
                    }
                }
                if !allowance.spend(work) {
                    return Vec::new();
                }
            }
        }
        likely.sort_by_key(|&(rough_score, _)| rough_score);
        likely.into_iter().map(|(_, window)| window).collect()
    }

    /// The windows in which every cell holds a digit or marks, and many hold marks. Such a grid may
    /// have too few digits to be `likely`, or none.
    pub(super) fn fully_marked(&self, boxes: Boxes, allowance: &mut Allowance) -> Vec<Window> {
        let size = usize::from(boxes.0 * boxes.1);
        let mut windows = Vec::new();
        if self.marks.iter().map(|row| row.count_ones() as usize).sum::<usize>() <= size {
            return windows;
        }
        // The plain layout, and the one with a spacer between boxes.
        for (rows, columns) in Axis::all(boxes.0, size).zip(Axis::all(boxes.1, size)).take(2) {
            for top in (0..SIDE).filter(|_| allowance.spend(size)) {
                let lines = || rows.offsets().map(|offset| (top + offset) as usize);
                let filled =
                    lines().fold(u128::MAX, |all, row| all & (self.masks[row] | self.marks[row]));
                for left in starts(filled, columns.mask(), size as u32) {
                    let marks = lines().map(|row| {
                        ((self.marks[row] >> left) as u64 & columns.mask()).count_ones()
                    });
                    let corner = Address::new(self.origin.row + top, self.origin.column + left);
                    windows.extend((marks.sum::<u32>() as usize > size).then_some(Window {
                        corner,
                        rows,
                        columns,
                    }));
                }
            }
        }
        windows
    }

    /// The givens of a likely window, less a penalty for repeats.
    fn rough_score(
        &self,
        window: Window,
        [down, across]: [u64; 2],
        work: &mut usize,
    ) -> Option<usize> {
        let size = window.size();
        let top = window.corner.row - self.origin.row;
        let left = window.corner.column - self.origin.column;
        let (height, width) = (window.rows.per_box() as u32, window.columns.per_box() as u32);
        let (mut columns, mut boxes) = ([0_u64; HIGHEST], [0_u64; HIGHEST]);
        let (mut givens, mut repeats, mut foreign, mut own, mut lines) = (0, 0, 0, 0, 0);
        let smaller = next_smaller(size);
        for (row, offset) in (0..).zip(bits(down)) {
            let (line, mut in_row) = ((top + offset) as usize, 0);
            for offset in bits((self.masks[line] >> left) as u64 & across) {
                let symbol = usize::from(self.symbols[line][(left + offset) as usize]);
                let column = (across & !(u64::MAX << offset)).count_ones();
                let in_box = &mut boxes[(row / height * height + column / width) as usize];
                let in_column = &mut columns[column as usize];
                let bit = u64::from(symbol <= size) << symbol;
                foreign += usize::from(bit == 0);
                givens += usize::from(bit != 0);
                own += usize::from(bit >> smaller > 1);
                repeats += usize::from((in_row | *in_column | *in_box) & bit != 0);
                (in_row, *in_column, *in_box) = (in_row | bit, *in_column | bit, *in_box | bit);
                *work += 3;
            }
            *work += 4;
            lines += usize::from(in_row != 0);
            // Totals and pencil marks pass for high values; only in a 9x9 are there often many.
            let most = if window.is_broken() { 0 } else { 4 + givens / 3 };
            if repeats > most || (size != 9 && foreign > 2 + givens / 4) {
                return None;
            }
        }
        let is_of_size = size == 9 || (own > 0 && foreign <= 1 + givens / 8);
        let is_filled = lines > size / 2 && givens >= (size - 1).max(size * size / 10);
        (is_of_size && is_filled && repeats <= 1 + givens / 3)
            .then(|| givens.saturating_sub(3 * repeats))
    }
}

/// The places within a tile from which `pattern` meets at least `fewest` of the `filled` lines.
fn starts(filled: u128, pattern: u64, fewest: u32) -> impl Iterator<Item = u32> {
    let first = filled.trailing_zeros().saturating_sub(63 - pattern.leading_zeros());
    let end = (128 - filled.leading_zeros()).min(SIDE);
    (first..end).filter(move |start| ((filled >> start) as u64 & pattern).count_ones() >= fewest)
}

/// The places of the bits of `mask`, lowest first.
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
