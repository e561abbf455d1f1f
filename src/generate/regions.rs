//! Random regions for a jigsaw.
//!
//! Many outlines admit no solution, and on a large grid it is hard to tell which. So the regions
//! start as boxes over a full grid, and neighbours then trade cells that hold the same digit. The
//! grid stays a solution all the while. A small grid can afford to trade any cells, and then look
//! for a solution.

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::grid::{Cell, Grid, Shape};

/// How many trades are tried for each cell of the grid. Few of them are possible.
const TRIES_PER_CELL: usize = 30;

/// Each cell's region.
#[derive(Clone, Debug)]
pub(super) struct Regions {
    shape: Shape,
    pub of_cell: Vec<u8>,
}

impl Regions {
    /// The boxes, or something like them: bands of rows, each cut into regions column by column.
    pub fn boxes(shape: Shape) -> Self {
        let side = shape.size();
        let bands = if shape.has_boxes() { shape.box_columns() } else { (side + 1).isqrt() };
        let mut of_cell = vec![0; shape.cell_count()];
        for band in 0..bands {
            let (top, end) = (band * side / bands, (band + 1) * side / bands);
            for place in 0..(end - top) * side {
                let cell = shape.cell(top + place % (end - top), place / (end - top));
                of_cell[cell.index()] = (top + place / side) as u8;
            }
        }
        Self { shape, of_cell }
    }

    /// The regions that `of_cell` gives.
    pub fn new(shape: Shape, of_cell: Vec<u8>) -> Self {
        Self { shape, of_cell }
    }

    /// Changes the outlines at random, such that each region still holds every digit of `solution`.
    /// Over an empty grid, any cells may be traded.
    pub fn wander(&mut self, solution: &Grid, random: &mut impl Rng) {
        for _ in 0..TRIES_PER_CELL * self.of_cell.len() {
            let cell = Cell::new(random.random_range(0..self.of_cell.len()));
            let (own, beside) = (self.region(cell), self.shape.neighbours(cell).choose(random));
            let Some(other) = beside.map(|it| self.region(it)).filter(|&it| it != own) else {
                continue;
            };
            let may_trade = |&twin: &Cell| {
                solution.get(twin) == solution.get(cell)
                    && self.shape.neighbours(twin).any(|it| self.region(it) == own)
            };
            let Some(twin) = self.cells(other).filter(may_trade).choose(random) else { continue };
            self.of_cell.swap(cell.index(), twin.index());
            if !self.is_pleasing(own) || !self.is_pleasing(other) {
                self.of_cell.swap(cell.index(), twin.index());
            }
        }
    }

    /// Whether so few regions are rectangles that nobody takes the puzzle for a classic one.
    pub fn are_irregular(&self) -> bool {
        let side = self.shape.size();
        let is_rectangle = |&region: &u8| {
            let count = |line_of: fn(Shape, Cell) -> usize| {
                self.cells(region)
                    .fold(0_u32, |all, it| all | 1 << line_of(self.shape, it))
                    .count_ones()
            };
            (count(Shape::row_of) * count(Shape::column_of)) as usize == side
        };
        3 * (0..side as u8).filter(is_rectangle).count() <= side
    }

    fn region(&self, cell: Cell) -> u8 {
        self.of_cell[cell.index()]
    }

    fn cells(&self, region: u8) -> impl Iterator<Item = Cell> + '_ {
        self.shape.cells().filter(move |&cell| self.region(cell) == region)
    }

    /// Whether a region is in one piece and no mere line, with an outline at most half as long again
    /// as a square's.
    fn is_pleasing(&self, region: u8) -> bool {
        let mut reached: Vec<_> = self.cells(region).take(1).collect();
        let (mut next, mut outline) = (0, 0);
        while let Some(&cell) = reached.get(next) {
            (next, outline) = (next + 1, outline + 4);
            for other in self.shape.neighbours(cell).filter(|&it| self.region(it) == region) {
                outline -= 1;
                if !reached.contains(&other) {
                    reached.push(other);
                }
            }
        }
        let side = self.shape.size();
        let is_in = |line_of: fn(Shape, Cell) -> usize| {
            reached.iter().all(|&it| line_of(self.shape, it) == line_of(self.shape, reached[0]))
        };
        let is_line = is_in(Shape::row_of) || is_in(Shape::column_of);
        reached.len() == side && !is_line && outline * outline <= 36 * side
    }
}
