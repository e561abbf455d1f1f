//! Where to guess, worked out for every lane at once.
//!
//! Numbers here are bit-sliced: an array of words, lowest bit first, holds one number for each bit
//! position. Adding them is then plain logic too.

use super::node::FULL;
use super::rules::{ALONG_BAND, ALONG_STACK, Board, next_box};
use super::vector::Vector;

/// A set of cells in each lane, laid out as at [`super::node::CHOICE`].
pub(super) type Cells<V> = [V; 3];

/// A bit-sliced number below 32.
type Number<V> = [V; 5];

/// The cells sorted by how many candidates they have.
pub(super) struct Census<V> {
    pub one_or_more: Cells<V>,
    pub two_or_more: Cells<V>,
    three_or_more: Cells<V>,
    four_or_more: Cells<V>,
}

impl<V: Vector> Census<V> {
    #[inline(always)]
    pub fn of(board: &Board<V>) -> Self {
        let none = [V::splat(0); 3];
        let mut census =
            Self { one_or_more: none, two_or_more: none, three_or_more: none, four_or_more: none };
        for (row, spots) in board.as_chunks::<3>().0.iter().enumerate() {
            let ([a1, a2], [b1, b2], [c1, c2]) = (sum(spots[0]), sum(spots[1]), sum(spots[2]));
            let [ones, twos] = sum_thirds([a1, b1, c1]);
            let [more_twos, fours] = sum_thirds([a2, b2, c2]);
            let open = (twos | more_twos | fours) & V::splat(FULL);
            census.one_or_more[row] = ones | open;
            census.two_or_more[row] = open;
            census.four_or_more[row] = twos & more_twos | fours;
            census.three_or_more[row] = ones & open | census.four_or_more[row];
        }
        census
    }

    /// Of the open cells with the fewest candidates, those of most [`promise`]. On the hardest
    /// puzzles that takes under half as many guesses as choosing any of them.
    #[inline(always)]
    pub fn best_cells(&self) -> Cells<V> {
        let mut best = self.two_or_more;
        for crowded in [self.four_or_more, self.three_or_more] {
            let all = V::splat(!0);
            prefer(&mut best, [all ^ crowded[0], all ^ crowded[1], all ^ crowded[2]]);
        }
        let scores = promise(self.two_or_more);
        for bit in (0..5).rev() {
            prefer(&mut best, [scores[0][bit], scores[1][bit], scores[2][bit]]);
        }
        best
    }
}

/// Narrows `cells` to those in `wanted`, in the lanes where that leaves any.
#[inline(always)]
fn prefer<V: Vector>(cells: &mut Cells<V>, wanted: Cells<V>) {
    let none = (cells[0] & wanted[0] | cells[1] & wanted[1] | cells[2] & wanted[2]).where_zero();
    for (cells, wanted) in cells.iter_mut().zip(wanted) {
        *cells = *cells & (wanted | none);
    }
}

/// For each cell, what a guess there promises. Its peers score as below if they are open, and those
/// marked `-` score 1 if they are not. The weights were fitted to lists of hard puzzles.
///
/// ```text
///   * - - | 1 1 1 | 1 1 1
///   - 2 2 |
///   - 2 2 |
///   ------+
///   1     |   and so on down the column
/// ```
#[inline(always)]
fn promise<V: Vector>(open: Cells<V>) -> [Number<V>; 3] {
    let (none, all) = (V::splat(0), V::splat(!0));
    let beside = [open[0].turn_thirds(), open[1].turn_thirds(), open[2].turn_thirds()];
    let mut scores = [in_other_boxes::<V, ALONG_STACK>(sum(open)); 3];
    for (row, score) in scores.iter_mut().enumerate() {
        let (above, below) = ((row + 1) % 3, (row + 2) % 3);
        let [left, right] = beside[row];
        let along_row = in_other_boxes::<V, ALONG_BAND>(sum([left, open[row], right]));
        let [ones, twos, fours, ..] = count_four(beside[above], beside[below]);
        let closed = count_four([left ^ all, right ^ all], [open[above] ^ all, open[below] ^ all]);
        *score = add(add(*score, along_row), add(closed, [none, ones, twos, fours, none]));
    }
    scores
}

#[inline(always)]
fn count_four<V: Vector>([a, b]: [V; 2], [c, d]: [V; 2]) -> Number<V> {
    add(widen([a ^ b, a & b]), widen([c ^ d, c & d]))
}

/// Adds up a count for triads over the other two triads of the line.
#[inline(always)]
fn in_other_boxes<V: Vector, const WAY: bool>([ones, twos]: [V; 2]) -> Number<V> {
    let next = [next_box::<V, WAY>(ones), next_box::<V, WAY>(twos)];
    add(widen(next), widen([next_box::<V, WAY>(next[0]), next_box::<V, WAY>(next[1])]))
}

/// Adds three bits.
#[inline(always)]
fn sum<V: Vector>([a, b, c]: [V; 3]) -> [V; 2] {
    [a ^ b ^ c, V::majority(a, b, c)]
}

/// Adds up the thirds of each word, and leaves the sum for word `i` in third `i`.
#[inline(always)]
fn sum_thirds<V: Vector>([a, b, c]: [V; 3]) -> [V; 2] {
    let [up, _] = splice(b, c, a).turn_thirds();
    let [_, down] = splice(c, a, b).turn_thirds();
    sum([splice(a, b, c), up, down])
}

/// The word with one third from each of these.
#[inline(always)]
fn splice<V: Vector>(low: V, middle: V, high: V) -> V {
    V::blend(0o777, low, V::blend(0o777_000, middle, high))
}

#[inline(always)]
fn widen<V: Vector>([ones, twos]: [V; 2]) -> Number<V> {
    [ones, twos, V::splat(0), V::splat(0), V::splat(0)]
}

/// Written in two-input logic, so that the compiler can drop the work on bits known to be 0.
#[inline(always)]
fn add<V: Vector>(mut total: Number<V>, other: Number<V>) -> Number<V> {
    let mut carry = V::splat(0);
    for (bit, other) in total.iter_mut().zip(other) {
        let either = *bit ^ other;
        (*bit, carry) = (either ^ carry, *bit & other | either & carry);
    }
    total
}
