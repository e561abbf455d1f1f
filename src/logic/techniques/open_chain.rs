//! A chain with two ends, of which one must be true: what both rule out is false.

use crate::grid::House;
use crate::logic::bit_set::Cells;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::chains::{Link, narrate_links};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::layout::Layout;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::words::Words;

pub(super) struct OpenChain<'a, G: Geometry> {
    pub layout: &'a Layout<G>,
    pub links: Vec<Link>,
    pub value: u8,
}

impl<G: Geometry> OpenChain<'_, G> {
    fn ends(&self) -> [Candidate; 2] {
        [self.links[0].off, self.links[self.links.len() - 1].on]
    }

    fn name(&self) -> &'static str {
        let [start, end] = self.ends();
        let in_houses = self.links.iter().filter_map(Link::house).count();
        if self.links.iter().all(|link| link.on.digit == start.digit) {
            match &self.links[..] {
                [first, second] => self.turbot_name(first, second),
                _ => "X-Chain",
            }
        } else if start.digit != end.digit {
            "Alternating Inference Chain"
        } else if in_houses == 0 {
            "XY-Chain"
        } else if let [first, bridge, last] = &self.links[..]
            && (in_houses, bridge.house().is_some()) == (1, true)
            && (first.on.digit, last.off.digit) == (bridge.on.digit, bridge.on.digit)
        {
            "W-Wing"
        } else {
            "Alternating Inference Chain"
        }
    }

    /// The name for two links of one digit.
    fn turbot_name(&self, first: &Link, second: &Link) -> &'static str {
        use House::{Box, Column, Region, Row};
        let layout = self.layout;
        let joints = layout.houses_holding(Cells::from_iter([first.on.cell, second.off.cell]));
        let mut names = joints.filter_map(|joint| {
            match [first.house()?, joint, second.house()?].map(|house| layout.name(house)) {
                [Row(_), Column(_), Row(_)] | [Column(_), Row(_), Column(_)] => Some("Skyscraper"),
                [Row(_), Box(_) | Region(_), Column(_)]
                | [Column(_), Box(_) | Region(_), Row(_)] => Some("2-String Kite"),
                _ => None,
            }
        });
        names.next().unwrap_or("Turbot Fish")
    }
}

impl<G: Geometry> Deduction<G> for OpenChain<'_, G> {
    fn grade(&self) -> Rated {
        Rated::new(self.name(), self.value)
    }

    fn effect(&self, _: &PencilGrid<G>) -> Effect<G> {
        match self.ends() {
            [start, end] if start == end => Effect::Place(start),
            [start, end] => Effect::Remove(self.layout.rivals(start) & self.layout.rivals(end)),
        }
    }

    fn basis(&self, _: &PencilGrid<G>) -> CandidateSet<G> {
        Link::basis(&self.links, self.layout)
    }

    fn reason(&self, _: &PencilGrid<G>, words: &Words) -> String {
        let conclusion = match self.ends() {
            [start, end] if start == end => "That contradicts the assumption".to_owned(),
            [start, end] if start.digit == end.digit => {
                let ends = Cells::<G>::from_iter([start.cell, end.cell]);
                format!("So {}", words.one_of(ends, end.digit))
            }
            [start, end] => {
                format!(
                    "So {} or {}, and either one rules this out",
                    words.is(start),
                    words.is(end)
                )
            }
        };
        format!("{}. {conclusion}", narrate_links(&self.links, words))
    }
}
