//! Working out the lists of cells that a shape and a variant stand for.

use std::sync::OnceLock;

use super::{Group, Unit, Variant, Within};
use crate::grid::{Cell, House, Shape};

/// The moves that lead down the grid. With their opposites they are all eight.
const KNIGHT_MOVES: [(usize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
/// A king's other moves stay in a row or a column.
const KING_MOVES: [(usize, isize); 2] = [(1, -1), (1, 1)];

/// A samurai's shared cell has a box, and a row, a column, two diagonals and a window in each grid.
const MAX_UNITS_OF_CELL: usize = 11;

/// Which units hold one cell.
#[derive(Clone, Copy, Default)]
pub(crate) struct UnitIndexes {
    count: u8,
    indexes: [u8; MAX_UNITS_OF_CELL],
}

impl UnitIndexes {
    #[inline]
    pub(crate) fn get(&self) -> &[u8] {
        &self.indexes[..usize::from(self.count)]
    }
}

/// A list of variants makes these for each puzzle, so what a search can do without is made only
/// when it is asked for.
pub(super) struct Tables {
    shape: Shape,
    pub variant: Variant,
    pub cells: Vec<Cell>,
    pub units: Vec<Unit>,
    pub units_of: Vec<UnitIndexes>,
    groups: OnceLock<Vec<Group>>,
    peers: OnceLock<Vec<Vec<Cell>>>,
}

impl Tables {
    pub fn new(shape: Shape, variant: Variant) -> Self {
        let units = units(shape, &variant);
        let mut units_of = vec![UnitIndexes::default(); shape.cell_count()];
        for (index, unit) in (0..).zip(&units) {
            for cell in &unit.cells {
                let UnitIndexes { count, indexes } = &mut units_of[cell.index()];
                indexes[usize::from(*count)] = index;
                *count += 1;
            }
        }
        let cells = shape.cells().filter(|cell| units_of[cell.index()].count > 0).collect();
        let (groups, peers) = Default::default();
        Self { shape, variant, cells, units, units_of, groups, peers }
    }

    pub fn groups(&self) -> &[Group] {
        self.groups.get_or_init(|| groups(self.shape, &self.variant))
    }

    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers.get_or_init(|| self.all_peers())[cell.index()]
    }

    fn all_peers(&self) -> Vec<Vec<Cell>> {
        let mut peers = vec![Vec::new(); self.shape.cell_count()];
        let groups = self.groups().iter().map(|it| &it.cells);
        for cells in self.units.iter().map(|it| &it.cells).chain(groups) {
            for cell in cells {
                peers[cell.index()].extend(cells.iter().filter(|&other| other != cell));
            }
        }
        for peers in &mut peers {
            peers.sort_unstable();
            peers.dedup();
        }
        peers
    }
}

/// The cells of a rectangle, in reading order.
fn block(shape: Shape, (top, left): (usize, usize), rows: usize, columns: usize) -> Box<[Cell]> {
    let mut cells = Vec::with_capacity(rows * columns);
    for row in top..top + rows {
        cells.extend((left..left + columns).map(|column| shape.cell(row, column)));
    }
    cells.into()
}

fn units(shape: Shape, variant: &Variant) -> Vec<Unit> {
    let (side, height, width) = (shape.digit_count(), shape.box_rows(), shape.box_columns());
    let mut units = Vec::new();
    let mut add = |house, cells| units.push(Unit { house, cells });
    match &variant.regions {
        Some(regions) => {
            let mut members: Vec<(u8, Vec<Cell>)> = Vec::new();
            for (cell, &region) in shape.cells().zip(regions) {
                match members.iter_mut().find(|(known, _)| *known == region) {
                    Some((_, cells)) => cells.push(cell),
                    None => members.push((region, vec![cell])),
                }
            }
            members.into_iter().for_each(|(_, cells)| add(House::Region(cells[0]), cells.into()));
        }
        None => {
            let across = shape.size() / width;
            for index in 0..across * (shape.size() / height) {
                let corner = (index / across * height, index % across * width);
                if shape.has(shape.cell(corner.0, corner.1)) {
                    add(House::Box(index as u8), block(shape, corner, height, width));
                }
            }
        }
    }
    let lines = || shape.grid_corners().iter().flat_map(|&at| (0..side).map(move |i| (at, i)));
    for (index, ((top, left), i)) in (0..).zip(lines()) {
        add(House::Row(index), block(shape, (top + i, left), 1, side));
    }
    for (index, ((top, left), i)) in (0..).zip(lines()) {
        add(House::Column(index), block(shape, (top, left + i), side, 1));
    }
    for (index, &(top, left)) in (0..).step_by(2).zip(shape.grid_corners()) {
        if variant.diagonal {
            let falling = (0..side).map(|i| shape.cell(top + i, left + i));
            let rising = (0..side).map(|i| shape.cell(top + i, left + side - 1 - i));
            add(House::Diagonal(index), falling.collect());
            add(House::Diagonal(index + 1), rising.collect());
        }
        if variant.windoku {
            // Windows have a line of cells between them and all round them.
            let starts = |length| (1..side - length).step_by(length + 1);
            for (row, column) in starts(height).flat_map(|r| starts(width).map(move |c| (r, c))) {
                let cells = block(shape, (top + row, left + column), height, width);
                add(House::Window(cells[0]), cells);
            }
        }
    }
    units
}

fn groups(shape: Shape, variant: &Variant) -> Vec<Group> {
    let cages = variant.cages.iter();
    let mut groups: Vec<_> =
        cages.map(|cage| Group { within: Within::Cage, cells: cage.cells[..].into() }).collect();
    let pieces = [
        (variant.anti_knight, Within::KnightMove, &KNIGHT_MOVES[..]),
        (variant.anti_king, Within::KingMove, &KING_MOVES[..]),
    ];
    for (_, within, moves) in pieces.into_iter().filter(|(holds, ..)| *holds) {
        for from in shape.cells().filter(|&cell| shape.has(cell)) {
            let target = |&(down, across): &(usize, isize)| {
                let row = shape.row_of(from) + down;
                let column = shape.column_of(from).checked_add_signed(across)?;
                (row.max(column) < shape.size()).then(|| shape.cell(row, column))
            };
            let targets = moves.iter().filter_map(target).filter(|&to| shape.has(to));
            groups.extend(targets.map(|to| Group { within, cells: [from, to].into() }));
        }
    }
    groups
}
