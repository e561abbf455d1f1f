//! The library's grids, puzzles and steps as messages.

use sheetdoku::{Cell, Digit, DigitSet, Puzzle, Report, Shape};

use crate::messages::{Board, BoardCell, Content, Game, Position, Step};

pub fn indexes(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

pub fn value(digit: Option<Digit>) -> u8 {
    digit.map_or(0, Digit::get)
}

pub fn values(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(Digit::get).collect()
}

/// The shape in the form that it is parsed from: `2x3`.
pub fn boxes(shape: Shape) -> String {
    format!("{}x{}", shape.box_rows(), shape.box_columns())
}

pub fn board(report: &Report, puzzle: &Puzzle) -> Board {
    let shape = puzzle.grid().shape();
    let (rows, columns) = report.labels();
    let digits = (1..).map_while(Digit::new).take(shape.box_rows() * shape.box_columns());
    let cell = |cell| BoardCell {
        name: report.cell_name(cell),
        peers: indexes(puzzle.peers(cell)),
        walls: puzzle.walls(cell),
    };
    Board {
        boxes: boxes(shape),
        rows,
        columns,
        symbols: digits.map(|digit| report.symbol(digit)).collect(),
        marks_across: shape.box_rows().max(shape.box_columns()),
        cells: shape.cells().map(cell).collect(),
    }
}

pub fn game(report: &Report, puzzle: &Puzzle) -> Game {
    let givens = puzzle.givens();
    let content = |cell| Content {
        digit: value(puzzle.grid().get(cell)),
        is_given: givens.get(cell).is_some(),
        marks: values(puzzle.marks(cell)),
        stray: report.stray(cell).map(String::from),
    };
    Game(givens.shape().cells().map(content).collect())
}

pub fn position(shape: Shape, cell: impl Fn(Cell) -> (Option<Digit>, DigitSet)) -> Position {
    let cells = shape.cells().map(cell);
    let (digits, candidates) = cells.map(|(digit, set)| (value(digit), values(set))).unzip();
    Position { digits, candidates }
}

pub fn step(step: &sheetdoku::Step) -> Step {
    let pairs =
        |pairs: &[(Cell, Digit)]| pairs.iter().map(|it| (it.0.index(), it.1.get())).collect();
    let before = step.position();
    Step {
        technique: step.technique().into(),
        rating: step.rating().to_string(),
        text: step.text().into(),
        before: position(before.grid().shape(), |it| (before.digit(it), before.candidates(it))),
        pattern: step.pattern().iter().map(|&(cell, set)| (cell.index(), values(set))).collect(),
        placements: pairs(step.placements()),
        removals: pairs(step.removals()),
    }
}

/// `hard, 4.2`.
pub fn difficulty(report: &Report) -> Option<String> {
    report.rating().map(|rating| format!("{}, {rating}", rating.level()))
}
