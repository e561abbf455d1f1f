//! The search that naked sets, hidden sets and fish share.

use crate::grid::bits;
use crate::logic::geometry::Geometry;
use crate::logic::sink::{Flow, GO_ON};

/// Visits every choice of `size` members that have, each with two options or more, exactly `size`
/// options between them. `options` has the bits of each member's options, and `visit` gets the
/// chosen members and their options, as bits.
///
/// For a naked set the members are cells and the options digits. For a hidden set it is the other
/// way round, and for a fish both are lines.
#[inline(always)]
pub(super) fn each_set<G: Geometry>(
    options: &[u32],
    size: usize,
    visit: impl FnMut(u32, u32) -> Flow,
) -> Flow {
    each_completion::<G>(options, size, size, 0, visit)
}

/// The same, for `members` more members that join some which already have the options `taken`.
#[inline(always)]
pub(super) fn each_completion<G: Geometry>(
    options: &[u32],
    size: usize,
    members: usize,
    taken: u32,
    mut visit: impl FnMut(u32, u32) -> Flow,
) -> Flow {
    let fits = |i: usize| u32::from((2..=size).contains(&G::count(options[i]))) << i;
    let pool = (0..options.len()).fold(0, |pool, i| pool | fits(i));
    if G::count(pool) < members {
        return GO_ON;
    }
    SetSearch { options, size, visit: &mut visit }.extend::<G>(pool, members, 0, taken)
}

struct SetSearch<'a> {
    options: &'a [u32],
    size: usize,
    visit: &'a mut dyn FnMut(u32, u32) -> Flow,
}

impl SetSearch<'_> {
    /// Adds `missing` members from the `pool` to those `chosen`, the highest first.
    fn extend<G: Geometry>(&mut self, pool: u32, missing: usize, chosen: u32, taken: u32) -> Flow {
        if missing == 0 {
            return if G::count(taken) == self.size { (self.visit)(chosen, taken) } else { GO_ON };
        }
        for highest in bits(pool).skip(missing - 1) {
            let (member, taken) = (1 << highest, taken | self.options[highest]);
            if G::count(taken) <= self.size {
                self.extend::<G>(pool & (member - 1), missing - 1, chosen | member, taken)?;
            }
        }
        GO_ON
    }
}
