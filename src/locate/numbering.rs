//! Tables that number their cells, such as 0 to 80, or 11 to 99 by row and column.

use crate::read::Value;

/// Whether the numbers in a square of `size` rise by one step along each row and by another down
/// each column. Such a table starts with 1 to 9, and goes on with what could be pencil marks.
pub(super) fn numbers_its_cells(values: &[Value], size: usize) -> bool {
    let number = |index: usize| match values[index] {
        Value::Number(number) => Some(i32::from(number)),
        _ => None,
    };
    // A solution such as 123456789, 456789123 and so on has regular steps too, but stays low.
    let is_high = |value: &&Value| matches!(value, Value::Number(n) if usize::from(*n) > size);
    if values.iter().filter(is_high).count() < size {
        return false;
    }
    let steps = |distance: usize, has_next: &dyn Fn(usize) -> bool| {
        let starts = (0..values.len()).filter(|&index| has_next(index));
        let mut steps: Vec<_> =
            starts.filter_map(|index| Some(number(index + distance)? - number(index)?)).collect();
        steps.sort_unstable();
        let usual = steps.chunk_by(i32::eq).filter(|run| run[0] != 0).map(<[_]>::len).max();
        (usual.unwrap_or(0), steps.len())
    };
    let across = steps(1, &|index| index % size + 1 < size);
    let down = steps(size, &|index| index + size < values.len());
    // A window that takes in a line of headings has a few other steps.
    let (regular, all) = (across.0 + down.0, across.1 + down.1);
    across.0.min(down.0) >= 2 && regular > size && regular * 4 >= all * 3
}
