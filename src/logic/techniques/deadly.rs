//! What unique rectangles and BUGs share.
//!
//! The *core* of a deadly pattern is a set of candidates that, if its cells had no others, would
//! allow two solutions or none. In a puzzle with one solution, one of those others, the
//! *guardians*, is therefore true. The ways to profit from that are known as types 1 to 4.

use super::subsets;
use crate::grid::{Digit, DigitSet, House, Naming, Shape};
use crate::logic::board::Board;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::Effect;
use crate::logic::geometry::{Cells, count, seats, slots};
use crate::logic::path::GO_ON;
use crate::logic::wording::{any_cell, any_digit, one_of, the_digit_of};

#[derive(Clone, Copy)]
pub(super) struct Deadly {
    pub core: CandidateSet,
    /// The cells that have guardians.
    pub roof: Cells,
    /// The digits of the guardians.
    pub extras: DigitSet,
}

#[derive(Clone, Copy)]
pub(super) enum Escape {
    /// Type 1: one cell has all the guardians.
    OneCell,
    /// Type 2: all guardians are one digit.
    OneDigit(Digit),
    /// Type 3: the guardians, taken as one cell, make a naked set with these cells.
    NakedSet(House, Cells, DigitSet),
    /// Type 3: the roof, taken as one cell, makes a hidden set with these cells.
    HiddenSet(House, Cells, DigitSet),
    /// Type 4: a digit of the core has no place in the house but the two cells of the roof.
    Conjugate(House, Digit),
}

impl Escape {
    /// The number of its type.
    pub fn kind(self) -> usize {
        match self {
            Self::OneCell => 1,
            Self::OneDigit(_) => 2,
            Self::NakedSet(..) | Self::HiddenSet(..) => 3,
            Self::Conjugate(..) => 4,
        }
    }

    /// The tenths that type 3 adds for the size of its set.
    pub fn bonus(self) -> u8 {
        match self {
            Self::NakedSet(_, cells, _) | Self::HiddenSet(_, cells, _) => cells.len() as u8,
            _ => 0,
        }
    }
}

impl Deadly {
    pub fn new(board: &Board, core: CandidateSet) -> Self {
        let guardians = (CandidateSet::in_cells(core.cells()) & *board.candidates()) - core;
        let extras = guardians.iter().map(|guardian| guardian.digit).collect();
        Self { core, roof: guardians.cells(), extras }
    }

    /// The houses that hold the whole roof.
    pub fn houses(&self) -> impl Iterator<Item = House> {
        let houses = self.roof.first().into_iter().flat_map(seats).map(|seat| seat.house);
        houses.filter(|&house| (self.roof - Cells::of(house)).is_empty())
    }

    /// Lists all escapes but hidden sets, with naked sets up to the size given for each house.
    pub fn escapes(&self, board: &Board, largest_set: impl Fn(House) -> usize) -> Vec<Escape> {
        if !self.roof.has_several() {
            return vec![Escape::OneCell];
        }
        let mut escapes = Vec::from_iter(self.extras.single().map(Escape::OneDigit));
        for house in self.houses() {
            let options = slots(house).map(|cell| {
                if self.roof.contains(cell) { 0 } else { board.digits(cell).bits() as u16 }
            });
            let extras = self.extras.bits() as u16;
            for size in (count(extras)..=largest_set(house)).filter(|_| count(extras) > 1) {
                let _ = subsets::each_completion(&options, size, size - 1, extras, |at, digits| {
                    let cells = Cells::in_slots(house, at);
                    escapes.push(Escape::NakedSet(
                        house,
                        cells,
                        DigitSet::from_bits(digits.into()),
                    ));
                    GO_ON
                });
            }
            let confined = |&digit: &Digit| {
                board.places(digit) & Cells::of(house) == self.roof
                    && (self.roof - self.core[digit]).is_empty()
            };
            if self.roof.len() == 2 {
                let digits = Shape::CLASSIC.digits().iter().filter(confined);
                escapes.extend(digits.map(|digit| Escape::Conjugate(house, digit)));
            }
        }
        escapes
    }

    pub fn effect(&self, escape: Escape) -> Effect {
        let roof_core = self.core & CandidateSet::in_cells(self.roof);
        Effect::Remove(match escape {
            Escape::OneCell => roof_core,
            Escape::OneDigit(digit) => CandidateSet::new(self.roof.common_peers(), digit),
            Escape::NakedSet(house, cells, digits) => {
                CandidateSet::new(Cells::of(house) - cells - self.roof, digits)
            }
            Escape::HiddenSet(_, cells, digits) => {
                CandidateSet::new(cells, Shape::CLASSIC.digits() - digits)
            }
            Escape::Conjugate(_, digit) => roof_core - CandidateSet::new(self.roof, digit),
        })
    }

    pub fn basis(&self, escape: Escape) -> CandidateSet {
        let floor = self.core | CandidateSet::in_cells(self.core.cells() - self.roof);
        floor
            | match escape {
                Escape::OneCell => CandidateSet::EMPTY,
                Escape::OneDigit(_) => CandidateSet::in_cells(self.roof),
                Escape::NakedSet(_, cells, _) => CandidateSet::in_cells(self.roof | cells),
                Escape::HiddenSet(house, _, digits) => CandidateSet::in_house(house, digits),
                Escape::Conjugate(house, digit) => CandidateSet::in_house(house, digit),
            }
    }

    /// The rest of the argument, once it is said that the core alone is impossible.
    pub fn upshot(&self, escape: Escape, naming: &Naming) -> String {
        let roof = any_cell(self.roof, naming);
        match escape {
            Escape::OneCell => format!("Only {roof} can prevent that"),
            Escape::OneDigit(digit) => format!("So {}", one_of(self.roof, digit, naming)),
            Escape::NakedSet(house, cells, digits) => format!(
                "So {roof} is {}. Together with {}, that uses up {} in {}",
                any_digit(self.extras),
                naming.cells(cells),
                naming.digits(digits),
                naming.house(house),
            ),
            Escape::HiddenSet(house, cells, digits) => format!(
                "So at most one of {} is {}, and {} needs {} for the rest of those digits",
                naming.cells(self.roof),
                any_digit(digits),
                naming.house(house),
                naming.cells(cells),
            ),
            Escape::Conjugate(house, digit) => format!(
                "Only {roof} can prevent that. One of them is {}, so the other must do so",
                the_digit_of(digit, house, naming),
            ),
        }
    }
}
