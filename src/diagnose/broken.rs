//! Puzzles that have no solution.

use super::{Blame, Deadline, Problem};
use crate::grid::{Candidates, Cell, Clash, Digit, DigitSet, Grid, Naming, and_list};
use crate::search::{self, Count};

/// Every digit that repeats in a house.
pub(crate) fn clashes(grid: &Grid, naming: &Naming) -> Vec<Problem> {
    let describe = |clash: Clash| {
        let (times, cure) = match clash.cells.len() {
            2 => ("twice".to_owned(), "one of them"),
            count => (format!("{count} times"), "all but one"),
        };
        let message = format!(
            "{} stands {times} in {}: {}. Change or clear {cure}.",
            naming.digit(clash.digit),
            naming.house(clash.house),
            naming.cells(clash.cells.iter().copied()),
        );
        Problem::new(Blame::Fault, clash.cells, message, naming)
    };
    grid.clashes().into_iter().map(describe).collect()
}

/// The cells with no candidate, then the digits with no place in a house.
pub(crate) fn dead_ends(grid: &Grid, naming: &Naming) -> Vec<Problem> {
    let shape = grid.shape();
    let candidates = Candidates::of(grid);
    let is_open = |cell: &Cell| grid.get(*cell).is_none();
    let mut problems = Vec::new();
    for cell in shape.cells().filter(is_open).filter(|&cell| candidates.get(cell).is_empty()) {
        let message = format!(
            "{} has no candidate: its row, column and box already hold every digit.",
            naming.cell(cell)
        );
        problems.push(Problem::new(Blame::Fault, vec![cell], message, naming));
    }
    for house in shape.houses() {
        let homeless = shape.digits() - grid.digits_in(house) - candidates.places_in(house).0;
        for digit in homeless.iter() {
            let cells: Vec<_> = shape.cells_in(house).filter(is_open).collect();
            let message = format!(
                "{0} has no place in {1}: another {0} rules out {2}.",
                naming.digit(digit),
                naming.house(house),
                naming.cells(cells.iter().copied()),
            );
            problems.push(Problem::new(Blame::Fault, cells, message, naming));
        }
    }
    problems
}

/// Each given without which the puzzle has a solution. Those that one change turns into a proper
/// puzzle come first, since that is what a slip of the finger looks like.
pub(crate) fn suspects(grid: &Grid, naming: &Naming, deadline: Deadline) -> Vec<Problem> {
    let (mut likely, mut possible) = (Vec::new(), Vec::new());
    let mut ending = None;
    for (cell, digit) in grid.filled() {
        let without = grid.with(cell, None);
        match search::any_solution(&without, deadline.effort()) {
            Ok(None) => continue,
            Ok(Some(_)) => {}
            Err(_) => {
                ending = Some("The time ran out before every given was checked.");
                break;
            }
        }
        let mends = mending_digits(&without, cell, digit, deadline);
        let (list, advice) = if mends.is_empty() {
            (&mut possible, "without it the puzzle can be solved".to_owned())
        } else {
            let digits = and_list(mends.iter().map(|digit| naming.digit(digit)));
            (&mut likely, format!("with {} there is one solution", digits.replace(" and ", " or ")))
        };
        let message = format!("{} holds {}; {advice}.", naming.cell(cell), naming.digit(digit));
        list.push(Problem::new(Blame::Suspect, vec![cell], message, naming));
    }
    likely.append(&mut possible);
    if likely.is_empty() {
        ending.get_or_insert(
            "No single given is to blame, so at least two are wrong. \
             Compare the grid with its source.",
        );
    }
    likely.extend(ending.map(|message| Problem::general(message.into())));
    likely
}

/// The digits other than `typed` that give exactly one solution in the blank `cell`.
fn mending_digits(grid: &Grid, cell: Cell, typed: Digit, deadline: Deadline) -> DigitSet {
    let others = Candidates::of(grid).get(cell) - typed.into();
    let is_proper = |&digit: &Digit| {
        search::count(&grid.with(cell, Some(digit)), 2, deadline.effort())
            == Count { found: 1, finished: true }
    };
    others.iter().filter(is_proper).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::generate::Generator;
    use crate::grid::Shape;
    use crate::search::Effort;

    fn messages(problems: &[Problem]) -> Vec<&str> {
        problems.iter().map(Problem::message).collect()
    }

    #[test]
    fn a_clash_is_named_in_each_of_its_houses() {
        let grid: Grid = "11..............".parse().unwrap();
        assert_eq!(
            messages(&clashes(&grid, &Naming::plain(grid.shape()))),
            [
                "1 stands twice in the box r1c1:r2c2: r1c1 and r1c2. Change or clear one of them.",
                "1 stands twice in row 1: r1c1 and r1c2. Change or clear one of them.",
            ]
        );
    }

    #[test]
    fn dead_ends_of_both_kinds_are_seen() {
        let grid: Grid = "123. ...4 .... ....".parse().unwrap();
        let problems = dead_ends(&grid, &Naming::plain(grid.shape()));
        let messages = messages(&problems);
        assert!(messages[0].starts_with("r1c4 has no candidate"));
        assert!(messages.contains(&"4 has no place in row 1: another 4 rules out r1c4."));
    }

    #[test]
    fn a_mistyped_given_is_always_a_suspect_with_its_cure() {
        let naming = Naming::plain(Shape::CLASSIC);
        let deadline = Deadline::after(Duration::ZERO, Shape::CLASSIC);
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let mistype = |puzzle: Grid| {
            let (cell, right) = puzzle.filled().choose(&mut random)?;
            let free = Candidates::of(&puzzle.with(cell, None)).get(cell) - right.into();
            let typed = puzzle.with(cell, Some(free.iter().choose(&mut random)?));
            let is_stuck = search::count(&typed, 1, Effort::Unlimited).found == 0;
            is_stuck.then_some((typed, cell, right))
        };
        let cases = Generator::new(Shape::CLASSIC, 1).filter_map(mistype);
        for (typed, cell, right) in cases.take(1000) {
            let problems = suspects(&typed, &naming, deadline);
            let place = problems.iter().position(|problem| problem.cells == [cell]).unwrap();
            let (_, cure) = problems[place].message.split_once("; with ").unwrap();
            assert!(cure.contains(right.to_char()), "{typed}");
            assert!(problems[..place].iter().all(|it| it.message.ends_with("one solution.")));
        }
    }
}
