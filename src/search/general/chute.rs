//! Bands and stacks, found from the units: lines that cover the same cells as some boxes do.

use crate::grid::{Cell, House, Rules};

/// The most lines that a chute has.
pub(super) const MAX_LINES: usize = 5;

/// Parallel lines that cross as many boxes, and fill them.
pub(super) struct Chute {
    /// The lines' places among the units.
    pub lines: Vec<usize>,
    /// The cells line by line. In each line, those of one box stand together.
    pub cells: Vec<Cell>,
}

/// The bands, then the stacks. A jigsaw's regions make none.
pub(super) fn chutes(rules: &Rules) -> Vec<Chute> {
    let units = rules.units();
    let boxes_along = |line: usize| {
        let mut boxes: Vec<_> = units[line].cells.iter().map(|&it| rules.region_of(it)).collect();
        boxes.dedup();
        boxes
    };
    let has_boxes = matches!(units[0].house, House::Box(_));
    let is_line = |&unit: &usize| matches!(units[unit].house, House::Row(_) | House::Column(_));
    let lines: Vec<_> = (0..units.len()).filter(is_line).map(|it| (it, boxes_along(it))).collect();
    let runs = lines.chunk_by(|one, other| one.1 == other.1);
    let full =
        runs.filter(|run| has_boxes && run.len() == run[0].1.len() && run.len() <= MAX_LINES);
    full.map(|run| {
        let lines: Vec<_> = run.iter().map(|(line, _)| *line).collect();
        let cells = lines.iter().flat_map(|&line| units[line].cells.iter().copied()).collect();
        Chute { lines, cells }
    })
    .collect()
}
