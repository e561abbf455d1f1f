//! Chains and cycles on the links of the board as it stands. The scale pools them in one search,
//! which takes the lowest value and then the fewest nodes.

use super::Technique;
use super::cycle::Cycle;
use super::open_chain::OpenChain;
use crate::logic::board::Board;
use crate::logic::chains::{Links, Web, length_bonus};
use crate::logic::path::{Flow, GO_ON, Path};

pub(super) const PLAIN_CHAIN: Technique = Technique::from_floor(65, find);

/// One kind of chain, and the length at which it is to be sought next.
struct Quest {
    links: Links,
    closed: bool,
    base: u8,
    length: usize,
}

impl Quest {
    /// Its value, and its nodes: two a link, and two for the candidate that an open chain removes.
    fn rank(&self) -> (u8, usize) {
        let nodes = 2 * self.length + if self.closed { 0 } else { 2 };
        (self.base + length_bonus(nodes), nodes)
    }
}

fn find(board: &Board, path: &mut Path) -> Flow {
    let web = Web::new(board);
    let mut reaches = [Links::OneDigit, Links::Bivalue, Links::Mixed].map(|links| web.reach(links));
    let quest = |links, closed, base| Some(Quest { links, closed, base, length: 2 });
    let mut quests = [
        quest(Links::OneDigit, true, 65),
        quest(Links::OneDigit, false, 66),
        quest(Links::Bivalue, true, 65),
        quest(Links::Mixed, true, 70),
        quest(Links::Mixed, false, 70),
    ];
    let before = path.steps;
    loop {
        let open = quests.iter_mut().filter(|quest| quest.is_some());
        let Some(slot) = open.min_by_key(|quest| quest.as_ref().map(Quest::rank)) else { break };
        let Some(quest) = slot else { break };
        let (value, _) = quest.rank();
        if path.steps > before && value > path.peak.rating.tenths() {
            break;
        }
        let (reach, depth) =
            (&mut reaches[quest.links as usize], quest.length - usize::from(quest.closed));
        if !reach.extend_to(depth) {
            *slot = None;
            continue;
        }
        if quest.closed {
            for cycle in reach.rings(depth).filter_map(|ring| Cycle::new(ring, value)) {
                path.take(board, &cycle)?;
            }
        } else {
            for victim in board.candidates().iter() {
                if path.board.has(victim)
                    && let Some(links) = reach.refutation(depth, victim)
                {
                    path.take(board, &OpenChain::new(links, value))?;
                }
            }
        }
        quest.length += 1;
    }
    GO_ON
}
