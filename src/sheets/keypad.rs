//! A cell's candidates, each in its own place as on a telephone.

use super::theme::Ink;
use crate::grid::{Digit, DigitSet, Notation, Shape};
use crate::package::Value;

/// Spreadsheets neither wrap at a no-break space nor ignore one when centring.
pub(super) const SPACE: &str = "\u{a0}";

/// The width of a character and the height of a line of the keypad's font, in pixels.
const CHARACTER: u32 = 8;
const LINE: u32 = 18;

#[derive(Clone, Copy)]
pub(super) struct Keypad {
    shape: Shape,
    notation: Notation,
}

impl Keypad {
    pub(super) fn new(shape: Shape, notation: Notation) -> Self {
        Self { shape, notation }
    }

    fn keys_across(self) -> usize {
        self.shape.box_columns().max(self.shape.box_rows())
    }

    fn key_width(self) -> usize {
        self.notation.symbol(Digit::from_index(self.shape.size() - 1)).len()
    }

    /// What goes before the key of `digit`.
    pub(super) fn separator(self, digit: Digit) -> &'static str {
        match digit.index() {
            0 => "",
            index if index % self.keys_across() == 0 => "\n",
            _ => SPACE,
        }
    }

    /// The key of `digit`, lit or dark, as its padding and its symbol.
    pub(super) fn key(self, digit: Digit, is_lit: bool) -> [&'static str; 2] {
        let symbol = if is_lit { self.notation.symbol(digit) } else { "" };
        [&"\u{a0}\u{a0}"[..(self.key_width() - symbol.len()) * SPACE.len()], symbol]
    }

    pub(super) fn text(self, digits: DigitSet) -> String {
        let mut text = String::with_capacity(6 * self.shape.size());
        for digit in self.shape.digits().iter() {
            text.push_str(self.separator(digit));
            text.extend(self.key(digit, digits.contains(digit)));
        }
        text
    }

    /// The keypad with each digit in the look that `ink` gives it, and all else in `plain`.
    pub(super) fn runs(self, digits: DigitSet, plain: Ink, ink: impl Fn(Digit) -> Ink) -> Value {
        let mut runs: Vec<(usize, String)> = Vec::new();
        let mut push = |ink: Ink, text: &str| match runs.last_mut() {
            _ if text.is_empty() => {}
            Some((last, run)) if *last == ink.number() => run.push_str(text),
            _ => runs.push((ink.number(), text.to_owned())),
        };
        for digit in self.shape.digits().iter() {
            let [padding, symbol] = self.key(digit, digits.contains(digit));
            push(plain, self.separator(digit));
            push(plain, padding);
            push(ink(digit), symbol);
        }
        Value::Runs(runs)
    }
}

/// The side of a square cell that holds a keypad, in pixels.
pub(super) fn side(shape: Shape, notation: Notation) -> u32 {
    let keypad = Keypad::new(shape, notation);
    let characters = keypad.keys_across() * (keypad.key_width() + 1) - 1;
    let lines = shape.size() / keypad.keys_across();
    (characters as u32 * CHARACTER + 16).max(lines as u32 * LINE + 6).max(60)
}

/// A formula for the keypad in `cell` with plain spaces between its digits.
pub(super) fn words_formula(cell: &str) -> String {
    format!(r#"SUBSTITUTE(SUBSTITUTE({cell},CHAR(10)," "),"{SPACE}"," ")"#)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_digit_keeps_its_place() {
        let text = |shape, bits| {
            Keypad::new(shape, Notation::Numbers)
                .text(DigitSet::from_bits(bits))
                .replace(SPACE, "_")
        };
        assert_eq!(text(Shape::CLASSIC, 0b1_0001_0010), "__2__\n__5__\n____9");
        assert_eq!(text(Shape::new(3, 4).unwrap(), 0x801), "_1_________\n___________\n_________12");
    }
}
