//! The two textbook methods, written plainly and sharing nothing with the engines, as the judge of
//! their answers.

use crate::grid::{Grid, Shape};

/// Candidate analysis: an empty cell starts with every digit, and the values in its row, column and
/// box are struck off. A cell with one candidate left is settled, and the analysis is repeated.
pub fn settle(grid: &Grid) -> Grid {
    let shape = grid.shape();
    let mut values = grid.values().to_vec();
    let candidates = |values: &[u8], cell: usize| {
        let mut list: Vec<u8> = (1..=shape.size() as u8).collect();
        for (other, value) in values.iter().enumerate() {
            let (ours, theirs) = (houses(shape, cell), houses(shape, other));
            if ours.iter().any(|house| theirs.contains(house)) {
                list.retain(|digit| digit != value);
            }
        }
        list
    };
    loop {
        let mut settled_one = false;
        for cell in 0..values.len() {
            if values[cell] == 0
                && let [digit] = candidates(&values, cell)[..]
            {
                values[cell] = digit;
                settled_one = true;
            }
        }
        if !settled_one {
            return Grid::from_values(shape, &values);
        }
    }
}

/// The smallest `limit` solutions in reading order: candidate analysis, then backtracking.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut search = Backtracking {
        shape: grid.shape(),
        values: settle(grid).values().to_vec(),
        used: [[false; 17]; 48],
        limit,
        solutions: Vec::new(),
    };
    for (cell, value) in search.values.clone().into_iter().enumerate() {
        if value != 0 {
            if !search.is_free(cell, value) {
                return Vec::new();
            }
            search.mark(cell, value, true);
        }
    }
    search.fill_from(0);
    search.solutions
}

/// The numbers of a cell's row, column and box, all different.
fn houses(shape: Shape, cell: usize) -> [usize; 3] {
    let (row, column) = (cell / shape.size(), cell % shape.size());
    [row, 16 + column, 32 + row / shape.box_rows() * 4 + column / shape.box_columns()]
}

/// Visits the cells in reading order, tries each digit against used-flags, and undoes on failure.
struct Backtracking {
    shape: Shape,
    values: Vec<u8>,
    used: [[bool; 17]; 48],
    limit: usize,
    solutions: Vec<Grid>,
}

impl Backtracking {
    fn fill_from(&mut self, start: usize) {
        let Some(cell) = (start..self.values.len()).find(|&cell| self.values[cell] == 0) else {
            self.solutions.push(Grid::from_values(self.shape, &self.values));
            return;
        };
        for digit in 1..=self.shape.size() as u8 {
            if self.solutions.len() < self.limit && self.is_free(cell, digit) {
                self.values[cell] = digit;
                self.mark(cell, digit, true);
                self.fill_from(cell + 1);
                self.mark(cell, digit, false);
                self.values[cell] = 0;
            }
        }
    }

    fn is_free(&self, cell: usize, digit: u8) -> bool {
        houses(self.shape, cell).iter().all(|&house| !self.used[house][usize::from(digit)])
    }

    fn mark(&mut self, cell: usize, digit: u8, used: bool) {
        for house in houses(self.shape, cell) {
            self.used[house][usize::from(digit)] = used;
        }
    }
}
