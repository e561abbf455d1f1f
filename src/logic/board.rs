//! A puzzle part-way through: its digits and its pencil marks.

use std::ops::RangeInclusive;

use super::candidate::{Candidate, CandidateSet};
use super::geometry::{Cells, count, digits, house_index, peers, seats};
use crate::grid::{Cell, Digit, DigitSet, Grid, House, Shape};

/// The candidates are kept three times over, by cell, by digit and by house, because each technique
/// looks at them from its own side.
#[derive(Clone)]
pub(super) struct Board {
    values: [u8; 81],
    empty: Cells,
    /// The empty slots of each house.
    vacant: [u16; 27],
    by_cell: [DigitSet; 81],
    by_digit: CandidateSet,
    /// For each house and digit, the slots in which it may stand.
    by_house: [[u16; 9]; 27],
}

impl Board {
    /// The grid with every candidate that its digits leave open.
    pub fn new(grid: &Grid) -> Self {
        let mut board = Self {
            values: [0; 81],
            empty: Cells::ALL,
            vacant: [0; 27],
            by_cell: [DigitSet::EMPTY; 81],
            by_digit: CandidateSet::EMPTY,
            by_house: [[0; 9]; 27],
        };
        board.values.copy_from_slice(grid.values());
        let mut barred = CandidateSet::EMPTY;
        for (cell, digit) in grid.filled() {
            board.empty = board.empty - cell.into();
            barred[digit] |= peers(cell);
        }
        board.by_digit = CandidateSet::in_cells(board.empty) - barred;
        for seat in board.empty.into_iter().flat_map(seats) {
            board.vacant[house_index(seat.house)] |= seat.slot;
        }
        for digit in digits() {
            for cell in board.by_digit[digit] {
                board.by_cell[cell.index()].insert(digit);
                for seat in seats(cell) {
                    board.by_house[house_index(seat.house)][digit.index()] |= seat.slot;
                }
            }
        }
        board
    }

    pub fn grid(&self) -> Grid {
        Grid::from_values(Shape::CLASSIC, &self.values)
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    /// The empty slots of a house.
    pub fn vacant(&self, house: House) -> u16 {
        self.vacant[house_index(house)]
    }

    pub fn candidates(&self) -> &CandidateSet {
        &self.by_digit
    }

    /// The candidates that reasoning has removed, though no placed digit rules them out.
    pub fn eliminated(&self) -> CandidateSet {
        Self::new(&self.grid()).by_digit - self.by_digit
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.digits(candidate.cell).contains(candidate.digit)
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The cells in which a digit may stand.
    pub fn places(&self, digit: Digit) -> Cells {
        self.by_digit[digit]
    }

    /// For each digit, the slots of a house in which it may stand.
    pub fn slots(&self, house: House) -> &[u16; 9] {
        &self.by_house[house_index(house)]
    }

    /// The empty cells that have so many candidates.
    pub fn cells_with(&self, candidates: RangeInclusive<usize>) -> Cells {
        let fits = |&cell: &Cell| candidates.contains(&count(self.digits(cell).bits() as u16));
        self.empty.into_iter().filter(fits).collect()
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()] = self.digits(cell) - digit.into();
        self.by_digit[digit] = self.by_digit[digit] - cell.into();
        for seat in seats(cell) {
            self.by_house[house_index(seat.house)][digit.index()] &= !seat.slot;
        }
    }

    /// Fills a cell, and strikes the digit from its peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.values[cell.index()] = digit.get();
        self.empty = self.empty - cell.into();
        for seat in seats(cell) {
            self.vacant[house_index(seat.house)] &= !seat.slot;
        }
        for other in self.digits(cell).iter() {
            self.remove(Candidate::new(cell, other));
        }
        for peer in self.places(digit) & peers(cell) {
            self.remove(Candidate::new(peer, digit));
        }
    }
}
