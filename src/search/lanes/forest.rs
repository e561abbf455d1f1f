//! Backtracking in many lanes: what happens to each lane between rounds.

use std::cell::Cell;

use super::node::Node;
use super::round::{LANES, LaneSet, Order, Round};
use super::vector::Kernel;
use crate::grid::bits;

/// The puzzles for a [`Forest`] to search, and what to make of its findings.
pub(super) trait Job {
    /// Sets out the next puzzle, if there is one, and gives it a number.
    fn next(&mut self, node: &mut Node) -> Option<usize>;

    /// Takes a solution, and says whether to go on with that puzzle.
    fn solved(&mut self, puzzle: usize, node: &Node) -> bool;

    /// Says whether the puzzle may have another guess. If not, its search ends.
    fn guess(&mut self, puzzle: usize) -> bool;

    /// Receives the nodes that a refused guess left unsearched.
    fn left_over<'a>(&mut self, _nodes: impl Iterator<Item = &'a Node>) {}
}

/// A stack of nodes for each of `WIDTH` lanes.
///
/// A lane works on the top of its stack. If that stalls it guesses, if it fails it pops, and with
/// an empty stack it takes the next puzzle. When the puzzles run out, idle lanes take over branches
/// from busy ones, so that even a single puzzle keeps them all at work.
pub(super) struct Forest<const WIDTH: usize> {
    kernel: Kernel,
    /// The stacks interleaved: lane `l` has the nodes `l`, `l + WIDTH` and so on.
    nodes: Vec<Node>,
    top: [usize; LANES],
    puzzle: [usize; WIDTH],
    busy: LaneSet,
}

thread_local! {
    /// The last forest's stacks. A single puzzle takes a microsecond or two, and growing aligned
    /// memory for each would add a tenth to that.
    static SPARE: Cell<Vec<Node>> = const { Cell::new(Vec::new()) };
}

impl<const WIDTH: usize> Drop for Forest<WIDTH> {
    fn drop(&mut self) {
        let _ = SPARE.try_with(|spare| spare.set(std::mem::take(&mut self.nodes)));
    }
}

impl<const WIDTH: usize> Forest<WIDTH> {
    const ALL: LaneSet = (1 << WIDTH) - 1;

    pub fn new(kernel: Kernel) -> Self {
        let mut nodes = SPARE.take();
        nodes.clear();
        nodes.resize(WIDTH, Node::default());
        let top = std::array::from_fn(|lane| lane % WIDTH);
        Self { kernel, nodes, top, puzzle: [0; WIDTH], busy: 0 }
    }

    /// Searches every puzzle of `job`.
    pub fn run(&mut self, job: &mut impl Job, order: Order) {
        self.refill(job);
        while self.busy != 0 {
            let round =
                Round { nodes: &mut self.nodes, current: &self.top, busy: self.busy, order };
            let report = self.kernel.play(round);
            for lane in bits(report.solved) {
                if self.is_busy(lane) && !job.solved(self.puzzle[lane], &self.nodes[self.top[lane]])
                {
                    self.busy &= !self.lanes_on(self.puzzle[lane]);
                }
            }
            for lane in bits(report.solved | report.failed) {
                let emptied = self.top[lane] < WIDTH;
                self.top[lane] -= usize::from(!emptied) * WIDTH;
                self.busy &= !(LaneSet::from(emptied) << lane);
            }
            let stalled = report.stalled & self.busy;
            self.refill(job);
            for lane in bits(stalled) {
                if self.is_busy(lane) {
                    self.guess(lane, job, order);
                }
            }
            if self.busy == 0 {
                self.refill(job);
            }
        }
    }

    fn is_busy(&self, lane: usize) -> bool {
        self.busy >> lane & 1 == 1
    }

    fn lanes_on(&self, puzzle: usize) -> LaneSet {
        let same = self.puzzle.iter().rev().fold(0, |set, &p| set << 1 | u32::from(p == puzzle));
        same & self.busy
    }

    #[inline]
    fn refill(&mut self, job: &mut impl Job) {
        for lane in bits(Self::ALL & !self.busy) {
            let Some(puzzle) = job.next(&mut self.nodes[lane]) else { return };
            self.start(lane, puzzle);
        }
    }

    fn start(&mut self, lane: usize, puzzle: usize) {
        (self.top[lane], self.puzzle[lane]) = (lane, puzzle);
        self.busy |= 1 << lane;
    }

    #[inline]
    fn guess(&mut self, lane: usize, job: &mut impl Job, order: Order) {
        let (parent, puzzle) = (self.top[lane], self.puzzle[lane]);
        if !job.guess(puzzle) {
            let lanes = self.lanes_on(puzzle);
            let stacks = bits(lanes).flat_map(|lane| (lane..=self.top[lane]).step_by(WIDTH));
            job.left_over(stacks.map(|node| &self.nodes[node]));
            self.busy &= !lanes;
            return;
        }
        let place = match order {
            Order::Quickest => self.nodes[parent].any_choice(),
            Order::Reading => self.nodes[parent].first_choice(),
        };
        let child = match bits(Self::ALL & !self.busy).next() {
            // In reading order a helper could come upon a later solution first.
            Some(idle) if order == Order::Quickest => {
                self.start(idle, puzzle);
                idle
            }
            _ => {
                self.top[lane] += WIDTH;
                self.top[lane]
            }
        };
        if child >= self.nodes.len() {
            self.nodes.resize(self.nodes.len() + 2 * WIDTH, Node::default());
        }
        let [parent, child] =
            self.nodes.get_disjoint_mut([parent, child]).expect("a child has a node of its own");
        parent.split(place, child);
    }
}
