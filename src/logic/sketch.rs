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

use super::board::Board;
use super::candidate::CandidateSet;
use super::deduction::Effect;
use super::geometry::Cells;
use super::path::{Pace, Path};
use super::step;
use super::techniques::Technique;
use crate::grid::{DigitSet, Grid, House, Naming, Shape};

fn bits(numbers: &str) -> u16 {
    numbers.bytes().map(|number| 1 << (number - b'1')).sum()
}

fn board(sketch: &str) -> Board {
    let mut board = Board::new(&Grid::empty(Shape::CLASSIC));
    for term in sketch.split(", ") {
        let gone = match term.split(' ').collect::<Vec<_>>()[..] {
            [cell, "has", digits] => {
                let [row, column] = [1, 3].map(|i| usize::from(cell.as_bytes()[i] - b'1'));
                let others = Shape::CLASSIC.digits() - DigitSet::from_bits(bits(digits).into());
                CandidateSet::new(Shape::CLASSIC.cell(row, column).into(), others)
            }
            [digits, "in", kind, number, "at", slots] => {
                let index = number.parse::<u8>().unwrap() - 1;
                let houses = [House::Box(index), House::Row(index), House::Column(index)];
                let house = houses.into_iter().find(|house| house.kind() == kind).unwrap();
                let others = Cells::of(house) - Cells::in_slots(house, bits(slots));
                CandidateSet::new(others, DigitSet::from_bits(bits(digits).into()))
            }
            _ => {
                board = Board::new(&format!("{term:.<81}").parse().unwrap());
                CandidateSet::EMPTY
            }
        };
        Effect::Remove(gone).apply(&mut board);
    }
    board
}

fn first_step(technique: &Technique, sketch: &str) -> Option<String> {
    let naming = Naming::plain(Shape::CLASSIC);
    let mut path = Path::new(board(sketch), Pace::Stepwise, Some(&naming));
    path.advance([technique]);
    let step = step::tell(board(sketch), &path.notes, Some(path.peak), &naming).pop()?;
    Some(format!("{} {}. {}", step.rating, step.technique, step.text))
}

/// Checks the value, the name and the text of the technique's first step.
#[track_caller]
pub(super) fn assert_fires(technique: &Technique, sketch: &str, expected: &str) {
    assert_eq!(first_step(technique, sketch).as_deref(), Some(expected));
}

#[track_caller]
pub(super) fn assert_quiet(technique: &Technique, sketch: &str) {
    assert_eq!(first_step(technique, sketch), None);
}
