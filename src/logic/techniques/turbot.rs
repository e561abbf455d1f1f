//! Two strong links of one digit: the skyscraper, the 2-string kite, the turbot fish and the empty
//! rectangle, whose link in a box runs from one line of that box to another.

use crate::grid::House;
use crate::logic::alternating::{Strong, Web};
use crate::logic::geometry::Geometry;
use crate::logic::layout::Layout;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::rung::{Rung, Soundness};
use crate::logic::sink::{Flow, Sink};

const VALUE: u8 = 66;
const EMPTY_RECTANGLE: Rated = Rated::new("Empty Rectangle", 67);

impl<G: Geometry> Rung<G> {
    pub const TURBOT_FISH: Self = Self::from_floor(VALUE, Soundness::AnyRules, find);
    pub const EMPTY_RECTANGLE: Self =
        Self::new(EMPTY_RECTANGLE, Soundness::AnyRules, find_empty_rectangles);
}

fn find<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    let grade = |links: &[Strong<G>]| {
        let [a, b] = links else { return None };
        Some(Rated::new(name(grid.layout, a, b), VALUE))
    };
    Web::new(grid, Strong::in_houses(grid)).every(2, keeps_digit, grade, sink)
}

fn keeps_digit<G: Geometry>(links: &[Strong<G>], next: &Strong<G>) -> bool {
    links.iter().all(|link| link.on.digit == next.on.digit)
}

/// The name for two links of one digit.
pub(super) fn name<G: Geometry>(
    layout: &Layout<G>,
    first: &Strong<G>,
    second: &Strong<G>,
) -> &'static str {
    use House::{Box, Column, Region, Row};
    let mut names = layout.houses_holding(first.on.cells | second.off.cells).filter_map(|joint| {
        match [first.house()?, joint, second.house()?].map(|house| layout.name(house)) {
            [Row(_), Column(_), Row(_)] | [Column(_), Row(_), Column(_)] => Some("Skyscraper"),
            [Row(_), Box(_) | Region(_), Column(_)] | [Column(_), Box(_) | Region(_), Row(_)] => {
                Some("2-String Kite")
            }
            _ => None,
        }
    });
    names.next().unwrap_or("Turbot Fish")
}

fn find_empty_rectangles<G: Geometry>(grid: &PencilGrid<G>, sink: &mut dyn Sink<G>) -> Flow {
    let layout = grid.layout;
    let is_in_box = |link: &Strong<G>| link.house().is_some_and(|house| layout.is_box(house));
    let is_bent = |link: &Strong<G>| layout.houses_holding(link.cells()).count() == 1;
    let mut links = Strong::in_houses(grid);
    links.extend(Strong::grouped(grid).into_iter().filter(is_in_box));
    links.retain(|link| !is_in_box(link) || is_bent(link));
    let grade = |links: &[Strong<G>]| {
        let [a, b] = links else { return None };
        (is_in_box(a) != is_in_box(b)).then_some(EMPTY_RECTANGLE)
    };
    Web::new(grid, links).every(2, keeps_digit, grade, sink)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn skyscraper() {
        assert_fires(
            &Rung::TURBOT_FISH,
            "5 in row 1 at 14, 5 in row 5 at 15",
            "6.6 Skyscraper. r2c5, r3c5, r4c4 and r6c4 cannot be 5: if r1c4 is not 5, the 5 of \
             row 1 goes in r1c1; then r5c1 is not 5, so the 5 of row 5 goes in r5c5. So r1c4 or \
             r5c5 is 5, and no cell that sees both can be.",
        );
        assert_quiet(&Rung::TURBOT_FISH, "5 in row 1 at 14, 5 in row 5 at 25");
    }

    #[test]
    fn empty_rectangle() {
        assert_fires(
            &Rung::EMPTY_RECTANGLE,
            "5 in box 1 at 2347, 5 in column 7 at 17",
            "6.7 Empty Rectangle. r7c1 cannot be 5: if 5 is not in r2c1 or r3c1, the 5 of the \
             top-left box goes in r1c2 or r1c3; then r1c7 is not 5, so the 5 of column 7 goes in \
             r7c7. So r2c1, r3c1 or r7c7 is 5, and no cell that sees them all can be.",
        );
        assert_quiet(&Rung::EMPTY_RECTANGLE, "5 in box 1 at 23457, 5 in column 7 at 17");
    }
}
