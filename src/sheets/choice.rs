//! Which sheets tell of a report.

use super::candidate_facts::CandidateFacts;
use super::candidate_list::candidate_list;
use super::candidates::candidates;
use super::check::check;
use super::hint::hint;
use super::kind::{Kind, Sheet};
use super::problems::problems;
use super::solution::solution;
use super::steps::steps;
use crate::report::{Report, Task};

/// The result sheets for the puzzle of `report`, in the order of their tabs.
pub(crate) fn results(report: &Report) -> Vec<Sheet<'_>> {
    let Some(puzzle) = report.game() else { return Vec::new() };
    let mut sheets = Vec::new();
    match (report.task, report.solution()) {
        // Candidates would give singles away to someone who is still playing.
        (Task::Check, _) => return vec![check(Kind::Check, report, puzzle)],
        (Task::Hint, _) => return vec![hint(report, puzzle)],
        (Task::Candidates, _) => {}
        (_, Some(filled)) => sheets.push(solution(report, puzzle, filled)),
        (_, None) => sheets.push(problems(report, puzzle)),
    }
    let facts = CandidateFacts::new(report, puzzle);
    sheets.extend([candidates(&facts), candidate_list(facts)]);
    if !report.steps().is_empty() {
        sheets.push(steps(report, puzzle));
    }
    sheets
}
