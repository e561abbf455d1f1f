//! Unique rectangles and loops: cells that could all hold the same two digits, two to every house
//! that they touch, so that the digits could be swapped.

use super::deadly::{Deadly, Escape};
use super::{Technique, subsets};
use crate::grid::{Cell, DigitSet, House, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, HOUSES, count, house_index, ones, seats, slots};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;
use crate::logic::wording::any_digit;

pub(super) const UNIQUE_LOOP: Technique = Technique::from_floor(45, find).assuming_unique();

const RECTANGLES: [&str; 4] = [
    "Unique Rectangle Type 1",
    "Unique Rectangle Type 2",
    "Unique Rectangle Type 3",
    "Unique Rectangle Type 4",
];
const LOOPS: [&str; 4] =
    ["Unique Loop Type 1", "Unique Loop Type 2", "Unique Loop Type 3", "Unique Loop Type 4"];

struct UniqueLoop {
    pair: DigitSet,
    deadly: Deadly,
    escape: Escape,
}

fn find(board: &Board, path: &mut Path) -> Flow {
    let mut found = Vec::new();
    let mut done = Cells::EMPTY;
    for start in board.cells_with(2..=2) {
        let pair = board.digits(start);
        let holders = pair.iter().fold(Cells::ALL, |cells, digit| cells & board.places(digit));
        // A ring through an earlier cell with just this pair has been found from there.
        let fresh = |&cell: &Cell| !done.contains(cell) || board.digits(cell) != pair;
        let mut search = Search {
            board,
            pair,
            open: holders.into_iter().filter(fresh).collect(),
            found: &mut found,
        };
        search.extend(Ring::default(), start, 0);
        done |= start.into();
    }
    found.sort_by_key(|found| found.escape.kind());
    path.take_easiest(board, found)
}

/// Part of a ring. Its cells are of two colours, for the two digits.
#[derive(Clone, Copy, Default)]
struct Ring {
    cells: Cells,
    /// The houses that have a cell of each colour, one bit each.
    houses: [u32; 2],
    roof_cells: usize,
    extras: DigitSet,
}

struct Search<'a> {
    board: &'a Board,
    pair: DigitSet,
    open: Cells,
    found: &'a mut Vec<UniqueLoop>,
}

impl Search<'_> {
    /// Adds a cell, and then a partner in some house that still has only one colour.
    fn extend(&mut self, mut ring: Ring, cell: Cell, colour: usize) {
        let houses = seats(cell).iter().fold(0, |bits, seat| bits | 1 << house_index(seat.house));
        let extras = self.board.digits(cell) - self.pair;
        ring.roof_cells += usize::from(!extras.is_empty());
        ring.extras = ring.extras | extras;
        let has_a_type = ring.roof_cells <= 2 || ring.extras.single().is_some();
        if ring.houses[colour] & houses != 0 || !has_a_type {
            return;
        }
        ring.cells |= cell.into();
        ring.houses[colour] |= houses;
        let lopsided = ring.houses[0] ^ ring.houses[1];
        if lopsided == 0 {
            return self.record(ring.cells);
        }
        let index = lopsided.trailing_zeros() as usize;
        let missing = (ring.houses[0] >> index & 1) as usize;
        for partner in (Cells::of(HOUSES[index]) & self.open) - ring.cells {
            self.extend(ring, partner, missing);
        }
    }

    fn record(&mut self, cells: Cells) {
        let (board, pair) = (self.board, self.pair);
        let deadly = Deadly::new(board, CandidateSet::new(cells, pair));
        let mut escapes = deadly.escapes(board, |house| count(board.vacant(house)) / 2);
        // Extras of several digits mean a roof of one cell or two.
        if deadly.extras.len() > 1 && deadly.roof.has_several() {
            deadly.houses().for_each(|house| self.add_hidden_sets(&deadly, house, &mut escapes));
        }
        self.found.extend(escapes.into_iter().map(|escape| UniqueLoop { pair, deadly, escape }));
    }

    /// Finds the hidden sets that the pair makes with digits other than the extras.
    fn add_hidden_sets(&self, deadly: &Deadly, house: House, escapes: &mut Vec<Escape>) {
        let places = self.board.slots(house);
        let barred = (self.pair | deadly.extras).bits() as u16;
        let options = std::array::from_fn(|i| if barred >> i & 1 == 1 { 0 } else { places[i] });
        let of_pair = self.pair.iter().fold(0, |all, digit| all | places[digit.index()]);
        // The roof counts as one cell, so one of its two slots is left out.
        let spare = ones(of_pair).find(|&slot| deadly.roof.contains(slots(house)[slot]));
        let taken = spare.map_or(of_pair, |slot| of_pair & !(1 << slot));
        for size in deadly.extras.len()..count(self.board.vacant(house)).div_ceil(2) {
            let _ = subsets::each_completion(&options, size, size - 2, taken, |digits, at| {
                let cells = Cells::in_slots(house, at) - deadly.roof;
                let digits = self.pair | DigitSet::from_bits(digits.into());
                escapes.push(Escape::HiddenSet(house, cells, digits));
                GO_ON
            });
        }
    }
}

impl Deduction for UniqueLoop {
    fn grade(&self) -> Rated {
        let (names, value) = match self.deadly.core.cells().len() {
            4 => (RECTANGLES, 45),
            6 => (LOOPS, 46),
            8 => (LOOPS, 47),
            _ => (LOOPS, 50),
        };
        Rated::new(names[self.escape.kind() - 1], value + self.escape.bonus())
    }

    fn effect(&self) -> Effect {
        self.deadly.effect(self.escape)
    }

    fn basis(&self) -> CandidateSet {
        self.deadly.basis(self.escape)
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        format!(
            "if {} were all {}, swapping those digits would give a second solution. {}",
            naming.cells(self.deadly.core.cells()),
            any_digit(self.pair),
            self.deadly.upshot(self.escape, naming),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn type_1_needs_two_boxes() {
        assert_fires(
            &UNIQUE_LOOP,
            "r1c1 has 12, r1c2 has 12, r5c1 has 12",
            "4.5 Unique Rectangle Type 1. r5c2 cannot be 1 or 2: if r1c1, r1c2, r5c1 and r5c2 \
             were all 1 or 2, swapping those digits would give a second solution. Only r5c2 can \
             prevent that.",
        );
        assert_quiet(&UNIQUE_LOOP, "r1c1 has 12, r1c4 has 12, r5c1 has 12");
    }

    #[test]
    fn type_2() {
        assert_fires(
            &UNIQUE_LOOP,
            "r1c1 has 12, r2c1 has 12, r1c5 has 123, r2c5 has 123, 3 in box 2 at 125, 3 in \
             column 5 at 129",
            "4.5 Unique Rectangle Type 2. r1c4 and r9c5 cannot be 3: if r1c1, r1c5, r2c1 and \
             r2c5 were all 1 or 2, swapping those digits would give a second solution. So r1c5 \
             or r2c5 is 3, and no cell that sees both can be.",
        );
        assert_quiet(&UNIQUE_LOOP, "r1c1 has 12, r2c1 has 12, r1c5 has 123, r2c5 has 124");
    }

    #[test]
    fn type_3_with_a_naked_set() {
        assert_fires(
            &UNIQUE_LOOP,
            "r1c1 has 12, r2c1 has 12, r1c5 has 123, r2c5 has 124, r9c5 has 34",
            "4.6 Unique Rectangle Type 3. r3c5, r4c5, r5c5, r6c5, r7c5 and r8c5 cannot be 3 or \
             4: if r1c1, r1c5, r2c1 and r2c5 were all 1 or 2, swapping those digits would give a \
             second solution. So r1c5 or r2c5 is 3 or 4. Together with r9c5, that uses up 3 and \
             4 in column 5.",
        );
        assert_quiet(
            &UNIQUE_LOOP,
            "r1c1 has 12, r2c1 has 12, r1c5 has 123, r2c5 has 124, r9c5 has 35",
        );
    }

    #[test]
    fn type_3_with_a_hidden_set() {
        assert_fires(
            &UNIQUE_LOOP,
            "r1c1 has 12, r2c1 has 12, r1c5 has 123, r2c5 has 124, 12 in column 5 at 129",
            "4.6 Unique Rectangle Type 3. r9c5 cannot be 3, 4, 5, 6, 7, 8 or 9: if r1c1, r1c5, \
             r2c1 and r2c5 were all 1 or 2, swapping those digits would give a second solution. \
             So at most one of r1c5 and r2c5 is 1 or 2, and column 5 needs r9c5 for the rest of \
             those digits.",
        );
        assert_quiet(
            &UNIQUE_LOOP,
            "r1c1 has 12, r2c1 has 12, r1c5 has 123, r2c5 has 124, 12 in column 5 at 1289",
        );
    }

    #[test]
    fn type_4() {
        assert_fires(
            &UNIQUE_LOOP,
            "r1c1 has 12, r2c1 has 12, 1 in column 5 at 12",
            "4.5 Unique Rectangle Type 4. r1c5 and r2c5 cannot be 2: if r1c1, r1c5, r2c1 and \
             r2c5 were all 1 or 2, swapping those digits would give a second solution. Only r1c5 \
             or r2c5 can prevent that. One of them is the 1 of column 5, so the other must do \
             so.",
        );
        assert_quiet(&UNIQUE_LOOP, "r1c1 has 12, r2c1 has 12, 1 in column 5 at 123");
    }

    #[test]
    fn a_loop_of_six() {
        assert_fires(
            &UNIQUE_LOOP,
            "r1c3 has 34, r4c1 has 56, r7c2 has 78, r1c1 has 12, r1c2 has 12, r4c2 has 12, r4c3 \
             has 12, r7c3 has 12",
            "4.6 Unique Loop Type 1. r7c1 cannot be 1 or 2: if r1c1, r1c2, r4c2, r4c3, r7c1 and \
             r7c3 were all 1 or 2, swapping those digits would give a second solution. Only r7c1 \
             can prevent that.",
        );
        assert_quiet(
            &UNIQUE_LOOP,
            "r1c3 has 34, r4c1 has 56, r7c2 has 78, r1c1 has 12, r1c2 has 12, r4c2 has 12, r4c3 \
             has 12, r7c3 has 13",
        );
    }
}
