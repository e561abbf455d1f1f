//! A chain with two ends, of which one must be true: what both rule out is false.

use crate::grid::{House, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::chains::{Link, narrate_links};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::shared_houses;
use crate::logic::rating::Rated;
use crate::logic::wording::{is, one_of};

pub(super) struct OpenChain {
    links: Vec<Link>,
    value: u8,
}

impl OpenChain {
    pub fn new(links: Vec<Link>, value: u8) -> Self {
        Self { links, value }
    }

    fn ends(&self) -> [Candidate; 2] {
        [self.links[0].off, self.links[self.links.len() - 1].on]
    }

    fn name(&self) -> &'static str {
        let [start, end] = self.ends();
        let in_houses = self.links.iter().filter_map(Link::house).count();
        if self.links.iter().all(|link| link.on.digit == start.digit) {
            match &self.links[..] {
                [first, second] => turbot_name(first, second),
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
}

/// The name for two links of one digit.
fn turbot_name(first: &Link, second: &Link) -> &'static str {
    use House::{Box, Column, Row};
    let joints = shared_houses(first.on.cell, second.off.cell);
    let mut names = joints.filter_map(|joint| match (first.house()?, joint, second.house()?) {
        (Row(_), Column(_), Row(_)) | (Column(_), Row(_), Column(_)) => Some("Skyscraper"),
        (Row(_), Box(_), Column(_)) | (Column(_), Box(_), Row(_)) => Some("2-String Kite"),
        _ => None,
    });
    names.next().unwrap_or("Turbot Fish")
}

impl Deduction for OpenChain {
    fn grade(&self) -> Rated {
        Rated::new(self.name(), self.value)
    }

    fn effect(&self) -> Effect {
        match self.ends() {
            [start, end] if start == end => Effect::Place(start),
            [start, end] => Effect::Remove(start.rivals() & end.rivals()),
        }
    }

    fn basis(&self) -> CandidateSet {
        Link::basis(&self.links)
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        let upshot = match self.ends() {
            [start, end] if start == end => "That contradicts the assumption".to_owned(),
            [start, end] if start.digit == end.digit => {
                format!(
                    "So {}",
                    one_of([start.cell, end.cell].into_iter().collect(), end.digit, naming)
                )
            }
            [start, end] => {
                format!(
                    "So {} or {}, and either one rules this out",
                    is(start, naming),
                    is(end, naming)
                )
            }
        };
        format!("{}. {upshot}", narrate_links(&self.links, naming))
    }
}
