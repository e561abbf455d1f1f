//! From all the windows of a sheet to its grids, and to the main one among them.

use super::board::Board;
use super::judge::{Candidate, Scene};
use super::propose;
use super::scan::Allowance;
use super::standing::Standing;
use super::view::View;
use super::window::{Window, boxes, meet};
use crate::grid::Address;
use crate::read::Value;

/// A window that scores within this of the winner is a second reading.
const CLOSE: f32 = 4.6;
/// With its place among the usual ones, C4 is worth more than one typo costs, and less than two.
const HOME: f32 = 3.25;
/// The main puzzle is compared with this many other grids, to see which was copied from which.
const COMPARED: usize = 12;

/// A grid on a sheet.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub candidate: Candidate,
    pub standing: Standing,
    /// Another way to read the same cells that is nearly as good.
    pub rival: Option<Window>,
    /// Whether digits outside it were left out with nothing to show that they should be.
    pub may_be_clipped: bool,
}

impl Choice {
    fn new(candidate: Candidate, standing: Standing) -> Self {
        Self { candidate, standing, rival: None, may_be_clipped: false }
    }
}

/// The sheet's grid, if it is a plain 9x9 with one solution and no digit lies outside it. Nothing
/// that borders could show would change that.
pub(super) fn obvious(scene: &Scene) -> Option<Choice> {
    if scene.digits > 81 || !boxes(scene.size).any(|boxes| boxes == (3, 3)) {
        return None;
    }
    let [first, last] = propose::bounds(scene, Value::is_digit)?;
    if (last.row - first.row, last.column - first.column) != (8, 8) {
        return None;
    }
    let candidate = Candidate::new(scene, Window::plain(first, (3, 3)))?;
    let is_clean = candidate.is_unique() && candidate.tally.junk + candidate.tally.marks == 0;
    is_clean.then_some(Choice::new(candidate, Standing::Puzzle))
}

/// The grids of a sheet that are or may be puzzles: the main one, then the rest in reading order.
pub(super) fn grids(scene: &Scene, allowance: &mut Allowance) -> Vec<Choice> {
    let mut candidates = propose::candidates(scene, allowance);
    favour_c4(&mut candidates);
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.window.cmp(&b.window)));
    let (mut board, mut choices) = (Board::default(), Vec::new());
    // A grid hemmed in by others is only seen to be one once they are known.
    for candidate in candidates.iter().chain(&candidates) {
        if board.is_free(candidate.window)
            && let Some(standing) = candidate.standing(scene, board.taken_sides(candidate.window))
        {
            board.add(candidate.window);
            choices.push(Choice::new(candidate.clone(), standing));
        }
    }
    for other in &candidates {
        let mut overlapping = board.overlapping(other.window);
        if let Some(index) = overlapping.next()
            && overlapping.all(|further| further == index)
            && choices[index].rival.is_none()
            && is_rival(&choices[index].candidate, other)
            && other.standing(scene, [false; 4]).is_some_and(|it| it != Standing::Hollow)
        {
            choices[index].rival = Some(other.window);
        }
    }
    choices.retain(|choice| choice.standing != Standing::Hollow);
    let has_strays = scene.digits > choices.iter().map(|it| it.candidate.tally.givens).sum();
    for Choice { candidate, may_be_clipped, .. } in &mut choices {
        *may_be_clipped = candidate.may_be_clipped(board.taken_sides(candidate.window), has_strays);
    }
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

/// Lifts the windows at C4 that leave out no digit which a better placed one would take in.
fn favour_c4(candidates: &mut [Candidate]) {
    for index in 0..candidates.len() {
        let Candidate { window, tally, .. } = candidates[index];
        let is_fuller = |other: &Candidate| {
            other.window.overlaps(window)
                && other.tally.givens > tally.givens
                && other.tally.repeats <= tally.repeats
                && other.tally.junk <= tally.junk
        };
        if window.corner == Address::C4
            && candidates[index].clipped() == 0
            && !candidates.iter().any(is_fuller)
        {
            candidates[index].score += HOME;
        }
    }
}

fn drop_if_others_remain(choices: &mut Vec<Choice>, is_lesser: impl Fn(&Choice) -> bool) {
    if !choices.iter().all(&is_lesser) {
        choices.retain(|choice| !is_lesser(choice));
    }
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
        let Candidate { window, is_computed, .. } = choice.candidate;
        let is_at_c4 = window.corner == Address::C4;
        let is_sparse = choice.candidate.is_sparse() && !is_at_c4;
        let is_small = window.size() < 9 && !is_at_c4;
        let state = match (choice.candidate.is_complete(), is_sparse) {
            (false, false) => u8::from(is_small),
            (false, true) if !is_computed => 1,
            (true, _) => 2,
            (false, true) => 3,
        };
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
    // However few its givens, a typed grid that the leader was copied from is the puzzle.
    let may_be_original = |&i: &usize| {
        let it = &choices[i].candidate;
        !it.is_computed && it.is_sparse() && it.tally.givens > it.window.size()
    };
    let is_home = window(leading[0]).corner == Address::C4;
    let sparse =
        (0..choices.len()).filter(may_be_original).take(if is_home { 0 } else { COMPARED });
    let originals = (leading.iter().copied().chain(sparse))
        .filter(|&i| extends(scene, window(leading[0]), window(i)));
    originals.min_by_key(|&i| choices[i].candidate.tally.givens)
}

/// Whether `copy` has every digit that `original` has, in the same cell.
pub(super) fn extends(scene: &Scene, copy: Window, original: Window) -> bool {
    let [copy, original] = [copy, original].map(|window| View::of(scene.sheet, window).values);
    let is_kept = |(a, b): (&_, &Value)| a == b || b.symbol().is_none();
    copy.len() == original.len() && copy.iter().zip(&original).all(is_kept)
}
