//! Steps as the player reads them.

use super::position::Position;
use super::rating::Rating;
use crate::grid::{Cell, Digit, DigitSet};

/// One step of a solution by logic: it places a digit or removes candidates, and says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) technique: &'static str,
    pub(super) rating: Rating,
    pub(super) text: String,
    pub(super) place: Vec<(Cell, Digit)>,
    pub(super) remove: Vec<(Cell, Digit)>,
    pub(super) pattern: Vec<(Cell, DigitSet)>,
    pub(super) position: Position,
}

impl Step {
    /// The technique's common name, such as `Hidden Single` or `X-Wing`. Where logic ends it is
    /// `Search`, or `Choice` if the puzzle may have other solutions.
    pub fn technique(&self) -> &str {
        self.technique
    }

    /// How hard the step is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// What the step does and why, with the cell names of the puzzle's own sheet.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The digits that the step puts in the grid.
    pub fn placements(&self) -> &[(Cell, Digit)] {
        &self.place
    }

    /// The candidates that the step rules out, in reading order. Those that a placed digit strikes
    /// from the cells that see it are not listed.
    pub fn removals(&self) -> &[(Cell, Digit)] {
        &self.remove
    }

    /// The cells that the argument goes through, in reading order, each with the candidates that
    /// take part. These are the cells to shade in a picture of the step.
    ///
    /// ```
    /// use sheetdoku::{Options, Puzzle, Task};
    ///
    /// let puzzle = "..8..7..17...3...6.2.6.89..4.........37....69.6..........97....29.4...3.1.6.....4";
    /// let mut options = Options::default();
    /// options.task = Task::Explain;
    /// let report = sheetdoku::examine(&Puzzle::new(puzzle.parse()?), &options);
    /// let steps = report.steps();
    /// let pair = steps.iter().find(|step| step.technique() == "Naked Pair").unwrap();
    /// let [(_, first), (_, second)] = pair.pattern() else { panic!("a pair has two cells") };
    /// assert_eq!((first, first.len()), (second, 2));
    /// # Ok::<(), sheetdoku::ParseGridError>(())
    /// ```
    pub fn pattern(&self) -> &[(Cell, DigitSet)] {
        &self.pattern
    }

    /// The digits and the candidates just before the step.
    ///
    /// ```
    /// use sheetdoku::{Options, Puzzle, Task};
    ///
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let mut options = Options::default();
    /// options.task = Task::Explain;
    /// let report = sheetdoku::examine(&Puzzle::new(puzzle.parse()?), &options);
    /// let steps = report.steps();
    /// let start = steps[0].position();
    /// assert_eq!(start.grid().to_string(), puzzle);
    /// assert_eq!(start.candidates(start.grid().shape().cell(0, 2)).to_string(), "124");
    ///
    /// let (cell, digit) = steps[0].placements()[0];
    /// assert_eq!((start.digit(cell), steps[1].position().digit(cell)), (None, Some(digit)));
    /// # Ok::<(), sheetdoku::ParseGridError>(())
    /// ```
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// False for singles and for cells from the search, which their sentence explains in full.
    pub(crate) fn needs_picture(&self) -> bool {
        self.pattern.len() > 1 || self.place.is_empty()
    }
}
