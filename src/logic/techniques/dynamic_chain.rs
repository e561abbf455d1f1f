//! Dynamic forcing chains: under an assumption the removals add up, so that any single can be a
//! link. In the "plus" form so can pointing, claiming, pairs and X-Wings.

use super::Technique;
use crate::logic::chains::Rules;
use crate::logic::chains::forcing::{Forcing, Names};

const SINGLES: Forcing = Forcing {
    base: 85,
    rules: Rules::Dynamic,
    names: Names {
        contradiction: Some("Dynamic Contradiction Chain"),
        both_ways: Some("Dynamic Double Forcing Chains"),
        cell: Some("Dynamic Cell Forcing Chains"),
        house: Some("Dynamic House Forcing Chains"),
    },
};

const PATTERNS: Forcing = Forcing {
    base: 90,
    rules: Rules::Patterns,
    names: Names {
        contradiction: Some("Dynamic Contradiction Chain Plus"),
        both_ways: Some("Dynamic Double Forcing Chains Plus"),
        cell: Some("Dynamic Cell Forcing Chains Plus"),
        house: Some("Dynamic House Forcing Chains Plus"),
    },
};

pub(super) const DYNAMIC_CHAINS: Technique =
    Technique::from_floor(SINGLES.base, |board, path| SINGLES.find(board, path));
pub(super) const DYNAMIC_CHAINS_PLUS: Technique =
    Technique::from_floor(PATTERNS.base, |board, path| PATTERNS.find(board, path));
