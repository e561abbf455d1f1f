//! Aligned pair and triple exclusion: of all ways to fill two or three base cells, those fail that
//! would empty a cell seen by all of them. A candidate that is in no other way is false.

use super::Technique;
use crate::grid::{Cell, Digit, DigitSet, Naming, and_list};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, count, ones, peers};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;

const GRADES: [Rated; 2] =
    [Rated::new("Aligned Pair Exclusion", 62), Rated::new("Aligned Triple Exclusion", 75)];

pub(super) const PAIR: Technique = Technique::new(GRADES[0], find_pairs);
pub(super) const TRIPLE: Technique = Technique::new(GRADES[1], find_triples);

struct Exclusion<'a> {
    board: &'a Board,
    victim: Candidate,
    /// The base cells besides the victim's.
    others: Cells,
    /// The common peers of the base cells that have few enough candidates to be emptied by them.
    excluders: Cells,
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
    each_pair(board, board.cells_with(2..=2), |[a, b], excluders| {
        exclude(board, [None, Some(a), Some(b)], excluders, path)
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
            exclude(board, [a, b, c].map(Some), seen & peers(c), path)?;
        }
        GO_ON
    })
}

/// Takes what these base cells exclude. A pair is a triple whose first cell is missing.
fn exclude(board: &Board, base: [Option<Cell>; 3], excluders: Cells, path: &mut Path) -> Flow {
    /// A tenth digit for the missing cell, which neither clashes nor empties anything.
    const NEUTRAL: u16 = 1 << 9;
    let options = base.map(|cell| cell.map_or(NEUTRAL, |cell| board.digits(cell).bits() as u16));
    let all = options[0] | options[1] | options[2];
    // No two cells have more common peers than 13.
    let (mut at_risk, mut risks) = ([0; 13], 0);
    for digits in excluders.into_iter().map(|cell| board.digits(cell).bits() as u16) {
        at_risk[risks] = digits;
        risks += usize::from(digits & !all == 0);
    }
    // What one such cell excludes, a naked set or a wing has removed before.
    if risks < 2 {
        return GO_ON;
    }
    let [ab, ac, bc] = [(0, 1), (0, 2), (1, 2)].map(|(i, j)| {
        let clash = base[i].zip(base[j]).is_some_and(|(a, b)| peers(a).contains(b));
        if clash { u16::MAX } else { 0 }
    });
    let mut doubtful = options;
    for a in ones(options[0]).map(|digit| 1 << digit) {
        for b in ones(options[1] & !(a & ab)).map(|digit| 1 << digit) {
            let mut c = options[2] & !(a & ac) & !(b & bc);
            for left in at_risk[..risks].iter().map(|digits| digits & !(a | b)) {
                c &= [0, !left, u16::MAX, u16::MAX][count(left) % 4];
            }
            if c != 0 {
                doubtful = [doubtful[0] & !a, doubtful[1] & !b, doubtful[2] & !c];
            }
        }
    }
    for (cell, digits) in base.into_iter().zip(doubtful) {
        for victim in ones(digits).filter_map(|i| Some(Candidate::new(cell?, Digit::from_index(i))))
        {
            let others = base.into_iter().flatten().filter(|&cell| cell != victim.cell).collect();
            path.take(board, &Exclusion { board, victim, others, excluders })?;
        }
    }
    GO_ON
}

impl Exclusion<'_> {
    /// Each filling of the base cells that starts with the victim and repeats no digit in a house,
    /// with a cell that it empties.
    fn failures(&self) -> impl Iterator<Item = (Vec<Candidate>, Cell)> {
        let mut fillings = vec![vec![self.victim]];
        for cell in self.others {
            let shorter = std::mem::take(&mut fillings);
            for filling in shorter {
                let options =
                    self.board.digits(cell).iter().map(|digit| Candidate::new(cell, digit));
                let fits = |next: &Candidate| filling.iter().all(|at| !at.rivals().contains(*next));
                fillings.extend(options.filter(fits).map(|next| [&filling[..], &[next]].concat()));
            }
        }
        fillings.into_iter().filter_map(|filling| {
            let used: DigitSet = filling.iter().map(|at| at.digit).collect();
            let is_emptied = |&cell: &Cell| (self.board.digits(cell) - used).is_empty();
            Some((filling, self.excluders.into_iter().find(is_emptied)?))
        })
    }
}

impl Deduction for Exclusion<'_> {
    fn grade(&self) -> Rated {
        GRADES[self.others.len() - 1]
    }

    fn effect(&self) -> Effect {
        Effect::Remove(self.victim.into())
    }

    fn basis(&self) -> CandidateSet {
        let emptied: Cells = self.failures().map(|(_, cell)| cell).collect();
        CandidateSet::in_cells(self.others | emptied) | self.victim.into()
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        let failures = self.failures().map(|(filling, emptied)| {
            let digits = and_list(filling[1..].iter().map(|at| at.digit.to_string()));
            format!("{digits} would leave {} with no candidate", naming.cell(emptied))
        });
        format!(
            "if it were, every way left to fill {} would fail: {}",
            naming.cells(self.others),
            failures.collect::<Vec<_>>().join("; "),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn pair() {
        assert_fires(
            &PAIR,
            "r1c2 has 23, r1c5 has 12, r2c1 has 13",
            "6.2 Aligned Pair Exclusion. r1c1 cannot be 1: if it were, every way left to fill \
             r1c2 would fail: 2 would leave r1c5 with no candidate; 3 would leave r2c1 with no \
             candidate.",
        );
        assert_quiet(&PAIR, "r1c2 has 234, r1c5 has 12, r2c1 has 13");
    }

    #[test]
    fn triple() {
        assert_fires(
            &TRIPLE,
            "r1c2 has 23, r1c3 has 45, r1c5 has 124, r1c6 has 125, r2c1 has 13",
            "7.5 Aligned Triple Exclusion. r1c1 cannot be 1: if it were, every way left to fill \
             r1c2 and r1c3 would fail: 2 and 4 would leave r1c5 with no candidate; 2 and 5 would \
             leave r1c6 with no candidate; 3 and 4 would leave r2c1 with no candidate; 3 and 5 \
             would leave r2c1 with no candidate.",
        );
        assert_quiet(&TRIPLE, "r1c2 has 23, r1c3 has 45, r1c5 has 124, r1c6 has 126, r2c1 has 13");
    }
}
