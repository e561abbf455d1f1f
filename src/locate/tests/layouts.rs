//! 9x9 grids as people lay them out.

use rand::{RngExt, SeedableRng};

use super::*;

/// `PUZZLE` without the givens of its top row, which leaves several solutions.
fn topless() -> String {
    format!(".........{}", &PUZZLE[9..])
}

#[test]
fn c4_wins_when_sparse_bare_at_an_edge_or_mistyped() {
    let lone = format!("{}5{}", ".".repeat(40), ".".repeat(40));
    let clash = topless().replacen("..7.3", "6.7.3", 1);
    for puzzle in [lone, topless(), clash] {
        assert_found(&Page::with("C4", &puzzle, PLAIN).set("C3", "Sudoku").main(), "C4", &puzzle);
    }
    let mut page = Page::with("C4", &topless(), PLAIN);
    let located = page.grid(address("M1"), &grid(OTHER), PLAIN).main();
    assert_found(&located, "C4", &topless());
    assert_eq!(located.others, [address("M1")]);
    assert_eq!(offered(&located.warnings), ["M1"]);
}

#[test]
fn c4_never_wins_by_clipping() {
    for corner in ["A1", "B2", "C3", "B4", "C5", "D4", "F7", "C7", "J11"] {
        for puzzle in
            [PUZZLE.to_owned(), PUZZLE.replacen("7.3", "7..", 1), PUZZLE.replacen("68", "88", 1)]
        {
            let located = Page::with(corner, &puzzle, PLAIN).main();
            assert_found(&located, corner, &puzzle);
            assert_eq!(said_of_place(&located), [""; 0]);
        }
    }
}

#[test]
fn two_readings_are_both_named_until_borders_or_a_name_settle_them() {
    let sparse =
        ".........1.......2.3.....4...5...6.....7.8.....9...1...2.....3.4.......5.........";
    let mut places = offered(&Page::with("F8", sparse, PLAIN).main().warnings);
    places.sort();
    assert_eq!(places, ["F7", "F8"]);

    let mut book = Page::with("F8", sparse, PLAIN).book();
    book.define_name("Board", "=Sheet1!$F$8:$N$16").unwrap();
    for located in [Page::with("F8", sparse, BORDERED).main(), only(find_in(&mut book, ALL))] {
        assert_found(&located, "F8", sparse);
        assert_eq!(said(&located.warnings), [""; 0]);
    }
}

#[test]
fn labels_and_totals_are_not_part_of_the_grid() {
    for first in [0, 1] {
        let mut page = Page::with("B2", &topless(), PLAIN);
        page.fill(address("B1"), (1, 9), |_, i| first + i)
            .fill(address("A2"), (9, 1), |i, _| first + i);
        page.fill(address("K2"), (9, 1), |_, _| 45).fill(address("B11"), (1, 9), |_, i| i % 3 + 2);
        assert_found(&page.main(), "B2", &topless());
    }
}

#[test]
fn answers_masks_and_working_copies_give_way_to_the_puzzle() {
    let (puzzle, answer) = (grid(PUZZLE), solution(&grid(PUZZLE)));
    let mut page = Page::with("A1", &answer.to_string(), PLAIN);
    page.fill(address("S1"), (9, 9), |row, column| {
        puzzle.values()[(row * 9 + column) as usize].min(1)
    });
    let located = page.grid(address("J1"), &puzzle, PLAIN).main();
    assert_found(&located, "J1", PUZZLE);
    assert_eq!((located.others, said(&located.warnings)), (vec![address("A1")], vec![]));

    let begun = format!("{}{}", &answer.to_string()[..27], &PUZZLE[27..]);
    assert_found(
        &Page::with("A1", &begun, PLAIN).grid(address("A11"), &puzzle, PLAIN).main(),
        "A11",
        PUZZLE,
    );
}

#[test]
fn grids_without_gaps_are_told_apart() {
    let mut page = Page::default();
    let expected = [("B2", PUZZLE), ("K2", OTHER), ("B11", OTHER), ("K11", PUZZLE)];
    for (corner, puzzle) in expected {
        page.grid(address(corner), &grid(puzzle), PLAIN);
    }
    let found: Vec<_> = page.find(ALL).grids.iter().map(summary).collect();
    assert_eq!(found, expected.map(|(corner, puzzle)| (corner.into(), puzzle.into())));
}

#[test]
fn spacers_and_merged_cells_keep_their_addresses() {
    for (gap, spill, range) in
        [(1, 0, "B2:L12"), (0, 1, "B2:R18"), (0, 2, "B2:Z26"), (1, 2, "B2:AB28")]
    {
        for query in [Query::default(), at("B2"), at(range)] {
            let located = only(Page::with("B2", PUZZLE, Style { gap, spill, ..PLAIN }).find(query));
            assert_found(&located, "B2", PUZZLE);
            assert_eq!(located.naming.placement.unwrap().range(), range);
        }
    }
}

#[test]
fn one_box_of_a_merged_grid_is_no_grid() {
    let sparse =
        format!("12........3.......4.5......{}", &PUZZLE[27..].replace(['1', '2', '3', '4'], "."));
    for query in [ALL, at("B2")] {
        let located = only(Page::with("B2", &sparse, Style { spill: 2, ..BORDERED }).find(query));
        assert_found(&located, "B2", &sparse);
    }
}

#[test]
fn digits_left_out_beside_an_unproved_grid_are_mentioned() {
    let mistyped = PUZZLE.replacen("68", "88", 1);
    let located = Page::with("B2", &mistyped, PLAIN).set("K3", "5").main();
    assert_found(&located, "B2", &mistyped);
    assert!(said(&located.warnings)[0].starts_with("Digits outside B2:J10"));
}

#[test]
fn an_inserted_row_is_passed_over_with_a_warning() {
    let cell = |row: u32, column: u32| match row {
        1 => "",
        _ => &PUZZLE[((row - row.min(1)) * 9 + column) as usize..][..1],
    };
    let located = Page::default().fill(Address::C4, (10, 9), cell).main();
    assert_found(&located, "C4", PUZZLE);
    assert_eq!(
        said(&located.warnings),
        ["Row 5 holds no digit, and was taken to be no part of the grid"]
    );
}

#[test]
fn keypads_between_merged_givens_are_pencil_marks() {
    let mut page = Page::default();
    for (index, &value) in (0..).zip(grid(PUZZLE).values()) {
        let (top, left) = (index / 9 * 3, index % 9 * 3);
        if value == 0 {
            page.fill(Address::new(top, left), (2, 2), |row, column| 3 * row + column + 1);
        } else {
            page.0
                .merge_range(top, left as u16, top + 2, left as u16 + 2, "", &Format::new())
                .unwrap();
            page.fill(Address::new(top, left), (1, 1), |_, _| value);
        }
    }
    let located = page.main();
    assert_found(&located, "A1", PUZZLE);
    assert_eq!(marks(&located, [0, 3, 80]), ["1245", "", "1245"]);
}

#[test]
fn odd_cells_are_faults_and_marks_are_kept() {
    let mut page = Page::with("C4", PUZZLE, PLAIN);
    page.set("C4", "10").set("D4", "x").set("E4", "#REF!").set("C5", "1579").set("D5", "[1, 3]");
    let located = page.main();
    assert_found(&located, "C4", PUZZLE);
    let faults: Vec<_> =
        located.faults.iter().map(|it| (it.cell.index(), it.text.as_str())).collect();
    assert_eq!(faults, [(0, "10"), (1, "x"), (2, "#REF!")]);
    assert!(
        located.faults[1].fault.statement().starts_with("D4 holds \"x\"; type a digit from 1 to 9")
    );
    assert_eq!(marks(&located, [9, 10]), ["1579", "13"]);

    let located = Page::with("E2", PUZZLE, Style { blank: "x", ..PLAIN }).main();
    assert_found(&located, "E2", PUZZLE);
    assert_eq!(said(&located.warnings), ["Every \"x\" was taken as a blank"]);
}

#[test]
fn empty_grids_and_tables_are_no_puzzles() {
    let mut random = Pcg64::seed_from_u64(1);
    let mut pages = vec![
        Page::with("C4", &".".repeat(81), BORDERED),
        Page::with("A1", &".".repeat(81), Style { blank: "0", ..PLAIN }),
        Page::with("B2", &PUZZLE.replace(char::is_numeric, "1"), Style { blank: "0", ..BORDERED }),
    ];
    let mut table = |size: (u32, u32), heading: &str, cell: &mut dyn FnMut(u32, u32) -> String| {
        let mut page = Page::default();
        page.fill(address("C3"), (1, size.1), |_, i| format!("{heading}{}", i + 1));
        page.fill(address("B4"), (size.0, 1), |i, _| format!("{heading}{}", i + 1));
        page.fill(Address::C4, size, cell);
        pages.push(page);
    };
    table((9, 9), "", &mut |_, _| String::new());
    table((9, 9), "", &mut |row, column| ((row + 1) * (column + 1)).to_string());
    table((4, 4), "Q", &mut |row, column| ((row * 2 + row / 2 + column) % 4 + 1).to_string());
    for size in [(9, 9), (5, 1), (40, 20)] {
        table(size, "Item ", &mut |_, _| random.random_range(1..10).to_string());
    }
    for (index, mut page) in pages.into_iter().enumerate() {
        let found = page.find(ALL);
        assert!(found.is_empty() && found.nothing.is_some(), "{index}: {found:?}");
    }
}

#[test]
fn a_zero_in_every_blank_shows_where_a_sparse_grid_stands() {
    let sparse = format!("{}3.5......7{}", ".".repeat(30), ".".repeat(41));
    for corner in ["F3", "D7", "B2", "G12"] {
        let located = Page::with(corner, &sparse, Style { blank: "0", ..PLAIN }).main();
        assert_found(&located, corner, &sparse);
    }
}

#[test]
fn a_puzzle_that_touches_its_answer_is_not_read_across_both() {
    let puzzle =
        ".................1.....2.3.....4...5..3.1.....26....7.15...8...4........7....6.2.";
    let (mut page, answer) = (Page::with("J1", puzzle, PLAIN), solution(&grid(puzzle)));
    assert_found(&page.grid(address("A1"), &answer, PLAIN).main(), "J1", puzzle);
}
