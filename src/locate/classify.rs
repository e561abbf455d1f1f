//! Whether a window holds a puzzle at all, rather than part of a table, a mask or nothing.

use super::proposal::{Context, Proposal};
use super::view::Side;
use super::weights::{limit, orderliness};
use crate::grid::Address;

/// What a window is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Puzzle,
    /// A puzzle only if the workbook holds nothing better.
    Doubtful,
    /// A grid that is no puzzle: empty, a mask, or candidates. No puzzle overlaps it.
    NoPuzzle,
}

impl Proposal {
    /// Whether digits that belong to no other grid touch it, and nothing shows that it ends there.
    /// A 4x4 has one solution so often by luck that any stray digits on the sheet cast doubt on it.
    pub(super) fn may_be_clipped(&self, taken: [bool; 4], has_strays: bool) -> bool {
        match self.window.size() {
            _ if self.is_boxed() || self.frame.is_outlined() || self.is_named => false,
            4 => has_strays && !self.is_labelled(),
            _ => !self.is_unique() && Neighbours::new(self, taken).digits > 0,
        }
    }

    /// What the window is, if anything. `taken` tells the sides along which another grid stands.
    pub(super) fn classify(&self, context: &Context, taken: [bool; 4]) -> Option<Class> {
        let (counts, size) = (&self.counts, self.window.size());
        let shows_candidates = self.is_keypads && (self.is_computed || counts.clashes > 0);
        if shows_candidates || (self.splits_blocks() && !self.is_unique()) {
            return None;
        }
        if self.is_sukaku && !self.is_numbering && (size > 4 || self.is_boxed()) {
            return Some(Class::Puzzle);
        }
        let is_marked_out = self.is_boxed() || ((self.is_named || self.is_labelled()) && size >= 9);
        let is_mask =
            counts.distinct * 3 <= counts.givens.min(size) && counts.distinct <= limit::MASK_DIGITS;
        let is_workings = self.is_computed
            && (counts.marks >= size.min(1 + counts.givens / limit::GIVENS_PER_COMPUTED_MARKS)
                || !self.is_orderly());
        if counts.givens == 0
            || is_workings
            || self.is_numbering
            || (is_mask && (counts.placeholders > 0 || counts.givens > size))
        {
            return (is_marked_out || self.frame.is_outlined()).then_some(Class::NoPuzzle);
        }
        // A 6x6 with no 5 or 6 is more likely a 4x4 or part of a 9x9, unless it is drawn as a 6x6.
        let is_of_size = counts.high > 2 * usize::from(size > 9) || context.size.is_some();
        if !is_of_size && !self.is_boxed() && !self.is_named {
            return None;
        }
        if self.window.shape().is_none() {
            return (self.is_boxed() || counts.orderliness(size) >= orderliness::UNSUPPORTED_SIZE)
                .then_some(Class::Puzzle);
        }
        // Four 9x9 grids with a gap between them are drawn just like a 4x4 of merged cells with
        // spacers, so a small grid that is spread out needs digits that speak for it.
        let is_spread_out = size < 9 && !self.window.is_plain() && !self.is_unique();
        if is_spread_out && (!is_of_size || self.is_computed) {
            return None;
        }
        // Only a single solution shows that an empty line is no part of the grid.
        if self.window.is_broken() && !self.is_unique() {
            return None;
        }
        let around = Neighbours::new(self, taken);
        if self.is_puzzle(context, is_marked_out, around) {
            Some(Class::Puzzle)
        } else {
            (self.is_boxed() || self.is_doubtful(context, around)).then_some(Class::Doubtful)
        }
    }

    fn is_puzzle(&self, context: &Context, is_marked_out: bool, around: Neighbours) -> bool {
        let (counts, size) = (&self.counts, self.window.size());

        if is_marked_out {
            return self.is_orderly()
                && counts.junk <= 1 + counts.givens / limit::GIVENS_PER_JUNK_IF_SURE;
        } else if size == 4 {
            // Sixteen cells are free of clashes by chance so often that a 4x4 must stand alone.
            let is_drawn = self.frame.is_outlined()
                && counts.repeats <= 1
                && counts.givens >= limit::FEWEST_GIVENS;
            return (self.is_unique() || is_drawn)
                && counts.junk + counts.totals == 0
                && around.digits == 0
                && !around.is_table;
        } else if self.is_unique() && size > 6 {
            return counts.junk <= counts.givens / limit::GIVENS_PER_JUNK_IF_SURE;
        }
        let is_spread = counts.spread * 2 > size && counts.givens + 1 >= size;
        (counts.orderliness(size) >= self.orderliness_needed(context, around)
            || (self.is_unique() && around.digits == 0 && !(around.is_table && self.is_complete())))
            && is_spread
            && self.is_orderly()
            && counts.junk <= counts.givens / limit::GIVENS_PER_JUNK
            && (size == 9
                || counts.repeats + counts.junk
                    <= 1 + counts.givens / limit::GIVENS_PER_FLAW_IN_OTHER_SIZES)
    }

    /// How orderly its digits must be. A window that stands alone needs little, and one in the
    /// midst of other digits needs much.
    fn orderliness_needed(&self, context: &Context, around: Neighbours) -> f32 {
        let (counts, size) = (&self.counts, self.window.size());
        let is_small = size < 9;
        // The more digits a sheet has, the more of its windows are orderly by luck.
        let luck = (context.digits as f32).ln();
        let is_among_digits = around.digits > if is_small { 0 } else { size };
        let is_untidy = around.digits > size / 4
            || (counts.bare_edges > 2 && self.window.corner != Address::C4)
            || counts.junk + counts.totals / 2 > 1 + counts.givens / limit::GIVENS_PER_JUNK_IF_TIDY;
        let needed = match () {
            () if is_among_digits => luck.max(orderliness::LEAST_LUCK) + orderliness::AMONG_DIGITS,
            () if is_untidy => luck.max(orderliness::LEAST_LUCK) + orderliness::UNTIDY,
            () if around.is_table && is_small => orderliness::SMALL_UNDER_HEADINGS,
            () if around.is_table => orderliness::UNDER_HEADINGS,
            () if self.frame.is_outlined() || (size == 9 && counts.repeats <= 1) => 0.0,
            () if is_small && counts.repeats > 0 => orderliness::SMALL_WITH_REPEAT,
            () => orderliness::ALONE,
        };
        if around.digits > 0 { needed.max(luck - orderliness::TOUCHED) } else { needed }
    }

    /// Whether the window has too few digits or too many clashes to be surely a puzzle, and yet
    /// there is nothing else on the sheet that they could belong to: three digits at C4, say.
    fn is_doubtful(&self, context: &Context, around: Neighbours) -> bool {
        let (counts, size) = (&self.counts, self.window.size());
        let labels = self.sides.iter().filter(|side| side.is_label).count() * size;
        let holds_all =
            around.digits == 0 && context.digits <= counts.givens + labels + limit::CELLS_OUTSIDE;
        let is_clean = counts.junk + counts.totals / 2
            <= 1 + counts.givens / limit::GIVENS_PER_JUNK_IF_DOUBTFUL
            && counts.junk < counts.givens + 1;
        let is_usual = self.window.corner == Address::C4
            || self.is_named
            || self.frame.is_outlined()
            || self.has_written_blanks();
        let is_spanned = counts.bare_edges <= 1 && counts.givens >= limit::FEWEST_GIVENS;
        let is_at_start = self.window.corner == Address::new(0, 0) && counts.spread * 2 > size;
        let is_placed = match size == 9 || context.size.is_some() {
            true => is_usual || is_spanned || is_at_start,
            false => is_spanned || self.is_named,
        };
        let is_all_there_is = context.cells + counts.empty <= size * size + limit::CELLS_OUTSIDE;
        let is_credible = match self.is_orderly() {
            true => {
                size > 4
                    || counts.givens < 16
                    || counts.clashes <= limit::CLASHES_OF_A_TYPO
                    || self.is_named
            }
            false => {
                let is_like_a_grid =
                    counts.bare_edges <= 1 && counts.distinct >= limit::DISTINCT_IF_BROKEN;
                size == 9 && is_usual && is_all_there_is && is_like_a_grid
            }
        };
        let is_column = counts.spread <= limit::LINES_OF_A_LIST
            && counts.givens > limit::FEWEST_GIVENS
            && counts.repeats + counts.junk + counts.marks >= 2;
        // Blanks that go on past its edge show that the grid stands elsewhere.
        let cuts_blanks = self.sides.iter().any(|side| !side.is_label && side.placeholders > 1);
        holds_all
            && !cuts_blanks
            && !is_column
            && is_clean
            && is_placed
            && is_credible
            && around.words <= limit::CELLS_OUTSIDE
            && !around.is_table
    }
}

/// What touches a window, other grids aside.
#[derive(Clone, Copy)]
struct Neighbours {
    digits: usize,
    words: usize,
    /// Whether headings run along its top or its left, as in any table.
    is_table: bool,
}

impl Neighbours {
    fn new(proposal: &Proposal, taken: [bool; 4]) -> Self {
        let free = || proposal.sides.iter().zip(taken).filter(|side| !side.1).map(|side| side.0);
        let size = proposal.window.size();
        // Totals stand on two sides at most. With full lines of digits on three, the window lies
        // within a table of numbers.
        let is_enclosed = free().filter(|side| side.is_solid && side.digits > 2).count() > 2;
        let digits = |side: &Side| match side {
            _ if is_enclosed => side.digits,
            Side { is_caption: true, .. } if size < 9 && proposal.is_unique() => 0,
            _ => side.clipped(size),
        };
        Self {
            digits: free().map(digits).sum(),
            words: free().map(|side| side.words).sum(),
            is_table: proposal.sides[..2].iter().any(|side| side.words + 1 >= size),
        }
    }
}
