//! A sheet with a grid to type in, and beside it the candidates, live by formulas.
//!
//! The formulas use only what Excel 2010 and LibreOffice both have.

use super::grid_sheet::{LEFT, MARGIN, TOP, headed_canvas, size_grid};
use super::placed_grid::{PlacedGrid, Square};
use super::{keypad, theme};
use crate::grid::{Address, Candidates, Cell, Grid, House, Notation, Rules, Unit};
use crate::page::{Area, Canvas, Formula, Highlight, Page};

const TITLE: &str = "Sudoku";

pub(super) struct LiveSheet<'a> {
    pub canvas: Canvas,
    /// The grid to type in.
    pub grid: PlacedGrid<'a>,
    /// The grid of keypads that follows it.
    keypads: PlacedGrid<'a>,
}

impl<'a> LiveSheet<'a> {
    pub(super) fn new(rules: &'a Rules, notation: Notation, subtitle: String) -> Self {
        let grid = PlacedGrid { rules, notation, corner: Address::C4 };
        let left = LEFT + grid.size() + 1;
        let keypads = PlacedGrid { corner: Address::new(TOP, left), ..grid };
        let side = grid.keypad().side();
        let mut canvas = headed_canvas(TITLE, subtitle, MARGIN);
        size_grid(&mut canvas, grid, side);
        canvas.layout.set_widths(left..left + grid.size(), side);
        canvas.layout.selected = Some(Address::C4);
        canvas.layout.print.is_landscape = true;
        Self { canvas, grid, keypads }
    }

    /// Draws both grids. `digits` are those that `square` puts in the first.
    pub(super) fn draw(&mut self, digits: &Grid, square: impl FnMut(Cell) -> Square) {
        let (grid, candidates) = (self.grid, Candidates::of(digits));
        grid.draw(&mut self.canvas, square);
        self.keypads.draw(&mut self.canvas, |cell| {
            let result = match digits.get(cell) {
                Some(_) => String::new(),
                None => grid.keypad().text(candidates.get(cell)),
            };
            Square::other(theme::KEYPAD, Formula { source: keypad_formula(grid, cell), result })
        });
    }

    pub(super) fn finish(mut self) -> Page<'static> {
        self.canvas.layout.highlights.extend(repeats(self.grid).chain(shading(self.keypads)));
        self.canvas.finish(TITLE)
    }
}

fn keypad_formula(grid: PlacedGrid, cell: Cell) -> String {
    let keypad = grid.keypad();
    let keys = grid.rules.shape().digits().iter().map(|digit| {
        let separator = match keypad.separator(digit) {
            "" => String::new(),
            "\n" => "&CHAR(10)&".to_owned(),
            space => format!("&\"{space}\"&"),
        };
        let [absent, present] = [false, true].map(|it| keypad.key(digit, it).concat());
        let seen = count_in_houses(grid, cell, &digit.get().to_string());
        format!(r#"{separator}IF({seen},"{absent}","{present}")"#)
    });
    let own = grid.address(cell);
    format!(r#"IF(AND({own}<>"",{own}<>0),"",{})"#, keys.collect::<String>())
}

/// A formula for how often the houses of `cell` hold `value`, added up. The references to its row
/// and column are relative, so the formula also serves the other cells of its box.
fn count_in_houses(grid: PlacedGrid, cell: Cell, value: &str) -> String {
    let count = |unit: &Unit| {
        let (column, row) = match unit.house {
            House::Row(_) => ("$", ""),
            House::Column(_) => ("", "$"),
            _ => ("$", "$"),
        };
        let end = |at: Address| format!("{column}{}{row}{}", at.letters(), at.row + 1);
        let Area { first, last } = area_of(grid, unit);
        format!("COUNTIF({}:{},{value})", end(first), end(last))
    };
    grid.rules.units_of(cell).map(count).collect::<Vec<_>>().join("+")
}

/// The cells of a unit that is a rectangle.
fn area_of(grid: PlacedGrid, unit: &Unit) -> Area {
    let [first, last] = [0, unit.cells.len() - 1].map(|index| grid.address(unit.cells[index]));
    Area { first, last }
}

/// Turns a digit red and strikes it through where it stands twice in a house.
fn repeats(grid: PlacedGrid) -> impl Iterator<Item = Highlight> {
    let boxes = grid.rules.units().iter().filter(|unit| matches!(unit.house, House::Box(_)));
    boxes.map(move |unit| {
        let (area, first) = (area_of(grid, unit), unit.cells[0]);
        let own = area.first.to_string();
        // A digit meets itself once in each of its houses.
        let houses = grid.rules.units_of(first).count();
        let condition = format!("AND(N({own})>0,{}>{houses})", count_in_houses(grid, first, &own));
        let red = Highlight::filling(area, condition, theme::LIGHT_RED);
        Highlight { text_colour: Some(theme::RED), is_struck: true, ..red }
    })
}

/// Grey for a filled cell, red for no candidate, light blue for a lone one.
fn shading(keypads: PlacedGrid) -> [Highlight; 3] {
    let own = keypads.corner;
    let words = format!("TRIM({})", keypad::words_formula(own));
    [
        (format!(r#"{own}="""#), theme::LIGHT_GREY),
        (format!(r#"AND({own}<>"",{words}="")"#), theme::LIGHT_RED),
        (format!(r#"AND({words}<>"",ISERROR(FIND(" ",{words})))"#), theme::LIGHT_BLUE),
    ]
    .map(|(condition, fill)| Highlight::filling(keypads.area(), condition, fill))
}
