//! The candidates of one 9x9 grid, as the lane engine stores them.
//!
//! There are 729 candidates, held in 27 words of 27 bits. A *spot* is a place within a box, and a
//! *trio* is 1-3, 4-6 or 7-9. Each word holds one trio at one spot, for all nine boxes:
//!
//! ```text
//!     spots          boxes              the word for spot 5 and the trio 4-6
//!   +-------+      +-------+
//!   | 0 1 2 |      | 0 1 2 |      bit  26     18  17      9  8       0
//!   | 3 4 5 |      | 3 4 5 |         +----------+----------+----------+
//!   | 6 7 8 |      | 6 7 8 |     box | 876543210| 876543210| 876543210|
//!   +-------+      +-------+         +----------+----------+----------+
//!                                      digit 6    digit 5    digit 4
//! ```
//!
//! So a rule about a box is plain logic between words, done for 27 pairs of box and digit at once.
//! Only the steps to the next box of a band or stack, and to the next digit of a trio, need shifts.

/// The bits of a word that are in use.
pub(super) const FULL: u32 = 0o777_777_777;

/// The bits of a word that belong to box 0.
const FIRST_BOX: u32 = 0o001_001_001;

/// Words 0 to 26 are candidates, at `3 * spot + trio`. From here on stand three words of cells, one
/// for each row of spots, with a cell's bit at `9 * (spot % 3) + box`: those fit to guess at.
pub(super) const CHOICE: usize = 27;

/// A cell's number in reading order is that of its spot in box 0 plus that of its box's corner.
const SPOTS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];
const CORNERS: [usize; 9] = [0, 3, 6, 27, 30, 33, 54, 57, 60];

/// For each box and symbol, what a cell adds to the words of its spot. The fourth word rounds the
/// entry up to one vector.
static CANDIDATES_OF: [[[u32; 4]; 256]; 9] = {
    let mut table = [[[0; 4]; 256]; 9];
    let mut index = 0;
    while index < 9 * 256 {
        let (house, symbol) = (index / 256, index % 256);
        let entry = &mut table[house][symbol];
        match symbol % 16 {
            value @ 1..=9 => entry[(value - 1) / 3] = 1 << ((value - 1) % 3 * 9 + house),
            _ => *entry = [FIRST_BOX << house, FIRST_BOX << house, FIRST_BOX << house, 0],
        }
        index += 1;
    }
    table
};

/// Each set of boxes with its bits spread out to one in every four.
static NIBBLES: [u64; 512] = {
    let mut table = [0; 512];
    let mut set = 1;
    while set < 512 {
        table[set] = table[set / 2] << 4 | set as u64 & 1;
        set += 1;
    }
    table
};

/// A node of the search tree. It is padded to a whole number of the widest vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Node(pub [u32; 32]);

/// A cell, as the layout sees it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    spot: usize,
    house: usize,
}

impl Place {
    pub const fn of(cell: usize) -> Self {
        let (row, column) = (cell / 9, cell % 9);
        Self { spot: row % 3 * 3 + column % 3, house: row / 3 * 3 + column / 3 }
    }

    /// The word and bit of the digit with this index.
    pub const fn candidate(self, digit: usize) -> (usize, usize) {
        (3 * self.spot + digit / 3, digit % 3 * 9 + self.house)
    }
}

impl Node {
    /// Sets out a puzzle whose givens are either the values 1 to 9 or those digits in ASCII.
    pub fn set_out(&mut self, symbols: &[u8; 81]) {
        for spot in 0..9 {
            let mut words = [0; 4];
            for house in 0..9 {
                let entry =
                    CANDIDATES_OF[house][usize::from(symbols[SPOTS[spot] + CORNERS[house]])];
                words = std::array::from_fn(|trio| words[trio] | entry[trio]);
            }
            self.0[3 * spot..][..4].copy_from_slice(&words);
        }
    }

    /// The digits of a solved node, counting up from the symbol `one`.
    pub fn write_digits(&self, one: u8, symbols: &mut [u8; 81]) {
        let boxes = |word: u32| NIBBLES[word as usize % 512];
        let in_any_third = |word: u32| boxes(word | word >> 9 | word >> 18);
        for spot in 0..9 {
            let [low, middle, high] = self.0.as_chunks().0[spot];
            let any = low | middle | high;
            let trios = in_any_third(middle) + 2 * in_any_third(high);
            let digits = 3 * trios + boxes(any >> 9) + 2 * boxes(any >> 18);
            for house in 0..9 {
                symbols[SPOTS[spot] + CORNERS[house]] = one + (digits >> (4 * house) & 15) as u8;
            }
        }
    }

    /// Each cell's candidates in reading order, as the bits of a [`crate::DigitSet`].
    pub fn candidates(&self) -> Vec<u32> {
        let candidates = |cell| -> u32 {
            let has = |&digit: &usize| {
                let (word, bit) = Place::of(cell).candidate(digit);
                self.0[word] >> bit & 1 == 1
            };
            (0..9).filter(has).map(|digit| 1 << digit).sum()
        };
        (0..81).map(candidates).collect()
    }

    /// Strikes off the digit with this index.
    pub fn strike(&mut self, place: Place, digit: usize) {
        let (word, bit) = place.candidate(digit);
        self.0[word] &= !(1 << bit);
    }

    /// One of the cells fit to guess at, whichever is quickest to find.
    #[inline]
    pub fn any_choice(&self) -> Place {
        let words = self.0[CHOICE..][..3].iter().rev();
        let bit = words.fold(0, |all, &word| all << 32 | u128::from(word)).trailing_zeros();
        let (row, bit) = (bit / 32, bit % 32);
        Place { spot: (3 * row + bit / 9) as usize, house: (bit % 9) as usize }
    }

    /// The first in reading order of the cells fit to guess at.
    pub fn first_choice(&self) -> Place {
        let rows = &self.0[CHOICE..][..3];
        let boxes = |cells: u32| (cells | cells >> 9 | cells >> 18) % 512;
        let band = boxes(rows[0] | rows[1] | rows[2]).trailing_zeros() / 3;
        let in_band = (7 * FIRST_BOX) << (3 * band);
        let row = rows.iter().take_while(|&cells| cells & in_band == 0).count();
        let house = boxes(rows[row] & in_band).trailing_zeros() as usize;
        let column = (rows[row] & FIRST_BOX << house).trailing_zeros() as usize / 9;
        Place { spot: 3 * row + column, house }
    }

    /// Divides the solutions between this node and `guess`, which takes those that have the cell's
    /// lowest candidate.
    #[inline]
    pub fn split(&mut self, place: Place, guess: &mut Self) {
        *guess = *self;
        let cell = FIRST_BOX << place.house;
        let mut wanted = cell;
        for word in 3 * place.spot..3 * place.spot + 3 {
            let (old, open) = (self.0[word], self.0[word] & wanted);
            let lowest = open & open.wrapping_neg();
            guess.0[word] = old & !cell | lowest;
            self.0[word] = old ^ lowest;
            wanted = std::hint::select_unpredictable(open == 0, wanted, 0);
        }
    }
}
