//! How well a window explains the cells of a sheet, as a sum of named terms.

use super::proposal::Proposal;
use super::view::Side;
use super::weights::score as weight;
use crate::grid::Address;

/// One reason for or against a window, and its points.
pub(super) type Term = (&'static str, f32);

impl Proposal {
    /// The terms whose sum is the window's score.
    pub(super) fn terms(&self) -> impl Iterator<Item = Term> {
        let terms = self.cell_terms().into_iter().chain(self.edge_terms());
        terms.chain(self.drawing_terms()).chain(self.layout_terms())
    }

    /// What the cells within the window hold.
    fn cell_terms(&self) -> [Term; 8] {
        let (counts, size) = (&self.counts, self.window.size());
        let solutions = match self.solutions {
            _ if self.is_unique() => weight::ONE_SOLUTION * size as f32,
            Some(0) => weight::NO_SOLUTION,
            _ => 0.0,
        };
        [
            ("givens", weight::GIVEN * counts.givens as f32),
            ("repeats", weight::REPEAT * counts.repeats as f32),
            ("junk", weight::JUNK * counts.junk as f32),
            ("fitting marks", weight::FITTING_MARKS * counts.fitting as f32),
            ("totals", weight::TOTAL * counts.totals as f32),
            ("mixed blanks", weight::MIXED_BLANK * counts.placeholders.min(counts.empty) as f32),
            ("lines of formulas", weight::LINE_OF_FORMULAS * (self.computed_lines * size) as f32),
            ("solutions", solutions),
        ]
    }

    /// What shows that the grid ends where the window does.
    fn edge_terms(&self) -> [Term; 6] {
        let size = self.window.size();
        let is_delimited = self.is_boxed()
            || self.frame.is_outlined()
            || self.is_named
            || self.is_labelled()
            || self.has_written_blanks();
        let bare_edges = if is_delimited { 0 } else { self.counts.bare_edges };
        let may_have_slid = bare_edges > 0 && self.counts.marks > size && !self.is_computed;
        let clipped_marks: usize =
            self.sides.iter().filter(|_| may_have_slid).map(|side| side.marks).sum();
        let heading = |side: &Side| match side {
            Side { is_label: true, .. } => weight::LABEL * (size - 1) as f32,
            Side { is_solid: true, .. } if side.clipped(size) == 0 => weight::HEADINGS,
            _ => 0.0,
        };
        [
            ("bare edges", weight::BARE_EDGE * bare_edges as f32),
            ("clipped digits", weight::CLIPPED_DIGIT * self.clipped() as f32),
            ("clipped marks", weight::CLIPPED_MARKS * clipped_marks as f32),
            ("labels and headings", self.sides.iter().map(heading).sum()),
            ("named", weight::NAMED * f32::from(self.is_named) * size as f32),
            ("ends the file", weight::ENDS_FILE * f32::from(self.ends_file)),
        ]
    }

    /// What borders, shading and merged cells draw.
    fn drawing_terms(&self) -> [Term; 3] {
        let size = self.window.size();
        // A window one box off still shares half of the drawing, so only the rest counts.
        let past_half = |share: f32| (2.0 * share - 1.0).max(0.0) * size as f32;
        let boxes = if size >= 9 || self.is_boxed() { past_half(self.frame.boxes) } else { 0.0 };
        let outline = if size >= 9 { weight::OUTLINE } else { weight::SMALL_OUTLINE };
        let blocks = self.filling_blocks as f32 - self.spilling_blocks as f32;
        [
            ("boxes drawn", weight::BOXES_DRAWN * boxes),
            ("outline", outline * past_half(self.frame.outline)),
            ("merged blocks", weight::MERGED_BLOCK * blocks),
        ]
    }

    /// How usual the window's place, layout and size are, which settles what the cells leave open.
    fn layout_terms(&self) -> [Term; 6] {
        let window = self.window;
        let corner = match window.corner {
            Address::C4 | Address { row: 0, column: 0 } => weight::USUAL_CORNER,
            Address { row: 1, column: 1 } => weight::AT_B2,
            _ => 0.0,
        };
        let spread_out = match window.size() {
            _ if window.is_plain() => 0.0,
            9.. if !window.is_broken() => weight::SPREAD_OUT,
            _ => weight::SPREAD_OUT_BY_CHANCE,
        };
        let is_half_spaced =
            window.rows.has_spacers() != window.columns.has_spacers() && self.clipped() > 0;
        let has_tall_boxes = window.rows.per_box() > window.columns.per_box();
        [
            ("usual corner", corner),
            ("at C4", weight::AT_C4 * f32::from(self.is_favoured_at_c4)),
            ("spread out", spread_out),
            ("spacers one way", weight::SPACERS_ONE_WAY * f32::from(is_half_spaced)),
            ("other size", weight::OTHER_SIZE * f32::from(window.size() != 9)),
            ("tall boxes", weight::TALL_BOXES * f32::from(has_tall_boxes)),
        ]
    }
}
