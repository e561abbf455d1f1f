//! The windows of a sheet that are worth weighing.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::frame;
use super::index::WindowIndex;
use super::proposal::{Context, Proposal};
use super::scan::{self, Allowance, Tile};
use super::window::{Boxes, Window, boxes};
use crate::grid::Address;
use crate::read::{Entry, Sheet, Value};

/// The top-left and bottom-right corners of all the sheet's cells whose value is `wanted`.
pub(super) fn bounds(context: &Context, wanted: fn(Value) -> bool) -> Option<[Address; 2]> {
    let cells = context.sheet.cells().filter(|(_, entry)| wanted(entry.value()));
    cells.map(|(at, _)| [at, at]).reduce(|[first, last], [at, _]| {
        let first = Address::new(first.row, first.column.min(at.column));
        [first, Address::new(at.row, last.column.max(at.column))]
    })
}

/// Every window that its borders, its place, a name, labels or its digits speak for.
pub(super) fn proposals(context: &Context, allowance: &mut Allowance) -> Vec<Proposal> {
    let mut collector = Collector {
        context,
        allowance,
        proposals: Vec::new(),
        seen: HashSet::new(),
        settled: WindowIndex::default(),
    };
    for corner in frame::corners(context.formatting) {
        if collector.allowance.spend(8_000) {
            collector.consider(frame::windows_from(context.formatting, corner, context.size));
        }
    }
    let start = Address::new(0, 0);
    let file = context.sheet.extent.filter(|&(rows, _)| rows > 0);
    let file = file.map(|(rows, columns)| (start, Address::new(rows - 1, columns - 1)));
    for (first, last) in context.names.iter().map(|name| (name.first, name.last)).chain(file) {
        collector
            .consider(Window::all_at(first, context.size).filter(|window| window.ends_at(last)));
    }
    let plain = |corner, sizes: RangeInclusive<u8>| {
        let fitting =
            boxes(context.size).filter(move |(rows, columns)| sizes.contains(&(rows * columns)));
        fitting.map(move |boxes| Window::plain(corner, boxes))
    };
    let kinds = [Value::is_digit, |value: Value| value.is_digit() || value.is_placeholder()];
    let firsts = kinds.into_iter().filter_map(|kind| bounds(context, kind)).map(|[first, _]| first);
    for corner in [Address::C4, start].into_iter().chain(firsts) {
        collector.consider(plain(corner, 4..=if context.size.is_some() { 16 } else { 9 }));
    }
    for (corner, size) in under_labels(context.sheet) {
        collector.consider(plain(corner, size..=size));
    }
    let mut tile = Tile::new();
    for origin in scan::origins(context.sheet) {
        tile.load(context.sheet, origin, collector.allowance);
        collector.scan(&mut tile, boxes(context.size));
        if tile.turn_to_alphabet(context.sheet, collector.allowance) {
            collector
                .scan(&mut tile, boxes(context.size).filter(|(rows, columns)| rows * columns > 9));
        }
        if collector.allowance.is_spent() {
            break;
        }
    }
    collector.proposals
}

struct Collector<'a> {
    context: &'a Context<'a>,
    allowance: &'a mut Allowance,
    proposals: Vec<Proposal>,
    seen: HashSet<Window>,
    /// The proposals that are beyond doubt.
    settled: WindowIndex,
}

impl Collector<'_> {
    /// Considers the windows that the digits of `tile` speak for, with each of these `boxes`.
    fn scan(&mut self, tile: &mut Tile, boxes: impl Iterator<Item = Boxes>) {
        for boxes in boxes {
            let is_worth_it = self.context.size.is_some() || tile.has_values_of(boxes);
            if is_worth_it && !self.allowance.is_spent() {
                // The digits of a grid that is beyond doubt need not be tried again.
                self.settled.near(tile.rows(), tile.columns()).for_each(|it| tile.clear(it));
                let likely = tile.likely(boxes, self.allowance);
                self.consider(likely);
            }
            let mut marked = tile.fully_marked(boxes, self.allowance);
            marked.retain(|&window| self.could_be_marks(window));
            self.consider(marked);
        }
    }

    /// Whether the first and the last row of `window` hold only digits and marks of its size. That
    /// rules out most windows on a table of numbers, at a small part of the cost of weighing them.
    fn could_be_marks(&mut self, window: Window) -> bool {
        let (size, rows) = (window.size(), window.row_range());
        let fits = |value: Value| {
            value.could_be_digit(size)
                || value.marks(size).is_some()
                || size > 9 && value.symbol().is_some()
        };
        let row = |row| self.context.sheet.cells_in(row..row + 1, window.column_range());
        window.shape().is_some()
            && self.allowance.spend(100)
            && row(rows.start).chain(row(rows.end - 1)).all(|(_, entry)| fits(entry.value()))
    }

    fn consider(&mut self, windows: impl IntoIterator<Item = Window>) {
        for window in windows {
            let cells = (window.rows.length() * window.columns.length()) as usize;
            if self.settled.is_free(window)
                && self.allowance.spend(1_500 + 16 * cells)
                && self.seen.insert(window)
                && let Some(proposal) = Proposal::new(self.context, window)
                // Other grids may yet turn out to stand along its sides.
                && proposal.classify(self.context, [true; 4]).is_some()
            {
                if proposal.is_beyond_doubt() {
                    self.settled.add(window);
                }
                self.proposals.push(proposal);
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
