//! The machinery under the chain techniques.
//!
//! A chain alternates two inferences: a true candidate makes its rivals false, and a false one can
//! leave another as the last of its [`Group`], and so true.
//!
//! - [`Web`] has the links of the board as it stands. Its `Reach` follows them from all candidates at
//!   once and finds the shortest strings of [`Link`]s, for plain chains and cycles.
//! - A `Trial` follows one assumption as far as its [`Rules`] allow. [`forcing`] runs one for every
//!   candidate and looks for contradictions, and for what all cases of a split agree on.

pub(super) mod forcing;
mod narration;
mod trial;
mod web;

pub(super) use narration::narrate_links;
pub(super) use trial::Rules;
pub(super) use web::{Link, Links, Web};

use super::board::Board;
use super::candidate::{Candidate, CandidateSet};
use super::geometry::{ones, slots};
use crate::grid::{Cell, Digit, House};

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    Cell(Cell),
    House(House, Digit),
}

impl Group {
    fn members(self, board: &Board) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let bits = match self {
            Self::Cell(cell) => board.digits(cell).bits() as u16,
            Self::House(house, digit) => board.slots(house)[digit.index()],
        };
        ones(bits).map(move |i| match self {
            Self::Cell(cell) => Candidate::new(cell, Digit::from_index(i)),
            Self::House(house, digit) => Candidate::new(slots(house)[i], digit),
        })
    }

    /// The members that the group has on an empty grid.
    pub fn span(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::in_cells(cell.into()),
            Self::House(house, digit) => CandidateSet::in_house(house, digit),
        }
    }
}

/// The candidates of a board, numbered without gaps so that tables of them stay small.
struct Numbering {
    candidates: Vec<Candidate>,
    numbers: [[u16; 9]; 81],
}

impl Numbering {
    fn new(board: &Board) -> Self {
        let mut numbering = Self { candidates: Vec::with_capacity(256), numbers: [[0; 9]; 81] };
        for cell in board.empty() {
            for digit in board.digits(cell).iter() {
                numbering.numbers[cell.index()][digit.index()] = numbering.candidates.len() as u16;
                numbering.candidates.push(Candidate::new(cell, digit));
            }
        }
        numbering
    }

    fn of(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.cell.index()][candidate.digit.index()].into()
    }
}

/// The tenths that the scale adds to a proof for its number of nodes: one for each of 4, 6, 8, 12,
/// 16, 24 and so on that the nodes between its two ends exceed.
pub(super) fn length_bonus(nodes: usize) -> u8 {
    let marks = (1..).flat_map(|doubling| [2 << doubling, 3 << doubling]);
    marks.take_while(|mark| mark + 2 < nodes).count() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_grows_by_the_marks_of_the_scale() {
        let nodes = [4, 6, 7, 8, 9, 14, 15, 26, 27, 98, 99, 258];
        assert_eq!(nodes.map(length_bonus), [0, 0, 1, 1, 2, 3, 4, 5, 6, 9, 10, 12]);
    }
}
