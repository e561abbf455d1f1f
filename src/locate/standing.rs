//! Whether a window holds a puzzle at all, rather than part of a table, a mask or nothing.

use super::judge::{Candidate, Scene};
use super::view::Side;
use crate::grid::Address;

/// What a window is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Puzzle,
    /// A puzzle only if the workbook holds nothing better.
    Doubtful,
    /// A grid that is no puzzle: empty, a mask, or candidates. No puzzle overlaps it.
    Hollow,
}

impl Candidate {
    /// Whether digits that belong to no other grid touch it, and nothing shows that it ends there.
    /// A 4x4 has one solution so often by luck that any stray digits on the sheet cast doubt on it.
    pub(super) fn may_be_clipped(&self, taken: [bool; 4], has_strays: bool) -> bool {
        match self.window.size() {
            _ if self.is_boxed() || self.frame.is_outlined() || self.is_named => false,
            4 => has_strays && !self.is_labelled(),
            _ => !self.is_unique() && Around::new(self, taken).digits > 0,
        }
    }

    /// What the window is, if anything. `taken` tells the sides along which another grid stands.
    pub(super) fn standing(&self, scene: &Scene, taken: [bool; 4]) -> Option<Standing> {
        let (tally, size) = (&self.tally, self.window.size());
        let shows_candidates = self.is_keypads && (self.is_computed || tally.clashes > 0);
        if shows_candidates || (self.splits_blocks && !self.is_unique()) {
            return None;
        }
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
        // The borders of other grids, side by side, can pass for those of one with spacers.
        let is_spread_out = size < 9 && !self.window.is_plain() && !self.is_unique();
        if is_spread_out && (!is_of_size || self.is_computed) {
            return None;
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

        if is_marked_out {
            return self.is_orderly() && tally.junk * 2 <= tally.givens + 2;
        } else if size == 4 {
            // So few digits fit by chance: only a block that stands alone will do.
            let is_drawn = self.frame.is_outlined() && tally.repeats <= 1 && tally.givens >= 3;
            return (self.is_unique() || is_drawn)
                && tally.junk + tally.totals == 0
                && around.digits == 0
                && !around.is_table;
        } else if self.is_unique() && size > 6 {
            return tally.junk * 2 <= tally.givens;
        }
        let is_spread = tally.spread * 2 > size && tally.givens + 1 >= size;
        (tally.order(size) >= self.order_needed(scene, around)
            || (self.is_unique() && around.digits == 0 && !(around.is_table && self.is_complete())))
            && is_spread
            && self.is_orderly()
            && tally.junk * 3 <= tally.givens
            // Sums and rankings have few clashes too, and fit one of the many other sizes.
            && (size == 9 || (tally.repeats + tally.junk) * 6 <= tally.givens + 6)
    }

    /// How much more orderly than chance its digits must be: the less sets it off from the cells
    /// around it, the more.
    fn order_needed(&self, scene: &Scene, around: Around) -> f32 {
        let (tally, size) = (&self.tally, self.window.size());
        let is_small = size < 9;
        // The more digits a sheet has, the more of its windows are orderly by luck.
        let luck = (scene.digits as f32).ln();
        let is_hemmed_in = around.digits > if is_small { 0 } else { size };
        let is_untidy = around.digits > size / 4
            || (tally.bare_edges > 2 && self.window.corner != Address::C4)
            || tally.junk + tally.totals / 2 > 1 + tally.givens / 8;
        let needed = match () {
            () if is_hemmed_in => luck.max(5.0) + 5.0,
            () if is_untidy => luck.max(5.0) + 1.0,
            () if around.is_table && is_small => 6.0,
            () if around.is_table => 3.5,
            () if self.frame.is_outlined() || (size == 9 && tally.repeats <= 1) => 0.0,
            () if is_small && tally.repeats > 0 => 3.0,
            () => 2.0,
        };
        if around.digits > 0 { needed.max(luck - 2.0) } else { needed }
    }

    /// Too few digits, or too many clashes, to be sure of; but there is nothing else that they
    /// could belong to.
    fn is_doubtful(&self, scene: &Scene, around: Around) -> bool {
        let (tally, size) = (&self.tally, self.window.size());
        let labels = self.sides.iter().filter(|side| side.is_label).count() * size;
        let holds_all = around.digits == 0 && scene.digits <= tally.givens + labels + 2;
        let is_clean =
            tally.junk + tally.totals / 2 <= 1 + tally.givens / 4 && tally.junk < tally.givens + 1;
        let is_usual = self.window.corner == Address::C4
            || self.is_named
            || self.frame.is_outlined()
            || self.is_spelt_out();
        let is_spanned = tally.bare_edges <= 1 && tally.givens >= 3;
        let is_at_start = self.window.corner == Address::new(0, 0) && tally.spread * 2 > size;
        let is_placed = match size == 9 || scene.size.is_some() {
            true => is_usual || is_spanned || is_at_start,
            false => is_spanned || self.is_named,
        };
        let is_all_there_is = scene.cells + tally.empty <= size * size + 2;
        let is_credible = match self.is_orderly() {
            true => size > 4 || tally.givens < 16 || tally.clashes <= 3 || self.is_named,
            false => {
                let is_like_a_grid = tally.bare_edges <= 1 && tally.distinct >= 7;
                size == 9 && is_usual && is_all_there_is && is_like_a_grid
            }
        };
        let is_column =
            tally.spread <= 3 && tally.givens >= 4 && tally.repeats + tally.junk + tally.marks >= 2;
        // Blanks that go on past its edge show that the grid stands elsewhere.
        let cuts_blanks = self.sides.iter().any(|side| !side.is_label && side.placeholders > 1);
        holds_all
            && !cuts_blanks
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
        let digits = |side: &Side| match side {
            _ if is_enclosed => side.digits,
            Side { is_caption: true, .. } if size < 9 && candidate.is_unique() => 0,
            _ => side.clipped(size),
        };
        Self {
            digits: free().map(digits).sum(),
            words: free().map(|side| side.words).sum(),
            is_table: candidate.sides[..2].iter().any(|side| side.words + 1 >= size),
        }
    }
}
