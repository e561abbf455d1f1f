//! Positions for the tests of the techniques.
//!
//! A sketch starts from an empty grid with every candidate, and narrows it by terms with commas
//! between them:
//!
//! | Term | Meaning |
//! |---|---|
//! | `r1c5 has 12` | the cell has no other candidates |
//! | `34 in box 2 at 159` | in that house the digits have only these slots, counted from 1 |
//! | `12.4` | as the first term, the grid in reading order, for as far as it goes |

use super::candidate::CandidateSet;
use super::choice::choose;
use super::deduction::Effect;
use super::geometry::Classic;
use super::layout::Layout;
use super::pencil_grid::PencilGrid;
use super::rung::Rung;
use super::words::Words;
use crate::grid::{DigitSet, Grid, Naming, Shape};

/// The bits for numbers that are counted from 1.
fn mask(numbers: &str) -> u32 {
    numbers.bytes().map(|number| 1 << (number - b'1')).sum()
}

pub(super) fn draw(sketch: &str) -> PencilGrid<'static, Classic> {
    let layout = Layout::classic();
    let mut grid = PencilGrid::new(layout, &[0; 81]);
    for term in sketch.split(", ") {
        match term.split(' ').collect::<Vec<_>>()[..] {
            [cell, "has", digits] => {
                let [row, column] = [1, 3].map(|i| usize::from(cell.as_bytes()[i] - b'1'));
                grid.narrow(Shape::CLASSIC.cell(row, column), DigitSet::from_bits(mask(digits)));
            }
            [digits, "in", kind, number, "at", slots] => {
                let mut houses = layout.houses().filter(|&house| layout.name(house).kind() == kind);
                let house = houses.nth(number.parse::<usize>().unwrap() - 1).unwrap();
                let others = layout.cells_of(house) - layout.in_slots(house, mask(slots));
                let gone = CandidateSet::of(others, DigitSet::from_bits(mask(digits)));
                Effect::Remove(gone).apply(&mut grid);
            }
            _ => {
                let digits: Grid = format!("{term:.<81}").parse().unwrap();
                grid = PencilGrid::new(layout, digits.values());
            }
        }
    }
    grid
}

fn first_step(technique: &Rung<Classic>, sketch: &str) -> Option<String> {
    let naming = Naming::plain(Shape::CLASSIC);
    let words = Words::new(&naming, Layout::classic());
    let grid = draw(sketch);
    let step = choose([technique], &grid, &words)?.step(&grid, &words);
    Some(format!("{} {}. {}", step.rating, step.technique, step.text))
}

/// Checks the value, the name and the text of the technique's first step.
#[track_caller]
pub(super) fn assert_fires(technique: &Rung<Classic>, sketch: &str, expected: &str) {
    assert_eq!(first_step(technique, sketch).as_deref(), Some(expected));
}

#[track_caller]
pub(super) fn assert_quiet(technique: &Rung<Classic>, sketch: &str) {
    assert_eq!(first_step(technique, sketch), None);
}
