//! What the search holds to be true, in the order in which it came to, and why.

use super::clauses::ClauseId;
use super::literal::Literal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// It was guessed, or it is the other side of a guess that has been searched to the end.
    Guess,
    /// It shares a choice with this literal, which is true.
    Rival(Literal),
    /// All other literals of this clause are false.
    Clause(ClauseId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Open,
    True,
    False,
}

#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// How many guesses stood when the variable got its value.
    pub level: u32,
    pub reason: Reason,
}

#[derive(Default)]
pub(super) struct Trail {
    pub literals: Vec<Literal>,
    /// Where each guess stands in `literals`.
    pub guesses: Vec<usize>,
    /// How many of `literals` have been followed up.
    pub followed: usize,
    /// By literal.
    values: Vec<Value>,
    /// By variable.
    pub origins: Vec<Origin>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self {
            values: vec![Value::Open; 2 * variables],
            origins: vec![Origin { level: 0, reason: Reason::Guess }; variables],
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn value(&self, literal: Literal) -> Value {
        self.values[literal.index()]
    }

    pub fn level(&self) -> u32 {
        self.guesses.len() as u32
    }

    #[inline(always)]
    pub fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.variable()]
    }

    #[inline(always)]
    pub fn push(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.index()] = Value::True;
        self.values[(!literal).index()] = Value::False;
        self.origins[literal.variable()] = Origin { level: self.level(), reason };
        self.literals.push(literal);
    }

    pub fn guess(&mut self, literal: Literal) {
        self.guesses.push(self.literals.len());
        self.push(literal, Reason::Guess);
    }

    /// Keeps `level` guesses and what followed from them, and shows `undone` all else.
    pub fn go_back(&mut self, level: u32, mut undone: impl FnMut(Literal)) {
        let Some(&length) = self.guesses.get(level as usize) else { return };
        for literal in self.literals.drain(length..) {
            self.values[literal.index()] = Value::Open;
            self.values[(!literal).index()] = Value::Open;
            undone(literal);
        }
        self.guesses.truncate(level as usize);
        self.followed = length;
    }
}
