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

    /// Of the open cells with the fewest candidates, those with the most open peers: a guess there
    /// strikes off the most. It about halves the guesses that a hard puzzle needs.
    #[inline(always)]
    pub fn best_cells(&self) -> Cells<V> {
        let mut best = self.two_or_more;
        for crowded in [self.four_or_more, self.three_or_more] {
            let all = V::splat(!0);
            prefer(&mut best, [all ^ crowded[0], all ^ crowded[1], all ^ crowded[2]]);
        }
        let peers = open_peers(self.two_or_more);
        for bit in (0..5).rev() {
            prefer(&mut best, [peers[0][bit], peers[1][bit], peers[2][bit]]);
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

/// For each cell, how many open cells its box, row and column have between them.
#[inline(always)]
fn open_peers<V: Vector>(open: Cells<V>) -> [Number<V>; 3] {
    let mut shared = in_other_boxes::<V, ALONG_STACK>(sum(open));
    let mut peers = [shared; 3];
    for (peers, open) in peers.iter_mut().zip(open) {
        let [up, down] = open.turn_thirds();
        let in_triad = sum([open, up, down]);
        shared = add(shared, widen(in_triad));
        *peers = in_other_boxes::<V, ALONG_BAND>(in_triad);
    }
    [add(peers[0], shared), add(peers[1], shared), add(peers[2], shared)]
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
