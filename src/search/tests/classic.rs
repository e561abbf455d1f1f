//! The engines on classic grids.

use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::oracle;
use crate::grid::Shape;
use crate::search::*;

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
        for _ in 0..if shape == Shape::CLASSIC { 200 } else { 50 } {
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
    let puzzles: Vec<_> = texts.iter().map(Classic::from_line).collect();
    for simd in Simd::available() {
        let (mut lanes, mut solved, mut counted) = (Lanes::new(simd), Vec::new(), Vec::new());
        for size in [3, 17, puzzles.len()] {
            for (batch, expected) in puzzles.chunks(size).zip(expected.chunks(size)) {
                lanes.solve(batch, &mut solved);
                lanes.count(batch, limit, &mut counted);
                assert_eq!((solved.len(), counted.len()), (batch.len(), batch.len()));
                for (index, (count, smallest)) in expected.iter().enumerate() {
                    let LaneAnswer { count: up_to_two, solution } = solved[index];
                    assert_eq!(
                        (counted[index].count, up_to_two, (up_to_two > 0).then_some(solution)),
                        (*count, *count.min(&2), smallest.as_ref().map(ascii)),
                        "{simd} {}",
                        batch[index].grid()
                    );
                }
            }
        }
    }
}

#[test]
fn every_instruction_set_agrees_with_the_oracle() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut grids: Vec<_> = (0..120).map(|_| puzzle(Shape::CLASSIC, &mut rng)).collect();
    grids[20] = Grid::empty(Shape::CLASSIC);
    grids[21] = full_grid(Shape::CLASSIC, &mut rng);
    grids[22] = Grid::from_values(Shape::CLASSIC, &[5; 81]);
    let judge = |grid| {
        let solutions = oracle::solutions(grid, 7);
        (solutions.len() as u32, solutions.into_iter().next())
    };
    check_batches(&grids, 7, &grids.iter().map(judge).collect::<Vec<_>>());
}

/// Two grids from Peter Norvig's essay on solving Sudoku, on which his solver takes minutes.
const UNSOLVABLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const SPARSE: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

/// Arto Inkala's puzzle of 2012.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// The same 9x9 with its digits relabelled and its lines in another order.
fn disguise(text: &str, rng: &mut Pcg64) -> Grid {
    let [rows, columns] = [(); 2].map(|()| {
        let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        chutes.shuffle(rng);
        chutes.iter_mut().for_each(|lines| lines.shuffle(rng));
        chutes.concat()
    });
    let mut labels: Vec<u8> = (0..=9).collect();
    labels[1..].shuffle(rng);
    let grid: Grid = text.parse().unwrap();
    let value = |cell: usize| grid.values()[9 * rows[cell / 9] + columns[cell % 9]];
    let values: Vec<_> = (0..81).map(|cell| labels[usize::from(value(cell))]).collect();
    Grid::from_values(Shape::CLASSIC, &values)
}

fn is_solution(solution: &Grid, puzzle: &Grid) -> bool {
    let keeps_givens = puzzle.filled().all(|(cell, digit)| solution.get(cell) == Some(digit));
    keeps_givens && solution.is_full() && solution.clashes().is_empty()
}

/// These are beyond the oracle, and many of them make the lanes hand over to the general engine.
#[test]
fn traps_take_few_guesses_and_every_path_agrees() {
    let mut rng = Pcg64::seed_from_u64(3);
    let (mut grids, mut expected) = (Vec::new(), Vec::new());
    for (text, solutions) in [(UNSOLVABLE, 0), (SPARSE, 50), (HARD, 1)].repeat(6) {
        let grid = disguise(text, &mut rng);
        let outcome = solve(&grid, 50, Effort::Guesses(30_000));
        assert_eq!(outcome.count, Count { found: solutions, finished: true }, "{grid}");
        assert!(outcome.smallest && outcome.solution.iter().all(|it| is_solution(it, &grid)));
        expected.push((solutions as u32, outcome.solution));
        grids.push(grid);
    }
    check_batches(&grids, 50, &expected);
}

#[test]
fn handing_over_to_the_general_engine_loses_and_repeats_nothing() {
    let mut rng = Pcg64::seed_from_u64(7);
    let solution = any_solution(&HARD.parse().unwrap(), Effort::Unlimited).unwrap().unwrap();
    for patience in [0, 4, 8, 12, 16, 24].repeat(4) {
        let mut grid = solution.clone();
        while count(&grid, 150, Effort::Unlimited).found < 150 {
            grid.set(Cell::new(rng.random_range(0..81)), None);
        }
        let mut search = Solver::new(Kernel::new(Simd::best()), Effort::Unlimited);
        search.patience = patience;
        let mut seen = Vec::new();
        search.each(Question::new(&grid), u64::MAX, Some(&mut |found| seen.push(found)));
        seen.sort_by(|a, b| a.values().cmp(b.values()));
        assert_eq!(seen, oracle::solutions(&grid, usize::MAX), "{grid}");
    }
}

#[test]
fn order_and_guesses_are_the_same_on_every_instruction_set() {
    let mut rng = Pcg64::seed_from_u64(4);
    for text in [SPARSE, HARD].repeat(10) {
        let grid = disguise(text, &mut rng);
        let run = |simd| {
            let mut seen = Vec::new();
            let mut search = Solver::new(Kernel::new(simd), Effort::Guesses(150));
            let count =
                search.each(Question::new(&grid), 1000, Some(&mut |found| seen.push(found)));
            (count, seen)
        };
        let portable = run(Simd::Portable);
        for simd in Simd::available() {
            assert_eq!(run(simd), portable, "{simd} {grid}");
        }
    }
}

#[test]
fn a_barred_digit_leaves_just_the_other_solutions() {
    let mut rng = Pcg64::seed_from_u64(5);
    let mut outcomes = [0; 2];
    for shape in [Shape::CLASSIC, Shape::new(3, 2).unwrap()].repeat(60) {
        let grid = puzzle(shape, &mut rng);
        let all = oracle::solutions(&grid, 100);
        let Some(first) = all.first().filter(|_| all.len() < 100) else { continue };
        for (cell, digit) in first.filled().filter(|&(cell, _)| grid.get(cell).is_none()) {
            let others: Vec<_> = all.iter().filter(|it| it.get(cell) != Some(digit)).collect();
            let found = solve_without(&grid, cell, digit, Effort::Unlimited).unwrap();
            outcomes[usize::from(found.is_some())] += 1;
            assert!(found.map_or(others.is_empty(), |it| others.contains(&&it)), "{grid} {cell:?}");
        }
    }
    assert!(!outcomes.contains(&0));
}

#[test]
fn batches_bar_digits_and_find_the_smallest_as_single_searches_do() {
    let mut rng = Pcg64::seed_from_u64(8);
    let mut grids: Vec<_> = (0..60).map(|_| puzzle(Shape::CLASSIC, &mut rng)).collect();
    grids.extend([UNSOLVABLE, SPARSE].repeat(3).into_iter().map(|it| disguise(it, &mut rng)));
    let smallest: Vec<_> =
        grids.iter().map(|it| solve(it, 1, Effort::Unlimited).solution).collect();
    let bar = |(grid, solution): (&Grid, &Option<Grid>)| {
        let cell = grid.shape().cells().find(|&cell| grid.get(cell).is_none()).unwrap();
        (cell, solution.as_ref().and_then(|it| it.get(cell)).unwrap_or(Digit::from_index(0)))
    };
    let barred: Vec<_> = grids.iter().zip(&smallest).map(bar).collect();
    let has_other = |(grid, &(cell, digit))| solve_without(grid, cell, digit, Effort::Unlimited);
    let expected: Vec<_> = grids.iter().zip(&barred).map(|it| has_other(it) != Ok(None)).collect();
    assert!(expected.contains(&true) && expected.contains(&false));
    let puzzles: Vec<_> = grids.iter().filter_map(Classic::of).collect();
    for mut lanes in Simd::available().map(Lanes::new) {
        assert_eq!(lanes.smallest(&puzzles), smallest);
        assert_eq!(lanes.are_solvable_without(&puzzles, &barred), expected);
    }
}

#[test]
fn running_out_of_effort_is_never_taken_for_an_answer() {
    let hard: Grid = HARD.parse().unwrap();
    assert_eq!(any_solution(&hard, Effort::Guesses(1)), Err(OutOfEffort));
    let empty = Grid::empty(Shape::new(4, 4).unwrap());
    for effort in [Effort::Guesses(10), Effort::Time(Duration::ZERO)] {
        let count = Count { found: 0, finished: false };
        assert_eq!(solve(&empty, 2, effort), Outcome { count, solution: None, smallest: false });
    }
    // Enough for two solutions, but not to prove which is the smallest.
    let outcome = solve(&empty, 2, Effort::Guesses(300));
    assert_eq!((outcome.count, outcome.smallest), (Count { found: 2, finished: true }, false));
    assert!(is_solution(&outcome.solution.unwrap(), &empty));
    assert!(count(&hard, 2, Effort::Time(Duration::MAX)).finished);
}

#[test]
fn large_empty_grids_get_their_smallest_solution() {
    let smallest = |shape| {
        let outcome = solve(&Grid::empty(shape), 2, Effort::Guesses(100_000));
        assert!(outcome.smallest, "{shape:?}");
        outcome.solution.unwrap()
    };
    // With boxes of 4 by 4, the table of exclusive-or never has to take back a digit.
    let value = |cell: usize| ((cell / 16 % 4 * 4 + cell / 64) ^ (cell % 16)) as u8 + 1;
    assert_eq!(
        smallest(Shape::new(4, 4).unwrap()).values(),
        (0..256).map(value).collect::<Vec<_>>()
    );
    for shape in [Shape::new(3, 4).unwrap(), Shape::new(4, 3).unwrap()] {
        assert_eq!([smallest(shape)], *oracle::solutions(&Grid::empty(shape), 1));
    }
}

#[test]
fn a_minimal_16x16_is_proved_unique_in_few_guesses() {
    let mut rng = Pcg64::seed_from_u64(6);
    let solution = full_grid(Shape::new(4, 4).unwrap(), &mut rng);
    let mut givens: Vec<_> = solution.filled().collect();
    givens.shuffle(&mut rng);
    let mut grid = solution.clone();
    for (cell, digit) in givens {
        let fewer = grid.with(cell, None);
        if solve_without(&fewer, cell, digit, Effort::Guesses(100)) == Ok(None) {
            grid = fewer;
        }
    }
    assert!(grid.givens() < 105, "{grid}");
    let outcome = solve(&grid, 2, Effort::Guesses(20_000));
    assert_eq!(outcome.count, Count { found: 1, finished: true });
    assert_eq!(outcome.solution, Some(solution));
}
