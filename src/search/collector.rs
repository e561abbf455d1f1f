//! Where an engine hands in its solutions.

use crate::grid::Grid;

/// Receives solutions, if more than their number is wanted.
pub(super) type Visitor<'a> = Option<&'a mut dyn FnMut(Grid)>;

/// Counts solutions up to a limit, and passes each on to a [`Visitor`].
pub(super) struct Collector<'a> {
    pub found: u64,
    limit: u64,
    visit: Visitor<'a>,
}

impl<'a> Collector<'a> {
    pub fn new(limit: u64, visit: Visitor<'a>) -> Self {
        Self { found: 0, limit, visit }
    }

    pub fn record(&mut self, solution: impl FnOnce() -> Grid) {
        if let Some(visit) = &mut self.visit {
            visit(solution());
        }
        self.found += 1;
    }

    pub fn is_full(&self) -> bool {
        self.found >= self.limit
    }
}
