//! Looking into one puzzle: search, then diagnosis or logic, as far as the task asks.

use std::time::Duration;

use super::text::SEVERAL;
use super::{Report, Source, Verdict};
use crate::diagnose::{self, Ambiguity, Blame, Deadline, Problem};
use crate::grid::{Address, Candidates, Grid, Naming, Notation, Shape};
use crate::locate::{BadRow, Located};
use crate::logic::{self, Patience};
use crate::search::{self, Count, Outcome};

/// How far the solutions of a grid are counted. Those of a list's entry are counted to 2.
const GRID_LIMIT: u32 = 1000;

/// What is asked of each puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// The solution and the candidates.
    #[default]
    Solve,
    /// The candidates, and no solution.
    Candidates,
    /// The number of solutions, up to this limit.
    Count(u32),
    /// The easiest next placement, and nothing beyond it.
    Hint,
    /// The whole path by logic.
    Explain,
    /// The difficulty.
    Rate,
}

impl Task {
    /// How far solutions are counted, where `usual` is the limit unless the task has its own. A
    /// verdict takes at least two.
    pub(crate) fn limit(self, usual: u32) -> u32 {
        match self {
            Self::Count(limit) => limit.max(2),
            _ => usual,
        }
    }

    pub(crate) const fn needs_solution(self) -> bool {
        matches!(self, Self::Solve | Self::Hint | Self::Explain)
    }

    const fn shows_solution(self) -> bool {
        matches!(self, Self::Solve | Self::Explain)
    }

    /// Logic is for 9x9 grids only.
    pub(crate) fn suits(self, grid: &Grid) -> bool {
        grid.shape() == Shape::CLASSIC || !matches!(self, Self::Hint | Self::Explain | Self::Rate)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Inquiry {
    pub task: Task,
    /// Whether solving a grid also rates it.
    pub rating: bool,
    /// Whether a broken puzzle gets all its problems and the searches for a cure, or just the first.
    pub thorough: bool,
    pub time_limit: Duration,
}

impl Inquiry {
    /// The report on a puzzle that is drawn as a grid.
    pub(crate) fn grid(self, located: Located, ordinal: Option<usize>) -> Report {
        let Located { sheet, at, grid, naming, faults, warnings, others, .. } = located;
        let mut report = Report { naming, warnings, others, ..Report::new(Verdict::Invalid) };
        report.source = Source { sheet, at, line: None, ordinal };
        let deadline = Deadline::after(self.time_limit, grid.shape());
        let outcome = faults.is_empty().then(|| self.search(&grid, GRID_LIMIT, deadline));
        for fault in faults {
            let cells = vec![fault.cell];
            report.problems.push(Problem::new(Blame::Fault, cells, fault.message, &report.naming));
            report.strays.push((fault.cell, fault.text));
        }
        self.conclude(report, grid, outcome, deadline)
    }

    /// The report on an entry of a list, for which a search may have been made already.
    /// `first_cell` is given where the entry runs along a row, a cell to a column.
    pub(crate) fn entry(
        self,
        source: Source,
        first_cell: Option<Address>,
        entry: Result<(Grid, Notation), BadRow>,
        outcome: Option<Outcome>,
    ) -> Report {
        let mut report = Report { task: self.task, source, ..Report::new(Verdict::Invalid) };
        match entry {
            Ok((grid, notation)) => {
                // Steps speak of rows and columns, which only `r1c1` lets a reader follow.
                let in_row_from =
                    first_cell.filter(|_| !matches!(self.task, Task::Hint | Task::Explain));
                report.naming = Naming { notation, in_row_from, ..Naming::plain(grid.shape()) };
                let deadline = Deadline::after(self.time_limit, grid.shape());
                let outcome = outcome.unwrap_or_else(|| self.search(&grid, 2, deadline));
                self.conclude(report, grid, Some(outcome), deadline)
            }
            Err(BadRow { text, message }) => {
                let addresses = report.source.at.iter().map(ToString::to_string).collect();
                report.problems.push(Problem { addresses, ..Problem::general(message) });
                Report { stray_row: Some(text), ..report }
            }
        }
    }

    /// The search for an entry of a list.
    pub(crate) fn search_entry(self, grid: &Grid) -> Outcome {
        self.search(grid, 2, Deadline::after(self.time_limit, grid.shape()))
    }

    fn search(self, grid: &Grid, usual_limit: u32, deadline: Deadline) -> Outcome {
        let limit = if self.task.suits(grid) { self.task.limit(usual_limit).into() } else { 0 };
        if self.task.needs_solution() && limit > 0 {
            return search::solve(grid, limit, deadline.effort());
        }
        let count = search::count(grid, limit, deadline.effort());
        Outcome { count, solution: None, smallest: true }
    }

    /// Completes `report` from the search's `outcome`, which is missing if a cell holds no digit.
    fn conclude(
        self,
        mut report: Report,
        grid: Grid,
        outcome: Option<Outcome>,
        deadline: Deadline,
    ) -> Report {
        report.task = self.task;
        if !report.is_listed() || self.task == Task::Candidates {
            report.candidates = Some(Candidates::of(&grid));
        }
        if matches!(self.task, Task::Hint | Task::Explain) {
            report.steps = Some(Vec::new());
        }
        match outcome {
            _ if !self.task.suits(&grid) => {
                let message = format!(
                    "Hints, explanations and ratings are for 9x9 puzzles, and this one is {}. \
                     Use solve or candidates.",
                    grid.shape()
                );
                (report.verdict, report.problems) =
                    (Verdict::Error, vec![Problem::general(message)]);
            }
            None => report.problems.extend(diagnose::clashes(&grid, &report.naming)),
            Some(outcome) if outcome.count.found == 0 => {
                self.diagnose_failure(&mut report, &grid, outcome.count, deadline);
            }
            Some(outcome) => self.follow_up(&mut report, &grid, outcome, deadline),
        }
        if !self.thorough {
            report.problems.truncate(1);
            report.problems.shrink_to_fit();
        }
        Report { puzzle: Some(grid), ..report }
    }

    fn diagnose_failure(self, report: &mut Report, grid: &Grid, count: Count, deadline: Deadline) {
        report.problems = diagnose::clashes(grid, &report.naming);
        if !report.problems.is_empty() {
            return;
        }
        if !count.finished {
            report.verdict = Verdict::Error;
            let message = self.out_of_time("no solution was found, and none was ruled out");
            return report.problems.push(Problem::general(message));
        }
        report.verdict = Verdict::Unsolvable;
        report.problems = diagnose::dead_ends(grid, &report.naming);
        if self.thorough {
            report.problems.extend(diagnose::suspects(grid, &report.naming, deadline));
        } else if report.problems.is_empty() {
            let message = "There is no solution. Solve this puzzle alone to see what may be wrong.";
            report.problems.push(Problem::general(message.into()));
        }
    }

    /// For a puzzle that has a solution.
    fn follow_up(self, report: &mut Report, grid: &Grid, outcome: Outcome, deadline: Deadline) {
        let Count { found, finished } = outcome.count;
        let limit = self.task.limit(if report.is_listed() { 2 } else { GRID_LIMIT });
        report.uncounted = !finished || found >= limit.into();
        report.solutions = match self.task {
            Task::Count(limit) => found.min(limit.into()),
            _ => found,
        };
        report.verdict = match (found, finished) {
            (1, true) => Verdict::Unique,
            (1, false) => Verdict::Unproved,
            _ => Verdict::Multiple,
        };
        report.warnings.extend(self.doubts(report, &outcome));

        let is_unique = report.verdict == Verdict::Unique;
        if is_unique && grid.shape() == Shape::CLASSIC {
            let patience = match self.task {
                Task::Rate => Some(Patience::Full),
                Task::Solve | Task::Explain if self.rating => Some(Patience::Brief),
                _ => None,
            };
            let patience = patience.filter(|_| self.task == Task::Rate || !grid.is_full());
            report.rated = patience.map(|patience| logic::rate(grid, patience));
        }

        let Some(solution) = outcome.solution else { return };
        match self.task {
            Task::Hint => {
                report.steps = Some(logic::hint(grid, &solution, is_unique, &report.naming))
            }
            Task::Explain => {
                report.steps = Some(logic::explain(grid, &solution, is_unique, &report.naming));
            }
            _ => {}
        }
        if self.task.shows_solution() {
            if report.verdict == Verdict::Multiple && self.thorough && !report.is_listed() {
                report.ambiguity = Ambiguity::of(grid, &solution, deadline);
                let advice =
                    report.ambiguity.as_ref().map(|it| it.advice(&solution, &report.naming));
                report.problems.extend(advice);
            }
            report.solution = Some(solution);
        }
    }

    /// The warnings that the search's result calls for.
    fn doubts(self, report: &Report, outcome: &Outcome) -> Vec<String> {
        let mut doubts = Vec::new();
        if report.verdict == Verdict::Multiple {
            let shown = match (self.task.shows_solution(), outcome.smallest) {
                (true, true) => "; the one given is the smallest in reading order",
                (true, false) => "; the one given is the smallest found in the time allowed",
                (false, _) => "",
            };
            doubts.push(format!("{SEVERAL} {}{shown}.", report.headline()));
        }
        if !outcome.count.finished {
            doubts.push(self.out_of_time(match report.verdict {
                Verdict::Unproved => {
                    "a solution was found, but it is not proved to be the only one"
                }
                _ => "the solutions were not all counted",
            }));
        }
        doubts
    }

    fn out_of_time(self, known: &str) -> String {
        let seconds = self.time_limit.as_secs_f64();
        format!("The time limit of {seconds} s ended the search: {known}. Raise --time-limit.")
    }
}
