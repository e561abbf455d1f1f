//! From all the windows of a sheet to its grids, and to the main one among them.

use std::collections::HashMap;

use super::frame;
use super::judge::{Candidate, Scene, Standing};
use super::scan::{self, Allowance};
use super::view::View;
use super::window::{Axis, Window, boxes, meet};
use crate::grid::Address;

/// A window that scores within this of the winner is a second reading.
const CLOSE: f32 = 4.0;
/// The main puzzle is compared with this many other grids, to see which was copied from which.
const COMPARED: usize = 12;

/// A grid on a sheet.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub candidate: Candidate,
    pub standing: Standing,
    /// Another way to read the same cells that is nearly as good.
    pub rival: Option<Window>,
}

/// The sheet's grid, if it is a plain 9x9 with one solution and no digit lies outside it. Nothing
/// that borders could show would change that.
pub(super) fn obvious(scene: &Scene) -> Option<Choice> {
    if scene.digits > 81 || !boxes(scene.size).any(|boxes| boxes == (3, 3)) {
        return None;
    }
    let [first, last] = bounds(scene)?;
    if (last.row - first.row, last.column - first.column) != (8, 8) {
        return None;
    }
    let candidate = Candidate::new(scene, Window::plain(first, (3, 3)))?;
    let is_clean = candidate.is_unique() && candidate.tally.junk + candidate.tally.marks == 0;
    is_clean.then_some(Choice { candidate, standing: Standing::Puzzle, rival: None })
}

/// The grids of a sheet that are or may be puzzles: the main one, then the rest in reading order.
pub(super) fn grids(scene: &Scene, allowance: &mut Allowance) -> Vec<Choice> {
    let mut candidates = candidates(scene, allowance);
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.window.cmp(&b.window)));
    candidates.dedup_by_key(|candidate| candidate.window);
    let mut board = Board::default();
    for candidate in &candidates {
        if board.overlapping(candidate.window).is_empty()
            && let Some(standing) = candidate.standing(scene, board.taken_sides(candidate.window))
        {
            board.add(Choice { candidate: candidate.clone(), standing, rival: None });
        }
    }
    for other in &candidates {
        if let [index] = board.overlapping(other.window)[..]
            && board.choices[index].rival.is_none()
            && is_rival(&board.choices[index].candidate, other)
            && other.standing(scene, [false; 4]).is_some_and(|it| it != Standing::Hollow)
        {
            board.choices[index].rival = Some(other.window);
        }
    }
    let mut choices = board.choices;
    choices.retain(|choice| choice.standing != Standing::Hollow);
    drop_if_others_remain(&mut choices, |choice| choice.standing == Standing::Doubtful);
    drop_if_others_remain(&mut choices, |choice| {
        let tally = &choice.candidate.tally;
        tally.marks > tally.empty + tally.placeholders + choice.candidate.window.size()
    });
    choices.sort_by_key(|choice| choice.candidate.window);
    if let Some(main) = main(scene, &choices) {
        choices[..=main].rotate_right(1);
    }
    choices
}

fn drop_if_others_remain(choices: &mut Vec<Choice>, is_lesser: impl Fn(&Choice) -> bool) {
    if !choices.iter().all(&is_lesser) {
        choices.retain(|choice| !is_lesser(choice));
    }
}

/// The top-left and bottom-right corners of all the sheet's digits.
fn bounds(scene: &Scene) -> Option<[Address; 2]> {
    let digits = scene.sheet.cells().filter(|(_, entry)| entry.value().is_digit());
    digits.map(|(at, _)| [at, at]).reduce(|[first, last], [at, _]| {
        let first = Address::new(first.row, first.column.min(at.column));
        [first, Address::new(at.row, last.column.max(at.column))]
    })
}

/// Every window that its digits, its place, a name or borders speak for.
fn candidates(scene: &Scene, allowance: &mut Allowance) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut consider = |window: Window, allowance: &mut Allowance| {
        let cells = (window.rows.length() * window.columns.length()) as usize;
        if allowance.spend(1_500 + 16 * cells) {
            // Other grids may yet turn out to stand along its sides.
            let could_stand = |it: &Candidate| it.standing(scene, [true; 4]).is_some();
            candidates.extend(Candidate::new(scene, window).filter(could_stand));
        }
    };
    let start = Address::new(0, 0);
    for corner in [Address::C4, start].into_iter().chain(bounds(scene).map(|[first, _]| first)) {
        let usual =
            boxes(scene.size).filter(|(rows, columns)| scene.size.is_some() || rows * columns <= 9);
        usual.for_each(|boxes| consider(Window::plain(corner, boxes), allowance));
    }
    let file = scene
        .sheet
        .extent
        .filter(|&(rows, _)| rows > 0)
        .map(|(rows, columns)| (start, Address::new(rows - 1, columns - 1)));
    for (first, last) in scene.names.iter().map(|name| (name.first, name.last)).chain(file) {
        let windows = Window::all_at(first, scene.size).filter(|window| window.ends_at(last));
        windows.for_each(|window| consider(window, allowance));
    }
    scan::each_likely(scene.sheet, scene.size, allowance, &mut consider);
    for corner in frame::corners(scene.formatting) {
        if !allowance.spend(8_000) {
            break;
        }
        let windows = frame::windows_from(scene.formatting, corner, scene.size);
        windows.into_iter().for_each(|window| consider(window, allowance));
    }
    candidates
}

fn is_rival(winner: &Candidate, other: &Candidate) -> bool {
    // Boxes that fit either way are wider than tall, by rule.
    winner.window.placement() != other.window.placement()
        && other.score + CLOSE >= winner.score
        && (other.is_unique() || !winner.is_unique())
        && (other.is_boxed() || !winner.is_boxed())
}

/// The index of the puzzle that the sheet is about, among `choices` in reading order.
fn main(scene: &Scene, choices: &[Choice]) -> Option<usize> {
    let rank = |choice: &Choice| {
        let Candidate { window, tally, is_computed, .. } = choice.candidate;
        let is_at_c4 = window.corner == Address::C4;
        let is_sparse = tally.givens * 5 < window.size().pow(2) && !is_at_c4;
        let state = match (choice.candidate.is_complete(), is_sparse) {
            (false, false) => 0,
            (false, true) if !is_computed => 1,
            (true, _) => 2,
            (false, true) => 3,
        };
        let is_small = window.size() < 9 && !is_at_c4;
        (window.shape().is_none(), state, is_computed, !is_at_c4, is_small)
    };
    let best = choices.iter().map(rank).min()?;
    let mut leading: Vec<_> =
        (0..choices.len()).filter(|&i| rank(&choices[i]) == best).take(COMPARED).collect();
    let window = |index: usize| choices[index].candidate.window;
    // Of grids side by side the left one comes first, even if it stands a little lower.
    let top = window(leading[0]).row_range();
    leading.sort_by_key(|&i| {
        if meet(top.clone(), window(i).row_range()) { window(i).corner.column } else { u32::MAX }
    });
    let originals =
        leading.iter().copied().filter(|&i| extends(scene, window(leading[0]), window(i)));
    originals.min_by_key(|&i| choices[i].candidate.tally.givens)
}

/// Whether `copy` has every digit that `original` has, in the same cell.
pub(super) fn extends(scene: &Scene, copy: Window, original: Window) -> bool {
    let [copy, original] = [copy, original].map(|window| View::of(scene.sheet, window).values);
    let is_kept = |(a, b): (&_, &crate::read::Value)| a == b || b.symbol().is_none();
    copy.len() == original.len() && copy.iter().zip(&original).all(is_kept)
}

/// The grids chosen so far, which do not overlap.
#[derive(Default)]
struct Board {
    choices: Vec<Choice>,
    /// The choices that reach into each square of the sheet, so that none is compared with all.
    squares: HashMap<(u32, u32), Vec<usize>>,
}

impl Board {
    fn squares(window: Window) -> impl Iterator<Item = (u32, u32)> {
        const SIDE: u32 = Axis::LONGEST / 4;
        let span = |lines: std::ops::Range<u32>| lines.start / SIDE..=(lines.end - 1) / SIDE;
        span(window.row_range())
            .flat_map(move |row| span(window.column_range()).map(move |column| (row, column)))
    }

    fn add(&mut self, choice: Choice) {
        for square in Self::squares(choice.candidate.window) {
            self.squares.entry(square).or_default().push(self.choices.len());
        }
        self.choices.push(choice);
    }

    fn overlapping(&self, window: Window) -> Vec<usize> {
        let near = Self::squares(window).filter_map(|square| self.squares.get(&square)).flatten();
        let overlaps = |&index: &usize| self.choices[index].candidate.window.overlaps(window);
        let mut indices: Vec<_> = near.copied().filter(overlaps).collect();
        indices.sort_unstable();
        indices.dedup();
        indices
    }

    /// Whether a grid stands above, left of, below and right of `window`.
    fn taken_sides(&self, window: Window) -> [bool; 4] {
        [(-1, 0), (0, -1), (1, 0), (0, 1)].map(|(down, across)| {
            let row = window.corner.row.saturating_add_signed(down);
            let column = window.corner.column.saturating_add_signed(across);
            !self.overlapping(Window { corner: Address::new(row, column), ..window }).is_empty()
        })
    }
}
