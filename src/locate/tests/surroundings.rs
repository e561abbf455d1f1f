//! Puzzles among the working grids, labels and fillers that solvers and programs put around them.

use rust_xlsxwriter::Formula;

use super::*;
use crate::grid::Candidates;

const SIX: &str = ".........5.6.14..22..34.4.5.........";

/// `PUZZLE` with too few givens for one solution, and still one along each edge.
fn sparse() -> String {
    let mut cells = vec!['.'; 81];
    let givens = PUZZLE.char_indices().filter(|&(_, symbol)| symbol != '.');
    givens.step_by(2).for_each(|(index, symbol)| cells[index] = symbol);
    cells.into_iter().collect()
}

impl Page {
    /// Fills a square with formulas that store what `result` gives for each cell.
    fn formulas(&mut self, corner: &str, size: u32, result: impl Fn(u32, u32) -> String) {
        let corner = address(corner);
        for (row, column) in (0..size * size).map(|index| (index / size, index % size)) {
            let result = Some(result(row, column)).filter(|it| !it.is_empty());
            let formula = Formula::new("A1").set_result(result.unwrap_or(" ".into()));
            let (row, column) = (corner.row + row, (corner.column + column) as u16);
            self.0.write_formula(row, column, formula).unwrap();
        }
    }
}

#[test]
fn a_programs_missing_value_is_a_blank_only_where_it_fills_them_all() {
    let mistyped = PUZZLE.replacen("68", "88", 1);
    for (blank, puzzle) in [("-1", PUZZLE), ("None", &mistyped), ("#", &sparse())] {
        let located = Page::with("B3", puzzle, Style { blank, ..PLAIN }).main();
        assert_found(&located, "B3", puzzle);
        assert_eq!(located.faults, []);
        assert_eq!(said_of_place(&located), [format!("Every \"{blank}\" was taken as a blank")]);
    }
    let located = Page::with("B3", PUZZLE, PLAIN).set("B3", "-1").main();
    assert!(located.faults[0].fault.statement().starts_with("B3 holds \"-1\""));
}

#[test]
fn a_window_does_not_slide_into_the_formulas_beside_it() {
    let puzzle = grid(&format!("{}{}", &PUZZLE[..72], "1........"));
    let candidates = Candidates::of(&puzzle);
    let mut page = Page::default();
    page.grid(address("B2"), &puzzle, PLAIN).formulas("K2", 9, |row, column| {
        let cell = puzzle.shape().cell(row as usize, column as usize);
        let digits = puzzle.get(cell).map_or(candidates.get(cell), Into::into);
        digits.iter().map(|digit| digit.to_char()).collect()
    });
    assert_found(&page.main(), "B2", &puzzle.to_string());
}

#[test]
fn a_sheet_of_keypads_holds_no_puzzle() {
    let (puzzle, mut page) = (grid(PUZZLE), Page::default());
    let candidates = Candidates::of(&puzzle);
    page.formulas("A1", 27, |row, column| {
        let digits = candidates.get(puzzle.shape().cell(row as usize / 3, column as usize / 3));
        let key = digits.iter().find(|it| it.index() as u32 == row % 3 * 3 + column % 3);
        key.map(|digit| digit.to_string()).unwrap_or_default()
    });
    assert!(page.find(ALL).is_empty());
}

#[test]
fn a_sparse_original_comes_before_a_copy_unless_that_has_one_solution() {
    let begun = format!("{}{}", &PUZZLE[..27], &sparse()[27..]);
    for (other, corner, main) in
        [(&begun[..], "B2", &sparse()[..]), (PUZZLE, "M2", PUZZLE), (SIX, "M2", SIX)]
    {
        let mut page = Page::with("B2", &sparse(), BORDERED);
        assert_found(&page.grid(address("M2"), &grid(other), BORDERED).main(), corner, main);
    }
}

#[test]
fn a_small_grid_is_told_from_its_caption_its_headings_and_its_labels() {
    assert_found(&Page::with("A2", SIX, PLAIN).set("A1", "6").main(), "A2", SIX);
    let mut page = Page::with("A2", SIX, PLAIN);
    assert_found(&page.fill(address("A1"), (1, 6), |_, i| format!("c{i}")).main(), "A2", SIX);

    let labelled = b";0;1;2;3\n0;0;0;0;2\n1;0;0;0;4\n2;4;0;0;0\n3;3;0;0;0\n";
    assert_found(&only(find(labelled, Some("csv"), &ALL).unwrap()), "B2", "...2...44...3...");
    let indexed = b"0,0,3,0,2\n1,0,0,0,0\n2,0,0,0,0\n3,1,0,3,0\n";
    assert_found(&only(find(indexed, Some("csv"), &ALL).unwrap()), "B1", ".3.2........1.3.");
}

#[test]
fn an_addition_table_is_no_puzzle() {
    let mut page = Page::default();
    page.fill(address("B2"), (10, 10), |row, column| row + column).set("B2", "x");
    assert!(page.find(ALL).is_empty());
}

#[test]
fn a_table_that_numbers_the_cells_is_no_puzzle() {
    type Numbering = fn(u32, u32) -> u32;
    let numberings: [(u32, Numbering); 6] = [
        (9, |row, column| 9 * row + column),
        (9, |row, column| 9 * row + column + 1),
        (9, |row, column| 9 * column + row + 1),
        (9, |row, column| 10 * row + column + 11),
        (4, |row, column| 4 * row + column + 1),
        (16, |row, column| 16 * row + column),
    ];
    for (index, (size, number)) in numberings.into_iter().enumerate() {
        for is_hollow in [false, true] {
            let empty = ".".repeat((size * size) as usize);
            let mut page = Page::with("B3", &empty, BORDERED);
            let places = (0..size * size).map(|it| (it / size, it % size));
            let is_shown = |&(row, column): &(u32, u32)| !is_hollow || row < 3 || column % 8 == 0;
            for (row, column) in places.filter(is_shown) {
                page.fill(Address::new(2 + row, 1 + column), (1, 1), |_, _| number(row, column));
            }
            let found = page.find(ALL);
            assert!(found.is_empty(), "{index}: {found:?}");
        }
    }
}

#[test]
fn formulas_that_all_store_0_are_named_as_the_cause() {
    for query in [ALL, at("C4")] {
        let mut page = Page::default();
        page.formulas("C4", 9, |_, _| "0".into());
        let nothing = page.find(query).nothing.unwrap().statement();
        assert!(nothing.starts_with("Every formula from C4 of sheet \"Sheet1\" on stores 0"));
    }
}
