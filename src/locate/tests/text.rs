//! Grids in plain text and in CSV.

use super::*;
use crate::read::is_line_list;

/// `PUZZLE` drawn by a pattern for each row, in which every `#` takes a cell.
fn draw(pattern: &str, blank: &str, rule: &str) -> String {
    let mut cells = PUZZLE.chars().map(|cell| cell.to_string().replace('.', blank));
    let mut row = |_| {
        let mut fill = |sign: char| if sign == '#' { cells.next().unwrap() } else { sign.into() };
        pattern.chars().map(&mut fill).collect::<String>() + "\n"
    };
    [(); 3].map(|()| (0..3).map(&mut row).collect::<String>()).join(rule)
}

fn read(text: &str) -> Found {
    assert!(!is_line_list(text.as_bytes(), true, None), "{text}");
    find(text.as_bytes(), None, &Query::default()).unwrap()
}

#[test]
fn grids_are_read_however_they_are_drawn() {
    let spaced = "# # # # # # # # #";
    let labelled: String = draw(spaced, ".", "")
        .lines()
        .zip('A'..)
        .map(|(row, name)| format!("{name} {row}\n"))
        .collect();
    let border = "+-------+-------+-------+\n";
    for text in [
        draw(spaced, "0", ""),
        draw(spaced, "-", "\n"),
        draw(spaced, "x", "").replace('\n', "\r\n"),
        draw("#########", ".", "").replace('\n', "\r"),
        format!("#AMe\n[Puzzle]\n{}", draw("#########", ".", "")),
        format!("1\n{}", draw(spaced, "0", "")),
        format!("Grid 01\n{}", draw("#########", "0", "")),
        format!("Daily puzzle 2026-12-25\n{}Good luck!\n", draw("### ### ###", "_", "\n")),
        format!("  1 2 3 4 5 6 7 8 9\n{labelled}"),
        format!("{border}{}{border}", draw("| # # # | # # # | # # # |", ".", border)),
        format!("{border}{}{border}", draw("| # # # | # # # | # # # |", " ", border)),
        draw("###|###|###", ".", "-----------\n"),
        draw("###|###|###", ".", "---|---|---\n"),
        draw("###|###|###", "-", "---+---+---\n"),
        draw("│ # # # │ # # # │ # # # │", "·", "├───────┼───────┼───────┤\n"),
        draw("|#|#|#|#|#|#|#|#|#|", " ", ""),
        format!("[\n{}]", draw("  [#, #, #, #, #, #, #, #, #],", "0", "")),
        draw("#,#,#,#,#,#,#,#,#", "", ""),
        draw("#\t#\t#\t#\t#\t#\t#\t#\t#", "", ""),
    ] {
        let found = read(&text);
        assert_eq!(said(&found.warnings), [""; 0], "{text}");
        assert_eq!(
            found.grids.iter().map(summary).collect::<Vec<_>>(),
            [(String::new(), PUZZLE.into())],
            "{text}"
        );
    }
}

#[test]
fn an_all_zero_grid_is_a_puzzle_in_text() {
    assert_eq!(
        only(read(&"0 0 0 0 0 0 0 0 0\n".repeat(9))).grid().clone(),
        Grid::empty(Shape::CLASSIC)
    );
}

#[test]
fn so_is_a_line_of_blanks_of_any_size() {
    for size in Shape::SIZES {
        for blank in [".", "0"] {
            let list =
                find(blank.repeat(size * size).as_bytes(), None, &ALL).unwrap().lists.remove(0);
            assert_eq!(list.row(0).puzzle.unwrap().0, Grid::empty(Shape::of_size(size).unwrap()));
        }
    }
    assert_eq!(only(read(&"................\n".repeat(16))).grid().shape().size(), 16);
}

#[test]
fn pencil_mark_formats_keep_their_marks() {
    let rule = ":-----------------+-----------------+----------------:\n";
    let nine = |cell: char| {
        ('1'..='9').map(move |digit| if cell == '.' || cell == digit { digit } else { '.' })
    };
    let marks = |rule| draw("| # # # | # # # | # # # |", "1237", rule);
    let crossed = "+-----------------+-----------------+----------------+\n";
    let sukaku = PUZZLE.chars().flat_map(nine).collect();
    for (text, expected) in [(marks(rule), "1237"), (marks(crossed), "1237"), (sukaku, "123456789")]
    {
        let located = only(read(&text));
        assert_eq!(located.grid().clone(), grid(PUZZLE));
        assert_eq!(super::marks(&located, [0, 3]), [expected, ""]);
    }
}

#[test]
fn a_broken_grid_is_named_and_never_patched_from_the_next() {
    let good = draw("# # # # # # # # #", "0", "");
    let short = good.replacen("0 0 7 0 3", "0 7 0 3", 1);
    assert!(read(&short).nothing.unwrap().statement().contains("Line 2 has 8 cells"));
    assert!(read(&good[18..]).nothing.unwrap().statement().contains("line 1 has 8 rows"));
    assert!(
        only(read(&good.replacen('6', "z", 1))).faults[0]
            .fault
            .statement()
            .starts_with("r1c4 holds \"z\"")
    );
    for bad in [&short, &good[18..]] {
        let found = read(&format!("{good}\n{bad}\n{good}"));
        assert!(found.grids.iter().map(|it| it.grid()).eq(&[grid(PUZZLE), grid(PUZZLE)]));
        assert!(said(&found.warnings)[0].starts_with("Part of the text was not read"));
    }
}

#[test]
fn csv_is_read_as_people_save_it() {
    let plain = draw("#,#,#,#,#,#,#,#,#", "", "");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let wide = format!("数独\n{}", plain.replace('6', "６"));
    let files: [(Vec<u8>, &str); 10] = [
        (format!("\u{FEFF}{}", plain.replace('\n', "\r\n")).into(), "A1"),
        (format!("Monday, easy\n\n{}", plain.replace(',', ";")).into(), "A3"),
        (format!("sep=;\n{}", draw("#;#;#;#;#;#;#;#;#", "4,7,8", "")).into(), "A1"),
        (
            plain
                .lines()
                .map(|line| line.trim_end_matches(',').to_owned() + "\n")
                .collect::<String>()
                .into(),
            "A1",
        ),
        (draw("\"#\", \"#\", \"#\",#,#,#,#,#,#,,,", " ", "").into(), "A1"),
        (draw("# # # # # # # # #", "0", "").into(), "A1"),
        (draw("#########", "0", "").into(), "A1"),
        (utf16(&format!("\u{FEFF}{}", plain.replace(',', "\t")), u16::to_le_bytes), "A1"),
        (utf16(&plain, u16::to_be_bytes), "A1"),
        (encoding_rs::SHIFT_JIS.encode(&wide).0.into(), "A2"),
    ];
    for (bytes, corner) in files {
        assert_found(&only(find(&bytes, Some("csv"), &ALL).unwrap()), corner, PUZZLE);
    }
}

#[test]
fn an_unknown_sign_for_the_blanks_is_named() {
    let text = draw("#,#,#,#,#,#,#,#,#", "-9", "");
    let located = only(find(text.as_bytes(), Some("csv"), &ALL).unwrap());
    assert!(located.faults[0].fault.statement().starts_with("A1 holds \"-9\""));
}

#[test]
fn a_csv_that_lost_a_row_is_not_solved_in_silence() {
    let text = draw("#,#,#,#,#,#,#,#,#", "0", "");
    let located = only(find(&text.as_bytes()[..8 * 18], Some("csv"), &ALL).unwrap());
    assert!(said(&located.warnings).concat().contains("Nothing stands in 9 cells from A9 on"));
}

#[test]
fn a_drawing_may_have_a_line_round_every_cell() {
    let mut random = rand::SeedableRng::seed_from_u64(5);
    for shape in shapes() {
        let (mut puzzle, size) = (proper_grid(shape, &mut random), shape.size());
        // A row without a digit is a row all the same.
        (0..size).for_each(|column| puzzle.set(shape.cell(1, column), None));
        // The outer, box and cell bars, the rule's stroke and crossing, and lines of padding.
        for (edge, thick, thin, stroke, cross, padding) in [
            ("|", "|", "|", "-", "+", 0),
            ("|", "|", ":", "-", "+", 0),
            ("||", "||", "|", "=", "+", 0),
            ("", "|", "|", "-", "|", 0),
            ("│", "│", "│", "─", "┼", 0),
            ("║", "║", "│", "═", "╬", 0),
            ("┃", "┃", "┆", "┄", "╂", 1),
        ] {
            let line = |cell: &dyn Fn(usize) -> String| {
                let bar = |column| if column % shape.box_columns() == 0 { thick } else { thin };
                let rest: String =
                    (1..size).map(|it| format!("{}{:^4}", bar(it), cell(it))).collect();
                format!("{edge}{:^4}{rest}{edge}\n", cell(0))
            };
            let rule = format!("{}{cross}\n", format!("{cross}{}", stroke.repeat(4)).repeat(size));
            let empty = line(&|_| String::new()).repeat(padding);
            let mut text = rule.clone();
            for row in 0..size {
                let digit =
                    |column| puzzle.get(shape.cell(row, column)).map(|it| it.get().to_string());
                text +=
                    &format!("{empty}{}{empty}{rule}", line(&|it| digit(it).unwrap_or_default()));
            }
            let found = read(&text);
            assert_eq!(said(&found.warnings), [""; 0], "{text}");
            assert_eq!(found.grids.len(), 1, "{text}");
            assert_eq!(found.grids[0].grid().values(), puzzle.values(), "{text}");
        }
    }
}

#[test]
fn a_ruled_row_that_lost_a_cell_is_named() {
    let text = draw("│ # │ # │ # │ # │ # │ # │ # │ # │ # │", " ", "").replacen("│   ", "", 1);
    assert!(read(&text).nothing.unwrap().statement().contains("Line 1 has 8 cells"));
}
