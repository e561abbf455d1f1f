//! How well a window explains the cells of a sheet, which settles which of several overlapping
//! windows is the grid.

use super::frame::{self, Frame};
use super::keypad;
use super::view::{Side, Tally, View};
use super::window::Window;
use crate::grid::{Address, Size};
use crate::read::{Formatting, Reading, Reference, Sheet};
use crate::search::{self, Effort};

/// Enough to settle any published puzzle, and the same on every machine.
pub(super) const EFFORT: Effort = Effort::Guesses(5_000);

/// A sheet, with all else that tells where its grids are.
pub(super) struct Scene<'a> {
    pub sheet: &'a Sheet,
    pub formatting: &'a Formatting,
    /// The named ranges on the sheet.
    pub names: &'a [Reference],
    /// The size that the user asked for.
    pub size: Option<Size>,
    /// How many cells of the sheet are filled, and how many of them with a digit.
    pub cells: usize,
    pub digits: usize,
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        sheet: &'a Sheet,
        formatting: &'a Formatting,
        names: &'a [Reference],
        size: Option<Size>,
    ) -> Self {
        let entries = || sheet.rows().flat_map(|(_, entries)| entries);
        let digits = entries().filter(|entry| entry.value().is_digit()).count();
        Self { sheet, formatting, names, size, cells: entries().count(), digits }
    }
}

/// A window and the evidence for it.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub window: Window,
    pub tally: Tally,
    pub sides: [Side; 4],
    pub frame: Frame,
    /// Whether a named range, or the whole of a CSV file, is just this window.
    pub is_named: bool,
    /// Whether formulas produce most of it.
    pub is_computed: bool,
    /// Whether it is part of a larger grid of candidates, drawn as keypads.
    pub is_keypads: bool,
    /// Whether it cuts through merged cells, as one box of a grid drawn with them does.
    pub splits_blocks: bool,
    /// How many solutions it has, up to 2, where that was looked into.
    solutions: Option<u64>,
    pub score: f32,
}

impl Candidate {
    /// Missing where digits fall between the window's cells.
    pub(super) fn new(scene: &Scene, window: Window) -> Option<Self> {
        let view = View::of(scene.sheet, window);
        if view.strays > 0 {
            return None;
        }
        let tally = view.tally(window);
        let is_range = |name: &Reference| name.first == window.corner && window.ends_at(name.last);
        let ends = (window.row_range().end, window.column_range().end);
        let ends_file = scene.sheet.extent == Some(ends);
        // A smaller grid and its margin may fill a file just as well.
        let may_hold_less = tally.bare_edges > 0
            && tally.distinct < window.size()
            && tally.givens * 2 > window.size() * 3;
        let (filling, spilling) = frame::blocks(scene.formatting, window);
        let mut candidate = Self {
            splits_blocks: spilling >= 4,
            window,
            tally,
            sides: view.sides(),
            frame: Frame::of(scene.formatting, window),
            is_named: scene.names.iter().any(is_range)
                || (ends_file && window.corner == Address::new(0, 0) && !may_hold_less),
            is_keypads: window.is_plain() && keypad::is_tiled(&view.values, window.size()),
            is_computed: view.computed * 2 > tally.givens + tally.marks,
            solutions: solutions(&view, &tally, window),
            score: 0.0,
        };
        candidate.score = candidate.weigh() + f32::from(ends_file) * 2.0
            - 0.7 * (view.computed_lines * window.size()) as f32
            + (filling as f32 - spilling as f32) * 0.5;
        Some(candidate)
    }

    pub(super) fn is_unique(&self) -> bool {
        self.solutions == Some(1)
    }

    pub(super) fn is_boxed(&self) -> bool {
        self.frame.is_boxed(self.window.size())
    }

    /// Whether no window that overlaps it is worth a look.
    pub(super) fn is_beyond_doubt(&self) -> bool {
        let (tally, size) = (&self.tally, self.window.size());
        let is_flawless = tally.repeats + tally.junk + tally.marks + tally.bare_edges == 0;
        // Part of an answer and part of its puzzle, side by side, also make a proper puzzle.
        let may_straddle =
            !self.is_complete() && self.sides.iter().any(|side| side.is_solid && side.digits > 0);
        let is_proved = is_flawless
            && !may_straddle
            && size >= 9
            && (self.is_unique() || (size > 9 && tally.order(size) > 20.0));
        let is_drawn = self.is_boxed() && self.frame.is_outlined() && tally.repeats <= 1;
        self.window.is_plain() && self.clipped() == 0 && (is_proved || is_drawn)
    }

    /// The digits just outside it that could belong to the same grid.
    pub(super) fn clipped(&self) -> usize {
        self.sides.iter().map(|side| side.clipped(self.window.size())).sum()
    }

    /// Whether both its rows and its columns are counted off.
    pub(super) fn is_labelled(&self) -> bool {
        self.sides[0].is_label && self.sides[1].is_label
    }

    /// Whether a `0` or the like stands in every blank, which shows just where the grid ends.
    pub(super) fn is_spelt_out(&self) -> bool {
        self.tally.placeholders > 0
            && self.tally.empty == 0
            && self.sides.iter().all(|side| side.is_label || side.placeholders <= 1)
    }

    /// Whether it has no cell left to fill.
    pub(super) fn is_complete(&self) -> bool {
        self.tally.givens + self.tally.junk >= self.window.size().pow(2)
    }

    /// Whether under a fifth of its cells are given.
    pub(super) fn is_sparse(&self) -> bool {
        self.tally.givens * 5 < self.window.size().pow(2)
    }

    /// Whether its digits clash little more than slips of the hand would make them.
    pub(super) fn is_orderly(&self) -> bool {
        self.tally.repeats <= 1
            || self.tally.clashes as f32
                <= 2.0 + 0.5 * self.tally.chance_clashes(self.window.size())
    }

    /// The score, in givens: each that fits counts 1.
    fn weigh(&self) -> f32 {
        let (Tally { givens, repeats, junk, fitting, totals, .. }, size) =
            (self.tally, self.window.size());
        let cells = givens as f32 - 3.0 * repeats as f32 - 2.0 * junk as f32 + 0.5 * fitting as f32
            - 0.4 * totals as f32;
        // People show every blank in the same way.
        let mixed = 0.5 * self.tally.placeholders.min(self.tally.empty) as f32;
        let is_drawn = self.is_boxed() || self.frame.is_outlined();
        let bare = if is_drawn || self.is_named || self.is_labelled() || self.is_spelt_out() {
            0.0
        } else {
            1.5 * self.tally.bare_edges as f32
        };
        let heading = |side: &Side| match side {
            Side { is_label: true, .. } => (size - 1) as f32,
            Side { is_solid: true, .. } if side.clipped(size) == 0 => 1.5,
            _ => 0.0,
        };
        let headings: f32 = self.sides.iter().map(heading).sum();
        let solutions = match self.solutions {
            Some(0) => -2.0,
            Some(1) => 1.5 * size as f32,
            _ => 0.0,
        };
        // A window one box off still shares half of the drawing.
        let past_half = |share: f32| (2.0 * share - 1.0).max(0.0);
        let boxes = if size >= 9 || self.is_boxed() { past_half(self.frame.boxes) } else { 0.0 };
        // An outline round a 9x9 says more than a single solution, which luck can give.
        let edge = if size >= 9 { 1.8 } else { 1.1 };
        let drawn = (2.2 * boxes + edge * past_half(self.frame.outline)) * size as f32;
        let named = f32::from(self.is_named) * 1.5 * size as f32;
        cells - mixed - bare - self.clipped() as f32
            + headings
            + solutions
            + drawn
            + named
            + self.habit()
    }

    /// A little for the places and layouts that are usual, to settle what the cells leave open.
    fn habit(&self) -> f32 {
        let window = self.window;
        let place = match window.corner {
            Address::C4 | Address { row: 0, column: 0 } => 1.25,
            Address { row: 1, column: 1 } => 0.5,
            _ => 0.0,
        };
        let is_turned = window.rows.per_box() > window.columns.per_box();
        // Small grids, and grids with a line passed over, are read into digits by chance.
        let spread = f32::from(!window.is_plain())
            * if window.size() < 9 || window.is_broken() { 8.0 } else { 1.0 };
        place - spread - 2.0 * f32::from(window.size() != 9) - 0.5 * f32::from(is_turned)
    }
}

/// Counts to 2, where the answer can tell windows apart: larger grids have digits enough without.
fn solutions(view: &View, tally: &Tally, window: Window) -> Option<u64> {
    let shape = window.shape().filter(|shape| shape.size() <= 9 && tally.clashes == 0)?;
    // No grid with fewer givens has one solution.
    let fewest = match shape.size() {
        4 => 4,
        6 => 8,
        8 => 14,
        _ => 17,
    };
    if tally.givens < fewest || tally.junk > tally.givens {
        return None;
    }
    let count = search::count(&Reading::new(&view.values, shape).grid, 2, EFFORT);
    count.finished.then_some(count.found)
}
