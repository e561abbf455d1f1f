//! New puzzles, books and templates.

use sheetdoku::{Generator, Grid, Level, Paper, PuzzlesPerPage, Shape};

use crate::messages::{Code, Download, Offer, OfferedSize, Printing, Recipe};
use crate::{Result, board, code};

/// No grid has more cells a side.
const LARGEST: usize = 25;

pub fn offer() -> Result<Offer> {
    let shapes = (1..=LARGEST).filter_map(|size| size.to_string().parse().ok());
    let size = |shape: Shape| OfferedSize {
        name: shape.to_string(),
        boxes: board::boxes(shape),
        levels: Level::ALL
            .iter()
            .filter(|_| shape == Shape::CLASSIC)
            .map(Level::to_string)
            .collect(),
    };
    Ok(Offer { sizes: shapes.filter(|it: &Shape| it.has_boxes()).map(size).collect() })
}

fn generator(recipe: &Recipe) -> Result<Generator> {
    let generator = match &recipe.level {
        Some(level) => Generator::of_level(level.parse()?, recipe.seed),
        None => Generator::new(recipe.boxes.parse()?, recipe.seed),
    };
    Ok(generator.with_symmetry(recipe.symmetry.parse()?))
}

pub fn puzzle(recipe: &Recipe) -> Result<Code> {
    let grid = generator(recipe)?.next().ok_or("no such puzzle was found; try another symmetry")?;
    Ok(code::write(&grid.into()))
}

pub fn book(recipe: &Recipe, printing: &Printing, on_progress: fn(usize)) -> Result<Download> {
    let numbered = (1..=printing.count).zip(generator(recipe)?);
    let puzzles: Vec<Grid> = numbered.inspect(|it| on_progress(it.0)).map(|it| it.1).collect();
    let per_page = match printing.per_page {
        1 => PuzzlesPerPage::One,
        2 => PuzzlesPerPage::Two,
        4 => PuzzlesPerPage::Four,
        _ => PuzzlesPerPage::Six,
    };
    let paper = if printing.is_letter { Paper::Letter } else { Paper::A4 };
    let name = if printing.count > 1 { "sudoku-book.xlsx" } else { "sudoku-puzzle.xlsx" };
    let shortfall = (puzzles.len() < printing.count)
        .then(|| format!("Only {} different puzzles of this kind were found.", puzzles.len()));
    let bytes = sheetdoku::book(&puzzles, per_page, paper)?;
    Ok(Download { name: name.into(), bytes, warnings: shortfall.into_iter().collect() })
}

pub fn template(boxes: &str) -> Result<Download> {
    let bytes = sheetdoku::template(boxes.parse()?)?;
    Ok(Download { name: "sudoku.xlsx".into(), bytes, warnings: Vec::new() })
}
