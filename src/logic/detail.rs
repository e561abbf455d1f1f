//! How much a hint gives away.

use std::fmt;
use std::str::FromStr;

/// How much a hint gives away. It displays and parses in lower case.
///
/// ```
/// use sheetdoku::Detail;
///
/// assert_eq!("where".parse(), Ok(Detail::Where));
/// assert_eq!(Detail::default().to_string(), "placement");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// A house to look at, with no digit and no technique.
    Where,
    /// That house, and the technique of the next step.
    Technique,
    /// The next step, which may only remove candidates.
    Step,
    /// Every step up to the next placement.
    #[default]
    Placement,
}

impl Detail {
    const ALL: [Self; 4] = [Self::Where, Self::Technique, Self::Step, Self::Placement];

    const fn name(self) -> &'static str {
        match self {
            Self::Where => "where",
            Self::Technique => "technique",
            Self::Step => "step",
            Self::Placement => "placement",
        }
    }
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no [`Detail`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("give one of where, technique, step and placement")]
#[non_exhaustive]
pub struct ParseDetailError;

impl FromStr for Detail {
    type Err = ParseDetailError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |detail: &Self| detail.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseDetailError)
    }
}
