//! The rules of the variants as they are printed beside a puzzle, and backtracking in reading order.
//! It shares nothing with the engines, not even the tables of `Rules`.

use crate::grid::{Grid, Shape, Variant};

type At = (usize, usize);

/// The row and column of a cell within each grid that it is part of.
fn in_grids(shape: Shape, (row, column): At) -> Vec<Option<At>> {
    if shape != Shape::SAMURAI {
        return vec![Some((row, column))];
    }
    let within = |(top, left): At| {
        Some((row.checked_sub(top)?, column.checked_sub(left)?)).filter(|at| at.0 < 9 && at.1 < 9)
    };
    [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].map(within).into()
}

fn share_a_house(shape: Shape, variant: &Variant, a: At, b: At) -> bool {
    let (height, width) = (shape.box_rows(), shape.box_columns());
    let last = height * width - 1;
    let region = |(row, column): At| match &variant.regions {
        Some(regions) => (regions[row * (last + 1) + column].into(), 0),
        None => (row / height, column / width),
    };
    // A window has a line of cells before it and after it.
    let strip = |line: usize, length: usize| {
        let index = line / (length + 1);
        (line != index * (length + 1) && (index + 1) * (length + 1) <= last).then_some(index)
    };
    let window = |(row, column): At| strip(row, height).zip(strip(column, width));
    let on_diagonals = |(row, column): At| [row == column, row + column == last];
    a.0 == b.0
        || a.1 == b.1
        || region(a) == region(b)
        || variant.windoku && window(a).is_some() && window(a) == window(b)
        || variant.diagonal && (0..2).any(|it| on_diagonals(a)[it] && on_diagonals(b)[it])
}

pub struct Oracle {
    shape: Shape,
    /// The cells that take a digit.
    cells: Vec<usize>,
    /// For each cell, those that must differ from it by their place.
    rivals: Vec<Vec<usize>>,
}

impl Oracle {
    /// Leaves out the cages, which come with each question.
    pub fn new(shape: Shape, variant: &Variant) -> Self {
        let at = |cell: usize| (cell / shape.size(), cell % shape.size());
        let grids: Vec<_> = (0..shape.size().pow(2)).map(|it| in_grids(shape, at(it))).collect();
        let cells: Vec<_> =
            (0..grids.len()).filter(|&it| grids[it].iter().any(Option::is_some)).collect();
        let must_differ = |a: usize, b: usize| {
            let apart = (at(a).0.abs_diff(at(b).0), at(a).1.abs_diff(at(b).1));
            let mut in_both = grids[a].iter().zip(&grids[b]).filter_map(|(a, b)| a.zip(*b));
            in_both.any(|(a, b)| share_a_house(shape, variant, a, b))
                || variant.anti_knight && apart.0 * apart.1 == 2
                || variant.anti_king && apart == (1, 1)
        };
        let rivals = |a| cells.iter().copied().filter(|&b| a != b && must_differ(a, b)).collect();
        Self { shape, rivals: (0..grids.len()).map(rivals).collect(), cells }
    }

    /// The smallest `limit` solutions. `allows` says whether a cell may hold a value.
    pub fn solutions(
        &self,
        variant: &Variant,
        puzzle: &Grid,
        allows: &dyn Fn(usize, u8) -> bool,
        limit: usize,
    ) -> Vec<Grid> {
        let mut values = puzzle.values().to_vec();
        let highest = (self.shape.box_rows() * self.shape.box_columns()) as u8;
        let fits = |values: &[u8], cell: usize| {
            let keeps_cage = |cage: &crate::grid::Cage| {
                let held = || cage.cells.iter().map(|it| values[it.index()]);
                let sum: u16 = held().map(u16::from).sum();
                let is_full = held().all(|value| value > 0);
                held().filter(|&value| value == values[cell]).count() == 1
                    && if is_full { sum == cage.sum } else { sum < cage.sum }
            };
            let mut cages = variant.cages.iter();
            self.rivals[cell].iter().all(|&other| values[other] != values[cell])
                && cages
                    .find(|it| it.cells.iter().any(|it| it.index() == cell))
                    .is_none_or(keeps_cage)
        };
        let (open, given): (Vec<usize>, Vec<_>) =
            self.cells.iter().partition(|&&it| values[it] == 0);
        // Giving up as soon as some rival has no digit left keeps large grids within reach.
        let has_room = |values: &[u8], cell: usize| {
            let is_free = |value| self.rivals[cell].iter().all(|&other| values[other] != value);
            values[cell] > 0 || (1..=highest).any(is_free)
        };
        let mut solutions = Vec::new();
        let mut depth = given.iter().all(|&cell| fits(&values, cell)).then_some(0);
        while let Some(place) = depth.filter(|_| solutions.len() < limit) {
            let Some(&cell) = open.get(place) else {
                solutions.push(Grid::from_values(self.shape, &values));
                depth = place.checked_sub(1);
                continue;
            };
            values[cell] += 1;
            if values[cell] > highest {
                values[cell] = 0;
                depth = place.checked_sub(1);
            } else if allows(cell, values[cell])
                && fits(&values, cell)
                && self.rivals[cell].iter().all(|&it| has_room(&values, it))
            {
                depth = Some(place + 1);
            }
        }
        solutions
    }
}
