//! The rules of a puzzle as bit sets.

use super::SLOTS;
use super::cell_set::{CellSet, members, set_of};
use super::equation::Equation;
use super::parts::MAX_PARTS;
use crate::grid::{House, Rules};
use crate::search::derived::{self, Sum};

/// One bit of a word stands for each equation. There is room for a cage in every cell.
const MAX_EQUATIONS: usize = u128::BITS as usize;

/// Longer leftovers seldom lack a digit.
const MAX_LEFTOVER: u32 = 6;

/// What one cell belongs to.
#[derive(Clone, Copy, Default)]
pub(super) struct Links {
    pub itself: CellSet,
    pub peers: CellSet,
    pub equations: u128,
    pub zones: u64,
}

pub(super) struct Layout {
    pub digits: usize,
    pub links: [Links; SLOTS],
    /// Cells whose digits differ, and in which the places of each digit are counted: first the
    /// houses, then the cages and the sums that lie within a house.
    pub zones: Vec<CellSet>,
    /// The zones that are houses.
    pub houses: u64,
    pub equations: Vec<Equation>,
    /// Pairs of sets of cells that hold the same digits.
    pub leftovers: Vec<[CellSet; 2]>,
    /// Whether some cage or sum can't be met by any digits.
    pub is_impossible: bool,
}

impl Layout {
    pub fn new(rules: &Rules) -> Self {
        let mut layout = Self {
            digits: rules.shape().digit_count(),
            links: [Links::default(); SLOTS],
            zones: Vec::new(),
            houses: 0,
            equations: Vec::new(),
            leftovers: leftovers(rules),
            is_impossible: false,
        };
        let hidden = derived::houses(rules);
        for cells in rules.units().iter().map(|it| &*it.cells).chain(hidden.iter().map(|it| &**it))
        {
            let house = set_of(cells);
            layout.houses |= layout.add_zone(house);
            cells.iter().for_each(|cell| layout.links[cell.index()].peers |= house);
        }
        for group in rules.groups() {
            let cells = set_of(&group.cells);
            group.cells.iter().for_each(|cell| layout.links[cell.index()].peers |= cells);
        }
        for (cell, links) in layout.links.iter_mut().enumerate() {
            links.itself = 1 << cell;
            links.peers &= !links.itself;
        }
        let cages = rules.cages().iter().map(|it| (set_of(&it.cells), 0, it.sum.into()));
        let mut equations: Vec<_> = cages.collect();
        for Sum { plus, minus, total } in derived::sums(rules) {
            let sum = (set_of(&plus), set_of(&minus), total);
            if equations.len() < MAX_EQUATIONS && !equations[..rules.cages().len()].contains(&sum) {
                equations.push(sum);
            }
        }
        equations.into_iter().for_each(|(plus, minus, total)| layout.add_sum(plus, minus, total));
        layout
    }

    /// Gives the zone's bit, or none if there is no room, which costs only a shortcut.
    fn add_zone(&mut self, cells: CellSet) -> u64 {
        let Some(bit) = 1_u64.checked_shl(self.zones.len() as u32) else { return 0 };
        self.zones.push(cells);
        members(cells).for_each(|cell| self.links[cell].zones |= bit);
        bit
    }

    fn add_sum(&mut self, plus: CellSet, minus: CellSet, total: i32) {
        let mut parts = Vec::new();
        self.split(plus, &mut parts);
        let added = parts.len();
        self.split(minus, &mut parts);
        let is_too_long = |part: &CellSet| part.count_ones() as usize > self.digits;
        let equation = match parts[..] {
            [] => return self.is_impossible |= total != 0,
            _ if parts.iter().any(is_too_long) => return self.is_impossible = true,
            [cells] => {
                let zone = if cells.is_power_of_two() { 0 } else { self.add_zone(cells) };
                Equation::distinct(cells, if minus == 0 { total } else { -total }, zone)
            }
            _ if parts.len() > MAX_PARTS => return,
            _ => Equation::mixed(&parts, added, total),
        };
        let bit = 1 << self.equations.len();
        members(plus | minus).for_each(|cell| self.links[cell].equations |= bit);
        self.equations.push(equation);
    }

    /// Splits `cells` into few parts whose digits must differ.
    fn split(&self, mut cells: CellSet, parts: &mut Vec<CellSet>) {
        while cells != 0 {
            let part = self.largest_distinct(cells);
            parts.push(part);
            cells &= !part;
        }
    }

    /// Many of `cells` whose digits must differ.
    fn largest_distinct(&self, cells: CellSet) -> CellSet {
        let grow = |mut distinct: CellSet| {
            let mut open = members(distinct).fold(cells, |open, it| open & self.links[it].peers);
            while let Some(cell) = members(open).next() {
                distinct |= 1 << cell;
                open &= self.links[cell].peers;
            }
            distinct
        };
        let first = grow(0);
        if first == cells {
            return cells;
        }
        let in_zones = self.zones.iter().map(|zone| zone & cells);
        let largest =
            in_zones.filter(|it| it & it.wrapping_sub(1) != 0).max_by_key(|it| it.count_ones());
        largest.map_or(first, grow)
    }
}

/// The law of leftovers. Some lines hold the same digits as do as many regions, so what only the
/// lines cover holds the same digits as what only the regions cover.
fn leftovers(rules: &Rules) -> Vec<[CellSet; 2]> {
    let digits = rules.shape().digit_count();
    let regions = rules.units().iter().take_while(|it| matches!(it.house, House::Region(_)));
    let regions: Vec<_> = regions.map(|region| set_of(&region.cells)).collect();
    let mut leftovers = Vec::new();
    if regions.is_empty() {
        return leftovers;
    }
    for lines in rules.units()[regions.len()..].chunks(digits).take(2) {
        let mut run = 0;
        for line in lines {
            run |= set_of(&line.cells);
            let mostly_inside =
                |region: &&CellSet| 2 * (*region & run).count_ones() as usize > digits;
            let covered = regions.iter().filter(mostly_inside).fold(0, |all, it| all | it);
            let pair = [run & !covered, covered & !run];
            let size = pair[0].count_ones();
            if size == pair[1].count_ones() && (1..=MAX_LEFTOVER).contains(&size) {
                leftovers.push(pair);
            }
        }
    }
    leftovers
}
