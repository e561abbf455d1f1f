//! Holds every engine to the oracle.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;
use crate::grid::Shape;

fn shapes() -> impl Iterator<Item = Shape> {
    (2..=4).flat_map(|rows| (2..=4).filter_map(move |columns| Shape::new(rows, columns)))
}

/// A full grid, grown from a random first row and relabelled.
fn full_grid(shape: Shape, rng: &mut Pcg64) -> Grid {
    let mut values = vec![0; shape.cell_count()];
    let mut cells: Vec<usize> = (0..values.len()).collect();
    cells.shuffle(rng);
    for (&cell, value) in cells.iter().zip(1..shape.size() as u8) {
        values[cell] = value;
    }
    let grown = any_solution(&Grid::from_values(shape, &values), Effort::Unlimited);
    grown.unwrap().unwrap_or_else(|| full_grid(shape, rng))
}

/// A grid that the oracle can manage, with one solution, several, none, or givens that clash.
fn puzzle(shape: Shape, rng: &mut Pcg64) -> Grid {
    let mut grid = full_grid(shape, rng);
    let fewest = match shape.size() {
        ..=6 => 0.25,
        7..=9 => 0.33,
        10..=12 => 0.5,
        _ => 0.58,
    };
    let share = rng.random_range(fewest..fewest + 0.25);
    for cell in shape.cells().filter(|_| !rng.random_bool(share)) {
        grid.set(cell, None);
    }
    if rng.random_bool(0.4) {
        let may_clash = rng.random_bool(0.3);
        for _ in 0..50 {
            let cell = Cell::new(rng.random_range(0..shape.cell_count()));
            let digit = Digit::from_index(rng.random_range(0..shape.size()));
            let spoilt = grid.with(cell, Some(digit));
            if may_clash || spoilt.clashes().is_empty() {
                return spoilt;
            }
        }
    }
    grid
}

#[test]
fn every_shape_agrees_with_the_oracle() {
    const LIMIT: usize = 12;
    let mut rng = Pcg64::seed_from_u64(1);
    for shape in shapes() {
        let mut verdicts = [0; 3];
        for _ in 0..if shape == Shape::CLASSIC { 400 } else { 60 } {
            let grid = puzzle(shape, &mut rng);
            let expected = oracle::solutions(&grid, LIMIT);
            verdicts[expected.len().min(2)] += 1;
            for limit in [1, 2, LIMIT] {
                let count = Count { found: expected.len().min(limit) as u64, finished: true };
                let outcome =
                    Outcome { count, solution: expected.first().cloned(), smallest: true };
                assert_eq!(solve(&grid, limit as u64, Effort::Unlimited), outcome, "{grid:?}");
            }
            if expected.len() < LIMIT {
                let mut seen = Vec::new();
                each_solution(&grid, 1000, Effort::Unlimited, |found| seen.push(found.clone()));
                seen.sort_by(|a, b| a.values().cmp(b.values()));
                assert_eq!(seen, expected, "{grid:?}");
            }
        }
        assert!(!verdicts.contains(&0), "{shape:?} met only {verdicts:?}");
    }
}

#[test]
fn the_empty_4x4_has_288_solutions() {
    let empty = Grid::empty(Shape::new(2, 2).unwrap());
    assert_eq!(count(&empty, 1000, Effort::Unlimited), Count { found: 288, finished: true });
}

fn ascii(grid: &Grid) -> [u8; 81] {
    grid.to_string().into_bytes().try_into().unwrap()
}

/// Holds the batch calls of every instruction set that this CPU has to `expected`: for each grid,
/// its count up to `limit` and its smallest solution.
fn check_batches(grids: &[Grid], limit: u32, expected: &[(u32, Option<Grid>)]) {
    let mut texts: Vec<_> = grids.iter().map(ascii).collect();
    for symbol in texts.iter_mut().step_by(2).flatten().filter(|symbol| **symbol == b'.') {
        *symbol = b'0';
    }
    let puzzles: Vec<_> = texts.iter().collect();
    for simd in Simd::available() {
        let (mut lanes, mut solved, mut counted) = (Lanes::new(simd), Vec::new(), Vec::new());
        for size in [1, 3, 9, 17, puzzles.len()] {
            for (batch, expected) in puzzles.chunks(size).zip(expected.chunks(size)) {
                lanes.solve(batch, &mut solved);
                lanes.count(batch, limit, &mut counted);
                assert_eq!((solved.len(), counted.len()), (batch.len(), batch.len()));
                for (index, (count, smallest)) in expected.iter().enumerate() {
                    let Answer { count: up_to_two, solution } = solved[index];
                    assert_eq!(
                        (counted[index].count, up_to_two, (up_to_two > 0).then_some(solution)),
                        (*count, *count.min(&2), smallest.as_ref().map(ascii)),
                        "{simd} {}",
                        batch[index].escape_ascii()
                    );
                }
            }
        }
    }
}

#[test]
fn every_instruction_set_agrees_with_the_oracle() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut grids: Vec<_> = (0..300).map(|_| puzzle(Shape::CLASSIC, &mut rng)).collect();
    grids[20] = Grid::empty(Shape::CLASSIC);
    grids[21] = full_grid(Shape::CLASSIC, &mut rng);
    grids[22] = Grid::from_values(Shape::CLASSIC, &[5; 81]);
    let judge = |grid| {
        let solutions = oracle::solutions(grid, 7);
        (solutions.len() as u32, solutions.into_iter().next())
    };
    check_batches(&grids, 7, &grids.iter().map(judge).collect::<Vec<_>>());
}
