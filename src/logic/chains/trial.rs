//! Following one assumption to its consequences, or to a contradiction.

use std::collections::VecDeque;

use super::Group;
use crate::grid::Naming;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::Deduction;
use crate::logic::geometry::{Cells, count, seats, slots};
use crate::logic::path::GO_ON;
use crate::logic::techniques::SMALL_PATTERNS;

/// The claim that a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub candidate: Candidate,
    pub holds: bool,
}

impl Claim {
    pub fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    pub fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }

    pub fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// What may be inferred under an assumption.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Rules {
    /// Hidden singles of the assumed digit.
    OneDigit,
    /// The links of the board as it stands: removals do not add up.
    Static,
    /// All singles.
    Dynamic,
    /// All singles and, when those run out, the [`SMALL_PATTERNS`].
    Patterns,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// The true node with this index is a rival.
    Rival(u16),
    /// All other members of the group are false.
    Last(Group),
    /// The pattern with this index rules it out.
    Pattern(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub claim: Claim,
    pub cause: Cause,
    /// How many nodes this one rests on, itself included.
    pub size: u16,
    /// Which of the trial's supports holds those nodes, perhaps without this one.
    support: u16,
}

/// A pattern that the assumption has brought about.
pub(super) struct Inner {
    pub name: &'static str,
    pub basis: CandidateSet,
    /// The part of the basis that the trial has made false.
    pub lost: CandidateSet,
    /// Empty unless the trial has a naming.
    pub reason: String,
}

/// A set of nodes by index. A candidate has one node at most, bar the one that contradicts.
#[derive(Clone, Copy, Default)]
struct Support([u64; 12]);

impl Support {
    fn insert(&mut self, node: usize) {
        self.0[node / 64] |= 1 << (node % 64);
    }

    fn contains(&self, node: usize) -> bool {
        self.0[node / 64] >> (node % 64) & 1 == 1
    }

    /// The size of a set whose indices are all below `end`.
    fn len(&self, end: usize) -> u16 {
        self.0[..end.div_ceil(64)].iter().map(|word| word.count_ones() as u16).sum()
    }
}

/// A breadth-first search in which each node keeps the first derivation found, and true nodes are
/// followed before false ones. The scale counts the nodes of just these derivations.
pub(super) struct Trial<'a> {
    pub start: &'a Board,
    rules: Rules,
    naming: Option<&'a Naming>,
    /// The start without the candidates of the false nodes that have been followed.
    board: Board,
    pub nodes: Vec<Node>,
    pub inner: Vec<Inner>,
    supports: Vec<Support>,
    /// The index of each candidate's node, if it is among `on` or `off`.
    index: [[u16; 9]; 81],
    on: CandidateSet,
    off: CandidateSet,
    /// The true nodes that are yet to be followed, oldest first.
    waiting: VecDeque<u16>,
    /// A measure of the time spent on all runs.
    pub work: usize,
}

/// A run ends early with two nodes that contradict each other, the second being the newest.
type Run = Result<(), [usize; 2]>;

/// A look for patterns takes about as long as this many nodes.
const PATTERN_WORK: usize = 100;

impl<'a> Trial<'a> {
    pub fn new(start: &'a Board, rules: Rules, naming: Option<&'a Naming>) -> Self {
        Self {
            start,
            rules,
            naming,
            board: start.clone(),
            nodes: Vec::with_capacity(256),
            inner: Vec::new(),
            supports: Vec::with_capacity(64),
            index: [[0; 9]; 81],
            on: CandidateSet::EMPTY,
            off: CandidateSet::EMPTY,
            waiting: VecDeque::new(),
            work: 0,
        }
    }

    /// Forgets the last run and follows `assumption`.
    pub fn run(&mut self, assumption: Claim) -> Run {
        if self.rules != Rules::Static {
            self.board.clone_from(self.start);
        }
        (self.on, self.off) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        self.nodes.clear();
        self.inner.clear();
        self.waiting.clear();
        self.supports.clear();
        self.supports.push(Support::default());
        self.supports[0].insert(0);
        self.add(Node { claim: assumption, cause: Cause::Assumed, size: 1, support: 0 })?;
        let outcome = self.propagate();
        self.work += self.nodes.len();
        outcome
    }

    fn propagate(&mut self) -> Run {
        let mut next = 0;
        loop {
            while let Some(node) = self.waiting.pop_front() {
                self.follow_true(node)?;
            }
            if let Some(&Node { claim, .. }) = self.nodes.get(next) {
                next += 1;
                if !claim.holds {
                    self.follow_false(claim.candidate)?;
                }
            } else if self.rules != Rules::Patterns || !self.apply_patterns()? {
                return Ok(());
            }
        }
    }

    /// The index of the node about a candidate that has one.
    pub fn node_of(&self, candidate: Candidate) -> usize {
        self.index[candidate.cell.index()][candidate.digit.index()].into()
    }

    /// The nodes that `ends` rest on, themselves included, with their indices and in order.
    pub fn derivation(&self, ends: &[usize]) -> impl Iterator<Item = (usize, &Node)> {
        let support = self.support(ends.iter().copied());
        self.nodes.iter().enumerate().filter(move |&(i, _)| support.contains(i))
    }

    fn support(&self, nodes: impl IntoIterator<Item = usize>) -> Support {
        let mut all = Support::default();
        for node in nodes {
            let support = &self.supports[usize::from(self.nodes[node].support)];
            all.0 = std::array::from_fn(|i| all.0[i] | support.0[i]);
            all.insert(node);
        }
        all
    }

    #[inline(always)]
    fn add(&mut self, node: Node) -> Run {
        let (Claim { candidate, holds }, index) = (node.claim, self.nodes.len());
        self.nodes.push(node);
        let (same, opposite) =
            if holds { (&mut self.on, &self.off) } else { (&mut self.off, &self.on) };
        if opposite.contains(candidate) {
            return Err([self.node_of(candidate), index]);
        }
        same.insert(candidate);
        self.index[candidate.cell.index()][candidate.digit.index()] = index as u16;
        if holds {
            self.waiting.push_back(index as u16);
        }
        Ok(())
    }

    fn follow_true(&mut self, index: u16) -> Run {
        let parent = self.nodes[usize::from(index)];
        let Candidate { cell, digit } = parent.claim.candidate;
        let cause = Cause::Rival(index);
        let rival = |at| Node { claim: Claim::off(at), cause, size: parent.size + 1, ..parent };
        if self.rules != Rules::OneDigit {
            for other in (self.board.digits(cell) - digit.into()).iter() {
                if !self.off[other].contains(cell) {
                    self.add(rival(Candidate::new(cell, other)))?;
                }
            }
        }
        for seat in seats(cell) {
            let places = self.start.places(digit) & Cells::of(seat.house);
            for peer in places - self.off[digit] - cell.into() {
                self.add(rival(Candidate::new(peer, digit)))?;
            }
        }
        Ok(())
    }

    fn follow_false(&mut self, gone: Candidate) -> Run {
        let Candidate { cell, digit } = gone;
        if self.rules != Rules::OneDigit
            && let Some(last) = (self.board.digits(cell) - digit.into()).single()
            && !self.on[last].contains(cell)
        {
            self.conclude(Candidate::new(cell, last), Group::Cell(cell))?;
        }
        for seat in seats(cell) {
            let rest = self.board.slots(seat.house)[digit.index()] & !seat.slot;
            if count(rest) == 1 {
                let last = slots(seat.house)[rest.trailing_zeros() as usize];
                if !self.on[digit].contains(last) {
                    self.conclude(Candidate::new(last, digit), Group::House(seat.house, digit))?;
                }
            }
        }
        if self.rules != Rules::Static {
            self.board.remove(gone);
        }
        Ok(())
    }

    /// Makes `last` true, as all others of its group are false.
    fn conclude(&mut self, last: Candidate, group: Group) -> Run {
        let others = group.members(self.start).filter(|&member| member != last);
        let mut support = self.support(others.map(|other| self.node_of(other)));
        support.insert(self.nodes.len());
        self.supports.push(support);
        self.add(Node {
            claim: Claim::on(last),
            cause: Cause::Last(group),
            size: support.len(self.nodes.len() + 1),
            support: self.supports.len() as u16 - 1,
        })
    }

    /// Adds the removals of the first kind of pattern that has any. False if none has.
    fn apply_patterns(&mut self) -> Result<bool, [usize; 2]> {
        let (board, before) = (self.board.clone(), self.nodes.len());
        let mut outcome = Ok(());
        for each in SMALL_PATTERNS {
            self.work += PATTERN_WORK;
            let _ = each(&board, &mut |pattern| {
                outcome = outcome.and_then(|()| self.apply_pattern(&board, pattern));
                GO_ON
            });
            if self.nodes.len() > before {
                return outcome.map(|()| true);
            }
        }
        Ok(false)
    }

    fn apply_pattern(&mut self, board: &Board, pattern: &dyn Deduction) -> Run {
        let removals = pattern.effect().removals(board) - self.off;
        if removals.is_empty() {
            return Ok(());
        }
        let basis = pattern.basis();
        let lost = basis & (*self.start.candidates() - *board.candidates());
        let support = self.support(lost.iter().map(|candidate| self.node_of(candidate)));
        let size = support.len(self.nodes.len()) + 1;
        let (cause, at) = (Cause::Pattern(self.inner.len() as u16), self.supports.len() as u16);
        self.supports.push(support);
        let reason = self.naming.map(|naming| pattern.reason(board, naming)).unwrap_or_default();
        self.inner.push(Inner { name: pattern.grade().hardest, basis, lost, reason });
        let node = |gone| Node { claim: Claim::off(gone), cause, size, support: at };
        removals.iter().try_for_each(|gone| self.add(node(gone)))
    }
}
