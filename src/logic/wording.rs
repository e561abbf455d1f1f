//! Phrases that many sentences share.

use super::candidate::{Candidate, CandidateSet};
use super::geometry::Cells;
use crate::grid::{Digit, DigitSet, House, Naming, and_list};

/// The most characters that a cell of an Excel worksheet holds.
const LONGEST: usize = 32_767;

/// A step's whole text. The hardest known puzzles need a few thousand characters, but nothing
/// bounds a chain, so one that is too long for a cell breaks off after a clause.
pub(super) fn sentence(conclusion: &str, reason: &str) -> String {
    const BREAK: &str = "; and so on.";
    let text = format!("{conclusion}: {reason}.");
    if text.len() <= LONGEST {
        return text;
    }
    let clause_ends = text.match_indices("; ").map(|(end, _)| end);
    let end = clause_ends.take_while(|end| end + BREAK.len() <= LONGEST).last();
    format!("{}{BREAK}", &text[..end.unwrap_or(conclusion.len())])
}

/// `E7 is 4`.
pub(super) fn is(candidate: Candidate, naming: &Naming) -> String {
    format!("{} is {}", naming.cell(candidate.cell), candidate.digit)
}

/// `E7 is not 4`.
pub(super) fn is_not(candidate: Candidate, naming: &Naming) -> String {
    format!("{} is not {}", naming.cell(candidate.cell), candidate.digit)
}

/// `the 4 of row 7`.
pub(super) fn the_digit_of(digit: Digit, house: House, naming: &Naming) -> String {
    format!("the {digit} of {}", naming.house(house))
}

/// `C4 or F9 is 4, and no cell that sees both can be`.
pub(super) fn one_of(cells: Cells, digit: Digit, naming: &Naming) -> String {
    let all = if cells.len() == 2 { "both" } else { "them all" };
    format!("{} is {digit}, and no cell that sees {all} can be", any_cell(cells, naming))
}

/// `C4 and D4 cannot be 1 or 2, and E4 cannot be 2`.
pub(super) fn cannot_be(removals: &CandidateSet, naming: &Naming) -> String {
    let mut clauses = Vec::new();
    let mut rest = removals.cells();
    while let Some(first) = rest.first() {
        let lost = removals.digits_at(first);
        let alike: Cells = rest.into_iter().filter(|&at| removals.digits_at(at) == lost).collect();
        clauses.push(format!("{} cannot be {}", naming.cells(alike), any_digit(lost)));
        rest = rest - alike;
    }
    and_clauses(&clauses)
}

/// `a, and b` or `a, b, and c`, for clauses that may have lists of their own.
pub(super) fn and_clauses(clauses: &[String]) -> String {
    match clauses.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{}, and {last}", others.join(", ")),
        _ => clauses.concat(),
    }
}

/// `1, 2 or 7`.
pub(super) fn any_digit(set: DigitSet) -> String {
    or_list(set.iter().map(|digit| digit.to_string()))
}

/// `C4, D4 or E4`.
pub(super) fn any_cell(cells: Cells, naming: &Naming) -> String {
    or_list(cells.into_iter().map(|cell| naming.cell(cell)))
}

/// For items that have no "and" of their own.
pub(super) fn or_list(items: impl IntoIterator<Item = String>) -> String {
    and_list(items).replace(" and ", " or ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_chain_breaks_off_within_a_cell() {
        let text = sentence("E7 is 4", &"C4 is not 4, so it is 5; ".repeat(2000));
        assert!((LONGEST - 30..=LONGEST).contains(&text.len()));
        assert!(text.ends_with("so it is 5; and so on."));
    }
}
