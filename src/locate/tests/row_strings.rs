//! A whole row in each cell.

use rand::{RngExt, SeedableRng};

use super::*;

/// Writes each of `rows` as text, from B2 down or across.
fn page(rows: &[String], is_across: bool) -> Page {
    let mut page = Page::default();
    for (text, index) in rows.iter().zip(1..) {
        let (row, column) = if is_across { (1, index) } else { (index.into(), 1) };
        page.0.write_string(row, column, text).unwrap();
    }
    page
}

fn rows(puzzle: &str, size: usize) -> Vec<String> {
    (0..size).map(|row| puzzle[row * size..][..size].into()).collect()
}

#[test]
fn rows_of_every_size_are_read_down_or_across() {
    let mut random = Pcg64::seed_from_u64(3);
    for size in Shape::SIZES {
        let puzzle = proper_grid(Shape::of_size(size).unwrap(), &mut random).to_string();
        for (blank, is_across) in [(".", false), ("0", false), (".", true), ("0", true)] {
            for query in [Query::default(), at("B2")] {
                let mut page = page(&rows(&puzzle.replace('.', blank), size), is_across);
                let located = only(page.set("B1", "Monday").find(query));
                assert_found(&located, "B2", &puzzle);
                assert_eq!(said(&located.warnings), [""; 0]);
            }
        }
    }
}

#[test]
fn pasted_rows_may_have_spaces_bars_and_rules() {
    let drawn = |row: &String| format!("{} | {} | {}", &row[..3], &row[3..6], &row[6..]);
    let mut lines: Vec<_> = rows(PUZZLE, 9).iter().map(drawn).collect();
    for at in [6, 3] {
        lines.insert(at, "----+-----+----".into());
    }
    assert_found(&page(&lines, false).main(), "B2", PUZZLE);
}

#[test]
fn a_row_that_became_a_number_gets_its_zeros_back() {
    let topless = format!("{}{}", ".".repeat(9), &PUZZLE[9..]);
    for puzzle in [PUZZLE, &topless] {
        let rows = rows(&puzzle.replace('.', "0"), 9);
        let located =
            Page::default().fill(address("B2"), (9, 1), |row, _| &rows[row as usize]).main();
        assert_found(&located, "B2", puzzle);
        assert!(said(&located.warnings)[0].contains("taken to start with zeros"));

        let numbers: String =
            rows.iter().map(|it| format!("{}\n", it.parse::<u32>().unwrap())).collect();
        assert_found(&only(find(numbers.as_bytes(), Some("csv"), &ALL).unwrap()), "A1", puzzle);
    }
}

#[test]
fn a_row_of_the_wrong_length_is_named() {
    let mut rows = rows(PUZZLE, 9);
    rows[4].pop();
    let nothing = page(&rows, false).find(ALL).nothing.unwrap().statement();
    assert!(nothing.starts_with("B6 of sheet \"Sheet1\" holds no row of 9 cells"), "{nothing}");
}

#[test]
fn a_second_grid_of_rows_is_mentioned() {
    let both = [rows(PUZZLE, 9), rows(OTHER, 9)].concat();
    let located = page(&both, false).main();
    assert_found(&located, "B2", PUZZLE);
    assert_eq!(located.others, [address("B11")]);
    assert_found(&page(&both, false).find(ALL).grids[1], "B11", OTHER);
}

#[test]
fn amounts_and_codes_are_no_rows() {
    let mut random = Pcg64::seed_from_u64(9);
    for size in Shape::SIZES.into_iter().filter(|&size| size <= 9) {
        for round in [1, 100, 1000] {
            let amount = |_, _| random.random_range(1..10_u32.pow(size as u32)) / round * round;
            let found = Page::default().fill(address("B2"), (size as u32, 20), amount).find(ALL);
            assert!(found.is_empty(), "{found:?}");
        }
    }
}
