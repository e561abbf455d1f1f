//! Puzzles placed at random among labels, totals, tables and other grids.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::grid::Digit;

/// Lays out a sheet, and tells where its puzzles are.
fn scatter(random: &mut Pcg64) -> (Page, Vec<(Address, Grid)>) {
    let mut page = Page::default();
    let corner = Address::new(random.random_range(1..70), random.random_range(1..70));
    let beside = |down: u32, across: u32| Address::new(corner.row + down, corner.column + across);
    let style = Style {
        blank: ["", "", "0", "."][random.random_range(0..4)],
        is_bordered: random.random_bool(0.3),
        ..PLAIN
    };
    let mut puzzle = random_grid(Shape::CLASSIC, random.random_range(24..50), random);
    if random.random_bool(0.25) {
        let (cell, digit) = puzzle.filled().nth(random.random_range(0..24)).unwrap();
        puzzle.set(cell, Digit::new(digit.get() % 9 + 1));
    }
    page.grid(corner, &puzzle, style);
    let first = random.random_range(0..2);
    if random.random() {
        page.fill(Address::new(corner.row - 1, corner.column), (1, 9), |_, i| first + i);
    }
    if random.random() {
        page.fill(Address::new(corner.row, corner.column - 1), (9, 1), |i, _| first + i);
    }
    let mut placed = vec![(corner, puzzle.clone())];
    let gap = random.random_range(0..3);
    match random.random_range(0..4) {
        0 => drop(page.fill(beside(0, 9), (9, 1), |row, _| {
            puzzle.values()[row as usize * 9..][..9].iter().sum::<u8>()
        })),
        1 => drop(page.fill(beside(0, 10 + gap), (12, 7), |_, _| random.random_range(1..10))),
        2 => placed.push((beside(0, 9 + gap), random_grid(Shape::CLASSIC, 81, random))),
        _ => placed.push((beside(9 + gap, 0), random_grid(Shape::CLASSIC, 36, random))),
    }
    for (corner, other) in &placed[1..] {
        page.grid(*corner, other, style);
    }
    (page, placed)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_comes_back_or_is_named_in_a_warning(seed in any::<u64>().no_shrink()) {
        let (mut page, placed) = scatter(&mut Pcg64::seed_from_u64(seed));
        let grids = page.find(ALL).grids;
        prop_assert_eq!(grids.len(), placed.len());
        for (corner, puzzle) in placed {
            let is_it = |it: &Located| {
                summary(it) == (corner.to_string(), puzzle.to_string())
                    || offered(&it.warnings).contains(&corner.to_string())
            };
            prop_assert!(grids.iter().any(is_it), "{corner} {puzzle}: {grids:?}");
        }
    }
}
