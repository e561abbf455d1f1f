//! Tests of whole paths. Each technique has its own beside it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::candidate::Candidate;
use super::*;
use crate::grid::{Cell, Digit, House, Shape};
use crate::search::{self, Effort};

/// Puzzles from QQWing, with the ratings that Sukaku Explainer gives them on the classic scale.
const RATED: &str = "\
..2.....3...4.....1..9...7.9.4.3.....2...7.98.5....1.74.....8..78.....4.....1...5 1.2
.12..9..3..4..62.8..314..69.61.......7...3..63.9......4..96....1.........9..783.. 1.5
92.5.....8...795...3.6....748......57..4.269....3.57....9....4.....3......2...... 1.7
.9...25........36...53..1.9....4.9.1..29.8.36.19..32..6........8...5.........4... 2.0
......24...2.159..6......38........2...25.......9.381..651.8..9......4.1....3..6. 2.3
....6...3..1......57....4..9...14.36...7.8.4.1.....5.8....4..6.43..96.7..1....... 2.5
.9.......6.8...9...534..8....5..3.7.32.7..6.4..........67..94...825.7..3....2...8 2.6
...97...1..9..2..52814....9..2...43...3.9.......3....84..15......5..4.1..7....... 2.8
..8..7..17...3...6.2.6.89..4.........37....69.6..........97....29.4...3.1.6.....4 3.0
.4.6..28.9.37..4..6..9..3.7.2...6.....4127..3..64.......8.....4..13..8.....2.4... 3.2
4.8.72......9....837..6529..865....3............74.......3..6......9...5.4...7839 3.4
1..8...3.......6..6..15428...85..3.9....6.1...9.....68.....9426.......1....4..9.. 3.6
.....7......6.....23....5....3......5.....49..79..43.275...3.4...64..8.3..4..5.69 3.8
...5..42........5.......6....618..9..8..35....93......6.8....14.2..13.8..3......5 4.0
......2.3....3..9739.6...5.9....54.68.4......6.....9.2....8..6..2....3..748...... 4.2
.8...31.99...5..28...1.84.57.1........8324......5............8.2.3.7.....75...... 4.4
....76.....5.21.3.67.5.3...5.2.17.....1.....9...9...5...........3....58.8...6..21 4.5
4.7.59...6....71.4..536........3.71...3.....8.1.68...5.......9.....9.86.......5.. 4.6
...6....8...2..36...3..9.......2.1.78..17.....9...6.84139......2.8....3.6..8..... 4.7
.........3.7.8....5482....7..4.3...2.3.64....7.5.........8.24..6......23.5..7.61. 5.0
.4....5.92..4.....65..7.1.27..36......62.5......7..3.1......9.5.....94......2..7. 5.2
..1.567..5............8...4.....84.17.4...8.282..7.6..159.672.82.......6.4....... 5.6
.132....6.94.5.........7...2....4........6.7......12..9.1.7...4..71..6...3.4...5. 5.7
97....5......4.9....41....218.9.6....2.5.1.....5....8.2.....19......9...6..21..54 6.2
...7..6.4........3...5..1...83.12.....2.......41.7...2....3..87..6.28.3..5.1..... 6.5
8..5..........49..4.......8....83..9.3...76....1.....5.6.........7.395....5.1.74. 6.6
7.9.18.24...9.....45......9..53..7....3.5.......78.......2...9......72.581......7 6.7
.9.1.2.8.....8.....8..9312...2..6....7.....3881..2......4......9.6..8....3..19..6 6.8
.2..4.6..8..5....771.2...45...1.4.2.........15.....7.....37.........1.76.8.45...2 6.9
.6.7.....1.5.82....3..9.5.698....2..7......5......1.9.....29...8.6.......1...7.3. 7.0
..6.......3.9...12.941..76........4..43.....67......315...21..3.1.5....73....7... 7.1
..8.6......3..7..4...1....8.61..923.............314...1..7.3..6..9...7...2...1.9. 7.2
.....7.1.3..5.....1..4.83......71.58.78...9...5.........4..9.3.....8......56..7.. 7.3
1.3.....9.4...2...6.........2..5.7..3.19...5..9...14.3..9..4.17....3..6.5..1..9.. 7.4
...42.3.....97.........5.7.48....2.37.3.51..9..........1...9.5.95..4.........34.. 7.6
.8...1...5962...3..1.....29.496....16....2..5......36.2.49...........9.8.....6.4. 7.7
..42.....6......79.92...5.3.3.7.2.1..1.4...3..2693....7.93....5......62..6......7 7.8
.........724...3..1.......29....8.2.8..1..9...67.3..414....1.87..8.6..19.1...24.. 8.2
743.......92..3..........9..3......4..8.......7...59.2...5..21..2.8.7.43...9.17.. 8.3
..9.....4......9.....2....354...1..27...936...9.64.1..4......1.....7..35.51...7.. 8.4
42..9......1.6..2..6.7.....5.6.2..8.....4...1.4...8..58..4.69....4..5...9...1.... 8.5
.2..4....4..1.2.7.5.93.7.........4...72..6..9....5...1........2.36...94....5..73. 8.8
.7...2.948...69..5.........7...3.52..5.........8...4.75....67..3..8....26.7.9...8 8.9
.7..3.6..4.5.26........4.15..8...7.......7..6..68.51..6....1..4..........8...3.7. 9.0";

/// A well-known puzzle that needs chains within chains.
const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

fn rated() -> impl DoubleEndedIterator<Item = (Grid, Rating)> {
    let fields = RATED.lines().filter_map(|line| line.split_once(' '));
    fields.map(|(puzzle, rating)| (puzzle.parse().unwrap(), rating.parse().unwrap()))
}

fn naming() -> Naming {
    Naming::plain(Shape::CLASSIC)
}

fn solve(puzzle: &Grid) -> Grid {
    search::any_solution(puzzle, Effort::Unlimited).unwrap().unwrap()
}

/// A random puzzle with one solution and no given to spare.
fn minimal_puzzle(seed: u64) -> Grid {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut grid = Grid::empty(Shape::CLASSIC);
    // The boxes of a diagonal do not constrain one another.
    for house in [0, 4, 8].map(House::Box) {
        let mut digits: Vec<_> = geometry::digits().collect();
        digits.shuffle(&mut rng);
        Shape::CLASSIC.cells_in(house).zip(digits).for_each(|(cell, d)| grid.set(cell, Some(d)));
    }
    let mut cells: Vec<_> = Shape::CLASSIC.cells().collect();
    cells.shuffle(&mut rng);
    cells.into_iter().fold(solve(&grid), |puzzle, cell| {
        let fewer = puzzle.with(cell, None);
        if search::count(&fewer, 2, Effort::Unlimited).found == 1 { fewer } else { puzzle }
    })
}

fn candidates(entries: &[(Cell, Digit)]) -> impl Iterator<Item = Candidate> {
    entries.iter().map(|&(cell, digit)| Candidate::new(cell, digit))
}

/// Whether the ladder, up to the step's value, still finds its changes on `board`. It would not
/// if a step that this one needs had been left out.
fn follows(step: &Step, board: &Board) -> bool {
    let mut path = Path::new(board.clone(), Pace::Sweeping, None);
    path.peak.rating = Rating::from_tenths(u8::MAX);
    LADDER.iter().rev().filter(|technique| technique.floor <= step.rating).any(|technique| {
        let _ = (technique.find)(board, &mut path);
        candidates(&step.place).chain(candidates(&step.remove)).all(|at| !path.board.has(at))
    })
}

/// Plays the steps, checking each against the solution and the board, and returns the last grid.
fn replay(puzzle: &Grid, solution: &Grid, steps: &[Step]) -> Grid {
    let mut board = Board::new(puzzle);
    for step in steps {
        let context = format!("{puzzle}: {}", step.text);
        if let Some(position) = &step.position {
            assert_eq!(position.grid, board.grid(), "{context}");
            let marks = Shape::CLASSIC.cells().map(|cell| board.digits(cell));
            assert!(marks.eq(position.candidates), "{context}");
        }
        // The uniqueness techniques give one deduction a look, which need not be this one.
        let is_exempt = step.rating.is_lower_bound()
            || ["Unique", "BUG"].iter().any(|name| step.technique.starts_with(name));
        assert!(is_exempt || follows(step, &board), "{context}");
        assert!(step.place.is_empty() != step.remove.is_empty(), "{context}");
        assert!(!step.pattern.is_empty(), "{context}");
        for gone in candidates(&step.remove) {
            assert!(board.has(gone) && solution.get(gone.cell) != Some(gone.digit), "{context}");
            board.remove(gone);
        }
        for placed in candidates(&step.place) {
            assert!(board.has(placed), "{context}");
            assert_eq!(solution.get(placed.cell), Some(placed.digit), "{context}");
            board.place(placed);
        }
    }
    board.grid()
}

/// Checks the explanation of a puzzle that has one solution, and returns it.
fn explained(puzzle: &Grid) -> Vec<Step> {
    let solution = solve(puzzle);
    let steps = explain(puzzle, &solution, true, &naming());
    assert_eq!(replay(puzzle, &solution, &steps), solution);
    steps
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(6);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn every_step_is_sound_and_follows_from_those_told(seed: u64) {
        let puzzle = minimal_puzzle(seed);
        let steps = explained(&puzzle);
        prop_assert!(steps.iter().all(|step| !step.rating.is_lower_bound()));
    }
}

proptest! {
    #![proptest_config(config(25))]

    #[test]
    fn with_several_solutions_each_deduction_holds_for_all(seed: u64) {
        let minimal = minimal_puzzle(seed);
        let mut grid = minimal.with(minimal.filled().next().unwrap().0, None);
        let steps = explain(&grid, &solve(&minimal), false, &naming());
        prop_assert!(steps.iter().any(|step| step.technique == "Choice"));
        for step in steps {
            for (cell, digit) in step.remove {
                let other = search::any_solution(&grid.with(cell, Some(digit)), Effort::Unlimited);
                prop_assert_eq!(other, Ok(None), "{}", step.text);
            }
            for (cell, digit) in step.place {
                let other = search::solve_without(&grid, cell, digit, Effort::Unlimited);
                prop_assert!(step.technique == "Choice" || other == Ok(None), "{}", step.text);
                grid.set(cell, Some(digit));
            }
        }
        prop_assert!(grid.is_full());
    }
}

#[test]
fn the_ladder_ascends() {
    assert!(LADDER.is_sorted_by_key(|technique| technique.floor));
}

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    for (puzzle, rating) in rated() {
        assert_eq!(rate(&puzzle, Patience::Full).rating, rating, "{puzzle}");
        assert_eq!(rate(&puzzle, Patience::Brief).rating, rating, "{puzzle}");
        assert_eq!(explained(&puzzle).iter().map(Step::rating).max(), Some(rating), "{puzzle}");
    }
}

#[test]
fn a_ceiling_lets_through_what_does_not_exceed_it() {
    for (puzzle, rating) in rated() {
        assert_eq!(rate_up_to(&puzzle, rating), Some(rate(&puzzle, Patience::Full)), "{puzzle}");
        assert_eq!(rate_up_to(&puzzle, Rating::from_tenths(rating.tenths() - 1)), None, "{puzzle}");
    }
}

#[test]
fn giving_up_early_leaves_a_true_lower_bound() {
    let (puzzle, rating) = rated().next_back().unwrap();
    let bound = climb(&puzzle, LADDER, |path| path.work == 0).rating;
    assert!(bound.is_lower_bound() && bound < rating && bound.level() == Level::Extreme, "{bound}");
}

#[test]
fn beyond_the_ladder_the_search_is_named() {
    let puzzle = EASTER_MONSTER.parse().unwrap();
    assert_eq!(rate(&puzzle, Patience::Brief).rating.to_string(), ">9.5");
    let steps = explained(&puzzle);
    let step = steps.iter().find(|step| step.technique == "Search").unwrap();
    assert!(step.text.ends_with("taken from the search.") && step.rating.is_lower_bound());
}

#[test]
fn a_hint_ends_at_its_first_placement_and_needs_its_last_elimination() {
    let mut longest = 0;
    for (mut puzzle, _) in rated().step_by(3) {
        let solution = solve(&puzzle);
        while !puzzle.is_full() {
            let steps = hint(&puzzle, &solution, true, &naming());
            let next = replay(&puzzle, &solution, &steps);
            assert_eq!(next.givens(), puzzle.givens() + 1);
            let (last, before) = steps.split_last().unwrap();
            assert_eq!(last.place.len(), 1);
            if let Some((_, but_one)) = before.split_last() {
                let mut board = Board::new(&puzzle);
                but_one
                    .iter()
                    .flat_map(|step| candidates(&step.remove))
                    .for_each(|at| board.remove(at));
                assert!(!follows(last, &board), "{puzzle}");
            }
            longest = longest.max(steps.len());
            puzzle = next;
        }
    }
    assert!(longest > 3);
}

#[test]
fn a_hint_leaves_out_an_elimination_that_leads_nowhere() {
    let skips = |(mut puzzle, _): (Grid, Rating)| {
        // Fill in all that needs no elimination.
        let solution = solve(&puzzle);
        while let [only] = &hint(&puzzle, &solution, true, &naming())[..] {
            puzzle.set(only.place[0].0, Some(only.place[0].1));
        }
        let mut path = Path::new(Board::new(&puzzle), Pace::Stepwise, None);
        while !puzzle.is_full() && path.board.grid() == puzzle && path.advance(LADDER) {}
        hint(&puzzle, &solution, true, &naming()).len() < path.steps
    };
    assert!(rated().any(skips));
}

#[test]
fn singles_come_without_a_picture_and_all_else_with_one() {
    for step in rated().flat_map(|(puzzle, _)| explain(&puzzle, &solve(&puzzle), true, &naming())) {
        let is_single = ["Last Cell", "Hidden Single", "Naked Single"].contains(&step.technique);
        assert_eq!(step.position.is_none(), is_single, "{}", step.text);
    }
}

#[test]
fn a_full_grid_needs_nothing_and_an_empty_one_choices() {
    let empty = Grid::empty(Shape::CLASSIC);
    let full = solve(&empty);
    assert_eq!(rate(&full, Patience::Brief).rating.value(), 0.0);
    assert_eq!(hint(&full, &full, true, &naming()), []);
    assert_eq!(explain(&full, &full, true, &naming()), []);
    assert_eq!(hint(&empty, &full, false, &naming())[0].technique, "Choice");
}
