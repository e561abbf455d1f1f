//! Holds every engine to the oracle.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::*;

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
