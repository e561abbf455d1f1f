//! The engines under each rule, and under some combinations.

use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::variant_oracle::Oracle;
use crate::generate::Generator;
use crate::grid::Rule::{self, *};
use crate::grid::{Cage, DigitSet, Rules, Shape, Variant};
use crate::search::learning::Learning;
use crate::search::*;

const LIMIT: usize = 20;

fn shape(size: usize) -> Shape {
    Shape::with_side(size).unwrap()
}

fn clues<'a>(rules: &'a Rules, grid: &'a Grid) -> Clues<'a> {
    Clues { rules, grid, marks: &[] }
}

/// A solver with the engine that suits the rules, and one that learns clauses whatever they are.
fn solvers(rules: &Rules) -> [Solver; 2] {
    let mut learning = steady_solver(Effort::Unlimited);
    learning.engine = Some(Box::new(Learning::new(rules)));
    [solver(Effort::Unlimited), learning]
}

/// Holds all that the engines say of a puzzle to the oracle, and gives its number of solutions.
fn check(oracle: &Oracle, clues: Clues, rng: &mut Pcg64) -> usize {
    let Clues { rules, grid, marks } = clues;
    let is_marked = |cell: usize, value: u8| {
        marks.get(cell).is_none_or(|it| it.is_empty() || it.bits() >> (value - 1) & 1 == 1)
    };
    let expected = oracle.solutions(rules.variant(), grid, &is_marked, LIMIT);
    for mut solver in solvers(rules) {
        for limit in [2, LIMIT] {
            let count = Count { found: expected.len().min(limit) as u64, finished: true };
            let outcome = Outcome { count, solution: expected.first().cloned(), smallest: true };
            assert_eq!(solver.solve(clues, limit as u64), outcome, "{clues:?}");
        }
        let Some(first) = expected.first().filter(|_| expected.len() < LIMIT) else { continue };
        let (cell, digit) = *first.filled().collect::<Vec<_>>().choose(rng).unwrap();
        let mut seen = Vec::new();
        let question = Question { clues, cell, barred: digit.into() };
        solver.each(question, 1000, Some(&mut |found| seen.push(found)));
        seen.sort_by(|a, b| a.values().cmp(b.values()));
        let others = expected.iter().filter(|it| it.get(cell) != Some(digit));
        assert!(seen.iter().eq(others), "{clues:?} without {digit} in {cell:?}");
    }
    expected.len()
}

/// Checks puzzles that keep from `share` of a solution's digits upwards, some of them spoilt.
fn check_rules(size: usize, names: &[Rule], share: f64, puzzles: usize) {
    let mut rng = Pcg64::seed_from_u64(size as u64);
    let made = Generator::new(shape(size), 1).with_rules(names).unwrap().next().unwrap();
    let solution = any_solution(made.clues(), Effort::Unlimited).unwrap().unwrap();
    let (shape, digits) = (made.shape(), made.shape().digit_count());
    let oracle = Oracle::new(shape, made.rules().variant());
    let cells: Vec<_> = made.rules().cells().collect();
    let mut verdicts = [0; 3];
    for round in 0..puzzles {
        let (mut grid, mut variant) = (solution.clone(), made.rules().variant().clone());
        let share = share + (round % 4) as f64 * 0.08;
        cells.iter().filter(|_| !rng.random_bool(share)).for_each(|&cell| grid.set(cell, None));
        variant.cages.retain(|_| round % 2 == 1 || rng.random_bool(0.5));
        let mut marks = Vec::new();
        match (round % 5, variant.cages.first_mut()) {
            (1, Some(cage)) => cage.sum += 1,
            (1 | 2, _) => {
                let digit = Digit::from_index(rng.random_range(0..digits));
                grid.set(*cells.choose(&mut rng).unwrap(), Some(digit));
            }
            (3, _) => {
                let mark = |cell| solution.get(cell).map_or(0, |it| 1 << it.index());
                let marked =
                    |cell| shape.digits() & DigitSet::from_bits(rng.random::<u32>() | mark(cell));
                marks = shape.cells().map(marked).collect();
            }
            _ => {}
        }
        // Two digits that are nowhere given can trade places, unless cages tell them apart.
        if round % 10 == 4 {
            let low = solution.filled().filter(|(_, digit)| digit.get() <= 2);
            low.for_each(|(cell, _)| grid.set(cell, None));
            variant
                .cages
                .retain(|it| it.cells.iter().all(|&cell| solution.values()[cell.index()] > 2));
        }
        let rules = Rules::new(shape, variant);
        verdicts[check(&oracle, Clues { rules: &rules, grid: &grid, marks: &marks }, &mut rng)
            .min(2)] += 1;
    }
    assert!(!verdicts.contains(&0), "{names:?} on {shape} met only {verdicts:?}");
}

#[test]
fn each_rule_agrees_with_the_oracle() {
    for rule in [Diagonal, Windoku, AntiKnight, AntiKing, Jigsaw] {
        check_rules(6, &[rule], 0.1, 20);
        check_rules(9, &[rule], 0.38, 20);
    }
    check_rules(5, &[Jigsaw], 0.05, 20);
    check_rules(7, &[Jigsaw], 0.2, 20);
    check_rules(9, &[Samurai], 0.6, 10);
}

#[test]
fn killers_agree_with_the_oracle() {
    check_rules(4, &[Killer], 0.0, 60);
    check_rules(6, &[Killer], 0.0, 60);
    check_rules(9, &[Killer], 0.25, 40);
    check_rules(12, &[Killer], 0.45, 10);
}

#[test]
fn combinations_agree_with_the_oracle() {
    check_rules(9, &[AntiKnight, AntiKing], 0.25, 15);
    check_rules(9, &[Diagonal, Windoku, Killer], 0.2, 15);
    check_rules(7, &[Jigsaw, Killer, Diagonal], 0.1, 20);
    check_rules(9, &[Samurai, Diagonal, Killer], 0.55, 10);
}

#[test]
fn large_grids_agree_with_the_oracle() {
    check_rules(10, &[], 0.45, 15);
    check_rules(15, &[], 0.6, 10);
    check_rules(16, &[Windoku], 0.6, 10);
}

#[test]
fn a_cage_with_very_many_combinations_keeps_its_sum() {
    let cells: Vec<_> = (0..8).map(|step| Cell::new(17 * step)).collect();
    for sum in [62, 68, 75] {
        let cages = vec![Cage { sum, cells: cells.clone() }];
        let rules = Rules::new(shape(16), Variant { cages, ..Variant::default() });
        let empty = Grid::empty(shape(16));
        let count = each_solution(clues(&rules, &empty), 20, Effort::Guesses(20_000), |it| {
            let digits = it.digits_in(&cells);
            assert_eq!((digits.len(), digits.iter().map(|it| u16::from(it.get())).sum()), (8, sum));
        });
        assert_eq!(count, Count { found: 20, finished: true });
    }
}

#[test]
fn cages_that_no_digits_can_meet_leave_no_solution() {
    for shape in [shape(4), shape(9), shape(12)] {
        let side = shape.size();
        let all = side * side;
        for (sum, length) in [(0, 1), (2, 2), (u16::MAX, 3), (5, 0), (50, side + 1), (405, all)] {
            let cage = Cage { sum, cells: (0..length).map(Cell::new).collect() };
            let rules = Rules::new(shape, Variant { cages: vec![cage], ..Variant::default() });
            let count = count(clues(&rules, &Grid::empty(shape)), 2, Effort::Guesses(0));
            assert_eq!(count, Count { found: 0, finished: true }, "{rules:?}");
        }
    }
}

#[test]
fn regions_that_admit_no_solution_are_soon_found_out() {
    // The top two rows trade their last cells, which must then hold one digit in one column.
    let mut regions: Vec<u8> = (0..81).map(|cell| cell / 9).collect();
    regions.swap(8, 17);
    let rules = Rules::new(shape(9), Variant { regions: Some(regions), ..Variant::default() });
    let count = count(clues(&rules, &Grid::empty(shape(9))), 2, Effort::Guesses(1000));
    assert_eq!(count, Count { found: 0, finished: true });
}

#[test]
fn empty_grids_are_counted_in_few_guesses() {
    let knights = Rules::new(shape(9), Variant::of(&[AntiKnight]));
    for rules in [&knights, Rules::classic(Shape::SAMURAI), Rules::classic(shape(25))] {
        let (empty, mut seen) = (Grid::empty(rules.shape()), std::collections::HashSet::new());
        let count = each_solution(clues(rules, &empty), 1000, Effort::Guesses(50_000), |it| {
            assert!(it.is_full() && (seen.len() % 100 > 0 || rules.clashes(it).is_empty()));
            seen.insert(it.clone());
        });
        assert_eq!((count, seen.len()), (Count { found: 1000, finished: true }, 1000), "{rules:?}");
    }
}

#[test]
fn every_engine_stops_when_its_effort_runs_out() {
    let diagonal = Rules::new(shape(9), Variant::of(&[Diagonal]));
    for rules in [&diagonal, Rules::classic(Shape::SAMURAI), Rules::classic(shape(25))] {
        for effort in [Effort::Guesses(10), Effort::Time(Duration::ZERO)] {
            assert!(!count(clues(rules, &Grid::empty(rules.shape())), 1000, effort).finished);
        }
    }
}

#[test]
fn starting_over_with_clause_learning_counts_each_solution_once() {
    let mut grid = Generator::new(shape(12), 3).next().unwrap();
    let all = |grid: &Grid, effort| count(grid, 100_000, effort).found;
    // Each solution takes a guess, so this many are more than the general engine is left to find.
    while all(&grid, Effort::Guesses(u64::MAX)) < 1100 {
        let (cell, _) = grid.filled().next().unwrap();
        grid.set(cell, None);
    }
    assert_eq!(all(&grid, Effort::Unlimited), all(&grid, Effort::Guesses(u64::MAX)));
}
