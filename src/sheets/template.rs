//! The sheet to play on: a grid to type in, and beside it the candidates, live by formulas.
//!
//! The formulas use only what Excel 2010 and LibreOffice both have, and their results are stored
//! with them, because viewers and previews never calculate.

use rust_xlsxwriter::{
    ConditionalFormatFormula, DataValidation, DataValidationRule, Format, Formula, Worksheet,
};

use super::Result;
use super::board::{LEFT, TOP, draw_frame, offset};
use super::keypad::{self, Keypad};
use super::theme::{self, Edges, Ink, Tile};
use super::workbook::{new_workbook, save, write_digit};
use crate::grid::{Address, Candidates, Cell, Grid, House, Notation, Shape};

/// A workbook with an empty grid.
pub(crate) fn template(shape: Shape) -> Result<Vec<u8>> {
    let mut workbook = new_workbook()?;
    let subtitle = "Type the givens on the left. Candidates on the right follow as you type.";
    draw_play_sheet(workbook.add_worksheet(), &Grid::empty(shape), subtitle)?;
    save(&mut workbook)
}

pub(super) fn draw_play_sheet(sheet: &mut Worksheet, puzzle: &Grid, subtitle: &str) -> Result<()> {
    let shape = puzzle.shape();
    let side = keypad::side(shape, Notation::Numbers);
    let last = shape.size() as u16 - 1;
    let marks = LEFT + last + 2;
    draw_frame(sheet, shape, side)?;
    sheet.set_name("Sudoku")?.set_landscape().set_selection(TOP, LEFT, TOP, LEFT)?;
    sheet.set_column_range_width_pixels(marks, marks + last, side)?.set_formula_result_default("");
    sheet.write_string_with_format(TOP - 2, LEFT, "Sudoku", &Ink::Title.format())?;
    sheet.write_string_with_format(TOP - 1, LEFT, subtitle, &Ink::Subtitle.format())?;

    let keypad = Keypad::new(shape, Notation::Numbers);
    let candidates = Candidates::of(puzzle);
    for cell in shape.cells() {
        let (given, edges) = (puzzle.get(cell), Edges::of(shape, cell));
        let tile = match given {
            Some(_) => Tile::Given,
            None if puzzle.givens() == 0 => Tile::Open,
            None => Tile::Filled,
        };
        write_digit(sheet, offset((TOP, LEFT), shape, cell), given, &tile.format(edges))?;
        let result = given.map_or_else(|| keypad.text(candidates.get(cell)), |_| String::new());
        let formula = Formula::new(keypad_formula(shape, keypad, cell)).set_result(result);
        let (row, column) = offset((TOP, marks), shape, cell);
        sheet.write_formula_with_format(row, column, formula, &Tile::Keypad.format(edges))?;
    }
    guard_grid(sheet, shape)?;
    shade_keypads(sheet, shape, marks)
}

fn keypad_formula(shape: Shape, keypad: Keypad, cell: Cell) -> String {
    let keys = shape.digits().iter().map(|digit| {
        let separator = match keypad.separator(digit) {
            "" => String::new(),
            "\n" => "&CHAR(10)&".to_owned(),
            space => format!("&\"{space}\"&"),
        };
        let [dark, lit] = [false, true].map(|is_lit| keypad.key(digit, is_lit).concat());
        let seen = sightings(shape, cell, &digit.get().to_string());
        format!(r#"{separator}IF({seen},"{dark}","{lit}")"#)
    });
    let own = address(shape, cell);
    format!(r#"=IF(AND({own}<>"",{own}<>0),"",{})"#, keys.collect::<String>())
}

/// A formula for how often the box, the row and the column of `cell` hold `value`, added up. Only
/// the box is wholly absolute, so the formula also serves the box's other cells.
fn sightings(shape: Shape, cell: Cell, value: &str) -> String {
    let count = |house| {
        let [first, last] = corners(shape, house);
        let (column, row) = match house {
            House::Row(_) => ("$", ""),
            House::Column(_) => ("", "$"),
            _ => ("$", "$"),
        };
        let end = |at: Address| format!("{column}{}{row}{}", at.letters(), at.row + 1);
        format!("COUNTIF({}:{},{value})", end(address(shape, first)), end(address(shape, last)))
    };
    shape.houses_of(cell).map(count).join("+")
}

/// Accepts only the grid's digits, and turns repeats red.
fn guard_grid(sheet: &mut Worksheet, shape: Shape) -> Result<()> {
    let size = shape.size();
    let validation = DataValidation::new()
        .allow_whole_number(DataValidationRule::Between(1, size as i32))
        .set_error_title("Not a Sudoku digit")?
        .set_error_message(format!("Type a number from 1 to {size}, or leave the cell empty."))?;
    let last = size - 1;
    sheet.add_data_validation(TOP, LEFT, TOP + last as u32, LEFT + last as u16, &validation)?;

    let repeated = Format::new().set_font_color(theme::RED).set_background_color(theme::LIGHT_RED);
    for index in 0..size as u8 {
        let [first, last] = corners(shape, House::Box(index));
        let own = address(shape, first).to_string();
        // A digit always meets itself three times.
        let rule = format!("=AND(N({own})>0,{}>3)", sightings(shape, first, &own));
        let [(top, left), (bottom, right)] = [first, last].map(|it| offset((TOP, LEFT), shape, it));
        let rule = conditional(&rule, repeated.clone().set_font_strikethrough());
        sheet.add_conditional_format(top, left, bottom, right, &rule)?;
    }
    Ok(())
}

/// Grey for a filled cell, red for no candidate, light blue for a lone one.
fn shade_keypads(sheet: &mut Worksheet, shape: Shape, left: u16) -> Result<()> {
    let own = Address::new(TOP, left.into()).to_string();
    let words = format!("TRIM({})", keypad::words_formula(&own));
    let last = shape.size() - 1;
    for (rule, colour) in [
        (format!(r#"={own}="""#), theme::LIGHT_GREY),
        (format!(r#"=AND({own}<>"",{words}="")"#), theme::LIGHT_RED),
        (format!(r#"=AND({words}<>"",ISERROR(FIND(" ",{words})))"#), theme::LIGHT_BLUE),
    ] {
        let rule = conditional(&rule, Format::new().set_background_color(colour));
        sheet.add_conditional_format(TOP, left, TOP + last as u32, left + last as u16, &rule)?;
    }
    Ok(())
}

fn conditional(rule: &str, format: Format) -> ConditionalFormatFormula {
    ConditionalFormatFormula::new().set_rule(rule).set_format(format)
}

fn address(shape: Shape, cell: Cell) -> Address {
    let (row, column) = offset((TOP, LEFT), shape, cell);
    Address::new(row, column.into())
}

/// The first and the last cell of `house`.
fn corners(shape: Shape, house: House) -> [Cell; 2] {
    let cells: Vec<_> = shape.cells_in(house).collect();
    [cells[0], cells[cells.len() - 1]]
}
