//! How much a window looks like a puzzle.
//!
//! Two questions are kept apart. A window's score says how well it explains the cells, and settles
//! which of several overlapping windows is the grid. Its [`Standing`] says whether that is a puzzle
//! at all.

use super::frame::Frame;
use super::view::{Side, Tally, View};
use super::window::Window;
use crate::grid::{Address, Size};
use crate::read::{Formatting, Reading, Reference, Sheet};
use crate::search::{self, Effort};

/// Enough to settle any published puzzle, and the same on every machine.
const EFFORT: Effort = Effort::Guesses(5_000);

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

/// What a window is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Puzzle,
    /// A puzzle only if the workbook holds nothing better.
    Doubtful,
    /// A grid that is no puzzle: empty, a mask, or candidates. No puzzle overlaps it.
    Hollow,
}

/// A window and the evidence for it.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub window: Window,
    pub tally: Tally,
    sides: [Side; 4],
    frame: Frame,
    /// Whether a named range, or the whole of a CSV file, is just this window.
    pub is_named: bool,
    /// Whether formulas produce most of it.
    pub is_computed: bool,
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
        let mut candidate = Self {
            window,
            tally,
            sides: view.sides(),
            frame: Frame::of(scene.formatting, window),
            is_named: scene.names.iter().any(is_range)
                || (ends_file && window.corner == Address::new(0, 0)),
            is_computed: view.computed * 2 > tally.givens + tally.marks,
            solutions: solutions(&view, &tally, window),
            score: 0.0,
        };
        candidate.score = candidate.weigh() + f32::from(ends_file) * 2.0;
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
        let is_proved = is_flawless
            && size >= 9
            && (self.is_unique() || (size > 9 && tally.order(size) > 20.0));
        let is_drawn = self.is_boxed() && self.frame.is_outlined() && self.is_orderly();
        self.window.is_plain() && self.clipped() == 0 && (is_proved || is_drawn)
    }

    /// The digits just outside it that could belong to the same grid.
    pub(super) fn clipped(&self) -> usize {
        self.sides.iter().map(|side| side.clipped(self.window.size())).sum()
    }

    /// Whether both its rows and its columns are counted off.
    fn is_labelled(&self) -> bool {
        self.sides[0].is_label && self.sides[1].is_label
    }

    /// Whether it has no cell left to fill.
    pub(super) fn is_complete(&self) -> bool {
        self.tally.givens + self.tally.junk >= self.window.size().pow(2)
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
        let bare = if is_drawn || self.is_named || self.is_labelled() {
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
        let drawn = (2.2 * boxes + 1.1 * past_half(self.frame.outline)) * size as f32;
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

    /// Whether digits that belong to no other grid touch it, and nothing shows that it ends there.
    pub(super) fn may_be_clipped(&self, taken: [bool; 4]) -> bool {
        let is_bounded =
            self.is_unique() || self.is_boxed() || self.frame.is_outlined() || self.is_named;
        !is_bounded && Around::new(self, taken).digits > 0
    }

    /// What the window is, if anything. `taken` tells the sides along which another grid stands.
    pub(super) fn standing(&self, scene: &Scene, taken: [bool; 4]) -> Option<Standing> {
        let (tally, size) = (&self.tally, self.window.size());
        let is_marked_out = self.is_boxed() || ((self.is_named || self.is_labelled()) && size >= 9);
        let is_mask = tally.distinct * 3 <= tally.givens.min(size) && tally.distinct <= 2;
        let is_working = self.is_computed
            && (tally.marks >= size.min(1 + tally.givens / 4) || !self.is_orderly());
        if tally.givens == 0
            || is_working
            || (is_mask && (tally.placeholders > 0 || tally.givens > size))
        {
            return (is_marked_out || self.frame.is_outlined()).then_some(Standing::Hollow);
        }
        // A grid of another size shows it by its highest values, or by how it is drawn.
        let is_of_size = tally.high > 2 * usize::from(size > 9) || scene.size.is_some();
        if !is_of_size && !self.is_boxed() && !self.is_named {
            return None;
        }
        if self.window.shape().is_none() {
            return (self.is_boxed() || tally.order(size) >= 8.0).then_some(Standing::Puzzle);
        }
        // Only a single solution shows that an empty line is no part of the grid.
        if self.window.is_broken() && !self.is_unique() {
            return None;
        }
        let around = Around::new(self, taken);
        if self.is_puzzle(scene, is_marked_out, around) {
            Some(Standing::Puzzle)
        } else {
            (self.is_boxed() || self.is_doubtful(scene, around)).then_some(Standing::Doubtful)
        }
    }

    fn is_puzzle(&self, scene: &Scene, is_marked_out: bool, around: Around) -> bool {
        let (tally, size) = (&self.tally, self.window.size());
        let (order, junk) = (tally.order(size), tally.junk + tally.totals / 2);
        if is_marked_out {
            return self.is_orderly() && tally.junk * 2 <= tally.givens + 2;
        } else if size == 4 {
            // So few digits fit by chance: only a block that stands alone will do.
            let is_drawn = self.frame.is_outlined() && tally.repeats <= 1 && tally.givens >= 3;
            return (self.is_unique() || is_drawn)
                && junk == 0
                && around.digits == 0
                && !around.is_table;
        } else if self.is_unique() && size > 6 {
            return tally.junk * 2 <= tally.givens;
        }
        let is_alone = around.digits <= if size < 9 { 0 } else { size / 4 };
        let is_placed = tally.bare_edges <= 2 || self.window.corner == Address::C4;
        // The more digits a sheet has, the more of its windows are orderly by luck.
        let luck = (scene.digits as f32).ln();
        let needed = match () {
            () if around.digits > size || (size < 9 && !is_alone) => luck.max(5.0) + 5.0,
            () if !is_alone || !is_placed || junk > 1 + tally.givens / 8 => luck.max(5.0) + 1.0,
            () if self.frame.is_outlined() && !around.is_table => 0.0,
            () if around.is_table => {
                if size < 9 {
                    6.0
                } else {
                    3.5
                }
            }
            () if size == 9 && tally.repeats <= 1 => 0.0,
            () => {
                if size < 9 && tally.repeats > 0 {
                    3.0
                } else {
                    2.0
                }
            }
        };
        let needed = if around.digits > 0 { f32::max(needed, luck - 3.0) } else { needed };
        let is_spread = tally.spread * 2 > size && tally.givens + 1 >= size;
        (order >= needed || (self.is_unique() && is_alone && !around.is_table))
            && is_spread
            && self.is_orderly()
            && tally.junk * 3 <= tally.givens
    }

    /// Too few digits, or too many clashes, to be sure of; but there is nothing else that they
    /// could belong to.
    fn is_doubtful(&self, scene: &Scene, around: Around) -> bool {
        let (tally, size) = (&self.tally, self.window.size());
        let labels = self.sides.iter().filter(|side| side.is_label).count() * size;
        let holds_all = around.digits == 0 && scene.digits <= tally.givens + labels + 2;
        let is_clean =
            tally.junk + tally.totals / 2 <= 1 + tally.givens / 4 && tally.junk < tally.givens + 1;
        let is_usual =
            self.window.corner == Address::C4 || self.is_named || self.frame.is_outlined();
        let is_spanned = tally.bare_edges <= 1 && tally.givens >= 3;
        let is_at_start = self.window.corner == Address::new(0, 0) && tally.spread * 2 > size;
        let is_placed = match size == 9 || scene.size.is_some() {
            true => is_usual || is_spanned || is_at_start,
            false => is_spanned || self.is_named,
        };
        let is_all_there_is = scene.cells + tally.empty <= size * size + 2;
        let is_credible = match self.is_orderly() {
            true => size > 4 || tally.givens < 16 || tally.clashes <= 3 || self.is_named,
            false => size == 9 && is_usual && is_all_there_is,
        };
        let is_column =
            tally.spread <= 3 && tally.givens >= 4 && tally.repeats + tally.junk + tally.marks >= 2;
        holds_all
            && !is_column
            && is_clean
            && is_placed
            && is_credible
            && around.words <= 2
            && !around.is_table
    }
}

/// What touches a window, other grids aside.
#[derive(Clone, Copy)]
struct Around {
    digits: usize,
    words: usize,
    /// Whether headings run along its top or its left, as in any table.
    is_table: bool,
}

impl Around {
    fn new(candidate: &Candidate, taken: [bool; 4]) -> Self {
        let free = || candidate.sides.iter().zip(taken).filter(|side| !side.1).map(|side| side.0);
        let size = candidate.window.size();
        // Totals stand on two sides at most; full lines of digits all round are more of a table.
        let is_enclosed = free().filter(|side| side.is_solid && side.digits > 2).count() > 2;
        Self {
            digits: free()
                .map(|side| if is_enclosed { side.digits } else { side.clipped(size) })
                .sum(),
            words: free().map(|side| side.words).sum(),
            is_table: candidate.sides[..2].iter().any(|side| side.words + 1 >= size),
        }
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
