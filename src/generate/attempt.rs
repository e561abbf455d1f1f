//! One try at a puzzle.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::Symmetry;
use crate::grid::{Cell, Digit, DigitSet, Grid, House, Shape};
use crate::logic::{self, Rating};
use crate::search::{self, Effort};

/// For completing a full grid. An attempt that needs more is given up for the next.
const FILLING: Effort = Effort::Guesses(2_000);

/// For proving one given needless in a grid larger than 9x9. A given that resists stays, which
/// keeps the puzzle within a person's reach as well as the solver's.
const CLEARING: Effort = Effort::Guesses(8);

#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub shape: Shape,
    pub seed: u64,
    pub symmetry: Symmetry,
    pub ratings: Option<RangeInclusive<Rating>>,
}

impl Recipe {
    /// The puzzle that attempt `number` gives, if it gives one that fits.
    pub(super) fn attempt(&self, number: u64) -> Option<Grid> {
        // An odd multiplier spreads the seeds, so that nearby ones share no attempts.
        let stream = self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number);
        let mut random = Pcg64Mcg::seed_from_u64(stream);
        let solution = full_grid(self.shape, &mut random)?;
        let (mut puzzle, mut cleared) = self.dig(&solution, &mut random);
        let Some(ratings) = &self.ratings else { return Some(puzzle) };
        // Too hard a puzzle is eased by giving back the cells that went last.
        loop {
            if let Some(rated) = logic::rate_up_to(&puzzle, *ratings.end()) {
                return (rated.rating >= *ratings.start() && !puzzle.is_full()).then_some(puzzle);
            }
            for cell in cleared.pop()? {
                puzzle.set(cell, solution.get(cell));
            }
        }
    }

    /// Clears all that can go, in random order. Returns the puzzle and the pairs that went.
    fn dig(&self, solution: &Grid, random: &mut Pcg64Mcg) -> (Grid, Vec<[Cell; 2]>) {
        let pairs = self.shape.cells().map(|cell| [cell, self.symmetry.twin(self.shape, cell)]);
        let mut pairs: Vec<_> = pairs.filter(|[cell, twin]| cell <= twin).collect();
        pairs.shuffle(random);
        let mut site = Site::new(solution);
        pairs.retain(|&[cell, twin]| {
            let cleared = site.try_clear(cell) && (twin == cell || site.try_clear(twin));
            if !cleared {
                site.restore(cell);
            }
            cleared
        });
        (site.puzzle, pairs)
    }
}

/// Fills the boxes of the diagonal, which can't clash, at random, and lets the search do the rest.
fn full_grid(shape: Shape, random: &mut Pcg64Mcg) -> Option<Grid> {
    let mut digits: Vec<Digit> = shape.digits().iter().collect();
    let mut grid = Grid::empty(shape);
    for step in 0..shape.box_rows().min(shape.box_columns()) {
        digits.shuffle(random);
        let house = House::Box((step * shape.box_rows() + step) as u8);
        shape.cells_in(house).zip(&digits).for_each(|(cell, &digit)| grid.set(cell, Some(digit)));
    }
    let full = search::any_solution(&grid, FILLING).ok()??;
    // The search favours low digits; new labels hide that.
    digits.shuffle(random);
    full.filled().for_each(|(cell, digit)| grid.set(cell, Some(digits[digit.index()])));
    Some(grid)
}

/// A puzzle with one solution, from which givens are being taken.
struct Site<'a> {
    solution: &'a Grid,
    puzzle: Grid,
    /// The givens of each box, row and column.
    taken: [[DigitSet; 16]; 3],
}

impl<'a> Site<'a> {
    fn new(solution: &'a Grid) -> Self {
        Self { solution, puzzle: solution.clone(), taken: [[solution.shape().digits(); 16]; 3] }
    }

    /// Clears `cell` unless that would let in a second solution.
    fn try_clear(&mut self, cell: Cell) -> bool {
        let shape = self.puzzle.shape();
        let Some(digit) = self.puzzle.get(cell) else { return true };
        self.puzzle.set(cell, None);
        let mut rivals = shape.digits() - digit.into();
        for taken in self.houses(cell) {
            *taken = *taken - digit.into();
            rivals = rivals - *taken;
        }
        let effort = if shape.size() > 9 { CLEARING } else { Effort::Unlimited };
        let is_needless = rivals.is_empty()
            || self.is_only_place(cell, digit)
            || matches!(search::solve_without(&self.puzzle, cell, digit, effort), Ok(None));
        if !is_needless {
            self.restore(cell);
        }
        is_needless
    }

    /// Whether `digit` has no place but `cell` in one of its houses, which spares a search.
    fn is_only_place(&mut self, cell: Cell, digit: Digit) -> bool {
        let shape = self.puzzle.shape();
        shape.houses_of(cell).into_iter().any(|house| {
            shape.cells_in(house).all(|other| {
                other == cell
                    || self.puzzle.get(other).is_some()
                    || self.houses(other).iter().any(|taken| taken.contains(digit))
            })
        })
    }

    fn restore(&mut self, cell: Cell) {
        let Some(digit) = self.solution.get(cell) else { return };
        self.puzzle.set(cell, Some(digit));
        self.houses(cell).into_iter().for_each(|taken| taken.insert(digit));
    }

    fn houses(&mut self, cell: Cell) -> [&mut DigitSet; 3] {
        let shape = self.puzzle.shape();
        let [boxes, rows, columns] = &mut self.taken;
        [
            &mut boxes[shape.box_of(cell)],
            &mut rows[shape.row_of(cell)],
            &mut columns[shape.column_of(cell)],
        ]
    }
}
