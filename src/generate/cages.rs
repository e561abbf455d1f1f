//! Random cages for a killer.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::grid::{Cage, Cell, Grid};

/// The sizes that cages are grown to, about as often as in newspapers.
const SIZES: [usize; 12] = [2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5];

/// Connected cages that cover a full grid, and in which no digit repeats.
pub(super) struct Cages<'a> {
    solution: &'a Grid,
    cages: Vec<Vec<Cell>>,
}

impl<'a> Cages<'a> {
    pub fn new(solution: &'a Grid, random: &mut impl Rng) -> Self {
        let mut cages = Self { solution, cages: Vec::new() };
        cages.cover(solution.filled().map(|(cell, _)| cell).collect(), random);
        cages
    }

    /// Draws the cages at and around `cell` anew.
    pub fn redraw(&mut self, cell: Cell, random: &mut impl Rng) {
        let near: Vec<_> = self.solution.shape().neighbours(cell).chain([cell]).collect();
        let gone = self.cages.extract_if(.., |cage| cage.iter().any(|it| near.contains(it)));
        let free = gone.flatten().collect();
        self.cover(free, random);
    }

    /// The cages with their sums, in reading order.
    pub fn with_sums(&self) -> Vec<Cage> {
        let value = |cell: &Cell| u16::from(self.solution.values()[cell.index()]);
        let with_sum = |cells: &Vec<Cell>| {
            let mut cage = Cage { sum: cells.iter().map(value).sum(), cells: cells.clone() };
            cage.cells.sort_unstable();
            cage
        };
        let mut cages: Vec<_> = self.cages.iter().map(with_sum).collect();
        cages.sort_unstable_by_key(|cage| cage.cells[0]);
        cages
    }

    fn cover(&mut self, mut free: Vec<Cell>, random: &mut impl Rng) {
        // A cage with every digit would tell nothing.
        let largest = SIZES[SIZES.len() - 1].min(self.solution.shape().digit_count() - 1);
        free.shuffle(random);
        while let Some(first) = free.pop() {
            let mut cage = vec![first];
            for _ in 1..SIZES.choose(random).map_or(0, |&size| size.min(largest)) {
                let Some(place) = free.iter().position(|&it| self.may_join(it, &cage)) else {
                    break;
                };
                cage.push(free.remove(place));
            }
            // A cage of one cell is a given in disguise, so it joins another if it can.
            let hosts = self.cages.iter().enumerate().filter(|_| cage.len() == 1);
            let hosts =
                hosts.filter(|(_, host)| host.len() < largest && self.may_join(first, host));
            match hosts.min_by_key(|(_, host)| host.len()) {
                Some((host, _)) => self.cages[host].push(first),
                None => self.cages.push(cage),
            }
        }
    }

    fn may_join(&self, cell: Cell, cage: &[Cell]) -> bool {
        self.solution.shape().neighbours(cell).any(|it| cage.contains(&it))
            && cage.iter().all(|&it| self.solution.get(it) != self.solution.get(cell))
    }
}
