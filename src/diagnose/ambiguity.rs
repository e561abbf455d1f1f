//! Puzzles that have several solutions.

use crate::finding::puzzle::Flaw;
use crate::grid::{Cell, Clues, Grid};
use crate::search::{self, Deadline, OutOfEffort};

/// How many rival solutions are weighed in choosing each further given.
const SAMPLE: u64 = 32;

/// What is certain about a puzzle with several solutions, and what would settle the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ambiguity {
    /// The cells that are the same in every solution, however many there are.
    pub settled: Grid,
    /// Cells that leave one solution if they are given. None of them can be spared.
    pub missing: Vec<Cell>,
}

impl Ambiguity {
    /// `solution` is the one that the missing givens are to leave.
    pub(crate) fn of(clues: Clues, solution: &Grid, deadline: Deadline) -> Option<Self> {
        let settled = settled(clues, solution, deadline).ok()?;
        let missing = missing(clues.with_grid(&settled), solution, deadline).ok()?;
        Some(Self { settled, missing })
    }

    pub(crate) fn flaw(&self, solution: &Grid) -> Flaw {
        let givens = self.missing.iter().filter_map(|&cell| Some((cell, solution.get(cell)?)));
        Flaw::MissingGivens(givens.collect())
    }
}

fn settled(clues: Clues, solution: &Grid, deadline: Deadline) -> Result<Grid, OutOfEffort> {
    let mut settled = solution.clone();
    for cell in clues.rules.cells().filter(|&cell| clues.grid.get(cell).is_none()) {
        let Some(digit) = settled.get(cell) else { continue };
        if let Some(rival) = search::solve_without(clues, cell, digit, deadline.effort())? {
            differences(solution, &rival).for_each(|cell| settled.set(cell, None));
        }
    }
    Ok(settled)
}

/// Gives, again and again, the cell that rules out the most rivals; then drops the needless ones.
fn missing(clues: Clues, solution: &Grid, deadline: Deadline) -> Result<Vec<Cell>, OutOfEffort> {
    let mut mended = clues.grid.clone();
    let mut added = Vec::new();
    loop {
        let mut ruled_out = vec![0; mended.shape().cell_count()];
        let count =
            search::each_solution(clues.with_grid(&mended), SAMPLE, deadline.effort(), |rival| {
                differences(solution, rival).for_each(|cell| ruled_out[cell.index()] += 1);
            });
        if !count.finished {
            return Err(OutOfEffort);
        }
        let useful = clues.rules.cells().filter(|cell| ruled_out[cell.index()] > 0);
        let Some(best) = useful.min_by_key(|cell| -ruled_out[cell.index()]) else { break };
        mended.set(best, solution.get(best));
        added.extend(solution.get(best).map(|digit| (best, digit)));
    }
    let mut needed = Vec::new();
    for (cell, digit) in added {
        let without = mended.with(cell, None);
        match search::solve_without(clues.with_grid(&without), cell, digit, deadline.effort())? {
            Some(_) => needed.push(cell),
            None => mended = without,
        }
    }
    needed.sort();
    Ok(needed)
}

fn differences<'a>(one: &'a Grid, other: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
    one.shape().cells().filter(|&cell| one.get(cell) != other.get(cell))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::generate::Generator;
    use crate::grid::{Rules, Shape};
    use crate::search::Effort;

    #[test]
    fn the_diagnosis_agrees_with_a_list_of_all_solutions() {
        let deadline = Deadline::after(Duration::ZERO, Rules::classic(Shape::CLASSIC));
        for puzzle in Generator::new(Shape::CLASSIC, 2).take(20) {
            let [(first, _), (last, _)] =
                [puzzle.filled().next(), puzzle.filled().last()].map(Option::unwrap);
            let mut grid = puzzle.with(first, None).with(last, None);
            let mut all = Vec::new();
            search::each_solution(&grid, u64::MAX, Effort::Unlimited, |it| all.push(it.clone()));
            let ambiguity = Ambiguity::of((&grid).into(), &all[0], deadline).unwrap();
            for cell in grid.shape().cells() {
                let agreed = all.iter().all(|it| it.get(cell) == all[0].get(cell));
                assert_eq!(ambiguity.settled.get(cell), all[0].get(cell).filter(|_| agreed));
            }
            assert!(!ambiguity.missing.is_empty());
            ambiguity.missing.iter().for_each(|&cell| grid.set(cell, all[0].get(cell)));
            assert_eq!(search::count(&grid, 2, Effort::Unlimited).found, 1);
        }
    }
}
