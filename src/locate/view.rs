//! What a window shows: the cells in it and those along its sides.

use super::window::{Axis, Window, next_smaller};
use crate::grid::Address;
use crate::read::{self, Sheet, Value};

/// The cells of one window.
#[derive(Debug)]
pub(super) struct View {
    /// In reading order.
    pub values: Vec<Value>,
    /// The lines just above, left of, below and right of the window.
    sides: [Vec<Value>; 4],
    /// Digits on spacers, or within the block of another cell.
    pub strays: usize,
    /// Digits and pencil marks that formulas produce.
    pub computed: usize,
    /// Rows and columns of nothing but formulas, where the other cells have none.
    pub computed_lines: usize,
    /// Whether the values are letters alone, from A for 1.
    is_alphabet: bool,
}

/// What the cells of a window add up to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CellCounts {
    pub givens: usize,
    /// Different digits.
    pub distinct: usize,
    /// Givens too high for the next smaller size.
    pub high: usize,
    /// Givens that would have to go for no digit to repeat in a house.
    pub repeats: usize,
    /// Pairs of equal givens, once for each house that they share.
    pub clashes: usize,
    /// Cells that hold what no grid should.
    pub junk: usize,
    pub marks: usize,
    /// Marks that could be their cell's candidates.
    pub fitting: usize,
    /// Two-digit numbers that could not, such as totals.
    pub totals: usize,
    pub placeholders: usize,
    pub empty: usize,
    /// Rows and columns along the edges that have nothing in them.
    pub bare_edges: usize,
    /// The rows that hold a given or the columns that do, whichever are fewer.
    pub spread: usize,
}

/// What stands along one side of a window.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Side {
    /// Whether it counts off the lines: 1 to 9, 0 to 8 or A to I.
    pub is_label: bool,
    /// Whether it is filled from end to end, as headings and totals are.
    pub is_solid: bool,
    /// Whether it is above or below, with only its first cell filled, as with the number of a puzzle.
    pub is_caption: bool,
    /// Different digits, unless they are labels.
    pub digits: usize,
    pub placeholders: usize,
    /// Cells that could hold pencil marks.
    pub marks: usize,
    /// Text, and numbers that are no digits.
    pub words: usize,
}

impl View {
    pub(super) fn of(sheet: &Sheet, window: Window) -> Self {
        let size = window.size();
        let mut view = Self {
            values: vec![Value::Empty; size * size],
            sides: std::array::from_fn(|_| vec![Value::Empty; size]),
            strays: 0,
            computed: 0,
            computed_lines: 0,
            is_alphabet: false,
        };
        let mut formulas = [[0; Axis::LONGEST as usize]; 2];
        let around = |axis: Axis, first: u32| first.saturating_sub(1)..first + axis.length() + 1;
        let Address { row: top, column: left } = window.corner;
        let (down, across) = (Role::all(window.rows), Role::all(window.columns));
        for (at, entry) in sheet.cells_in(around(window.rows, top), around(window.columns, left)) {
            let value = entry.value();
            match (down[(at.row + 1 - top) as usize], across[(at.column + 1 - left) as usize]) {
                (Role::Cell(row), Role::Cell(column)) => {
                    view.values[usize::from(row) * size + usize::from(column)] = value;
                    let is_filled = value.symbol().is_some() || matches!(value, Value::Marks(_));
                    view.computed += usize::from(is_filled && entry.is_formula());
                    formulas[0][usize::from(row)] += usize::from(entry.is_formula());
                    formulas[1][usize::from(column)] += usize::from(entry.is_formula());
                }
                (Role::Before, Role::Cell(i)) => view.sides[0][usize::from(i)] = value,
                (Role::Cell(i), Role::Before) => view.sides[1][usize::from(i)] = value,
                (Role::After, Role::Cell(i)) => view.sides[2][usize::from(i)] = value,
                (Role::Cell(i), Role::After) => view.sides[3][usize::from(i)] = value,
                (Role::Before | Role::After, _) | (_, Role::Before | Role::After) => {}
                _ if value.is_placeholder() => view.strays += usize::from(window.is_broken()),
                _ => view.strays += usize::from(matches!(value, Value::Number(_))),
            }
        }
        for lines in formulas.iter().map(|lines| &lines[..size]) {
            if lines.contains(&0) && lines.iter().all(|&count| count == 0 || count == size) {
                view.computed_lines += lines.iter().filter(|&&count| count == size).count();
            }
        }
        view.is_alphabet = read::is_alphabet(&view.values, size);
        view
    }

    /// The digit that `value` would be in this window, if that were large enough.
    fn digit(&self, value: Value) -> Option<usize> {
        match value {
            Value::Letter(letter) if self.is_alphabet => Some(usize::from(letter) - 9),
            _ if self.is_alphabet => None,
            _ => value.symbol().map(usize::from),
        }
    }

    pub(super) fn sides(&self) -> [Side; 4] {
        std::array::from_fn(|index| {
            let line = &self.sides[index];
            if counts_off(line) {
                return Side { is_label: true, ..Side::default() };
            }
            let size = line.len();
            let digits =
                line.iter().filter_map(|&value| self.digit(value)).filter(|&it| it <= size.max(9));
            let blanks = line
                .iter()
                .filter(|&&value| value == Value::Empty || value.is_placeholder())
                .count();
            Side {
                is_label: false,
                is_caption: index % 2 == 0 && line[1..].iter().all(|&value| value == Value::Empty),
                placeholders: line.iter().filter(|value| value.is_placeholder()).count(),
                marks: line.iter().filter(|value| value.marks(size).is_some()).count(),
                is_solid: blanks <= size / 8,
                words: size - blanks - digits.clone().count(),
                digits: digits.fold(0_u64, |all, digit| all | 1 << digit).count_ones() as usize,
            }
        })
    }

    pub(super) fn count_cells(&self, window: Window) -> CellCounts {
        let size = window.size();
        let (height, width) = (window.rows.per_box(), window.columns.per_box());
        let houses = |index: usize| {
            let (row, column) = (index / size, index % size);
            [row, size + column, 2 * size + row / height * height + column / width]
        };
        let (mut counts, mut givens) =
            (CellCounts::default(), Vec::with_capacity(self.values.len()));
        let mut in_house = vec![0_u8; 3 * size * (size + 1)];
        let mut held = vec![0_u64; 3 * size];
        let (mut marked, mut letters, mut used) = (Vec::new(), 0_u64, [0_u64; 2]);
        for (index, &value) in self.values.iter().enumerate() {
            if let Some(digit) = self.digit(value).filter(|&digit| digit <= size) {
                for house in houses(index) {
                    let count = &mut in_house[house * (size + 1) + digit];
                    counts.clashes += usize::from(*count);
                    *count += 1;
                    held[house] |= 1 << (digit - 1);
                }
                counts.givens += 1;
                counts.high += usize::from(digit > next_smaller(size));

                givens.push(houses(index).map(|house| house * (size + 1) + digit));
            } else if let Some(marks) = value.marks(size) {
                marked.push((index, marks));
            } else {
                match value {
                    Value::Empty => {
                        counts.empty += 1;
                        continue;
                    }
                    _ if value.is_placeholder() => counts.placeholders += 1,
                    Value::Unstored => {}
                    // Each letter counts once, since an `x` may stand in every blank.
                    Value::Letter(letter) => letters |= 1 << letter,
                    _ => counts.junk += 1,
                }
            }
            used = [used[0] | 1 << (index / size), used[1] | 1 << (index % size)];
        }
        let is_table = counts.junk > size / 4
            || marked.iter().all(|&(index, _)| self.values[index].is_decimal());
        for &(index, marks) in &marked {
            let fits = houses(index).iter().all(|&house| held[house] & u64::from(marks) == 0);
            let value = self.values[index];
            // `63` is more likely a number than marks if a given rules it out, or among such as `55`.
            let is_junk = (!fits || is_table) && (value.is_falling_pair() || value.is_decimal());
            counts.fitting += usize::from(fits && !is_junk);
            counts.junk += usize::from(is_junk);
            counts.marks += usize::from(!is_junk);
            counts.totals += usize::from(!fits && !is_junk && matches!(value, Value::Number(_)));
        }
        let bare = |used: u64| {
            size - (64 - used.leading_zeros()).saturating_sub(used.trailing_zeros()) as usize
        };
        let filled = |houses: &[u64]| houses.iter().filter(|&&digits| digits != 0).count();
        // A grid with a word such as "blank" in each of its blanks is still a grid, so that word
        // counts once.
        if counts.empty + counts.placeholders + counts.marks + counts.clashes == 0
            && counts.givens >= 2 * size
        {
            counts.junk = counts.junk.min(1);
        }
        CellCounts {
            distinct: held.iter().fold(0, |all, digits| all | digits).count_ones() as usize,
            junk: counts.junk + letters.count_ones() as usize,
            repeats: if counts.clashes > 0 { repeats(givens, &mut in_house) } else { 0 },
            bare_edges: bare(used[0]) + bare(used[1]),
            spread: filled(&held[..size]).min(filled(&held[size..2 * size])),
            ..counts
        }
    }
}

impl Side {
    /// The cells that could belong to the same grid, if the window of `size` only clips it.
    pub(super) fn clipped(&self, size: usize) -> usize {
        let is_title = self.words > 0 && self.digits == 1;
        match size {
            _ if is_title => 0,
            // Blanks that are written out show that a small block is the corner of a larger one.
            ..9 if !self.is_solid || size == 4 => self.digits + self.placeholders,
            _ if self.is_solid => 0,
            _ => self.digits,
        }
    }
}

impl CellCounts {
    /// The clashes that this many digits would have in a grid of `size` if they fell at random.
    pub(super) fn chance_clashes(&self, size: usize) -> f32 {
        let pairs = self.givens * self.givens.saturating_sub(1) / 2;
        (3 * pairs) as f32 / (size * (size + 1)) as f32
    }

    /// How unlikely it is that random digits clash as little as these, as a natural logarithm.
    pub(super) fn orderliness(&self, size: usize) -> f32 {
        // One typo can clash in its row, its column and its box, and still counts once.
        let clashes = if self.repeats == 1 { 1 } else { self.clashes };
        let (expected, seen) = (self.chance_clashes(size), clashes as f32);
        match clashes {
            0 => expected,
            _ if seen >= expected => 0.0,
            _ => expected - seen + seen * (seen / expected).ln(),
        }
    }
}

/// How many givens must go, taking those with the most clashes first so that a typo counts once.
/// Each given is its three places in `in_house`, which tell how often its digit is in each house.
fn repeats(mut givens: Vec<[usize; 3]>, in_house: &mut [u8]) -> usize {
    let before = givens.len();
    for least in [3, 2, 1] {
        givens.retain(|places| {
            let stays = places.iter().filter(|&&place| in_house[place] > 1).count() < least;
            places.iter().for_each(|&place| in_house[place] -= u8::from(!stays));
            stays
        });
    }
    before - givens.len()
}

/// What a row or column of the sheet is to a window.
#[derive(Clone, Copy)]
enum Role {
    Before,
    Cell(u8),
    Between,
    After,
}

impl Role {
    /// From the line before the window to the one after it.
    fn all(axis: Axis) -> [Self; Axis::LONGEST as usize + 2] {
        let mut lines = [Self::Between; Axis::LONGEST as usize + 2];
        for (offset, index) in axis.offsets().zip(0..) {
            lines[offset as usize + 1] = Self::Cell(index);
        }
        (lines[0], lines[axis.length() as usize + 1]) = (Self::Before, Self::After);
        lines
    }
}

fn counts_off(line: &[Value]) -> bool {
    let from =
        |first: u8, kind: fn(u8) -> Value| line.iter().zip(first..).all(|(&v, i)| v == kind(i));
    let down = || line.iter().rev().zip(1..).all(|(&value, i)| value == Value::Number(i));
    from(0, Value::Number) || from(1, Value::Number) || from(10, Value::Letter) || down()
}
