//! Phrases that many sentences share.

use super::candidate::{Candidate, CandidateSet};
use super::geometry::{Cells, digits};
use crate::grid::{DigitSet, Naming, and_list};

/// `E7 is 4`.
pub(super) fn is(candidate: Candidate, naming: &Naming) -> String {
    format!("{} is {}", naming.cell(candidate.cell), candidate.digit)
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
    match clauses.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{}, and {last}", others.join(", ")),
        _ => clauses.concat(),
    }
}

/// `1, 2 or 7`.
pub(super) fn any_digit(set: DigitSet) -> String {
    or_list(digits().filter(|&digit| set.contains(digit)).map(|digit| digit.to_string()))
}

/// `C4, D4 or E4`.
pub(super) fn any_cell(cells: Cells, naming: &Naming) -> String {
    or_list(cells.into_iter().map(|cell| naming.cell(cell)))
}

/// For items that have no "and" of their own.
fn or_list(items: impl Iterator<Item = String>) -> String {
    and_list(items).replace(" and ", " or ")
}
