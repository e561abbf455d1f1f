//! New puzzles.
//!
//! A [`Generator`] makes numbered attempts. Each draws a full grid from its own stream of random
//! numbers and clears cells, a [`Symmetry`]'s orbit at a time, for as long as one solution remains.
//! Attempts run on all cores but are handed out in order, so the thread count changes nothing.

mod attempt;
mod symmetry;
mod thinning;

use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

use rayon::prelude::*;

use self::attempt::Recipe;
pub use self::symmetry::{ParseSymmetryError, Symmetry};
use crate::grid::{Grid, Rules, Shape};
use crate::logic::{Level, Rating};

/// How many attempts at a 9x9 are made in step, to keep the lanes of one core full.
const TOGETHER: u64 = 128;

/// An endless supply of different puzzles, each with exactly one solution.
///
/// The same seed and settings give the same puzzles on every platform and thread count. The
/// iterator ends only after [`Generator::PATIENCE`] attempts in a row gave nothing new.
///
/// ```
/// use sheetdoku::{Generator, Level, Symmetry};
///
/// let generator = Generator::of_level(Level::Medium, 7).with_symmetry(Symmetry::Mirror);
/// for puzzle in generator.take(3) {
///     assert_eq!(sheetdoku::count(&puzzle, 2), 1);
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    attempts: u64,
    /// The results of attempts that are made but not yet handed out.
    waiting: VecDeque<Option<Grid>>,
    /// Checksums stand in for the puzzles. Two that collide cost one puzzle, never a repeat.
    seen: HashSet<u32>,
}

impl Generator {
    /// How many fruitless attempts in a row end the supply.
    pub const PATIENCE: usize = 20_000;

    /// Puzzles of any difficulty, from which no given can be taken without breaking the symmetry.
    /// In grids larger than 9x9, a given also stays if it is very hard to prove needless.
    pub fn new(shape: Shape, seed: u64) -> Self {
        let rules = Rules::classic(shape).clone();
        let recipe = Recipe { rules, seed, symmetry: Symmetry::default(), ratings: None };
        Self { recipe, attempts: 0, waiting: VecDeque::new(), seen: HashSet::new() }
    }

    /// 9x9 puzzles whose rating lies in `ratings`.
    pub fn of_rating(ratings: RangeInclusive<Rating>, seed: u64) -> Self {
        let mut generator = Self::new(Shape::CLASSIC, seed);
        generator.recipe.ratings = Some(ratings);
        generator
    }

    /// 9x9 puzzles of one level.
    pub fn of_level(level: Level, seed: u64) -> Self {
        let scale = (10..=u8::MAX).map(Rating::from_tenths);
        let (lowest, highest) = scale
            .filter(|rating| rating.level() == level)
            .fold((Rating::from_tenths(u8::MAX), Rating::from_tenths(0)), |(low, high), rating| {
                (low.min(rating), high.max(rating))
            });
        Self::of_rating(lowest..=highest, seed)
    }

    /// Sets the pattern of the givens, which is rotational unless this is called.
    #[must_use]
    pub fn with_symmetry(mut self, symmetry: Symmetry) -> Self {
        self.recipe.symmetry = symmetry;
        self
    }

    fn next_attempt(&mut self) -> Option<Grid> {
        if self.waiting.is_empty() {
            // Rounds grow with the run: a short one wastes little, a long one keeps the cores busy.
            let threads = rayon::current_num_threads() as u64;
            let share = (self.attempts / (8 * threads)).clamp(1, 256);
            let together = if self.recipe.rules.is_classic_9x9() { share.min(TOGETHER) } else { 1 };
            let (first, groups) = (self.attempts, share / together * threads);
            let group = |index| first + index * together..first + (index + 1) * together;
            self.attempts += groups * together;
            let groups = (0..groups).into_par_iter().map(group);
            self.waiting.par_extend(groups.flat_map_iter(|it| self.recipe.attempts(it)));
        }
        self.waiting.pop_front().flatten()
    }
}

impl Iterator for Generator {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        (0..Self::PATIENCE).find_map(|_| {
            self.next_attempt().filter(|puzzle| self.seen.insert(crc32fast::hash(puzzle.values())))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{self, Patience};
    use crate::search::{self, Effort};

    fn solutions(grid: &Grid) -> u64 {
        search::count(grid, 2, Effort::Unlimited).found
    }

    #[test]
    fn puzzles_without_symmetry_are_unique_and_minimal() {
        for puzzle in Generator::new(Shape::CLASSIC, 3).with_symmetry(Symmetry::None).take(20) {
            assert_eq!(solutions(&puzzle), 1);
            assert!(puzzle.filled().all(|(cell, _)| solutions(&puzzle.with(cell, None)) == 2));
        }
    }

    #[test]
    fn every_size_and_symmetry_gives_proper_puzzles() {
        for shape in [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 4)] {
            let shape = Shape::new(shape.0, shape.1).unwrap();
            let last = shape.size() - 1;
            for symmetry in [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal] {
                let puzzle = Generator::new(shape, 4).with_symmetry(symmetry).next().unwrap();
                assert_eq!(solutions(&puzzle), 1);
                for (cell, _) in puzzle.filled() {
                    let (row, column) = (shape.row_of(cell), shape.column_of(cell));
                    let twin = match symmetry {
                        Symmetry::Rotational => shape.cell(last - row, last - column),
                        Symmetry::Mirror => shape.cell(row, last - column),
                        _ => shape.cell(column, row),
                    };
                    assert!(puzzle.get(twin).is_some(), "{symmetry:?} {puzzle}");
                }
            }
        }
    }

    #[test]
    fn puzzles_rate_at_the_level_asked_for() {
        for level in Level::ALL {
            let puzzles: Vec<_> = Generator::of_level(level, 5).take(2).collect();
            let levels =
                puzzles.iter().map(|it| logic::rate(it.into(), Patience::Full).rating.level());
            assert!(levels.eq([level; 2]));
        }
    }

    #[test]
    fn no_puzzle_comes_twice_even_where_few_exist() {
        let puzzles: Vec<_> = Generator::new(Shape::new(2, 2).unwrap(), 6).take(3000).collect();
        assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), puzzles.len());
    }
}
