//! The search that naked sets, hidden sets and fish share.

use crate::logic::geometry::{count, ones};
use crate::logic::path::{Flow, GO_ON};

/// Visits every choice of `size` members that have, each with two options or more, exactly `size`
/// options between them. `visit` gets the members and their options, as bits.
pub(super) fn each_tight(
    options: &[u16; 9],
    size: usize,
    visit: impl FnMut(u16, u16) -> Flow,
) -> Flow {
    each_completion(options, size, size, 0, visit)
}

/// The same, for `members` more members that join some which already have the options `taken`.
pub(super) fn each_completion(
    options: &[u16; 9],
    size: usize,
    members: usize,
    taken: u16,
    mut visit: impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let fits = |i: usize| u16::from((2..=size).contains(&count(options[i]))) << i;
    let pool = (0..9).fold(0, |pool, i| pool | fits(i));
    if count(pool) < members {
        return GO_ON;
    }
    Search { options, size, visit: &mut visit }.extend(pool, members, 0, taken)
}

struct Search<'a> {
    options: &'a [u16; 9],
    size: usize,
    visit: &'a mut dyn FnMut(u16, u16) -> Flow,
}

impl Search<'_> {
    fn extend(&mut self, pool: u16, missing: usize, chosen: u16, taken: u16) -> Flow {
        if missing == 0 {
            return if count(taken) == self.size { (self.visit)(chosen, taken) } else { GO_ON };
        }
        for highest in ones(pool).skip(missing - 1) {
            let (member, taken) = (1 << highest, taken | self.options[highest]);
            if count(taken) <= self.size {
                self.extend(pool & (member - 1), missing - 1, chosen | member, taken)?;
            }
        }
        GO_ON
    }
}
