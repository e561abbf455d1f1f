//! Innies and outies: the sums that a killer's cages leave open in a stretch of houses.
//!
//! Houses that share no cell have a known total. Take away the cages that lie within them, and a
//! few cells are left with a known sum. A cage that crosses the edge may be left whole or taken
//! away whole: then either its cells inside count (innies), or those outside count against (outies).

use std::ops::Range;

use crate::grid::{Cell, House, Rules};

/// No sum that is derived has more cells.
pub(in crate::search) const MAX_SUM_CELLS: usize = 12;

/// A sum of up to this many cells is worth checking, whatever its total. One within a house may
/// have a cell more, since its digits differ.
const SHORT: i32 = 4;

/// A longer one says little unless its total is far from the average: this far for each further
/// cell, in halves.
const DISTANCE_PER_CELL: i32 = 7;

/// The digits in `plus`, less those in `minus`, make `total`. They need not differ.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::search) struct Sum {
    pub plus: Vec<Cell>,
    pub minus: Vec<Cell>,
    pub total: i32,
}

impl Sum {
    pub fn len(&self) -> usize {
        self.plus.len() + self.minus.len()
    }
}

/// Which of the cages that cross the edge are taken away whole.
#[derive(Clone, Copy)]
enum Taking {
    None,
    All,
    MostlyInside,
}

const TAKINGS: [Taking; 3] = [Taking::None, Taking::All, Taking::MostlyInside];

impl Taking {
    fn takes(self, inside: usize, size: usize) -> bool {
        match self {
            Self::None => inside == size,
            Self::All => inside > 0,
            Self::MostlyInside => 2 * inside > size,
        }
    }
}

/// The sums that follow from the cages, shortest first.
pub(in crate::search) fn sums(rules: &Rules) -> Vec<Sum> {
    if rules.cages().is_empty() {
        return Vec::new();
    }
    let mut finder = Finder::new(rules);
    let units = rules.units();
    let digits = rules.shape().digit_count();
    let mut first = 0;
    for kind in units.chunk_by(|one, other| one.house.kind() == other.house.kind()) {
        // A samurai's lines share no cell with the others of their grid, and its boxes with none.
        let family = match kind[0].house {
            House::Row(_) | House::Column(_) => digits,
            House::Diagonal(_) => 1,
            _ => kind.len(),
        };
        for start in (first..first + kind.len()).step_by(family) {
            finder.try_runs(start..start + family);
        }
        first += kind.len();
    }
    let mut sums = finder.sums;
    sums.sort_unstable_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    sums.dedup();
    sums
}

/// A run of houses, and the sums found in it so far.
struct Finder<'a> {
    rules: &'a Rules,
    /// For each cell, its cage. The cells that have none count as one more cage.
    cage_of: Vec<usize>,
    is_inside: Vec<bool>,
    /// For each cage, how many of its cells are inside.
    inside: Vec<usize>,
    /// The houses, by their places in [`Rules::units`].
    houses: Range<usize>,
    sums: Vec<Sum>,
}

impl<'a> Finder<'a> {
    fn new(rules: &'a Rules) -> Self {
        let (cages, cells) = (rules.cages(), rules.shape().cell_count());
        let mut cage_of = vec![cages.len(); cells];
        for (index, cage) in cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| cage_of[cell.index()] = index);
        }
        let (is_inside, inside) = (vec![false; cells], vec![0; cages.len() + 1]);
        Self { rules, cage_of, is_inside, inside, houses: 0..0, sums: Vec::new() }
    }

    fn try_runs(&mut self, family: Range<usize>) {
        for first in family.clone() {
            self.is_inside.fill(false);
            self.inside.fill(0);
            for last in first..family.end {
                self.houses = first..last + 1;
                for cell in &self.rules.units()[last].cells {
                    self.is_inside[cell.index()] = true;
                    self.inside[self.cage_of[cell.index()]] += 1;
                }
                self.look();
            }
        }
    }

    fn look(&mut self) {
        let (cages, digits) = (self.rules.cages(), self.rules.shape().digit_count() as i32);
        // For each way of taking: the cells left, and twice the distance of their sum from its mean.
        let mut left = [(self.inside[cages.len()], 0); 3];
        for (cage, &inside) in cages.iter().zip(&self.inside) {
            let size = cage.cells.len();
            let excess = 2 * i32::from(cage.sum) - size as i32 * (digits + 1);
            for (taking, (cells, distance)) in TAKINGS.into_iter().zip(&mut left) {
                let is_taken = taking.takes(inside, size);
                *cells += if is_taken { size.saturating_sub(inside) } else { inside };
                *distance += if is_taken { excess } else { 0 };
            }
        }
        for (index, (taking, (cells, distance))) in TAKINGS.into_iter().zip(left).enumerate() {
            let is_in_house = index == 0 && self.houses.len() == 1;
            let longest = SHORT + i32::from(is_in_house) + distance.abs() / DISTANCE_PER_CELL;
            let is_new = !left[..index].contains(&(cells, distance));
            if is_new && cells <= MAX_SUM_CELLS.min(longest as usize) {
                self.add(taking);
            }
        }
    }

    fn add(&mut self, taking: Taking) {
        let (cages, digits) = (self.rules.cages(), self.rules.shape().digit_count());
        let total = (self.houses.len() * digits * (digits + 1) / 2) as i32;
        let mut sum = Sum { plus: Vec::new(), minus: Vec::new(), total };
        for (cage, &inside) in cages.iter().zip(&self.inside) {
            let is_taken = taking.takes(inside, cage.cells.len());
            sum.total -= if is_taken { cage.sum.into() } else { 0 };
            if inside > 0 && inside < cage.cells.len() {
                let counts = |cell: &&Cell| self.is_inside[cell.index()] != is_taken;
                let side = if is_taken { &mut sum.minus } else { &mut sum.plus };
                side.extend(cage.cells.iter().filter(counts));
            }
        }
        if self.inside[cages.len()] > 0 {
            let cells = self.rules.units()[self.houses.clone()].iter().flat_map(|it| &it.cells);
            sum.plus.extend(cells.filter(|cell| self.cage_of[cell.index()] == cages.len()));
        }
        sum.plus.sort_unstable();
        sum.minus.sort_unstable();
        // The houses outside give the same sum with its sides exchanged.
        if sum.plus < sum.minus {
            sum = Sum { plus: sum.minus, minus: sum.plus, total: -sum.total };
        }
        if sum.len() > 0 || sum.total != 0 {
            self.sums.push(sum);
        }
    }
}
