//! Givens that the user points to: those of the grid at a place.

use crate::finding::place;
use crate::grid::{Grid, Puzzle};
use crate::locate::sheet::{OnSheet, SheetSearch};
use crate::locate::{Error, Query, at, tabs};
use crate::read::{Reference, Sheet, Workbook};

/// The grids at one place. Where that names no sheet, each sheet has its own.
pub(in crate::locate) struct NamedGivens<'a> {
    query: &'a Query<'a>,
    /// The place as the user spelt it.
    at: &'a str,
    place: Reference,
    /// The sheet that the place names, until it has been read.
    unread: Option<usize>,
    /// Each with the index of its sheet.
    grids: Vec<(usize, Grid)>,
}

impl<'a> NamedGivens<'a> {
    pub(in crate::locate) fn new(
        book: &Workbook,
        at: &'a str,
        query: &'a Query,
    ) -> Result<Self, Error> {
        let place = at::resolve(book, at, query.sheet)?;
        let unread = place.sheet.as_deref().map(|name| tabs::named(book, name)).transpose()?;
        Ok(Self { query, at, place, unread, grids: Vec::new() })
    }

    /// Takes the grid from the `cells` of the sheet at `index`, if the place can be on that sheet.
    pub(in crate::locate) fn read(
        &mut self,
        book: &mut Workbook,
        index: usize,
        cells: &mut Sheet,
    ) -> Result<(), Error> {
        if self.place.sheet.is_some() && self.unread.take_if(|it| *it == index).is_none() {
            return Ok(());
        }
        let found =
            SheetSearch::new(book, index, cells, self.query.size).take(&self.place, self.at)?;
        let listed = found.list.and_then(|list| Some(list.row(0).puzzle.ok()?.0));
        let grid = found.grids.first().map(|it| it.located.grid().clone()).or(listed);
        self.grids.extend(grid.filter(|it| it.givens() > 0).map(|it| (index, it)));
        Ok(())
    }

    /// Sets the givens of each grid that agrees with them, and leaves out the grids that do not.
    pub(in crate::locate) fn apply(
        mut self,
        book: &mut Workbook,
        sheets: &mut [OnSheet],
    ) -> Result<(), Error> {
        if let Some(index) = self.unread {
            let mut cells = book.take_cells(index)?;
            self.read(book, index, &mut cells)?;
        }
        if sheets.iter().all(|sheet| sheet.grids.is_empty()) {
            return Ok(());
        } else if self.grids.is_empty() {
            return Err(place::Error::NoGivens { at: self.at.into() }.into());
        }
        // The first grid that was surely played on a copy of these givens, and has one changed.
        let (mut damaged, mut other) = (None, None);
        for sheet in sheets.iter_mut() {
            let is_for_it = |index: usize| self.place.sheet.is_some() || index == sheet.tab.index;
            let givens = self.grids.iter().find(|it| is_for_it(it.0)).map(|it| &it.1);
            sheet.grids.retain_mut(|grid| {
                let (located, Some(givens)) = (&mut grid.located, givens) else { return false };
                if givens.shape().size() != located.naming.shape.size() {
                    return false;
                }
                let differs =
                    |&(cell, digit): &_| located.grid().get(cell).is_some_and(|it| it != digit);
                let changed: Vec<_> = givens.filled().filter(differs).collect();
                let kept = givens
                    .filled()
                    .filter(|&(cell, it)| located.grid().get(cell) == Some(it))
                    .count();
                if let Some(&(cell, _)) = changed.first() {
                    let first = if kept > 2 * changed.len() { &mut damaged } else { &mut other };
                    first.get_or_insert(sheet.tab.cells(located.naming.cell(cell)).to_string());
                    return false;
                }
                located.puzzle = with_givens(&located.puzzle, givens);
                grid.solutions = None;
                true
            });
        }
        if damaged.is_some() || sheets.iter().all(|sheet| sheet.grids.is_empty()) {
            return Err(
                place::Error::OtherGivens { at: self.at.into(), cell: damaged.or(other) }.into()
            );
        }
        Ok(())
    }
}

/// `game` with these `givens`, also those that it lacks: some players keep their entries apart.
fn with_givens(game: &Puzzle, givens: &Grid) -> Puzzle {
    let mut puzzle =
        Puzzle::with_rules(game.rules().clone(), Grid::from_values(game.shape(), givens.values()));
    for cell in game.shape().cells().filter(|&cell| givens.get(cell).is_none()) {
        puzzle.set_entry(cell, game.grid().get(cell));
        puzzle.set_marks(cell, game.marks(cell));
    }
    puzzle
}
