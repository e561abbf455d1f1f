//! Limits on how long a search may go on.

use std::time::Duration;

use web_time::Instant;

/// How much work a search may do before it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    Unlimited,
    Time(Duration),
    /// Unlike a time, this gives the same result on every machine.
    Guesses(u64),
}

/// The [`Effort`] ran out before the question was settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfEffort;

/// What is left of an [`Effort`].
pub(super) struct Budget {
    guesses: u64,
    deadline: Option<Instant>,
}

impl Budget {
    /// Reading the clock costs about as much as a guess, so it is read once in this many.
    const GUESSES_PER_LOOK: u64 = 64;

    pub fn new(effort: Effort) -> Self {
        match effort {
            Effort::Unlimited => Self { guesses: u64::MAX, deadline: None },
            Effort::Time(time) => {
                Self { guesses: u64::MAX, deadline: Instant::now().checked_add(time) }
            }
            Effort::Guesses(guesses) => Self { guesses, deadline: None },
        }
    }

    /// Pays for one guess.
    #[inline]
    pub fn spend(&mut self) -> Result<(), OutOfEffort> {
        self.guesses = self.guesses.checked_sub(1).ok_or(OutOfEffort)?;
        if self.guesses.is_multiple_of(Self::GUESSES_PER_LOOK) { self.check_time() } else { Ok(()) }
    }

    /// Reads the clock, as is due before work that takes long though it makes no guess.
    pub fn check_time(&mut self) -> Result<(), OutOfEffort> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.guesses = 0;
            return Err(OutOfEffort);
        }
        Ok(())
    }

    /// The same time, but only so many guesses.
    pub fn with_guesses(&self, guesses: u64) -> Self {
        Self { guesses, deadline: self.deadline }
    }
}
