//! Multiple forcing chains: plain chains from every candidate of a cell, or from every place of a
//! digit in a house, that all come to the same.

use super::Technique;
use crate::logic::chains::Rules;
use crate::logic::chains::forcing::{Forcing, Names};

const RUNG: Forcing = Forcing {
    base: 80,
    rules: Rules::Static,
    names: Names {
        contradiction: None,
        both_ways: None,
        cell: Some("Cell Forcing Chains"),
        house: Some("House Forcing Chains"),
    },
};

pub(super) const MULTIPLE_CHAINS: Technique =
    Technique::from_floor(RUNG.base, |board, path| RUNG.find(board, path));
