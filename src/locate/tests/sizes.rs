//! Grids of other sizes, their boxes and their notations.

use rand::SeedableRng;

use super::*;
use crate::grid::Notation;

#[test]
fn the_givens_tell_the_size_and_the_way_of_the_boxes() {
    let mut random = Pcg64::seed_from_u64(8);
    for shape in shapes() {
        let puzzle = random_grid(shape, shape.cell_count() * 2 / 3, &mut random);
        for (corner, query) in [("A1", ALL), ("C4", ALL), ("H9", at("H9"))] {
            let located = only(Page::default().grid(address(corner), &puzzle, PLAIN).find(query));
            assert_eq!((summary(&located).0.as_str(), located.grid()), (corner, &puzzle));
        }
        let line = find(puzzle.to_string().as_bytes(), None, &ALL).unwrap().lists.remove(0);
        assert_eq!(line.row(0).puzzle.unwrap().0, puzzle);
    }
}

#[test]
fn borders_or_the_user_settle_what_the_givens_leave_open() {
    let tall = Shape::new(3, 2).unwrap();
    let mut values = [0; 36];
    (0..6).for_each(|i| values[7 * i] = i as u8 + 1);
    let puzzle = Grid::from_values(tall, &values);
    let shape = |style, size| {
        only(Page::default().grid(address("B2"), &puzzle, style).find(Query { size, ..ALL }))
            .grid()
            .clone()
            .shape()
    };
    assert_eq!(shape(PLAIN, None), tall.transposed());
    assert_eq!(shape(BORDERED, None), tall);
    assert_eq!(shape(PLAIN, Some(tall.into())), tall);
    assert_eq!(shape(BORDERED, "6".parse().ok()), tall);
    assert_eq!(shape(BORDERED, "2x3".parse().ok()), tall.transposed());
}

#[test]
fn the_corner_of_a_9x9_is_no_4x4() {
    let corner = format!(".3.2.......4.......1.......3.2......{}", ".".repeat(45));
    for style in [BORDERED, Style { blank: "0", ..PLAIN }] {
        assert_found(&Page::with("C4", &corner, style).main(), "C4", &corner);
    }
}

#[test]
fn values_above_nine_keep_their_notation() {
    let puzzle = random_grid(Shape::new(4, 4).unwrap(), 120, &mut Pcg64::seed_from_u64(16));
    for (symbols, blank, notation) in [
        (None, "0", Notation::Numbers),
        (Some("123456789ABCDEFG"), "0", Notation::Letters),
        (Some("ABCDEFGHIJKLMNOP"), "", Notation::Alphabet),
        (Some("abcdefghijklmnop"), "0", Notation::Alphabet),
        (Some("0123456789abcdef"), ".", Notation::Hexadecimal),
        (Some("0123456789ABCDEF"), "", Notation::Hexadecimal),
    ] {
        let located =
            Page::default().grid(address("B3"), &puzzle, Style { symbols, blank, ..PLAIN }).main();
        assert_eq!(
            (located.grid().clone(), located.naming.notation, said(&located.warnings)),
            (puzzle.clone(), notation, vec![])
        );
    }
}

#[test]
fn a_book_gives_up_every_puzzle() {
    let mut random = Pcg64::seed_from_u64(2);
    for shape in shapes() {
        let (mut page, step) = (Page::default(), shape.size() as u32 + 2);
        let puzzles: Vec<_> =
            (0..12).map(|_| random_grid(shape, shape.cell_count() * 2 / 5, &mut random)).collect();
        for (puzzle, index) in puzzles.iter().zip(0..) {
            let label = Address::new(index / 2 * step, 1 + index % 2 * (step - 1));
            page.fill(label, (1, 1), |_, _| format!("Puzzle {index}"));
            page.grid(Address::new(label.row + 1, label.column), puzzle, BORDERED);
        }
        assert_eq!(
            page.find(ALL).grids.into_iter().map(|it| it.grid().clone()).collect::<Vec<_>>(),
            puzzles
        );
    }
}

#[test]
fn a_36x36_is_refused_by_name() {
    let value = |row: u32, column: u32| match (row * 7 + column * column) % 3 {
        0 => 0,
        _ => (row % 6 * 6 + row / 6 + column) % 36 + 1,
    };
    let sheet = Page::default().fill(Address::C4, (36, 36), value).book().save_to_buffer().unwrap();
    for query in [ALL, at("C4")] {
        let error = find(&sheet, None, &query).map_err(clause).unwrap_err();
        assert!(error.contains("a 36x36 grid is not supported"), "{error}");
    }
}

#[test]
fn letters_alone_are_read_in_text_and_answered_in_letters() {
    for size in [12, 16] {
        let puzzle = proper_grid(Shape::of_size(size).unwrap(), &mut Pcg64::seed_from_u64(4));
        let spelt = |grid: &Grid| -> String {
            grid.values()
                .iter()
                .map(|&it| char::from(b".ABCDEFGHIJKLMNOP"[usize::from(it)]))
                .collect()
        };
        let line = spelt(&puzzle);
        let rows: String =
            (0..size).map(|row| format!("{}\n", &line[row * size..][..size])).collect();
        let spaced: String = rows.chars().flat_map(|symbol| [symbol, ' ']).collect();
        for text in [&line, &rows, &spaced, &rows.to_lowercase(), &spaced.replace('.', "-")] {
            let analysis =
                crate::Analysis::new(text.as_bytes(), None, &Default::default()).unwrap();
            let report = analysis.reports().next().unwrap();
            assert_eq!(report.puzzle(), Some(&puzzle), "{text}");
            assert_eq!(report.solution_text(), spelt(&solution(&puzzle)));
        }
    }
}

#[test]
fn a_number_among_letters_is_a_fault() {
    let puzzle = proper_grid(Shape::of_size(16).unwrap(), &mut Pcg64::seed_from_u64(4));
    let style = Style { symbols: Some("ABCDEFGHIJKLMNOP"), ..PLAIN };
    let located = Page::default().grid(address("B2"), &puzzle, style).set("E5", "1").main();
    assert!(
        located.faults[0]
            .fault
            .statement()
            .starts_with("E5 holds \"1\"; type a letter from A to P")
    );
}
