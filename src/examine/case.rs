//! One puzzle under examination, from the search to the finished report.

use super::{ENTRY_LIMIT, Examiner, GRID_LIMIT};
use crate::diagnose::{self, Ambiguity};
use crate::finding::puzzle::{Flaw, Shown, Warning};
use crate::grid::{Candidates, Grid, Puzzle};
use crate::logic::{self, Detail, Patience, Solved, Start};
use crate::report::{Report, Task, Verdict};
use crate::search::{Count, Deadline, Outcome};

/// A puzzle, and the report that is being filled in.
pub(super) struct Case {
    asked: Examiner,
    puzzle: Puzzle,
    report: Report,
    deadline: Deadline,
}

impl Case {
    /// `report` tells where the puzzle stands, and has the problems of cells that hold no digit.
    pub fn new(asked: Examiner, puzzle: Puzzle, mut report: Report) -> Self {
        report.task = asked.task;
        let deadline = Deadline::after(asked.time_limit, puzzle.rules());
        Self { asked, puzzle, report, deadline }
    }

    /// Completes the report. `outcome` is that of a search that has been made already.
    pub fn conclude(mut self, outcome: Option<Outcome>) -> Report {
        let task = self.asked.task;
        if !self.report.is_listed() || task == Task::Candidates {
            self.report.candidates = Some(Candidates::of(self.puzzle.clues()));
        }
        if matches!(task, Task::Hint | Task::Explain) {
            self.report.steps = Some(Vec::new());
        }
        if !task.suits(self.puzzle.grid()) {
            (self.report.verdict, self.report.problems) = (Verdict::Error, Vec::new());
            self.add_flaws([Flaw::BeyondLogic(self.puzzle.shape())]);
        } else if !self.report.strays.is_empty() {
            self.add_flaws(diagnose::clashes(self.puzzle.clues()));
        } else {
            let search = || self.asked.search(self.puzzle.clues(), self.limit(), self.deadline);
            match outcome.unwrap_or_else(search) {
                outcome if outcome.count.found == 0 => self.diagnose_failure(outcome.count),
                outcome => self.follow_up(outcome),
            }
        }
        let Self { asked, puzzle, mut report, .. } = self;
        report.puzzle = Some(puzzle);
        report.reword(asked.remedy_wording);
        report
    }

    /// How far solutions are counted.
    fn limit(&self) -> u32 {
        self.asked.task.limit(if self.report.is_listed() { ENTRY_LIMIT } else { GRID_LIMIT })
    }

    fn add_flaws(&mut self, flaws: impl IntoIterator<Item = Flaw>) {
        let Report { problems, naming, .. } = &mut self.report;
        problems.extend(
            flaws.into_iter().map(|flaw| flaw.into_problem(naming)).take(if self.asked.thorough {
                usize::MAX
            } else {
                1
            }),
        );
        if !self.asked.thorough {
            problems.truncate(1);
            problems.shrink_to_fit();
        }
    }

    fn diagnose_failure(&mut self, count: Count) {
        let clues = self.puzzle.clues();
        let mut flaws = diagnose::clashes(clues);
        if flaws.is_empty() && !count.finished {
            self.report.verdict = Verdict::Error;
            flaws.push(Flaw::Undecided(self.asked.time_limit));
        } else if flaws.is_empty() {
            self.report.verdict = Verdict::Unsolvable;
            flaws = diagnose::dead_ends(clues);
            if self.asked.thorough {
                flaws.extend(diagnose::suspects(clues, self.deadline));
            } else {
                flaws.push(Flaw::Undiagnosed);
            }
        }
        self.add_flaws(flaws);
    }

    /// For a puzzle that has a solution.
    fn follow_up(&mut self, outcome: Outcome) {
        let (task, Count { found, finished }) = (self.asked.task, outcome.count);
        self.report.uncounted = !finished || found >= self.limit().into();
        self.report.solutions = match task {
            Task::Count(limit) => found.min(limit.into()),
            _ => found,
        };
        self.report.verdict = match (found, finished) {
            (1, true) => Verdict::Unique,
            (1, false) => Verdict::Unproved,
            _ => Verdict::Multiple,
        };
        self.warn_of_doubts(&outcome);
        if self.report.verdict == Verdict::Unique {
            self.rate();
        }
        let Some(solution) = outcome.solution else { return };
        self.teach(&solution);
        if task.shows_solution() {
            self.find_missing_givens(&solution);
            self.report.solution = Some(Box::new(solution));
        }
    }

    fn warn_of_doubts(&mut self, outcome: &Outcome) {
        let (report, limit) = (&mut self.report, self.asked.time_limit);
        if report.verdict == Verdict::Multiple {
            let shown = match (self.asked.task.shows_solution(), outcome.smallest) {
                (true, true) => Shown::Smallest,
                (true, false) => Shown::SmallestFound,
                (false, _) => Shown::Nothing,
            };
            report.warn(Warning::Several { count: report.solution_count(), shown });
        }
        match report.verdict {
            _ if outcome.count.finished => {}
            Verdict::Unproved => report.warn(Warning::Unproved(limit)),
            _ => report.warn(Warning::NotAllCounted(limit)),
        }
    }

    fn rate(&mut self) {
        let grid = self.puzzle.grid();
        let patience = match self.asked.task {
            _ if !self.puzzle.rules().is_classic_9x9() => return,
            Task::Rate => Patience::Full,
            Task::Solve | Task::Explain if self.asked.rating && !grid.is_full() => Patience::Brief,
            _ => return,
        };
        self.report.rated = Some(logic::rate(grid.into(), patience));
    }

    fn teach(&mut self, solution: &Grid) {
        let (start, naming) = (Start::from(self.puzzle.grid()), &self.report.naming);
        let solved = Solved { solution, is_unique: self.report.verdict == Verdict::Unique };
        self.report.steps = match self.asked.task {
            Task::Hint => Some(logic::hint(start, solved, Detail::Placement, naming).steps),
            Task::Explain => Some(logic::explain(start, solved, naming)),
            _ => None,
        };
    }

    fn find_missing_givens(&mut self, solution: &Grid) {
        let report = &mut self.report;
        if report.verdict == Verdict::Multiple && self.asked.thorough && !report.is_listed() {
            report.ambiguity =
                Ambiguity::of(self.puzzle.clues(), solution, self.deadline).map(Box::new);
            let flaw = report.ambiguity.as_ref().map(|it| it.flaw(solution));
            self.add_flaws(flaw);
        }
    }
}
