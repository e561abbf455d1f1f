//! Nishio: an assumption about one digit, followed by hidden singles of that digit alone until a
//! house has no place for it.

use super::Technique;
use crate::logic::chains::Rules;
use crate::logic::chains::forcing::{Forcing, Names};

const RUNG: Forcing = Forcing {
    base: 75,
    rules: Rules::OneDigit,
    names: Names { contradiction: Some("Nishio"), both_ways: None, cell: None, house: None },
};

pub(super) const NISHIO: Technique =
    Technique::from_floor(RUNG.base, |board, path| RUNG.find(board, path));
