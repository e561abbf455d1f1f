//! Propagation: one sweep of the rules over every lane, without a branch.
//!
//! Everything is inlined and closures are avoided, since code that is left standing on its own is
//! compiled without the caller's instruction set.

use super::vector::Vector;

/// The candidate words of a [`super::node::Node`] in each lane: by spot, then by trio.
pub(super) type Board<V> = [[V; 3]; 9];

/// Applies each rule once. Gives the digits that stand twice in a box.
#[inline(always)]
pub(super) fn sweep<V: Vector>(board: &mut Board<V>) -> V {
    let placed = naked_singles(board);
    let lone = [triads(board, 0), triads(board, 1), triads(board, 2)];
    hidden_singles(board, lone);
    placed[0].without(lone[0]) | placed[1].without(lone[1]) | placed[2].without(lone[2])
}

/// A cell's last candidate leaves the rest of its box. [`triads`] then takes it out of the rest of
/// its row and column.
///
/// Gives the digits that are placed in this way.
#[inline(always)]
fn naked_singles<V: Vector>(board: &mut Board<V>) -> [V; 3] {
    let mut has_rival = [V::splat(0); 9];
    let mut placed = [V::splat(0); 3];
    for spot in 0..9 {
        let [low, middle, high] = board[spot];
        let [up, down] = (low | middle | high).turn_thirds();
        has_rival[spot] = up | down | V::majority(low, middle, high);
        for (placed, word) in placed.iter_mut().zip(&board[spot]) {
            *placed = *placed | word.without(has_rival[spot]);
        }
    }
    for (words, &has_rival) in board.iter_mut().zip(&has_rival) {
        for (word, &placed) in words.iter_mut().zip(&placed) {
            *word = word.without(placed & has_rival);
        }
    }
    placed
}

/// A triad is the three cells that a line shares with a box. In a band or stack a digit takes one
/// triad in each line and each box, so it stays in a triad only if the other two lines can still
/// place it in the other two boxes. That one rule covers pointing and claiming, and turns a hidden
/// single in a line into one in a box.
///
/// Gives the digits that are left with a single place in their box.
#[inline(always)]
fn triads<V: Vector>(board: &mut Board<V>, trio: usize) -> V {
    let rows = arrange::<V, ALONG_BAND>(row_triads(board, trio));
    for (spot, words) in board.iter_mut().enumerate() {
        words[trio] = words[trio] & rows[spot / 3];
    }
    let columns = arrange::<V, ALONG_STACK>(column_triads(board, trio));
    for (spot, words) in board.iter_mut().enumerate() {
        words[trio] = words[trio] & columns[spot % 3];
    }
    let rows = row_triads(board, trio);
    let several =
        V::majority(rows[0], rows[1], rows[2]) | V::majority(columns[0], columns[1], columns[2]);
    V::splat(!0).without(several)
}

/// A digit with one place in its box clears that cell of the others.
#[inline(always)]
fn hidden_singles<V: Vector>(board: &mut Board<V>, lone: [V; 3]) {
    for words in board {
        let claimed = words[0] & lone[0] | words[1] & lone[1] | words[2] & lone[2];
        let [up, down] = claimed.turn_thirds();
        let taken = claimed | up | down;
        for (word, lone) in words.iter_mut().zip(lone) {
            *word = word.without(taken.without(lone));
        }
    }
}

/// What each row of spots holds.
#[inline(always)]
pub(super) fn row_triads<V: Vector>(board: &Board<V>, trio: usize) -> [V; 3] {
    [union(board, trio, [0, 1, 2]), union(board, trio, [3, 4, 5]), union(board, trio, [6, 7, 8])]
}

/// What each column of spots holds.
#[inline(always)]
pub(super) fn column_triads<V: Vector>(board: &Board<V>, trio: usize) -> [V; 3] {
    [union(board, trio, [0, 3, 6]), union(board, trio, [1, 4, 7]), union(board, trio, [2, 5, 8])]
}

#[inline(always)]
fn union<V: Vector>(board: &Board<V>, trio: usize, [a, b, c]: [usize; 3]) -> V {
    board[a][trio] | board[b][trio] | board[c][trio]
}

/// Keeps the triads of three parallel lines that are part of some full arrangement.
#[inline(always)]
fn arrange<V: Vector, const WAY: bool>([a, b, c]: [V; 3]) -> [V; 3] {
    let (next_a, next_b, next_c) =
        (next_box::<V, WAY>(a), next_box::<V, WAY>(b), next_box::<V, WAY>(c));
    [
        a & next_box::<V, WAY>(b & next_c | c & next_b),
        b & next_box::<V, WAY>(a & next_c | c & next_a),
        c & next_box::<V, WAY>(a & next_b | b & next_a),
    ]
}

pub(super) const ALONG_BAND: bool = true;
pub(super) const ALONG_STACK: bool = false;

/// Gives each box the bits of the next in its band or stack, and the last those of the first.
#[inline(always)]
pub(super) fn next_box<V: Vector, const WAY: bool>(word: V) -> V {
    match WAY {
        ALONG_BAND => V::blend(0o444_444_444, word.shl(2), word.shr(1)),
        ALONG_STACK => V::blend(0o700_700_700, word.shl(6), word.shr(3)),
    }
}
