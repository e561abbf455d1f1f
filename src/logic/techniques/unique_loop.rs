//! Unique rectangles and loops: cells that could all hold the same two digits, two to every house
//! that they touch, so that the digits could be swapped.

use super::deadly::{Deadly, Escape};
use super::{Technique, subsets};
use crate::grid::{Cell, DigitSet, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, HOUSES, count, house_index, ones, seats};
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
        let house = HOUSES.into_iter().find(|&house| house_index(house) == index);
        let missing = (ring.houses[0] >> index & 1) as usize;
        for partner in (house.map_or(Cells::EMPTY, Cells::of) & self.open) - ring.cells {
            self.extend(ring, partner, missing);
        }
    }

    fn record(&mut self, cells: Cells) {
        let (board, pair) = (self.board, self.pair);
        let deadly = Deadly::new(board, CandidateSet::new(cells, pair));
        let room = |house| count(board.vacant(house));
        let mut escapes = deadly.escapes(board, |house| room(house) / 2);
        for house in deadly.houses().filter(|_| deadly.extras.len() > 1 && deadly.roof.len() == 2) {
            // The roof counts as one cell, so one of its two slots is left out.
            let slots = board.slots(house);
            let places = ones(pair.bits()).fold(0, |places, digit| places | slots[digit]);
            let second =
                |&slot: &usize| Cells::in_slots(house, 1 << slot) & deadly.roof != Cells::EMPTY;
            let places = ones(places).find(second).map_or(places, |slot| places & !(1 << slot));
            let barred = (pair | deadly.extras).bits();
            let options = std::array::from_fn(|i| if barred >> i & 1 == 1 { 0 } else { slots[i] });
            for size in deadly.extras.len()..room(house).div_ceil(2) {
                let _ = subsets::each_completion(&options, size, size - 2, places, |digits, at| {
                    let cells = Cells::in_slots(house, at) - deadly.roof;
                    escapes.push(Escape::HiddenSet(
                        house,
                        cells,
                        pair | DigitSet::from_bits(digits),
                    ));
                    GO_ON
                });
            }
        }
        self.found.extend(escapes.into_iter().map(|escape| UniqueLoop { pair, deadly, escape }));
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
