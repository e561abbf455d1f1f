//! Propagation for any shape: strikes off candidates until no rule finds more.

use crate::grid::Shape;
use crate::search::bits;

/// Each cell's candidates, as the bits of a [`crate::DigitSet`].
pub(super) type Cells = [u16; Shape::MAX_CELLS];

/// A set of houses, by their place in [`Shape::houses`].
pub(super) type Houses = u64;

/// The house in which the rules met a contradiction.
pub(super) struct Conflict(pub usize);

/// The geometry of a shape as tables, and the rules that work on it.
pub(super) struct Rules {
    shape: Shape,
    houses: Vec<[u8; 16]>,
    houses_of: [Houses; Shape::MAX_CELLS],
}

impl Rules {
    pub fn new(shape: Shape) -> Self {
        let mut houses = vec![[0; 16]; 3 * shape.size()];
        let mut houses_of = [0; Shape::MAX_CELLS];
        for (index, house) in shape.houses().enumerate() {
            for (slot, cell) in houses[index].iter_mut().zip(shape.cells_in(house)) {
                *slot = cell.index() as u8;
                houses_of[cell.index()] |= 1 << index;
            }
        }
        Self { shape, houses, houses_of }
    }

    pub fn all_houses(&self) -> Houses {
        (1 << self.houses.len()) - 1
    }

    pub fn houses_of(&self, cell: usize) -> Houses {
        self.houses_of[cell]
    }

    pub fn cells_in(&self, house: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        self.houses[house][..self.shape.size()].iter().map(|&cell| cell.into())
    }

    /// Applies the rules, cheapest first, starting from the houses in which a cell has changed.
    pub fn propagate(&self, cells: &mut Cells, mut changed: Houses) -> Result<(), Conflict> {
        let (mut for_locked, mut for_subsets) = (0, 0);
        loop {
            for_locked |= changed;
            for_subsets |= changed;
            if changed != 0 {
                for house in bits(std::mem::take(&mut changed)) {
                    changed |= self.singles(cells, house)?;
                }
            } else if for_locked != 0 {
                changed = self.locked_candidates(cells, std::mem::take(&mut for_locked));
            } else if let Some(house) = bits(for_subsets).next() {
                for_subsets &= for_subsets - 1;
                changed = self.subsets(cells, house)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Leaves `cell` only the candidates in `keep`, and gives the houses that this changed.
    fn narrow(&self, cells: &mut Cells, cell: usize, keep: u16) -> Houses {
        let changed = cells[cell] & !keep != 0;
        cells[cell] &= keep;
        if changed { self.houses_of[cell] } else { 0 }
    }

    /// Naked and hidden singles.
    fn singles(&self, cells: &mut Cells, house: usize) -> Result<Houses, Conflict> {
        let (mut once, mut twice, mut placed, mut broken) = (0, 0, 0, false);
        for set in self.cells_in(house).map(|cell| cells[cell]) {
            let single = if set & set.wrapping_sub(1) == 0 { set } else { 0 };
            broken |= (set == 0) | (placed & single != 0);
            placed |= single;
            twice |= once & set;
            once |= set;
        }
        if broken || once != self.shape.digits().bits() {
            return Err(Conflict(house));
        }
        let mut changed = 0;
        // Nothing follows when the placed digits are just those that have one place.
        if placed != once & !twice {
            for cell in self.cells_in(house) {
                let set = cells[cell];
                let own = if set & (set - 1) == 0 { set } else { set & !twice };
                if own & own.wrapping_sub(1) != 0 {
                    return Err(Conflict(house));
                }
                changed |= self.narrow(cells, cell, if own == 0 { !placed } else { own });
            }
        }
        Ok(changed)
    }

    /// Pointing and claiming, in each band and stack that has a changed line.
    fn locked_candidates(&self, cells: &mut Cells, touched: Houses) -> Houses {
        let size = self.shape.size();
        let mut changed = 0;
        for (first, lines) in [(size, self.shape.box_rows()), (2 * size, self.shape.box_columns())]
        {
            for chute in (first..first + size).step_by(lines) {
                if touched >> chute & ((1 << lines) - 1) != 0 {
                    changed |= self.lock_chute(cells, &self.houses[chute..chute + lines]);
                }
            }
        }
        changed
    }

    /// A segment is what a line shares with a box. A digit that its line or its box has nowhere
    /// else lies in the segment, and so nowhere else in either.
    fn lock_chute(&self, cells: &mut Cells, lines: &[[u8; 16]]) -> Houses {
        let boxes = lines.len();
        let length = self.shape.size() / boxes;
        let segment = |line: usize, place: usize| &lines[line][place * length..][..length];
        let each = || (0..boxes).flat_map(|line| (0..boxes).map(move |place| (line, place)));

        let mut held = [[0; 4]; 4];
        let (mut in_line, mut in_box) = ([(0, 0); 4], [(0, 0); 4]);
        for (line, place) in each() {
            let set = segment(line, place).iter().fold(0, |set, &c| set | cells[usize::from(c)]);
            held[line][place] = set;
            for (once, twice) in [&mut in_line[line], &mut in_box[place]] {
                *twice |= *once & set;
                *once |= set;
            }
        }
        let mut locked = [[0; 4]; 4];
        let (mut by_line, mut by_box) = ([0; 4], [0; 4]);
        for (line, place) in each() {
            locked[line][place] = held[line][place] & !(in_line[line].1 & in_box[place].1);
            by_line[line] |= locked[line][place];
            by_box[place] |= locked[line][place];
        }
        let mut changed = 0;
        for (line, place) in each() {
            let lost = held[line][place] & (by_line[line] | by_box[place]) & !locked[line][place];
            if lost != 0 {
                for &cell in segment(line, place) {
                    changed |= self.narrow(cells, cell.into(), !lost);
                }
            }
        }
        changed
    }

    /// Naked and hidden subsets of every size: a candidate stays only if some way of filling the
    /// whole house uses it. Guessing is slow to notice that five cells share four digits, and
    /// sparse grids are full of such traps.
    fn subsets(&self, cells: &mut Cells, house: usize) -> Result<Houses, Conflict> {
        let open = self.cells_in(house).filter(|&cell| !cells[cell].is_power_of_two());
        if !may_hold_subset(open.clone().map(|cell| cells[cell])) {
            return Ok(0);
        }
        let mut matching = Matching { cells, owner: [0; 16], taken: 0 };
        for cell in open {
            if !matching.seat(cell, &mut 0) {
                return Err(Conflict(house));
            }
        }
        // A cell can swap its digit for another only if that digit's owner can, through a chain of
        // such swaps, take the first in turn.
        let Matching { owner, taken, .. } = matching;
        let mut reach = [0; 16];
        for digit in bits(taken) {
            reach[digit] = cells[owner[digit]];
        }
        for via in bits(taken) {
            let onward = reach[via];
            reach = reach.map(|set| if set & 1 << via != 0 { set | onward } else { set });
        }
        let mut changed = 0;
        for digit in bits(taken).filter(|&digit| reach[digit] != taken) {
            for other in bits(taken & !reach[digit]) {
                changed |= self.narrow(cells, owner[other], !reach[digit]);
            }
        }
        Ok(changed)
    }
}

/// Whether some of these open cells, and not all, have no more candidates each than they are many.
fn may_hold_subset(sets: impl Iterator<Item = u16>) -> bool {
    let (mut with_count, mut open) = ([0; 17], 0);
    for set in sets {
        with_count[set.count_ones() as usize] += 1;
        open += 1;
    }
    let mut cells = 0;
    (1..open).any(|count| {
        cells += with_count[count];
        cells >= count
    })
}

/// One way of giving different digits to some cells of a house.
struct Matching<'a> {
    cells: &'a Cells,
    /// The cell that has each digit of `taken`.
    owner: [usize; 16],
    taken: u16,
}

impl Matching<'_> {
    /// Finds `cell` a digit, moving other cells to digits not yet `tried` if need be.
    fn seat(&mut self, cell: usize, tried: &mut u16) -> bool {
        let set = self.cells[cell];
        let digit = bits(set & !self.taken).next().or_else(|| {
            let untried = set & !*tried;
            *tried |= set;
            bits(untried).find(|&digit| self.seat(self.owner[digit], tried))
        });
        let Some(digit) = digit else { return false };
        self.owner[digit] = cell;
        self.taken |= 1 << digit;
        true
    }
}
