//! Untouched copies of a puzzle, elsewhere in its workbook.

use super::Split;
use crate::finding::place::Cells;
use crate::grid::Grid;
use crate::locate::sheet::OnSheet;
use crate::locate::weights::givens as points;

/// No more grids and entries of lists than this are compared with each game.
const MOST: usize = 1 << 10;
/// No more copies of one game are solved, the emptiest first. The rest are its later stages.
const MOST_TRIED: usize = 8;

/// The unfinished grids of a workbook, and where they stand.
#[derive(Default)]
pub(in crate::locate) struct Copies(Vec<(Grid, Cells)>);

impl Copies {
    pub(in crate::locate) fn add(&mut self, sheet: &OnSheet) {
        let grids = sheet.grids.iter().map(|it| (it.located.grid().clone(), it.corner));
        let rows =
            sheet.list.iter().flat_map(|list| (0..list.len().min(MOST)).map(|it| list.row(it)));
        let listed = rows.filter_map(|row| Some((row.puzzle.ok()?.0, row.at)));
        let unfinished = grids.chain(listed).filter(|(grid, _)| !grid.is_full());
        let room = MOST - self.0.len();
        self.0.extend(unfinished.take(room).map(|(grid, at)| (grid, sheet.tab.cells(at))));
    }

    /// Adds a guess for each copy that has only some of the digits of `game`.
    pub(super) fn add_splits(&self, game: &Grid, splits: &mut Vec<Split>) {
        let is_earlier = |copy: &Grid| game.extends(copy) && copy.givens() < game.givens();
        let mut copies: Vec<_> = self.0.iter().filter(|(copy, _)| is_earlier(copy)).collect();
        copies.sort_by_key(|(copy, _)| copy.givens());
        for (copy, cells) in copies.into_iter().take(MOST_TRIED) {
            let givens = Grid::from_values(game.shape(), copy.values());
            let same = splits.iter().position(|it| it.givens == givens);
            let traits = same.map(|index| splits.swap_remove(index).traits).unwrap_or_default();
            let copy = Some(cells.clone());
            splits.push(Split { givens, traits, copy, points: points::COPY, is_deliberate: true });
        }
    }
}
