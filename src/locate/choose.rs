//! From all the windows of a sheet to its grids, and to the main one among them.

use super::classify::Class;
use super::index::WindowIndex;
use super::proposal::{Context, Proposal};
use super::propose;
use super::scan::Allowance;
use super::view::View;
use super::weights::score;
use super::window::{Window, boxes, meet};
use crate::grid::Address;
use crate::read::Value;

/// The main puzzle is compared with this many other grids, to see which was copied from which.
const COMPARED: usize = 12;

/// A grid on a sheet.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pub proposal: Proposal,
    pub class: Class,
    /// Another way to read the same cells that is nearly as good.
    pub rival: Option<Window>,
    /// Whether digits outside it were left out with nothing to show that they should be.
    pub may_be_clipped: bool,
}

impl Choice {
    fn new(proposal: Proposal, class: Class) -> Self {
        Self { proposal, class, rival: None, may_be_clipped: false }
    }
}

/// The sheet's grid, if it is a plain 9x9 with one solution and no digit lies outside it. Nothing
/// that borders could show would change that.
pub(super) fn obvious(context: &Context) -> Option<Choice> {
    if context.digits > 81 || !boxes(context.size).any(|boxes| boxes == (3, 3)) {
        return None;
    }
    let [first, last] = propose::bounds(context, Value::is_digit)?;
    if (last.row - first.row, last.column - first.column) != (8, 8) {
        return None;
    }
    let proposal = Proposal::new(context, Window::plain(first, (3, 3)))?;
    let is_clean = proposal.is_unique() && proposal.counts.junk + proposal.counts.marks == 0;
    is_clean.then_some(Choice::new(proposal, Class::Puzzle))
}

/// The grids of a sheet that are or may be puzzles: the main one, then the rest in reading order.
pub(super) fn grids(context: &Context, allowance: &mut Allowance) -> Vec<Choice> {
    let proposals = ranked(context, allowance);
    let (mut taken, mut choices) = (WindowIndex::default(), Vec::new());
    // Twice over, since a grid that touches others looks like part of a table until they are taken.
    for proposal in proposals.iter().chain(&proposals) {
        if taken.is_free(proposal.window)
            && let Some(class) = proposal.classify(context, taken.taken_sides(proposal.window))
        {
            taken.add(proposal.window);
            choices.push(Choice::new(proposal.clone(), class));
        }
    }
    for other in &proposals {
        let mut overlapping = taken.overlapping(other.window);
        if let Some(index) = overlapping.next()
            && overlapping.all(|further| further == index)
            && choices[index].rival.is_none()
            && is_rival(&choices[index].proposal, other)
            && other.classify(context, [false; 4]).is_some_and(|it| it != Class::NoPuzzle)
        {
            choices[index].rival = Some(other.window);
        }
    }
    choices.retain(|choice| choice.class != Class::NoPuzzle);
    let has_strays = context.digits > choices.iter().map(|it| it.proposal.counts.givens).sum();
    for Choice { proposal, may_be_clipped, .. } in &mut choices {
        *may_be_clipped = proposal.may_be_clipped(taken.taken_sides(proposal.window), has_strays);
    }
    drop_if_others_remain(&mut choices, |choice| choice.class == Class::Doubtful);
    drop_if_others_remain(&mut choices, |choice| {
        let counts = &choice.proposal.counts;
        counts.marks > counts.empty + counts.placeholders + choice.proposal.window.size()
    });
    choices.sort_by_key(|choice| choice.proposal.window);
    if let Some(main) = main(context, &choices) {
        choices[..=main].rotate_right(1);
    }
    choices
}

/// The windows of a sheet that are worth weighing, the best first.
pub(super) fn ranked(context: &Context, allowance: &mut Allowance) -> Vec<Proposal> {
    let mut proposals = propose::proposals(context, allowance);
    favour_c4(&mut proposals);
    proposals.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.window.cmp(&b.window)));
    proposals
}

/// Lifts the windows at C4 that leave out no digit which a better placed one would take in.
fn favour_c4(proposals: &mut [Proposal]) {
    for index in 0..proposals.len() {
        let Proposal { window, counts, .. } = proposals[index];
        let is_fuller = |other: &Proposal| {
            other.window.overlaps(window)
                && other.counts.givens > counts.givens
                && other.counts.repeats <= counts.repeats
                && other.counts.junk <= counts.junk
        };
        if window.corner == Address::C4
            && proposals[index].clipped() == 0
            && !proposals.iter().any(is_fuller)
        {
            proposals[index].is_favoured_at_c4 = true;
            proposals[index].add_up();
        }
    }
}

fn drop_if_others_remain(choices: &mut Vec<Choice>, is_lesser: impl Fn(&Choice) -> bool) {
    if !choices.iter().all(&is_lesser) {
        choices.retain(|choice| !is_lesser(choice));
    }
}

fn is_rival(winner: &Proposal, other: &Proposal) -> bool {
    // The same cells with the boxes turned are no second place: `describe` warns of those.
    winner.window.placement() != other.window.placement()
        && other.score + score::CLOSE >= winner.score
        && (other.is_unique() || !winner.is_unique())
        && (other.is_boxed() || !winner.is_boxed())
}

/// The index of the puzzle that the sheet is about, among `choices` in reading order.
fn main(context: &Context, choices: &[Choice]) -> Option<usize> {
    let rank = |choice: &Choice| {
        let Proposal { window, is_computed, .. } = choice.proposal;
        let is_at_c4 = window.corner == Address::C4;
        let is_sparse = choice.proposal.is_sparse() && !is_at_c4;
        let is_small = window.size() < 9 && !is_at_c4;
        let state = match (choice.proposal.is_complete(), is_sparse) {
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
    let window = |index: usize| choices[index].proposal.window;
    // Of grids side by side the left one comes first, even if it stands a little lower.
    let top = window(leading[0]).row_range();
    leading.sort_by_key(|&i| {
        if meet(top.clone(), window(i).row_range()) { window(i).corner.column } else { u32::MAX }
    });
    // However few its givens, a typed grid that the leader was copied from is the puzzle.
    let may_be_original = |&i: &usize| {
        let it = &choices[i].proposal;
        !it.is_computed && it.is_sparse() && it.counts.givens > it.window.size()
    };
    let is_at_c4 = window(leading[0]).corner == Address::C4;
    let sparse =
        (0..choices.len()).filter(may_be_original).take(if is_at_c4 { 0 } else { COMPARED });
    let originals = (leading.iter().copied().chain(sparse))
        .filter(|&i| extends(context, window(leading[0]), window(i)));
    originals.min_by_key(|&i| choices[i].proposal.counts.givens)
}

/// Whether `copy` has every digit that `original` has, in the same cell.
pub(super) fn extends(context: &Context, copy: Window, original: Window) -> bool {
    let [copy, original] = [copy, original].map(|window| View::of(context.sheet, window).values);
    let is_kept = |(a, b): (&_, &Value)| a == b || b.symbol().is_none();
    copy.len() == original.len() && copy.iter().zip(&original).all(is_kept)
}
