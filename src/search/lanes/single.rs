//! One puzzle, with its branches spread over the lanes.

use super::forest::{Forest, Job};
use super::node::{Node, Place};
use super::{Kernel, LEAST_PATIENCE, Order};
use crate::grid::{Grid, Shape};
use crate::search::bits;
use crate::search::effort::{Budget, OutOfEffort};
use crate::search::question::{Question, Tally};

/// One tree seldom has work for more lanes, and half a round is quicker than a whole one.
const WIDTH: usize = 8;

/// Searches a 9x9 grid. After too many guesses in a row without a solution, at most `patience`, it
/// stops and gives the parts still to search, as candidates.
pub(in crate::search) fn search(
    kernel: Kernel,
    question: Question,
    order: Order,
    patience: u32,
    budget: &mut Budget,
    tally: &mut Tally,
) -> Result<Vec<[u16; 81]>, OutOfEffort> {
    let mut root = Node::default();
    kernel.set_out(&mut root, question.grid.values().try_into().expect("the grid is 9x9"));
    for digit in bits(question.barred.bits()).take_while(|&digit| digit < 9) {
        root.strike(Place::of(question.cell.index()), digit);
    }
    let patience = patience.min(match order {
        Order::Quickest => super::patience(question.grid.givens()),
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
        tally,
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
    tally: &'a mut Tally<'b>,
    rest: Result<Vec<[u16; 81]>, OutOfEffort>,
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
        self.tally.record(|| {
            let mut values = [0; 81];
            self.kernel.write_digits(node, 1, &mut values);
            Grid::from_values(Shape::CLASSIC, &values)
        });
        !self.tally.is_full()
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
        if self.tally.found == 0 {
            // Nothing can be counted twice, and the guesses so far were evidently poor ones.
            rest.push(self.root.candidates());
        } else {
            rest.extend(nodes.map(Node::candidates));
        }
    }
}
