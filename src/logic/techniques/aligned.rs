//! Aligned pair and triple exclusion: of all ways to fill two or three base cells, those fail that
//! would empty a cell seen by all of them. A candidate that is in no other way is false.

use crate::grid::{Cell, DigitSet, and_list, bits};
use crate::logic::bit_set::Cells;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, GO_ON, Sink};
use crate::logic::words::Words;

const GRADES: [Rated; 2] =
    [Rated::new("Aligned Pair Exclusion", 62), Rated::new("Aligned Triple Exclusion", 75)];

impl<G: Geometry> Rung<G> {
    pub const ALIGNED_PAIR: Self = Self::new(GRADES[0], Soundness::AnyRules, find_pairs);
    pub const ALIGNED_TRIPLE: Self = Self::new(GRADES[1], Soundness::AnyRules, find_triples);
}

struct Exclusion<G: Geometry> {
    victim: Candidate,
    /// The base cells besides the victim's.
    others: Cells<G>,
    /// The common peers of the base cells that have few enough candidates to be emptied by them.
    excluders: Cells<G>,
}

/// Visits the pairs of empty cells that both see two or more of the `small` ones.
fn each_pair<G: Geometry>(
    grid: &PencilGrid<G>,
    small: Cells<G>,
    mut visit: impl FnMut([Cell; 2], Cells<G>) -> Flow,
) -> Flow {
    for first in grid.empty_cells() {
        let seen = small & grid.layout.peers(first);
        for second in seeing_several(grid, seen).after(first) {
            visit([first, second], seen & grid.layout.peers(second))?;
        }
    }
    GO_ON
}

/// The empty cells that see two or more of these.
fn seeing_several<G: Geometry>(grid: &PencilGrid<G>, cells: Cells<G>) -> Cells<G> {
    let (mut some, mut several) = (Cells::new(), Cells::new());
    for cell in cells {
        several |= some & grid.layout.peers(cell);
        some |= grid.layout.peers(cell);
    }
    several & grid.empty_cells()
}

fn find_pairs<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    each_pair(grid, grid.cells_with(2..=2), |[a, b], excluders| {
        exclude(grid, [None, Some(a), Some(b)], excluders, sink)
    })
}

fn find_triples<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    let (layout, small) = (grid.layout, grid.cells_with(2..=3));
    each_pair(grid, small, |[a, b], seen| {
        // The scale asks for two base cells that see each other, one of them small. If `a` and `b`
        // are not such a pair, the third cell must make one with either.
        let partners = |cell| {
            if small.contains(cell) { layout.peers(cell) } else { layout.peers(cell) & small }
        };
        let thirds =
            if partners(a).contains(b) { layout.cells() } else { partners(a) | partners(b) };
        for c in (seeing_several(grid, seen) & thirds).after(b) {
            exclude(grid, [a, b, c].map(Some), seen & layout.peers(c), sink)?;
        }
        GO_ON
    })
}

/// Reports what these base cells exclude. A pair is a triple whose first cell is missing.
fn exclude<G: Geometry>(
    grid: &PencilGrid<G>,
    base: [Option<Cell>; 3],
    excluders: Cells<G>,
    sink: &mut dyn Sink<G>,
) -> Flow {
    /// The one option of the missing cell. It is no digit, so it neither clashes nor empties a cell.
    const NO_DIGIT: u32 = 1 << 31;
    let options = base.map(|cell| cell.map_or(NO_DIGIT, |cell| grid.digits(cell).bits()));
    let all = options[0] | options[1] | options[2];
    // Two cells of a 9x9 have 13 common peers at most. In a larger grid, passing over some of them
    // can only exclude less.
    let (mut at_risk, mut risks) = ([0; 16], 0);
    for digits in excluders.into_iter().map(|cell| grid.digits(cell).bits()) {
        let Some(entry) = at_risk.get_mut(risks) else { break };
        *entry = digits;
        risks += usize::from(digits & !all == 0);
    }
    // What one such cell excludes, a naked set or a wing has removed before.
    if risks < 2 {
        return GO_ON;
    }
    let [ab, ac, bc] = [(0, 1), (0, 2), (1, 2)].map(|(i, j)| {
        let clash = base[i].zip(base[j]).is_some_and(|(a, b)| grid.layout.peers(a).contains(b));
        if clash { u32::MAX } else { 0 }
    });
    // The options that are in no filling found so far.
    let mut unused = options;
    for a in bits(options[0]).map(|digit| 1 << digit) {
        for b in bits(options[1] & !(a & ab)).map(|digit| 1 << digit) {
            let mut c = options[2] & !(a & ac) & !(b & bc);
            for left in at_risk[..risks].iter().map(|digits| digits & !(a | b)) {
                // With no candidate left the filling fails. With one, `c` must not take it.
                c &= [0, !left, u32::MAX, u32::MAX][G::count(left) % 4];
            }
            if c != 0 {
                unused = [unused[0] & !a, unused[1] & !b, unused[2] & !c];
            }
        }
    }
    for (cell, digits) in base.into_iter().zip(unused) {
        let Some(cell) = cell else { continue };
        for victim in DigitSet::from_bits(digits).iter().map(|digit| Candidate::new(cell, digit)) {
            let others = base.into_iter().flatten().filter(|&other| other != cell).collect();
            sink.report(grid, &Exclusion { victim, others, excluders })?;
        }
    }
    GO_ON
}

impl<G: Geometry> Exclusion<G> {
    /// Each filling of the base cells that starts with the victim and repeats no digit among peers,
    /// with a cell that it empties.
    fn failures(&self, grid: &PencilGrid<G>) -> impl Iterator<Item = (Vec<Candidate>, Cell)> {
        let mut fillings = vec![vec![self.victim]];
        for cell in self.others {
            let shorter = std::mem::take(&mut fillings);
            for filling in shorter {
                let options = grid.digits(cell).iter().map(|digit| Candidate::new(cell, digit));
                let fits = |next: &Candidate| {
                    !filling.iter().any(|&at| grid.layout.are_rival_places(at, *next))
                };
                fillings.extend(options.filter(fits).map(|next| [&filling[..], &[next]].concat()));
            }
        }
        fillings.into_iter().filter_map(|filling| {
            let used: DigitSet = filling.iter().map(|at| at.digit).collect();
            let is_emptied = |&cell: &Cell| (grid.digits(cell) - used).is_empty();
            Some((filling, self.excluders.into_iter().find(is_emptied)?))
        })
    }
}

impl<G: Geometry> Deduction<G> for Exclusion<G> {
    fn grade(&self) -> Rated {
        GRADES[self.others.len() - 1]
    }

    fn effect(&self, _: &PencilGrid<G>) -> Effect<G> {
        Effect::Remove(self.victim.into())
    }

    fn basis(&self, grid: &PencilGrid<G>) -> CandidateSet<G> {
        let emptied = self.failures(grid).map(|(_, cell)| cell).collect();
        CandidateSet::in_cells(self.others | emptied) | self.victim.into()
    }

    fn reason(&self, grid: &PencilGrid<G>, words: &Words) -> String {
        let failures = self.failures(grid).map(|(filling, emptied)| {
            let digits = and_list(filling[1..].iter().map(|at| words.digit(at.digit)));
            format!("{digits} would leave {} with no candidate", words.cell(emptied))
        });
        let (others, failures) = (words.cells(self.others), failures.collect::<Vec<_>>());
        if failures.is_empty() {
            // Cells that see each other without sharing a house make no naked set to remove it.
            return format!("if it were, {others} could not be filled without repeating a digit");
        }
        format!("if it were, every way left to fill {others} would fail: {}", failures.join("; "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn pair() {
        assert_fires(
            &Rung::ALIGNED_PAIR,
            "r1c2 has 23, r1c5 has 12, r2c1 has 13",
            "6.2 Aligned Pair Exclusion. r1c1 cannot be 1: if it were, every way left to fill \
             r1c2 would fail: 2 would leave r1c5 with no candidate; 3 would leave r2c1 with no \
             candidate.",
        );
        assert_quiet(&Rung::ALIGNED_PAIR, "r1c2 has 234, r1c5 has 12, r2c1 has 13");
    }

    #[test]
    fn triple() {
        assert_fires(
            &Rung::ALIGNED_TRIPLE,
            "r1c2 has 23, r1c3 has 45, r1c5 has 124, r1c6 has 125, r2c1 has 13",
            "7.5 Aligned Triple Exclusion. r1c1 cannot be 1: if it were, every way left to fill \
             r1c2 and r1c3 would fail: 2 and 4 would leave r1c5 with no candidate; 2 and 5 would \
             leave r1c6 with no candidate; 3 and 4 would leave r2c1 with no candidate; 3 and 5 \
             would leave r2c1 with no candidate.",
        );
        assert_quiet(
            &Rung::ALIGNED_TRIPLE,
            "r1c2 has 23, r1c3 has 45, r1c5 has 124, r1c6 has 126, r2c1 has 13",
        );
    }
}
