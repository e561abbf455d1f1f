//! The open puzzle, and the questions that can be asked about a game of it.

use std::time::Duration;

use sheetdoku::{After, Analysis, Detail, Digit, Givens, Options, Puzzle, Report, Task, Verdict};

use crate::messages::*;
use crate::{Result, board, notes};

/// How far the solutions of a puzzle are counted while it is typed in, and for how long.
const BRIEF_COUNT: u32 = 1000;
const BRIEF_TIME: Duration = Duration::from_secs(1);

/// A source as the user chose to read it.
pub struct Table {
    /// Missing for a puzzle that was typed in or came in a link.
    pub document: Option<Document>,
    pub choice: Choice,
    /// The report on the puzzle as it was read.
    pub report: Option<Report>,
}

/// A file, or what was pasted.
pub struct Document {
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

impl Document {
    pub fn analyse(
        &self,
        options: &Options,
    ) -> std::result::Result<Analysis<'_>, sheetdoku::Error> {
        match &self.name {
            Some(name) => Analysis::of_file(name, &self.bytes, options),
            None => Analysis::new(&self.bytes, None, options),
        }
    }
}

impl Choice {
    pub fn options(&self, task: Task) -> Result<Options> {
        let mut options = Options::default();
        (options.task, options.sheet, options.at) = (task, self.sheet.clone(), self.at.clone());
        options.size = self.boxes.as_deref().map(str::parse).transpose()?;
        options.givens = self.givens.as_deref().map_or(Ok(Givens::Auto), str::parse)?;
        if let Some(seconds) = self.seconds {
            options.time_limit = Duration::from_secs(seconds.into());
        }
        Ok(options)
    }
}

impl Table {
    /// The report on the puzzle as it was read, and that puzzle.
    pub fn read(&self) -> Result<(&Report, &Puzzle)> {
        Ok(self.report.as_ref().and_then(|it| Some((it, it.game()?))).ok_or("no puzzle is open")?)
    }

    /// The puzzle that was read, with its rules, as `game` has it now.
    pub fn puzzle(&self, game: &Game) -> Result<Puzzle> {
        let mut puzzle = self.read()?.1.clone();
        for (cell, content) in puzzle.grid().shape().cells().zip(&game.0) {
            match Digit::new(content.digit) {
                Some(digit) if content.is_given => puzzle.set_given(cell, digit),
                digit => puzzle.set_entry(cell, digit),
            }
            puzzle.set_marks(cell, content.marks.iter().copied().filter_map(Digit::new).collect());
        }
        Ok(puzzle)
    }

    fn is_typed_in(&self) -> bool {
        let is_blank = |it: &Puzzle| *it == Puzzle::new(sheetdoku::Grid::empty(it.grid().shape()));
        self.document.is_none() && self.read().is_ok_and(|(_, puzzle)| is_blank(puzzle))
    }

    pub fn printed(&self, game: &Game) -> Result<Puzzle> {
        Ok(self.puzzle(game)?.restarted())
    }

    /// The problems of the cells that still hold something other than a digit.
    fn strays(&self, game: &Game) -> Result<Vec<Note>> {
        let is_stray = |cell: usize| game.0.get(cell).is_some_and(|it| it.stray.is_some());
        let problems = self.read()?.0.problems().iter();
        let notes = problems.map(|problem| notes::of_problem(problem, &self.choice));
        Ok(notes.filter(|note| matches!(note.cells[..], [cell] if is_stray(cell))).collect())
    }

    /// Refuses while a cell holds no digit, since taking it for a blank would change the puzzle.
    pub fn analyse(&self, game: &Game, options: &Options) -> Result<Analysis<'static>> {
        if let Some(stray) = self.strays(game)?.pop() {
            return Err(stray.text.into());
        }
        // Givens that are typed into a blank grid mend nothing.
        let earlier = self.report.as_ref().filter(|_| !self.is_typed_in());
        Ok(Analysis::of_puzzle(self.puzzle(game)?, earlier, options))
    }

    fn examine(
        &self,
        game: &Game,
        task: Task,
        adjust: impl FnOnce(&mut Options),
    ) -> Result<Report> {
        let mut options = self.choice.options(task)?;
        options.rating = false;
        adjust(&mut options);
        let analysis = self.analyse(game, &options)?;
        Ok(analysis.reports().next().ok_or("there is no report")?.into_owned())
    }

    pub fn judge(&self, game: &Game, is_brief: bool) -> Result<Judgement> {
        let strays = self.strays(game)?;
        let (report, notes) = if strays.is_empty() {
            let task = if is_brief { Task::Count(BRIEF_COUNT) } else { Task::Solve };
            let report = self.examine(game, task, |options| {
                (options.restart, options.rating) = (true, true);
                options.time_limit = if is_brief { BRIEF_TIME } else { options.time_limit };
            })?;
            let notes = notes::of_report(&report, &self.choice);
            (report, notes)
        } else {
            (self.read()?.0.clone(), strays)
        };
        Ok(Judgement {
            headline: report.headline(),
            difficulty: board::difficulty(&report),
            is_broken: matches!(report.verdict(), Verdict::Invalid | Verdict::Unsolvable),
            is_unique: report.verdict() == Verdict::Unique,
            notes,
        })
    }

    pub fn check(&self, game: &Game) -> Result<Check> {
        Ok(self.check_of(&self.examine(game, Task::Check, |_| {})?))
    }

    fn check_of(&self, report: &Report) -> Check {
        let mistakes = board::indexes(report.mistakes());
        Check {
            progress: report.progress(),
            mistakes,
            notes: notes::of_report(report, &self.choice),
        }
    }

    /// A hint of this grade, or without one every step.
    pub fn teach(&self, game: &Game, grade: Option<Grade>) -> Result<Lesson> {
        let task = if grade.is_some() { Task::Hint } else { Task::Explain };
        let report = self.examine(game, task, |options| {
            options.detail = match grade {
                Some(Grade::Where) => Detail::Where,
                Some(Grade::Technique) => Detail::Technique,
                Some(Grade::Step) => Detail::Step,
                Some(Grade::Placement) | None => Detail::Placement,
            }
        })?;
        let pointer = report.pointer();
        Ok(Lesson {
            pointer: pointer.map(|it| Pointer { text: it.0.into(), cells: board::indexes(it.1) }),
            steps: report.steps().iter().map(board::step).collect(),
            check: self.check_of(&report),
        })
    }

    pub fn stage(&self, game: &Game, after: After) -> Result<Stage> {
        let at = |after| self.examine(game, Task::Candidates, |options| options.after = after);
        let report = at(after)?;
        let raw = (after != After::None).then(|| at(After::None)).transpose()?;
        let grid = report.stage().map_or(self.puzzle(game)?.grid().clone(), |stage| stage.grid());
        let open = |report: &Report, cell| {
            report.candidates(cell).filter(|_| grid.get(cell).is_none()).unwrap_or_default()
        };
        let struck = |cell| open(raw.as_ref().unwrap_or(&report), cell) - open(&report, cell);
        let mut singles: Vec<_> = grid.shape().cells().map(|_| None).collect();
        for (cell, digit, text) in report.singles() {
            singles[cell.index()] =
                grid.get(cell).is_none().then(|| Single { digit: digit.get(), text });
        }
        // Whoever looks at candidates has not asked to be corrected.
        let mut notes = notes::of_report(&report, &self.choice);
        notes.retain(|note| !matches!(note.kind, NoteKind::Mistake));
        Ok(Stage {
            position: board::position(grid.shape(), |cell| (grid.get(cell), open(&report, cell))),
            struck: grid.shape().cells().map(struck).map(board::values).collect(),
            singles,
            notes,
        })
    }

    /// The solution of the givens, whatever the player has entered.
    pub fn solution(&self, game: &Game) -> Result<Position> {
        let report = self.examine(game, Task::Solve, |options| options.restart = true)?;
        let solution = report.solution().ok_or_else(|| report.headline())?;
        Ok(board::position(solution.shape(), |cell| (solution.get(cell), Default::default())))
    }
}
