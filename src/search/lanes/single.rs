//! One puzzle, with its branches spread over the lanes.

use super::forest::{Forest, Job};
use super::node::{Node, Place};
use super::{Classic, Kernel, LEAST_PATIENCE, Order};
use crate::grid::{Cell, DigitSet, Grid, Shape};
use crate::search::collector::Collector;
use crate::search::effort::{Budget, OutOfEffort};

/// One tree seldom has work for more lanes, and half a round is quicker than a whole one.
const WIDTH: usize = 8;

/// What is to be searched, and how.
pub(in crate::search) struct Start<'a> {
    pub puzzle: Classic<'a>,
    /// This cell may hold none of the `barred` digits.
    pub cell: Cell,
    pub barred: DigitSet,
    pub order: Order,
    /// The most guesses in a row without a solution.
    pub patience: u32,
}

/// Searches until it is done or out of patience, and gives the parts still to search, as candidates.
pub(in crate::search) fn search(
    kernel: Kernel,
    Start { puzzle, cell, barred, order, patience }: Start,
    budget: &mut Budget,
    collector: &mut Collector,
) -> Result<Vec<Vec<u32>>, OutOfEffort> {
    let mut root = Node::default();
    kernel.set_out(&mut root, puzzle.symbols());
    for digit in barred.iter() {
        root.strike(Place::of(cell.index()), digit.index());
    }
    let patience = patience.min(match order {
        Order::Quickest => super::patience(puzzle.givens()),
        // Only one lane is at work.
        Order::Reading => LEAST_PATIENCE / 4,
    });
    let mut job = Single {
        kernel,
        root,
        patience,
        started: false,
        barren: 0,
        budget,
        collector,
        rest: Ok(Vec::new()),
    };
    Forest::<WIDTH>::new(kernel).run(&mut job, order);
    job.rest
}

struct Single<'a, 'b> {
    kernel: Kernel,
    root: Node,
    started: bool,
    patience: u32,
    /// Guesses since the last solution.
    barren: u32,
    budget: &'a mut Budget,
    collector: &'a mut Collector<'b>,
    rest: Result<Vec<Vec<u32>>, OutOfEffort>,
}

impl Job for Single<'_, '_> {
    fn next(&mut self, node: &mut Node) -> Option<usize> {
        (!std::mem::replace(&mut self.started, true)).then(|| {
            *node = self.root;
            0
        })
    }

    fn solved(&mut self, _: usize, node: &Node) -> bool {
        self.barren = 0;
        self.collector.record(|| {
            let mut values = [0; 81];
            self.kernel.write_digits(node, 1, &mut values);
            Grid::from_values(Shape::CLASSIC, &values)
        });
        !self.collector.is_full()
    }

    fn guess(&mut self, _: usize) -> bool {
        self.barren += 1;
        if let Err(spent) = self.budget.spend() {
            self.rest = Err(spent);
        }
        self.rest.is_ok() && self.barren <= self.patience
    }

    fn left_over<'a>(&mut self, nodes: impl Iterator<Item = &'a Node>) {
        let Ok(rest) = &mut self.rest else { return };
        if self.collector.found == 0 {
            // Nothing can be counted twice, and the guesses so far were evidently poor ones.
            rest.push(self.root.candidates());
        } else {
            rest.extend(nodes.map(Node::candidates));
        }
    }
}
