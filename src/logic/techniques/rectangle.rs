//! Unique rectangles as they are taught: types 1 to 6 and the hidden rectangle.
//!
//! Unlike those of `unique_loop`, a corner may have lost one of the two digits already. The corners
//! are empty, so none is a given, and that is all that the swap needs.

use super::deadly::{DeadlyPattern, DeadlyType, report_easiest_first};
use super::unique_loop::{UniqueLoop, second_solution};
use crate::grid::{Cell, Digit, DigitSet};
use crate::logic::argument::Argument;
use crate::logic::bit_set::Cells;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::houses::{HouseId, Square};
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, Sink};
use crate::logic::words::Words;

const TYPE_6: Rated = Rated::new("Unique Rectangle Type 6", 47);
const HIDDEN: Rated = Rated::new("Hidden Rectangle", 48);

impl<G: Geometry> Rung<G> {
    /// Types 1 to 5.
    pub const UNIQUE_RECTANGLE: Self = Self::from_floor(45, Soundness::UniqueAndPlain, find);
    /// Type 6, and the hidden rectangle.
    pub const HIDDEN_RECTANGLE: Self = Self::new(TYPE_6, Soundness::UniqueAndPlain, find_hidden);
}

/// Four empty cells whose digits could be swapped, if all were of the pair.
#[derive(Clone, Copy)]
struct Rectangle {
    /// A cell with just the pair, the corner in its row, that in its column, and the one opposite.
    corners: [Cell; 4],
    /// The row and the column of the first corner, and those of the last.
    lines: [HouseId; 4],
    pair: DigitSet,
}

impl Rectangle {
    /// Each comes once for every corner that has just the pair.
    fn all<G: Geometry>(grid: &PencilGrid<G>) -> Vec<Self> {
        let (layout, mut found) = (grid.layout, Vec::new());
        let pairs = || (0..layout.size()).flat_map(|r| (0..layout.size()).map(move |c| (r, c)));
        for Square { columns, rows } in layout.squares() {
            let at = |row: usize, column: usize| layout.slots(rows[row])[column];
            for (r, c) in pairs().filter(|&(r, c)| grid.digits(at(r, c)).len() == 2) {
                let pair = grid.digits(at(r, c));
                for (s, d) in pairs().filter(|&(s, d)| s != r && d != c) {
                    let corners = [at(r, c), at(r, d), at(s, c), at(s, d)];
                    let lines = [rows[r], columns[c], rows[s], columns[d]];
                    found.extend(
                        Some(Self { corners, lines, pair }).filter(|it| it.is_deadly(grid)),
                    );
                }
            }
        }
        found
    }

    /// Whether each diagonal can take one digit of the pair, and each house touches both or neither.
    fn is_deadly<G: Geometry>(&self, grid: &PencilGrid<G>) -> bool {
        let [a, b, c, d] = self.corners.map(|cell| grid.digits(cell) & self.pair);
        if (a & d).is_empty() || (b & c).is_empty() || (a & d) | (b & c) != self.pair {
            return false;
        }
        let [a, b, c, d] = self.corners.map(|cell| grid.layout.houses_of(cell));
        a | d == b | c && (a & d).is_empty() && (b & c).is_empty()
    }

    fn cells<G: Geometry>(&self) -> Cells<G> {
        Cells::from_iter(self.corners)
    }

    fn pattern<G: Geometry>(&self, grid: &PencilGrid<G>) -> DeadlyPattern<G> {
        DeadlyPattern::new(grid, CandidateSet::of(self.cells(), self.pair))
    }
}

fn find<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    let mut found = Vec::new();
    for rectangle in Rectangle::all(grid) {
        let (pair, deadly) = (rectangle.pair, rectangle.pattern(grid));
        for kind in deadly.types(grid, |house| grid.vacancies(house)) {
            let is_apart = grid.layout.houses_holding(deadly.roof).next().is_none();
            let is_type_5 = is_apart && matches!(kind, DeadlyType::OneDigit(_));
            found.push(UniqueLoop { pair, deadly, kind, is_type_5 });
        }
    }
    found.sort_by_key(|found| found.kind.number());
    report_easiest_first(grid, &found, sink)
}

/// A rectangle outside which `digit` has no place in two of its `lines`.
struct Confined {
    rectangle: Rectangle,
    digit: Digit,
    lines: [HouseId; 2],
    is_type_6: bool,
}

fn find_hidden<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    let mut found = Vec::new();
    for rectangle in Rectangle::all(grid) {
        let [row, column, far_row, far_column] = rectangle.lines;
        let has_twin = grid.digits(rectangle.corners[3]) == rectangle.pair;
        let choices =
            [([far_row, far_column], false), ([row, far_row], true), ([column, far_column], true)];
        let choices = &choices[..if has_twin { 3 } else { 1 }];
        for digit in rectangle.pair.iter() {
            let keeps_in = |line| (grid.places_in(line, digit) - rectangle.cells()).is_empty();
            let confined = choices.iter().filter(|(lines, _)| lines.iter().copied().all(keeps_in));
            found.extend(confined.map(|&(lines, is_type_6)| Confined {
                rectangle,
                digit,
                lines,
                is_type_6,
            }));
        }
    }
    report_easiest_first(grid, &found, sink)
}

impl<G: Geometry> Deduction<G> for Confined {
    fn grade(&self) -> Rated {
        if self.is_type_6 { TYPE_6 } else { HIDDEN }
    }

    fn effect(&self, _: &PencilGrid<G>) -> Effect<G> {
        let Rectangle { corners: [_, b, c, opposite], pair, .. } = self.rectangle;
        Effect::Remove(match self.is_type_6 {
            true => CandidateSet::of(Cells::from_iter([b, c]), self.digit),
            false => CandidateSet::of(opposite.into(), pair - self.digit.into()),
        })
    }

    fn basis(&self, grid: &PencilGrid<G>) -> CandidateSet<G> {
        let Rectangle { corners: [first, .., opposite], pair, .. } = self.rectangle;
        let floor = Cells::from_iter([first, if self.is_type_6 { opposite } else { first }]);
        let [a, b] = self.lines.map(|line| grid.layout.in_house(line, self.digit));
        a | b | CandidateSet::in_cells(floor) | CandidateSet::of(self.rectangle.cells(), pair)
    }

    fn reason(&self, _: &PencilGrid<G>, words: &Words) -> String {
        let Rectangle { corners: [first, b, c, opposite], pair, .. } = self.rectangle;
        let (digit, other) = (words.digit(self.digit), words.digits(pair - self.digit.into()));
        let sides = Cells::<G>::from_iter([b, c]);
        let outcome = if self.is_type_6 {
            let floor = words.cells(Cells::<G>::from_iter([first, opposite]));
            format!("if {} were {digit}, both would be, and {floor}", words.any_cell(sides))
        } else {
            let (opposite, sides) = (words.cell(opposite), words.cells(sides));
            let first = words.cell(first);
            format!("if {opposite} were {other}, {sides} would be {digit}, and {first}")
        };
        format!(
            "{}. In {} and {}, {digit} has no place outside those cells. So {outcome} would be \
             {other}, which is just that pattern",
            second_solution(self.rectangle.cells::<G>(), pair, words),
            words.house(self.lines[0]),
            words.house(self.lines[1]),
        )
    }

    fn argument(&self, grid: &PencilGrid<G>, _: &Words) -> Argument {
        self.rectangle.pattern(grid).argument(grid)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn a_corner_may_have_lost_a_digit() {
        assert_fires(
            &Rung::UNIQUE_RECTANGLE,
            "r1c1 has 12, r1c2 has 12, r5c1 has 12, r5c2 has 134",
            "4.5 Unique Rectangle Type 1. r5c2 cannot be 1: if r1c1, r1c2, r5c1 and r5c2 were all \
             1 or 2, swapping those digits would give a second solution. Only r5c2 can prevent \
             that.",
        );
        assert_quiet(
            &Rung::UNIQUE_RECTANGLE,
            "r1c1 has 12, r1c4 has 12, r5c1 has 12, r5c4 has 134",
        );
    }

    #[test]
    fn type_5() {
        assert_fires(
            &Rung::UNIQUE_RECTANGLE,
            "r1c1 has 12, r2c5 has 12, r1c5 has 123, r2c1 has 123",
            "4.6 Unique Rectangle Type 5. r1c2, r1c3, r2c4 and r2c6 cannot be 3: if r1c1, r1c5, \
             r2c1 and r2c5 were all 1 or 2, swapping those digits would give a second solution. \
             So r1c5 or r2c1 is 3, and no cell that sees both can be.",
        );
        assert_quiet(
            &Rung::UNIQUE_RECTANGLE,
            "r1c1 has 12, r2c5 has 12, r1c5 has 123, r2c1 has 124",
        );
    }

    #[test]
    fn type_6() {
        assert_fires(
            &Rung::HIDDEN_RECTANGLE,
            "r1c1 has 12, r2c5 has 12, 1 in row 1 at 15, 1 in row 2 at 15",
            "4.7 Unique Rectangle Type 6. r1c5 and r2c1 cannot be 1: if r1c1, r1c5, r2c1 and r2c5 \
             were all 1 or 2, swapping those digits would give a second solution. In row 1 and \
             row 2, 1 has no place outside those cells. So if r1c5 or r2c1 were 1, both would be, \
             and r1c1 and r2c5 would be 2, which is just that pattern.",
        );
        assert_quiet(
            &Rung::HIDDEN_RECTANGLE,
            "r1c1 has 12, r2c5 has 12, 1 in row 1 at 15, 1 in row 2 at 159",
        );
    }

    #[test]
    fn hidden() {
        assert_fires(
            &Rung::HIDDEN_RECTANGLE,
            "r1c1 has 12, 1 in row 2 at 15, 1 in column 5 at 12",
            "4.8 Hidden Rectangle. r2c5 cannot be 2: if r1c1, r1c5, r2c1 and r2c5 were all 1 or \
             2, swapping those digits would give a second solution. In row 2 and column 5, 1 has \
             no place outside those cells. So if r2c5 were 2, r1c5 and r2c1 would be 1, and r1c1 \
             would be 2, which is just that pattern.",
        );
        assert_quiet(
            &Rung::HIDDEN_RECTANGLE,
            "r1c1 has 12, 1 in row 2 at 15, 1 in column 5 at 129",
        );
    }
}
