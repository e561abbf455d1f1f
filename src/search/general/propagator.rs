//! Propagation within houses: strikes off candidates until nothing more follows.
//!
//! Each cell's candidates are the bits of a [`DigitSet`](crate::DigitSet). The order in which things
//! are tried decides where a contradiction is met, and so which puzzles a seed gives for the sizes
//! other than 9x9. A test pins those.

use super::chute::{Chute, MAX_LINES, chutes};
use super::subsets::{Matching, may_hold_subset};
use super::unit_set::UnitSet;
use crate::grid::{Cell, Rules, bits};

/// The unit in which a contradiction was met.
pub(in crate::search) struct Conflict(pub usize);

/// The units in which a cell has changed, or a contradiction.
type Progress<const WORDS: usize> = Result<UnitSet<WORDS>, Conflict>;

pub(in crate::search) struct Propagator<const WORDS: usize> {
    digits: u32,
    units: Vec<Box<[Cell]>>,
    units_of: Vec<UnitSet<WORDS>>,
    chutes: Vec<(UnitSet<WORDS>, Chute)>,
}

impl<const WORDS: usize> Propagator<WORDS> {
    pub fn new(rules: &Rules) -> Self {
        let units_of = |cell| rules.unit_indexes_of(cell).iter().map(|&it| it.into()).collect();
        let with_lines = |chute: Chute| (chute.lines.iter().copied().collect(), chute);
        Self {
            digits: rules.shape().digits().bits(),
            units: rules.units().iter().map(|unit| unit.cells.clone()).collect(),
            units_of: rules.shape().cells().map(units_of).collect(),
            chutes: chutes(rules).into_iter().map(with_lines).collect(),
        }
    }

    pub fn all_units(&self) -> UnitSet<WORDS> {
        (0..self.units.len()).collect()
    }

    pub fn units_of(&self, cell: usize) -> UnitSet<WORDS> {
        self.units_of[cell]
    }

    fn cells_in(&self, unit: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        self.units[unit].iter().map(|cell| cell.index())
    }

    /// Reasons, cheapest first, starting from the units in which a cell has changed.
    pub fn propagate(
        &self,
        cells: &mut [u32],
        mut changed: UnitSet<WORDS>,
    ) -> Result<(), Conflict> {
        let (mut for_locked, mut for_subsets) = (UnitSet::EMPTY, UnitSet::EMPTY);
        loop {
            for_locked |= changed;
            for_subsets |= changed;
            if !changed.is_empty() {
                for unit in changed.take().iter() {
                    changed |= self.singles(cells, unit)?;
                }
            } else if !for_locked.is_empty() {
                let touched = for_locked.take();
                for (_, chute) in self.chutes.iter().filter(|(lines, _)| lines.meets(touched)) {
                    changed |= self.locked_candidates(cells, chute);
                }
            } else if let Some(unit) = for_subsets.pop() {
                changed = self.subsets(cells, unit)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Leaves `cell` only the candidates in `keep`, and gives the units that this changed.
    fn narrow(&self, cells: &mut [u32], cell: usize, keep: u32) -> UnitSet<WORDS> {
        let changed = cells[cell] & !keep != 0;
        cells[cell] &= keep;
        if changed { self.units_of[cell] } else { UnitSet::EMPTY }
    }

    /// Naked and hidden singles.
    fn singles(&self, cells: &mut [u32], unit: usize) -> Progress<WORDS> {
        let (mut once, mut twice, mut placed, mut broken) = (0, 0, 0, false);
        for set in self.cells_in(unit).map(|cell| cells[cell]) {
            let single = if set & set.wrapping_sub(1) == 0 { set } else { 0 };
            broken |= (set == 0) | (placed & single != 0);
            placed |= single;
            twice |= once & set;
            once |= set;
        }
        if broken || once != self.digits {
            return Err(Conflict(unit));
        }
        let mut changed = UnitSet::EMPTY;
        // Nothing follows when the placed digits are just those that have one place.
        if placed != once & !twice {
            for cell in self.cells_in(unit) {
                let set = cells[cell];
                let own = if set & (set - 1) == 0 { set } else { set & !twice };
                if own & own.wrapping_sub(1) != 0 {
                    return Err(Conflict(unit));
                }
                changed |= self.narrow(cells, cell, if own == 0 { !placed } else { own });
            }
        }
        Ok(changed)
    }

    /// Pointing and claiming. A segment is what a line shares with a box. A digit that its line or
    /// its box has nowhere else lies in the segment, and so nowhere else in either.
    fn locked_candidates(&self, cells: &mut [u32], chute: &Chute) -> UnitSet<WORDS> {
        let boxes = chute.lines.len();
        let length = chute.cells.len() / (boxes * boxes);
        let segment = |line, place| &chute.cells[(line * boxes + place) * length..][..length];
        let each = || (0..boxes).flat_map(|line| (0..boxes).map(move |place| (line, place)));

        let mut held = [[0; MAX_LINES]; MAX_LINES];
        let (mut in_line, mut in_box) = ([(0, 0); MAX_LINES], [(0, 0); MAX_LINES]);
        for (line, place) in each() {
            let set = segment(line, place).iter().fold(0, |set, cell| set | cells[cell.index()]);
            held[line][place] = set;
            for (once, twice) in [&mut in_line[line], &mut in_box[place]] {
                *twice |= *once & set;
                *once |= set;
            }
        }
        let mut locked = [[0; MAX_LINES]; MAX_LINES];
        let (mut by_line, mut by_box) = ([0; MAX_LINES], [0; MAX_LINES]);
        for (line, place) in each() {
            locked[line][place] = held[line][place] & !(in_line[line].1 & in_box[place].1);
            by_line[line] |= locked[line][place];
            by_box[place] |= locked[line][place];
        }
        let mut changed = UnitSet::EMPTY;
        for (line, place) in each() {
            let lost = held[line][place] & (by_line[line] | by_box[place]) & !locked[line][place];
            if lost != 0 {
                for cell in segment(line, place) {
                    changed |= self.narrow(cells, cell.index(), !lost);
                }
            }
        }
        changed
    }

    /// A candidate stays only if some way of filling the whole unit uses it. Guessing is slow to
    /// notice that five cells share four digits, and sparse grids are full of such traps.
    fn subsets(&self, cells: &mut [u32], unit: usize) -> Progress<WORDS> {
        let mut changed = UnitSet::EMPTY;
        let open = self.cells_in(unit).filter(|&cell| !cells[cell].is_power_of_two());
        if !may_hold_subset(open.clone().map(|cell| cells[cell])) {
            return Ok(changed);
        }
        let matching = Matching::of(cells, open).ok_or(Conflict(unit))?;
        let (reach, taken) = (matching.reach(cells), matching.taken);
        for digit in bits(taken).filter(|&digit| reach[digit] != taken) {
            for other in bits(taken & !reach[digit]) {
                changed |= self.narrow(cells, matching.owner[other].into(), !reach[digit]);
            }
        }
        Ok(changed)
    }
}
