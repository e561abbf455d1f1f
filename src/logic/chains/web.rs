//! The links of a board as it stands, and the shortest ways along them.
//!
//! A *hop* leads from a true candidate, through a rival that it makes false, to the candidate that
//! this leaves true. One bit for each candidate lets a breadth-first search run from all of them
//! together: what a candidate reaches in n + 1 hops is the union of what its successors reach in n.

use super::{Group, Numbering};
use crate::grid::House;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::geometry::{HOUSES, count, digits, house_index, peers, seats};

/// A group with two members: if `off` is false, `on` is true.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Link {
    pub off: Candidate,
    pub on: Candidate,
    pub group: Group,
}

/// The links that a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Links {
    /// Houses with two places for the digit, which never changes.
    OneDigit,
    /// Cells with two candidates.
    Bivalue,
    Mixed,
}

/// Two candidates by number, and the link that ends in the second.
#[derive(Clone, Copy)]
struct Hop {
    from: u16,
    to: u16,
    link: u16,
    /// Whether the hop starts with two places of a digit that both see a third.
    threatens: bool,
}

pub(in crate::logic) struct Web {
    numbering: Numbering,
    links: Vec<Link>,
    /// First those of [`Links::Bivalue`], then those of [`Links::OneDigit`], then the rest.
    hops: Vec<Hop>,
    /// Where the first two kinds end.
    ends: [usize; 2],
    /// The rivals of each candidate, laid out like one depth of a [`Reach`].
    rivals: Vec<u128>,
}

impl Web {
    pub fn new(board: &Board) -> Self {
        let mut links = Vec::with_capacity(256);
        let mut join = |group: Group| {
            let mut members = group.members(board);
            if let (Some(a), Some(b)) = (members.next(), members.next()) {
                links.extend([Link { off: a, on: b, group }, Link { off: b, on: a, group }]);
            }
        };
        let bivalue = board.cells_with(2..=2);
        bivalue.into_iter().for_each(|cell| join(Group::Cell(cell)));
        // Lines come before boxes, since the named chains are told apart by their lines.
        for house in HOUSES.into_iter().rev() {
            for (digit, _) in digits().zip(board.slots(house)).filter(|(_, at)| count(**at) == 2) {
                join(Group::House(house, digit));
            }
        }

        let numbering = Numbering::new(board);
        let mut hops = Vec::with_capacity(links.len() * 10);
        let hop = |from, i: usize, threatens| Hop {
            threatens,
            from: numbering.of(from) as u16,
            to: numbering.of(links[i].on) as u16,
            link: i as u16,
        };
        let in_cells = 2 * bivalue.len();
        let ends = [0..in_cells, in_cells..links.len()].map(|range| {
            for i in range {
                let Link { off, on, .. } = links[i];
                let rivals = (board.places(off.digit) & peers(off.cell)) - on.cell.into();
                for cell in rivals {
                    let threatens =
                        !(board.places(off.digit) & peers(off.cell) & peers(cell)).is_empty();
                    hops.push(hop(Candidate { cell, ..off }, i, threatens));
                }
            }
            hops.len()
        });
        for (i, &Link { off, .. }) in links.iter().enumerate().skip(in_cells) {
            let rivals = board.digits(off.cell) - off.digit.into();
            hops.extend(rivals.iter().map(|digit| hop(Candidate { digit, ..off }, i, false)));
        }
        Self { rivals: rivals(&numbering.candidates), numbering, links, hops, ends }
    }

    pub fn reach(&self, links: Links) -> Reach<'_> {
        let hops = match links {
            Links::Bivalue => &self.hops[..self.ends[0]],
            Links::OneDigit => &self.hops[self.ends[0]..self.ends[1]],
            Links::Mixed => &self.hops,
        };
        let nodes = self.numbering.candidates.len();
        let mut bits = vec![0; nodes.div_ceil(BLOCK) * nodes];
        for node in 0..nodes {
            bits[node / BLOCK * nodes + node] = 1 << (node % BLOCK);
        }
        Reach { web: self, hops, nodes, layer: bits.len(), bits, depth: 0, complete: nodes == 0 }
    }
}

/// The targets that one word holds.
const BLOCK: usize = u128::BITS as usize;

/// For each block of targets and each candidate, the targets that share a group with it.
fn rivals(candidates: &[Candidate]) -> Vec<u128> {
    let groups = |&Candidate { cell, digit }: &Candidate| {
        let [a, b, c] = seats(cell).map(|seat| 81 + house_index(seat.house) * 9 + digit.index());
        [cell.index(), a, b, c]
    };
    let mut rivals = Vec::with_capacity(candidates.len().div_ceil(BLOCK) * candidates.len());
    for (block, targets) in candidates.chunks(BLOCK).enumerate() {
        let mut members = [0_u128; 81 + 27 * 9];
        for (bit, target) in targets.iter().enumerate() {
            groups(target).into_iter().for_each(|group| members[group] |= 1 << bit);
        }
        rivals.extend(candidates.iter().enumerate().map(|(node, candidate)| {
            let itself = u128::from(node / BLOCK == block) << (node % BLOCK);
            groups(candidate).into_iter().fold(0, |all, group| all | members[group]) & !itself
        }));
    }
    rivals
}

/// For each number of hops, the candidates that each candidate makes true in so many or fewer.
pub(in crate::logic) struct Reach<'a> {
    web: &'a Web,
    hops: &'a [Hop],
    nodes: usize,
    /// Indexed by depth, then by block of targets, then by source.
    bits: Vec<u128>,
    /// The words of one depth.
    layer: usize,
    depth: usize,
    complete: bool,
}

impl Reach<'_> {
    /// Searches as far as `depth`. False if no shortest way is that long.
    pub fn extend_to(&mut self, depth: usize) -> bool {
        while self.depth < depth && !self.complete {
            let start = self.depth * self.layer;
            self.bits.extend_from_within(start..);
            let (old, new) = self.bits[start..].split_at_mut(self.layer);
            for (old, new) in old.chunks(self.nodes).zip(new.chunks_mut(self.nodes)) {
                for hop in self.hops {
                    new[usize::from(hop.from)] |= old[usize::from(hop.to)];
                }
            }
            self.complete = old == new;
            self.depth += usize::from(!self.complete);
        }
        self.depth >= depth
    }

    fn within(&self, depth: usize, from: usize, to: usize) -> bool {
        self.bits[depth * self.layer + to / BLOCK * self.nodes + from] >> (to % BLOCK) & 1 == 1
    }

    fn at_exactly(&self, depth: usize, from: usize, to: usize) -> bool {
        self.within(depth, from, to) && !(depth > 0 && self.within(depth - 1, from, to))
    }

    /// The links of a shortest way between two candidates that are `depth` hops apart.
    pub fn way(&self, depth: usize, from: Candidate, to: Candidate) -> Vec<Link> {
        let (mut at, to) = (self.web.numbering.of(from), self.web.numbering.of(to));
        let next_link = |left| {
            let leads_on =
                |hop: &&Hop| usize::from(hop.from) == at && self.within(left, hop.to.into(), to);
            let hop = self.hops.iter().find(leads_on).expect("a shortest way has a first hop");
            at = hop.to.into();
            self.web.links[usize::from(hop.link)]
        };
        (0..depth).rev().map(next_link).collect()
    }

    /// The candidates that make one of their own rivals true in exactly `depth` hops, each with
    /// that rival. The depth is at least 1.
    pub fn refuted(&self, depth: usize) -> impl Iterator<Item = (Candidate, Candidate)> {
        let (old, new) = self.bits[(depth - 1) * self.layer..].split_at(self.layer);
        let hits = old
            .iter()
            .zip(new)
            .zip(&self.web.rivals)
            .map(|((old, new), rivals)| new & !old & rivals);
        hits.enumerate().filter(|&(_, hits)| hits != 0).map(|(word, hits)| {
            let rival = word / self.nodes * BLOCK + hits.trailing_zeros() as usize;
            let candidates = &self.web.numbering.candidates;
            (candidates[word % self.nodes], candidates[rival])
        })
    }

    /// The closed ways of `depth + 1` links in which the last and the first link meet in two places
    /// of a digit that both see a third.
    pub fn rings(&self, depth: usize) -> impl Iterator<Item = Vec<Link>> {
        let closes = move |hop: &&Hop| {
            hop.threatens && self.at_exactly(depth, hop.to.into(), hop.from.into())
        };
        self.hops.iter().filter(closes).map(move |hop| {
            let first = self.web.links[usize::from(hop.link)];
            let last = self.web.numbering.candidates[usize::from(hop.from)];
            [vec![first], self.way(depth, first.on, last)].concat()
        })
    }
}

impl Link {
    /// The groups that these links go through.
    pub fn basis(links: &[Self]) -> CandidateSet {
        links.iter().fold(CandidateSet::EMPTY, |basis, link| basis | link.group.span())
    }

    /// The house of a link between two places of a digit.
    pub fn house(&self) -> Option<House> {
        match self.group {
            Group::Cell(_) => None,
            Group::House(house, _) => Some(house),
        }
    }
}
