//! A chain that closes on itself. Either all its links hold one way or all hold the other way, so
//! a cell off the ring loses a digit if it sees that digit in both.

use crate::grid::Naming;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::chains::{Link, narrate_links};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, peers};
use crate::logic::rating::Rated;
use crate::logic::wording::{and_clauses, any_cell, is, is_not};

pub(super) struct Cycle {
    links: Vec<Link>,
    value: u8,
    removals: CandidateSet,
}

impl Cycle {
    /// `None` if the ring meets a candidate twice.
    pub fn new(board: &Board, links: Vec<Link>, value: u8) -> Option<Self> {
        let mut ring = CandidateSet::EMPTY;
        let mut seen = [CandidateSet::EMPTY; 2];
        for link in &links {
            for (side, candidate) in [link.off, link.on].into_iter().enumerate() {
                if ring.contains(candidate) {
                    return None;
                }
                ring.insert(candidate);
                seen[side][candidate.digit] |= peers(candidate.cell);
            }
        }
        let removals =
            (seen[0] & seen[1] & *board.candidates()) - CandidateSet::in_cells(ring.cells());
        Some(Self { links, value, removals })
    }

    /// The two cells of the ring, one from each way round, that rule out `victim`.
    fn witnesses(&self, victim: Candidate) -> Cells {
        let sees =
            |at: &Candidate| at.digit == victim.digit && peers(at.cell).contains(victim.cell);
        let off = self.links.iter().map(|link| link.off).find(sees);
        let on = self.links.iter().map(|link| link.on).find(sees);
        off.into_iter().chain(on).map(|witness| witness.cell).collect()
    }
}

impl Deduction for Cycle {
    fn grade(&self) -> Rated {
        let name = if self.links.iter().all(|link| link.on.digit == self.links[0].off.digit) {
            "X-Cycle"
        } else if self.links.iter().all(|link| link.house().is_none()) {
            "XY-Cycle"
        } else {
            "Continuous Nice Loop"
        };
        Rated::new(name, self.value)
    }

    fn effect(&self) -> Effect {
        Effect::Remove(self.removals)
    }

    fn basis(&self) -> CandidateSet {
        Link::basis(&self.links)
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        let mut pairs = Vec::new();
        for victim in self.removals.iter() {
            let pair = format!("{} is {}", any_cell(self.witnesses(victim), naming), victim.digit);
            if !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        let start = self.links[0].off;
        format!(
            "{}; then {}, which closes a loop. If instead {}, the loop runs the other \
             way round. Either way, {}",
            narrate_links(&self.links, naming),
            is_not(start, naming),
            is(start, naming),
            and_clauses(&pairs),
        )
    }
}
