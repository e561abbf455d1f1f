//! The way from a puzzle to its solution: techniques report to it, and it keeps the score.

use std::ops::ControlFlow;

use super::board::Board;
use super::deduction::Deduction;
use super::rating::Rated;
use super::step::Note;
use super::techniques::Technique;
use crate::grid::Naming;

/// `Break` tells a technique to stop looking.
pub(super) type Flow = ControlFlow<()>;

/// Look further.
pub(super) const GO_ON: Flow = Flow::Continue(());

/// How much is taken from one look at the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// The easiest deduction alone, as a person would.
    Stepwise,
    /// With it, all others of that technique that cannot raise the rating. This is several times
    /// as quick and all but always comes to the same rating, but it would make a poor explanation.
    Sweeping,
}

pub(super) struct Path<'a> {
    pub board: Board,
    pub pace: Pace,
    /// The first of the hardest steps so far.
    pub peak: Rated,
    /// The words for the notes. Without them none are taken.
    naming: Option<&'a Naming>,
    pub notes: Vec<Note>,
    pub steps: usize,
    /// A count that grows with the time spent on forcing chains.
    pub work: usize,
}

impl<'a> Path<'a> {
    pub fn new(board: Board, pace: Pace, naming: Option<&'a Naming>) -> Self {
        let peak = Rated::new("None", 0);
        Self { board, pace, peak, naming, notes: Vec::new(), steps: 0, work: 0 }
    }

    pub fn is_finished(&self) -> bool {
        self.board.empty().is_empty()
    }

    /// Applies the first of the techniques that changes something. False if none does.
    pub fn advance<'t>(&mut self, ladder: impl IntoIterator<Item = &'t Technique>) -> bool {
        let (board, steps) = (self.board.clone(), self.steps);
        ladder.into_iter().any(|technique| {
            let _ = (technique.find)(&board, self);
            self.steps > steps
        })
    }

    /// Takes a deduction made on `board`, unless it changes nothing.
    pub fn take(&mut self, board: &Board, deduction: &impl Deduction) -> Flow {
        let effect = deduction.effect();
        if !effect.changes(&self.board) {
            return GO_ON;
        }
        let grade = deduction.grade();
        if grade.rating > self.peak.rating {
            self.peak = grade;
        }
        if let Some(naming) = self.naming {
            self.notes.push(Note::new(deduction, board, naming));
        }
        effect.apply(&mut self.board);
        self.steps += 1;
        match self.pace {
            Pace::Stepwise => Flow::Break(()),
            Pace::Sweeping => GO_ON,
        }
    }

    /// Takes only the easiest of these deductions, at any pace; of equals, the first. This is for
    /// the uniqueness techniques, where one step can spoil the next and so the order matters.
    pub fn take_easiest(
        &mut self,
        board: &Board,
        found: impl IntoIterator<Item = impl Deduction>,
    ) -> Flow {
        let useful = found.into_iter().filter(|deduction| deduction.effect().changes(board));
        let easiest = useful.min_by_key(|deduction| deduction.grade().rating);
        easiest.map_or(GO_ON, |deduction| self.take(board, &deduction))
    }
}
