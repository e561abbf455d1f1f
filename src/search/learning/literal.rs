//! Statements that are true or false, such as "this cell holds a 7".

use std::ops::Not;

/// A variable, or its denial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Literal(pub u32);

impl Literal {
    /// Says that `variable` is true.
    pub fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    /// Its place in a list of all literals.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_denial(self) -> bool {
        self.0 % 2 == 1
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
