//! Candidates drawn as keypads of 3 by 3 cells, each digit in its own place.

use std::collections::HashSet;

use crate::grid::Address;
use crate::read::{Formatting, Sheet, Value};

/// Fewer merged blocks than this are headings.
const FEWEST_GIVENS: usize = 8;
/// How many blocks a grid may reach past its outermost given.
const MARGIN: u32 = 2;

/// Whether the digits of a square of `size` are several, and all stand as if on keypads that tile it.
pub(super) fn is_tiled(values: &[Value], size: usize) -> bool {
    let key_of_one = |(index, value): (usize, &Value)| {
        let &Value::Number(digit @ 1..=9) = value else { return None };
        let key = usize::from(digit - 1);
        Some(((index / size + 3 - key / 3) % 3, (index % size + 3 - key % 3) % 3))
    };
    let mut keys = values.iter().enumerate().filter_map(key_of_one);
    let first = keys.next();
    keys.clone().all(|key| Some(key) == first) && keys.count() >= 3
}

/// The digits that stand in their keypad place among merged givens, and are candidates.
pub(super) fn candidates(sheet: &Sheet, formatting: &Formatting) -> Vec<Address> {
    let blocks = formatting.merges.iter().filter(|merge| (merge.rows, merge.columns) == (3, 3));
    let is_given = |&at: &Address| sheet.value(at).is_digit();
    let givens: HashSet<_> = blocks.map(|merge| merge.corner).filter(is_given).collect();
    if givens.len() < FEWEST_GIVENS {
        return Vec::new();
    }
    let is_near_given = |block: Address| {
        let near = |line: u32| {
            (0..=2 * MARGIN).filter_map(move |i| (line + 3 * i).checked_sub(3 * MARGIN))
        };
        near(block.row)
            .any(|row| near(block.column).any(|c| givens.contains(&Address::new(row, c))))
    };
    let in_place = |(at, value): (Address, Value)| {
        let Value::Number(digit @ 1..=9) = value else { return None };
        let (down, across) = (u32::from(digit - 1) / 3, u32::from(digit - 1) % 3);
        let block = Address::new(at.row.checked_sub(down)?, at.column.checked_sub(across)?);
        (!givens.contains(&at) && is_near_given(block)).then_some(at)
    };
    sheet.cells().map(|(at, entry)| (at, entry.value())).filter_map(in_place).collect()
}
