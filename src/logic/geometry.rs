//! The 9x9 grid as tables and bit sets.
//!
//! A house's nine cells are its *slots*, counted in reading order. A set of slots is nine bits of a
//! `u16`, just as a set of digits is, so that one search serves for both.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::{Cell, Digit, House, Shape};

/// The houses in the order in which the scale scans them: boxes, columns, rows.
pub(super) const HOUSES: [House; 27] = {
    let mut houses = [House::Box(0); 27];
    let mut i = 0;
    while i < 9 {
        houses[i] = House::Box(i as u8);
        houses[i + 9] = House::Column(i as u8);
        houses[i + 18] = House::Row(i as u8);
        i += 1;
    }
    houses
};

/// Where a house stands in [`HOUSES`].
pub(super) const fn house_index(house: House) -> usize {
    match house {
        House::Box(i) => i as usize,
        House::Column(i) => 9 + i as usize,
        House::Row(i) => 18 + i as usize,
        _ => unreachable!(),
    }
}

/// Where a cell sits in one of its houses.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub house: House,
    /// The bit of the cell's slot.
    pub slot: u16,
}

struct Tables {
    seats: [[Seat; 3]; 81],
    slots: [[Cell; 9]; 27],
    members: [Cells; 27],
    peers: [Cells; 81],
}

static TABLES: Tables = {
    let mut tables = Tables {
        seats: [[Seat { house: House::Box(0), slot: 0 }; 3]; 81],
        slots: [[Cell::new(0); 9]; 27],
        members: [Cells::EMPTY; 27],
        peers: [Cells::EMPTY; 81],
    };
    let mut i = 0;
    while i < 81 * 3 {
        let (cell, kind) = (i / 3, i % 3);
        let house = Shape::CLASSIC.houses_of(Cell::new(cell))[kind];
        let members = &mut tables.members[house_index(house)].0;
        let slot = members.count_ones() as usize;
        *members |= 1 << cell;
        tables.seats[cell][kind] = Seat { house, slot: 1 << slot };
        tables.slots[house_index(house)][slot] = Cell::new(cell);
        i += 1;
    }
    while i > 0 {
        i -= 1;
        let (cell, kind) = (i / 3, i % 3);
        let members = tables.members[house_index(tables.seats[cell][kind].house)];
        tables.peers[cell].0 |= members.0 & !(1 << cell);
    }
    tables
};

/// The cell's seat in its box, its row and its column.
pub(super) fn seats(cell: Cell) -> &'static [Seat; 3] {
    &TABLES.seats[cell.index()]
}

/// The cells of a house, by slot.
pub(super) fn slots(house: House) -> &'static [Cell; 9] {
    &TABLES.slots[house_index(house)]
}

/// The 20 cells that share a house with this one.
pub(super) fn peers(cell: Cell) -> Cells {
    TABLES.peers[cell.index()]
}

/// The houses that hold both cells.
pub(super) fn shared_houses(a: Cell, b: Cell) -> impl Iterator<Item = House> {
    seats(a).iter().map(|seat| seat.house).filter(move |&house| Cells::of(house).contains(b))
}

pub(super) fn digits() -> impl Iterator<Item = Digit> + Clone {
    (0..9).map(Digit::from_index)
}

/// The positions of the set bits, ascending.
pub(super) fn ones(mut bits: u16) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// How many of nine bits are set. Baseline x86-64 has no instruction for it.
pub(super) fn count(bits: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut i = 1;
        while i < 512 {
            counts[i] = i.count_ones() as u8;
            i += 1;
        }
        counts
    };
    COUNTS[usize::from(bits) % 512].into()
}

/// A set of cells, one bit each. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells(u128);

impl Cells {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << 81) - 1);

    pub fn of(house: House) -> Self {
        TABLES.members[house_index(house)]
    }

    /// The cells in these slots of a house.
    pub fn in_slots(house: House, bits: u16) -> Self {
        ones(bits).map(|slot| slots(house)[slot]).collect()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has two cells or more.
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell::new(self.0.trailing_zeros() as usize))
    }

    /// The set's cell, if it has exactly one.
    pub fn single(self) -> Option<Cell> {
        if self.has_several() { None } else { self.first() }
    }

    /// Those that come after `cell` in reading order.
    pub fn after(self, cell: Cell) -> Self {
        Self(self.0 & u128::MAX << 1 << cell.index())
    }

    /// The cells that see every cell of the set.
    pub fn common_peers(self) -> Self {
        self.into_iter().fold(Self::ALL, |common, cell| common & peers(cell))
    }
}

/// The cells of a [`Cells`] that are still to come.
#[derive(Clone)]
pub(super) struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    fn into_iter(self) -> CellsIter {
        CellsIter(self)
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        // Looking it up is quicker than shifting 128 bits.
        static BITS: [Cells; 81] = {
            let mut bits = [Cells::EMPTY; 81];
            let mut i = 0;
            while i < 81 {
                bits[i] = Cells(1 << i);
                i += 1;
            }
            bits
        };
        BITS[cell.index()]
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
