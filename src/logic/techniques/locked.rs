//! Pointing and claiming: a digit's places in one house all lie in a second, which then has the
//! digit nowhere else.
//!
//! The direct forms go straight on to the hidden single that this leaves in a third house, and
//! keep no eliminations. They can be seen without pencil marks.

use super::Technique;
use crate::grid::{Digit, House, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, HOUSES, count, digits, seats, slots};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;
use crate::logic::wording::the_digit_of;

/// From a box, and from a line.
const GRADES: [Rated; 2] = [Rated::new("Pointing", 26), Rated::new("Claiming", 28)];
const DIRECT: [Rated; 2] = [Rated::new("Direct Pointing", 17), Rated::new("Direct Claiming", 19)];

pub(super) const POINTING: Technique = Technique::new(GRADES[0], |board, path| {
    each(board, &HOUSES[..9], |locked| path.take(board, &locked))
});
pub(super) const CLAIMING: Technique = Technique::new(GRADES[1], |board, path| {
    each(board, &HOUSES[9..], |locked| path.take(board, &locked))
});
pub(super) const DIRECT_POINTING: Technique =
    Technique::new(DIRECT[0], |board, path| find_direct(board, &HOUSES[..9], path));
pub(super) const DIRECT_CLAIMING: Technique =
    Technique::new(DIRECT[1], |board, path| find_direct(board, &HOUSES[9..], path));

#[derive(Clone, Copy)]
pub(super) struct Locked {
    digit: Digit,
    base: House,
    cover: House,
}

/// Visits the digits that are locked in one of the `bases` and have other places in the cover.
pub(super) fn each(board: &Board, bases: &[House], mut visit: impl FnMut(Locked) -> Flow) -> Flow {
    // Three slots in a row are a row of a box, or a box of a line.
    const RUN: u16 = 0b111;
    const COLUMN: u16 = 0b001_001_001;
    for &base in bases {
        let in_box = matches!(base, House::Box(_));
        for (digit, &places) in digits().zip(board.slots(base)) {
            if !(2..=3).contains(&count(places)) {
                continue;
            }
            let first = places.trailing_zeros() as usize;
            let [block, row, column] = seats(slots(base)[first]);
            let cover = if places & !(RUN << (first / 3 * 3)) == 0 {
                if in_box { row.house } else { block.house }
            } else if in_box && places & !(COLUMN << first) == 0 {
                column.house
            } else {
                continue;
            };
            if count(board.slots(cover)[digit.index()]) > count(places) {
                visit(Locked { digit, base, cover })?;
            }
        }
    }
    GO_ON
}

impl Locked {
    fn kind(&self) -> usize {
        usize::from(!matches!(self.base, House::Box(_)))
    }

    fn cleared(&self) -> Cells {
        Cells::of(self.cover) - Cells::of(self.base)
    }
}

impl Deduction for Locked {
    fn grade(&self) -> Rated {
        GRADES[self.kind()]
    }

    fn effect(&self) -> Effect {
        Effect::Remove(CandidateSet::new(self.cleared(), self.digit))
    }

    fn basis(&self) -> CandidateSet {
        CandidateSet::new(Cells::of(self.base) - Cells::of(self.cover), self.digit)
    }

    fn pattern(&self) -> CandidateSet {
        CandidateSet::in_house(self.base, self.digit)
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        format!(
            "{} must go in {}, so the rest of that {} has none",
            the_digit_of(self.digit, self.base, naming),
            naming.house(self.cover),
            self.cover.kind(),
        )
    }
}

struct Direct {
    locked: Locked,
    house: House,
    single: Candidate,
}

fn find_direct(board: &Board, bases: &[House], path: &mut Path) -> Flow {
    each(board, bases, |locked| {
        let places = board.places(locked.digit);
        let crossing = (places & locked.cleared()).into_iter().flat_map(seats);
        for house in crossing.map(|seat| seat.house).filter(|h| h.kind() == locked.base.kind()) {
            if let Some(cell) = ((places & Cells::of(house)) - locked.cleared()).single() {
                let single = Candidate::new(cell, locked.digit);
                path.take(board, &Direct { locked, house, single })?;
            }
        }
        GO_ON
    })
}

impl Deduction for Direct {
    fn grade(&self) -> Rated {
        DIRECT[self.locked.kind()]
    }

    fn effect(&self) -> Effect {
        Effect::Place(self.single)
    }

    fn basis(&self) -> CandidateSet {
        self.locked.basis()
            | CandidateSet::new(Cells::of(self.house) - self.locked.cleared(), self.single.digit)
    }

    fn pattern(&self) -> CandidateSet {
        self.locked.pattern() | self.single.into()
    }

    fn reason(&self, board: &Board, naming: &Naming) -> String {
        format!(
            "{}. That leaves {} as the only place for {} in {}",
            self.locked.reason(board, naming),
            naming.cell(self.single.cell),
            self.single.digit,
            naming.house(self.house),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn pointing() {
        assert_fires(
            &POINTING,
            "5 in box 1 at 12",
            "2.6 Pointing. r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 5: the 5 of the \
             top-left box must go in row 1, so the rest of that row has none.",
        );
        assert_quiet(&POINTING, "5 in box 1 at 15");
    }

    #[test]
    fn claiming() {
        assert_fires(
            &CLAIMING,
            "5 in column 1 at 12",
            "2.8 Claiming. r1c2, r1c3, r2c2, r2c3, r3c2 and r3c3 cannot be 5: the 5 of column 1 \
             must go in the top-left box, so the rest of that box has none.",
        );
        assert_quiet(&CLAIMING, "5 in column 1 at 14");
    }

    #[test]
    fn direct_pointing() {
        assert_fires(
            &DIRECT_POINTING,
            "5 in box 1 at 12, 5 in box 2 at 15",
            "1.7 Direct Pointing. r2c5 is 5: the 5 of the top-left box must go in row 1, so the \
             rest of that row has none. That leaves r2c5 as the only place for 5 in the \
             top-middle box.",
        );
        assert_quiet(&DIRECT_POINTING, "5 in box 1 at 12, 5 in box 2 at 159");
    }

    #[test]
    fn direct_claiming() {
        assert_fires(
            &DIRECT_CLAIMING,
            "5 in row 1 at 12, 5 in row 2 at 38",
            "1.9 Direct Claiming. r2c8 is 5: the 5 of row 1 must go in the top-left box, so the \
             rest of that box has none. That leaves r2c8 as the only place for 5 in row 2.",
        );
        assert_quiet(&DIRECT_CLAIMING, "5 in row 1 at 12, 5 in row 2 at 358");
    }
}
