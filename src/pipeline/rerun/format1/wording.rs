//! The sentences that sheets of format 1 can hold, as patterns.
//!
//! In a pattern, `#` stands for a number and `*` for any text.

/// The last note of a Problems sheet that has too many to list.
pub(super) const MORE_PROBLEMS: &str = "And # more, all marked in the grid.";

/// The headings and paragraphs below a grid, and the messages of a Solutions sheet.
const NOTES: &[&str] = &[
    "Please note",
    "What is wrong",
    "Givens to check, the likeliest first",
    "What to do",
    "Compare these cells with the puzzle's source, * and run sheetdoku again.",
    MORE_PROBLEMS,
    // What is wrong with a puzzle.
    "* stands * in *. Change or clear one of them.",
    "* stands * in *. Change or clear all but one.",
    "* has no candidate: its row, column and box already hold every digit.",
    "* has no place in *: another * rules out *.",
    "* holds *; without it the puzzle can be solved.",
    "* holds *; with * there is one solution.",
    "* holds \"*\"; type *, or leave it blank",
    "* holds a formula with no stored value; * and save it",
    "* may be missing. With * there is one solution.",
    "No single given is to blame, * Compare the grid with its source.",
    "The time ran out before every given was checked.",
    "There is no solution. Solve this puzzle alone to see what may be wrong.",
    "The puzzle has # *solutions.",
    "The puzzle has # *solutions; the one given is the smallest in reading order.",
    "The puzzle has # *solutions; the one given is the smallest found in the time allowed.",
    "The time limit of * s ended the search: *. Raise --time-limit.",
    "Hints, explanations and ratings are for 9x9 puzzles, * Use solve or candidates.",
    // What is wrong with a row of a list.
    "* lies past the puzzle's # cells; take one out",
    "this row has *, where a puzzle has #; add what is missing",
    "this is no puzzle; write its 81 cells in a row, with . or 0 for a blank",
    "this has # cells where every * puzzle has #; * for a blank",
    "r#c# holds something that is no digit in * for a blank",
    "a spreadsheet has rounded this puzzle to the number * the puzzles again",
    "*a #x# grid is not supported; the sizes are 4, 6, 8, 9, 12 and 16",
    // How it was read.
    "* holds no digit, and was taken to be no part of the grid",
    "pencil marks in * a cell with one digit was taken as a given",
    "every \"*\" was taken as a blank",
    "the boxes were taken to be * they give another solution",
    "no given is 0 or #; the values were taken to run from 1 to #",
    "every formula in the grid, * recalculate the file and save it",
    "nothing stands in * check that no cell is missing",
    "the sheet also lists * picks them, and --all takes both",
    "digits outside * give its top-left cell with --at",
    "the grid was read at *, but could also stand at *)",
    "the sheet holds # grids; * picks another",
    "the sheets hold too many numbers * with --at",
    "* may be a broken puzzle too, and was passed over; --sheet picks it",
    "part of the text was not read: * for a blank",
];

/// How a subtitle can end.
const SUBTITLE_ENDS: [&str; 13] = [
    "* · from *#",
    "*# given",
    "*# givens",
    "*# step",
    "*# steps",
    "* can be filled now",
    "* · no solution",
    "* · not a valid puzzle",
    "*#, easy",
    "*#, medium",
    "*#, hard",
    "*#, expert",
    "*#, extreme",
];

const TECHNIQUES: [&str; 25] = [
    "* Single",
    "* Pair",
    "* Triple",
    "* Quad",
    "* Exclusion",
    "* Chain",
    "* Chains",
    "* Plus",
    "* Type #",
    "*-Wing",
    "*-Chain",
    "*-Cycle",
    "Pointing",
    "Direct Pointing",
    "Claiming",
    "Direct Claiming",
    "Last Cell",
    "Swordfish",
    "Jellyfish",
    "Skyscraper",
    "2-String Kite",
    "Turbot Fish",
    "Continuous Nice Loop",
    "Nishio",
    "Search",
];

pub(super) fn is_note(text: &str) -> bool {
    NOTES.iter().any(|note| fits(text, note))
}

/// A message of a table is several notes in a row.
pub(super) fn ends_with_note(text: &str) -> bool {
    NOTES.iter().any(|note| fits(text, &format!("*{note}")))
}

/// Whether `text` fits `pattern` and ends as subtitles do.
pub(super) fn is_subtitle(text: &str, pattern: &str) -> bool {
    fits(text, pattern) && SUBTITLE_ENDS.iter().any(|end| fits(text, end))
}

pub(super) fn is_technique(text: &str) -> bool {
    TECHNIQUES.iter().any(|name| fits(text, name))
}

pub(super) fn fits(text: &str, pattern: &str) -> bool {
    let mut pieces = pattern.split('*');
    let first = pieces.next().and_then(|piece| after(text.as_bytes(), piece));
    let Some(last) = pieces.next_back() else { return first.is_some_and(<[u8]>::is_empty) };
    let rest = first.and_then(|rest| {
        pieces
            .try_fold(rest, |rest, piece| (0..=rest.len()).find_map(|at| after(&rest[at..], piece)))
    });
    let ends_at = |rest: &[u8], at| after(&rest[at..], last).is_some_and(<[u8]>::is_empty);
    rest.is_some_and(|rest| (0..=rest.len()).rev().any(|at| ends_at(rest, at)))
}

/// What follows `piece`, if `text` starts with it.
fn after<'a>(text: &'a [u8], piece: &str) -> Option<&'a [u8]> {
    /// No number on a sheet is longer. The bound keeps a search through a run of digits linear.
    const LONGEST_NUMBER: usize = 10;
    piece.bytes().try_fold(text, |text, wanted| match wanted {
        b'#' => {
            let digits =
                text.iter().take(LONGEST_NUMBER).take_while(|it| it.is_ascii_digit()).count();
            (digits > 0).then(|| &text[digits..])
        }
        _ => text.strip_prefix(&[wanted]),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_must_fit_from_end_to_end() {
        assert!(fits("r12c3", "r#c#") && fits("a · b, c.", "a*b*.") && fits("", "*"));
        for text in ["rc3", "r1c3 ", "xr1c3", ""] {
            assert!(!fits(text, "r#c#"), "{text}");
        }
        assert!(!fits("a b. Mine", "a*b*.") && !fits("ab", "ab*b"));
    }
}
