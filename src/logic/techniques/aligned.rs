//! Aligned pair and triple exclusion: of all ways to fill two or three base cells, those fail that
//! would empty a cell seen by all of them. A candidate that is in no other way is false.

use super::Technique;
use crate::grid::{Cell, Digit, DigitSet, Naming, and_list};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, peers};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;

const GRADES: [Rated; 2] =
    [Rated::new("Aligned Pair Exclusion", 62), Rated::new("Aligned Triple Exclusion", 75)];

pub(super) const PAIR: Technique = Technique::new(GRADES[0], find_pairs);
pub(super) const TRIPLE: Technique = Technique::new(GRADES[1], find_triples);

/// Base cells, and their common peers that have few enough candidates to be emptied by them.
#[derive(Clone, Copy)]
struct Alignment<'a> {
    board: &'a Board,
    base: Cells,
    excluders: Cells,
}

struct Exclusion<'a> {
    alignment: Alignment<'a>,
    victim: Candidate,
}

/// Visits the pairs of empty cells that both see two or more of the `small` ones.
fn each_pair(board: &Board, small: Cells, mut visit: impl FnMut([Cell; 2], Cells) -> Flow) -> Flow {
    for first in board.empty() {
        let seen = small & peers(first);
        for second in (seeing_several(seen) & board.empty()).after(first) {
            visit([first, second], seen & peers(second))?;
        }
    }
    GO_ON
}

/// The cells that see two or more of these.
fn seeing_several(cells: Cells) -> Cells {
    let (mut some, mut several) = (Cells::EMPTY, Cells::EMPTY);
    for cell in cells {
        several |= some & peers(cell);
        some |= peers(cell);
    }
    several
}

fn find_pairs(board: &Board, path: &mut Path) -> Flow {
    each_pair(board, board.cells_with(2..=2), |base, excluders| {
        exclude(board, base, excluders, path)
    })
}

fn find_triples(board: &Board, path: &mut Path) -> Flow {
    let small = board.cells_with(2..=3);
    each_pair(board, small, |[a, b], seen| {
        let pair = Cells::from_iter([a, b]);
        // The scale asks for one base cell that is itself a small peer of another.
        let near = |cell| if small.contains(cell) { peers(cell) } else { peers(cell) & small };
        let linked = if (near(a) & pair).is_empty() { near(a) | near(b) } else { Cells::ALL };
        for c in (seeing_several(seen) & board.empty() & linked).after(b) {
            exclude(board, [a, b, c], seen & peers(c), path)?;
        }
        GO_ON
    })
}

fn exclude<const N: usize>(
    board: &Board,
    base: [Cell; N],
    excluders: Cells,
    path: &mut Path,
) -> Flow {
    let options = base.map(|cell| board.digits(cell));
    let all = options.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
    let emptiable = |&cell: &Cell| (board.digits(cell) - all).is_empty();
    let excluders: Cells = excluders.into_iter().filter(emptiable).collect();
    if excluders.is_empty() {
        return GO_ON;
    }
    let alignment = Alignment { board, base: base.into_iter().collect(), excluders };
    let mut doubtful = options;
    let _ = alignment.each_filling(&base, &mut [None; N], 0, &mut |filling, emptied| {
        if emptied.is_none() {
            for (digits, digit) in doubtful.iter_mut().zip(filling.iter().flatten()) {
                *digits = *digits - DigitSet::from(*digit);
            }
        }
        if doubtful == [DigitSet::EMPTY; N] { Flow::Break(()) } else { GO_ON }
    });
    for (cell, digits) in base.into_iter().zip(doubtful) {
        for digit in digits.iter() {
            path.take(board, &Exclusion { alignment, victim: Candidate::new(cell, digit) })?;
        }
    }
    GO_ON
}

impl Alignment<'_> {
    /// Visits the ways to fill `base` from `next` on that repeat no digit in a house, each with a
    /// cell that it empties, if there is one.
    fn each_filling(
        &self,
        base: &[Cell],
        filling: &mut [Option<Digit>],
        next: usize,
        visit: &mut impl FnMut(&[Option<Digit>], Option<Cell>) -> Flow,
    ) -> Flow {
        let Some(&cell) = base.get(next) else {
            let used: DigitSet = filling.iter().flatten().copied().collect();
            let is_emptied = |&cell: &Cell| (self.board.digits(cell) - used).is_empty();
            return visit(filling, self.excluders.into_iter().find(is_emptied));
        };
        let seen = (0..next).filter(|&i| peers(cell).contains(base[i])).filter_map(|i| filling[i]);
        for digit in (self.board.digits(cell) - seen.collect()).iter() {
            filling[next] = Some(digit);
            self.each_filling(base, filling, next + 1, visit)?;
        }
        GO_ON
    }
}

impl Exclusion<'_> {
    fn others(&self) -> Cells {
        self.alignment.base - self.victim.cell.into()
    }

    /// Each way to fill the other base cells beside the victim, with the cell that it empties.
    fn failures(&self) -> Vec<(Vec<Digit>, Cell)> {
        let base: Vec<_> = std::iter::once(self.victim.cell).chain(self.others()).collect();
        let mut filling = vec![Some(self.victim.digit); base.len()];
        let mut failures = Vec::new();
        let _ = self.alignment.each_filling(&base, &mut filling, 1, &mut |filling, emptied| {
            failures
                .extend(emptied.map(|at| (filling[1..].iter().flatten().copied().collect(), at)));
            GO_ON
        });
        failures
    }
}

impl Deduction for Exclusion<'_> {
    fn grade(&self) -> Rated {
        GRADES[self.alignment.base.len() - 2]
    }

    fn effect(&self) -> Effect {
        Effect::Remove(self.victim.into())
    }

    fn basis(&self) -> CandidateSet {
        let emptied: Cells = self.failures().into_iter().map(|(_, cell)| cell).collect();
        CandidateSet::in_cells(self.others() | emptied) | self.victim.into()
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        let failures = self.failures().into_iter().map(|(digits, emptied)| {
            let digits = and_list(digits.iter().map(Digit::to_string));
            format!("{digits} would leave {} with no candidate", naming.cell(emptied))
        });
        format!(
            "if it were, every way left to fill {} would fail: {}",
            naming.cells(self.others()),
            failures.collect::<Vec<_>>().join("; "),
        )
    }
}
