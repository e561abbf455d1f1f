//! Single digits that are written as pencil marks: small, or grey like the other marks.
//!
//! Entries may be small or grey too. So a font is only taken for that of marks where it is too tiny
//! for an answer, or where the entries have another, or where few single digits have it.

use super::{by_frequency, colour};
use crate::grid::{Cell, Puzzle};
use crate::read::{Font, Look};

/// Nine points. Answers are hardly written this small, unless the givens are.
const TINY: u16 = 180;
/// So many single digits in the font of the marks may be marks, however few the others are.
const FEW: usize = 3;

/// The cells of `puzzle` whose digit is a mark. Where no entries are known, any digit may be.
pub(super) fn find(puzzle: &Puzzle, looks: &[Look]) -> Vec<Cell> {
    let font = |cell: Cell| looks[cell.index()].font;
    let fonts = |cells: &mut dyn Iterator<Item = Cell>| by_frequency(cells.map(font), are_alike);
    let digits = || puzzle.grid().filled().map(|(cell, _)| cell);
    let of_givens = fonts(&mut digits().filter(|&cell| !puzzle.is_entry(cell)));
    let Some(&given) = of_givens.first() else { return Vec::new() };
    let is_open = |&cell: &Cell| puzzle.is_entry(cell) || puzzle.entries().is_empty();
    let others: Vec<_> =
        digits().filter(is_open).filter(|&it| !are_alike(font(it), given)).collect();

    let marked = puzzle.shape().cells().filter(|&cell| !puzzle.marks(cell).is_empty());
    let marked_count = marked.clone().count();
    // Marks in all sorts of fonts have none of their own.
    let is_usual = |&it: &Font| {
        4 * marked.clone().filter(|&cell| are_alike(font(cell), it)).count() >= 3 * marked_count
    };
    let of_marks = fonts(&mut marked.clone()).first().copied().filter(is_usual);
    let is_faint = |font: Font| colour::is_grey(font.colour) && !colour::is_grey(given.colour);
    let mut of_entries = fonts(&mut puzzle.entries().iter().copied().chain(others.iter().copied()));
    of_entries.retain(|&font| of_marks.is_none_or(|it| !are_alike(it, font)));

    let is_for_marks = |own: Font| {
        let is_tiny = own.size <= TINY && is_smaller(own, given);
        let is_like_marks = of_marks.is_some_and(|it| are_alike(it, own));
        let are_entries_larger = of_entries.iter().any(|&it| is_smaller(own, it));
        let are_entries_darker = is_faint(own) && of_entries.iter().any(|&it| !is_faint(it));
        let count = others.iter().filter(|&&cell| are_alike(font(cell), own)).count();
        let is_rare = count <= FEW.max(marked_count / 4);
        match is_like_marks {
            true if is_tiny || are_entries_larger => true,
            true if are_entries_darker => count <= FEW.max(marked_count / 2),
            true => is_rare && (is_faint(own) || is_smaller(own, given)),
            false if is_tiny => is_faint(own) || are_entries_larger || is_rare,
            false => is_faint(own) && are_entries_larger,
        }
    };
    let mut for_marks = fonts(&mut others.iter().copied());
    for_marks.retain(|&font| is_for_marks(font));
    let is_mark = |cell: &&Cell| for_marks.iter().any(|&it| are_alike(it, font(**cell)));
    others.iter().filter(is_mark).copied().collect()
}

fn are_alike(a: Font, b: Font) -> bool {
    (a.size, a.is_bold, a.is_italic) == (b.size, b.is_bold, b.is_italic)
        && colour::are_alike(a.colour, b.colour)
}

/// Whether `font` has at most five sixths of the size of `other`, as 9 points have of 11.
fn is_smaller(font: Font, other: Font) -> bool {
    6 * u32::from(font.size) <= 5 * u32::from(other.size)
}
