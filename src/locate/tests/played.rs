//! Games laid out on sheets, with a look for each kind of cell.

use rust_xlsxwriter::Color;

use super::*;
use crate::grid::{Cell, Digit};

/// A puzzle and what a player has entered.
#[derive(Clone)]
pub(super) struct Game {
    pub givens: Grid,
    pub filled: Grid,
    pub wrong: Vec<Cell>,
}

/// What a cell of a game holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Given,
    Entry,
    Empty,
}

impl Game {
    /// `givens` with so many `entries` at random, of which `wrong` are any other digit.
    pub fn new(givens: &Grid, entries: usize, wrong: usize, random: &mut Pcg64) -> Self {
        let (answer, size) = (solution(givens), givens.shape().size() as u8);
        let mut open: Vec<_> =
            givens.shape().cells().filter(|&it| givens.get(it).is_none()).collect();
        open.shuffle(random);
        let mut filled = givens.clone();
        for (index, &cell) in open.iter().take(entries).enumerate() {
            let shift = if index < wrong { rand::RngExt::random_range(random, 1..size) } else { 0 };
            filled.set(cell, Digit::new((answer.values()[cell.index()] - 1 + shift) % size + 1));
        }
        open.truncate(wrong.min(entries));
        open.sort();
        Self { givens: givens.clone(), filled, wrong: open }
    }

    pub fn role(&self, cell: Cell) -> Role {
        match (self.givens.get(cell), self.filled.get(cell)) {
            (Some(_), _) => Role::Given,
            (_, Some(_)) => Role::Entry,
            _ => Role::Empty,
        }
    }
}

impl Page {
    /// Lays `game` out from `corner`, with the format that `look` gives each cell.
    pub(super) fn game(
        &mut self,
        corner: &str,
        game: &Game,
        mut look: impl FnMut(Cell, Role) -> Format,
    ) -> &mut Self {
        let (corner, shape) = (address(corner), game.filled.shape());
        for cell in shape.cells() {
            let (row, column) = (shape.row_of(cell) as u32, shape.column_of(cell) as u32);
            let text = game.filled.get(cell).map(|it| it.get().to_string()).unwrap_or_default();
            let at = Address::new(corner.row + row, corner.column + column);
            self.write(at, &text, &look(cell, game.role(cell)));
        }
        self
    }
}

pub(super) fn coloured(colour: u32) -> Format {
    Format::new().set_font_color(Color::RGB(colour))
}

/// Bold givens, and plain entries.
pub(super) fn bold(_: Cell, role: Role) -> Format {
    if role == Role::Given { Format::new().set_bold() } else { Format::new() }
}

pub(super) fn alike(_: Cell, _: Role) -> Format {
    Format::new()
}
