//! Spreadsheet cell addresses in A1 style.

use std::fmt;

/// A cell of a worksheet, with row and column counted from 0. Addresses sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Address {
    pub row: u32,
    pub column: u32,
}

impl Address {
    /// Where the Excel macro kept its grid, and where every sheet written here has it.
    pub(crate) const C4: Self = Self::new(3, 2);

    /// The rows of an Excel worksheet.
    pub(crate) const ROWS: u32 = 1 << 20;
    /// The columns of an Excel worksheet.
    pub(crate) const COLUMNS: u32 = 1 << 14;

    pub(crate) const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The cell with row and column exchanged.
    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    /// Reads `C4`, `c4` or `$C$4`, if that is a cell of an Excel worksheet.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let text = text.strip_prefix('$').unwrap_or(text);
        let (letters, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphabetic())?);
        let number = rest.strip_prefix('$').unwrap_or(rest);
        if letters.len() > 3 || !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let column = letters
            .bytes()
            .fold(0, |sum, letter| sum * 26 + u32::from(letter.to_ascii_uppercase() - b'A') + 1);
        let at = Self::new(number.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?);
        (at.row < Self::ROWS && at.column < Self::COLUMNS).then_some(at)
    }

    /// The letters of the column: `A`, `Z`, `AA`.
    pub(crate) fn letters(self) -> String {
        let mut letters = String::new();
        self.push_letters(&mut letters);
        letters
    }

    /// Adds the letters of the column to `text`.
    pub(crate) fn push_letters(self, text: &mut String) {
        if let Some(before) = (self.column / 26).checked_sub(1) {
            Self::new(0, before).push_letters(text);
        }
        text.push(char::from(b'A' + (self.column % 26) as u8));
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letters(), u64::from(self.row) + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_round_trip() {
        for text in ["A1", "C4", "Z9", "AA10", "XFD1048576"] {
            assert_eq!(Address::parse(text).unwrap().to_string(), text);
        }
        assert_eq!(Address::parse("$c$4"), Some(Address::C4));
    }

    #[test]
    fn other_text_is_no_address() {
        for text in ["", "C", "4", "C0", "C+4", "XFE1", "A1048577", "Puzzle1", "é1"] {
            assert_eq!(Address::parse(text), None, "{text}");
        }
    }
}
