//! The rating ladder, and whole explanations.

use super::*;
use crate::logic::geometry::Classic;
use crate::logic::rate::rate_within;

#[test]
fn the_rating_ladder_is_that_of_the_scale() {
    let floors = ladder::rating::<Classic>().iter().map(|technique| technique.floor.tenths());
    assert!(floors.eq([
        10, 12, 15, 17, 19, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 45, 50, 52, 54, 56,
        62, 65, 75, 75, 80, 85, 90,
    ]));
}

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    for (puzzle, rating) in rated() {
        let start = Start::from(&puzzle);
        assert_eq!(rate(start, Patience::Full).rating, rating, "{puzzle}");
        assert_eq!(rate(start, Patience::Brief).rating, rating, "{puzzle}");
        let steps = explained(start, &solve(&puzzle));
        assert_keeps_to_level(&steps, rating);
    }
}

#[test]
fn a_ceiling_lets_through_what_does_not_exceed_it() {
    for (puzzle, rating) in rated() {
        let start = Start::from(&puzzle);
        assert_eq!(rate_up_to(start, rating), Some(rate(start, Patience::Full)), "{puzzle}");
        assert_eq!(rate_up_to(start, Rating::from_tenths(rating.tenths() - 1)), None, "{puzzle}");
    }
}

#[test]
fn giving_up_early_leaves_a_true_lower_bound() {
    let (puzzle, rating) = rated().next_back().unwrap();
    let bound = rate_within((&puzzle).into(), 0).rating;
    assert!(bound.is_lower_bound() && bound < rating && bound.level() == Level::Extreme, "{bound}");
}

#[test]
fn beyond_the_ladder_the_search_is_named() {
    let puzzle: Grid = EASTER_MONSTER.parse().unwrap();
    assert_eq!(rate((&puzzle).into(), Patience::Brief).rating.to_string(), ">9.5");
    let steps = explained((&puzzle).into(), &solve(&puzzle));
    let step = steps.iter().find(|step| step.technique == "Search").unwrap();
    assert!(step.text.ends_with("taken from the search.") && step.rating.is_lower_bound());
}

#[test]
fn every_step_is_sound_and_follows_from_those_told() {
    for (puzzle, solution) in (0..300).map(classic_puzzle) {
        let steps = explained((&puzzle).into(), &solution);
        assert!(steps.iter().all(|step| !step.rating.is_lower_bound()), "{puzzle}");
    }
}

#[test]
fn with_several_solutions_each_deduction_holds_for_all() {
    for (minimal, solution) in (0..25).map(classic_puzzle) {
        let mut grid = minimal.with(minimal.filled().next().unwrap().0, None);
        let solved = Solved { solution: &solution, is_unique: false };
        let steps = explain((&grid).into(), solved, &naming());
        assert!(steps.iter().any(|step| step.technique == "Choice"));
        for step in steps {
            for (cell, digit) in step.remove {
                let other = search::any_solution(&grid.with(cell, Some(digit)), Effort::Unlimited);
                assert_eq!(other, Ok(None), "{}", step.text);
            }
            for (cell, digit) in step.place {
                let other = search::solve_without(&grid, cell, digit, Effort::Unlimited);
                assert!(step.technique == "Choice" || other == Ok(None), "{}", step.text);
                grid.set(cell, Some(digit));
            }
        }
        assert_eq!(grid, solution);
    }
}

#[test]
fn singles_need_no_picture_and_all_else_does() {
    for (puzzle, _) in rated() {
        for step in explain((&puzzle).into(), unique(&solve(&puzzle)), &naming()) {
            let is_single =
                ["Last Cell", "Hidden Single", "Naked Single"].contains(&step.technique);
            assert_eq!(step.needs_picture(), !is_single, "{}", step.text);
        }
    }
}
