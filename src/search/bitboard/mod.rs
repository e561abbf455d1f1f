//! The engine for variants of up to 9x9, in which a set of cells is one number.
//!
//! A [`Layout`] has the rules as bit sets, with the cages and the sums derived from them as
//! [`Equation`](equation::Equation)s. A [`State`] has the candidates, and strikes them off until
//! nothing more follows. [`Bitboard`] then guesses where [`Impacts`] expects the least work.

mod cell_set;
mod combinations;
mod equation;
mod impacts;
mod layout;
mod parts;
mod propagation;
mod state;

use self::cell_set::members;
use self::impacts::Impacts;
use self::layout::Layout;
use self::state::{Changes, State};
use super::collector::Collector;
use super::effort::{Budget, OutOfEffort};
use super::engine::{DIVE_PATIENCE, Engine, solution};
use crate::grid::{Grid, Rules, Shape, bits};

const DIGITS: usize = 9;

/// The length of a list by cell. No bit of a set of cells lies outside it.
const SLOTS: usize = u128::BITS as usize;

/// How many contradictions the first attempt may meet. The next starts with what that has learnt.
const FIRST_PATIENCE: u64 = 1_000;

/// Each attempt may meet this many times as many as the last, so the abandoned ones cost little.
const PATIENCE_GROWTH: u64 = 8;

pub(super) struct Bitboard {
    shape: Shape,
    layout: Layout,
    impacts: Impacts,
}

/// A digit that is being tried in a cell.
struct Guess {
    before: State,
    cell: usize,
    digit: usize,
    /// How many solutions had been found before it.
    found: u64,
}

impl Bitboard {
    pub fn takes(shape: Shape) -> bool {
        shape.size() <= DIGITS
    }

    pub fn new(rules: &Rules) -> Self {
        Self { shape: rules.shape(), layout: Layout::new(rules), impacts: Impacts::new() }
    }

    fn solution(&self, state: &State) -> Grid {
        solution(self.shape, state.sets.iter().map(|&set| set.into()))
    }

    /// Takes back the last guess and strikes its digit. Gives nothing if no guess is left.
    fn retract(
        &self,
        guesses: &mut Vec<Guess>,
        found: u64,
        state: &mut State,
        changes: &mut Changes,
    ) -> Option<()> {
        let guess = guesses.last()?;
        *state = guess.before;
        let mut struck = 1 << guess.digit;
        // Without sums, digits that have the same places can trade them, and so fail alike.
        if guess.found == found && self.layout.equations.is_empty() {
            let places = |digit: usize| state.places[digit].cells;
            let alike =
                bits(state.sets[guess.cell]).filter(|&it| places(it) == places(guess.digit));
            struck = alike.map(|digit| 1 << digit).sum();
        }
        changes.clear();
        state.narrow(&self.layout, guess.cell, !struck, changes);
        guesses.truncate(guesses.len() - 1);
        Some(())
    }
}

impl Engine for Bitboard {
    fn search(
        &mut self,
        candidates: &[u32],
        budget: &mut Budget,
        collector: &mut Collector,
    ) -> Result<(), OutOfEffort> {
        let (mut state, mut changes) = State::new(&self.layout, candidates);
        let mut guesses: Vec<Guess> = Vec::new();
        let (mut conflicts, mut patience) = (0, FIRST_PATIENCE);
        let mut is_alive = state.propagate(&self.layout, &mut changes).is_some();
        loop {
            if is_alive && let Some((cell, digit)) = self.impacts.choose(&state) {
                budget.spend()?;
                let freedom = impacts::freedom(&state);
                guesses.push(Guess { before: state, cell, digit, found: collector.found });
                state.narrow(&self.layout, cell, 1 << digit, &mut changes);
                is_alive = state.propagate(&self.layout, &mut changes).is_some();
                let lost = is_alive.then(|| freedom - impacts::freedom(&state));
                self.impacts.learn(cell, digit, lost);
                continue;
            }
            if is_alive {
                // A fresh start would now find this solution again.
                patience = u64::MAX;
                collector.record(|| self.solution(&state));
            }
            conflicts += 1;
            if conflicts == patience
                && let Some(first) = guesses.first()
            {
                patience *= PATIENCE_GROWTH;
                (state, is_alive) = (first.before, true);
                guesses.clear();
                changes.clear();
                continue;
            }
            let last = guesses.last().map(|it| (it.cell, impacts::freedom(&it.before)));
            if collector.is_full()
                || self.retract(&mut guesses, collector.found, &mut state, &mut changes).is_none()
            {
                return Ok(());
            }
            let forced = last.map(|(cell, freedom)| (cell, state.sets[cell], freedom));
            is_alive = state.propagate(&self.layout, &mut changes).is_some();
            // A cell that is left with one digit tells as much about it as a guess would.
            if let Some((cell, set, freedom)) = forced.filter(|it| it.1.is_power_of_two()) {
                let lost = is_alive.then(|| freedom - impacts::freedom(&state));
                self.impacts.learn(cell, set.ilog2() as usize, lost);
            }
        }
    }

    fn dive(&self, candidates: &[u32], budget: &mut Budget) -> Result<Option<Grid>, OutOfEffort> {
        let (mut state, mut changes) = State::new(&self.layout, candidates);
        let mut guesses = Vec::new();
        for _ in 0..DIVE_PATIENCE {
            while state.propagate(&self.layout, &mut changes).is_some() {
                let Some(cell) = members(state.open).next() else {
                    return Ok(Some(self.solution(&state)));
                };
                budget.spend()?;
                let digit = state.sets[cell].trailing_zeros() as usize;
                guesses.push(Guess { before: state, cell, digit, found: 0 });
                state.narrow(&self.layout, cell, 1 << digit, &mut changes);
            }
            if self.retract(&mut guesses, 0, &mut state, &mut changes).is_none() {
                break;
            }
        }
        Ok(None)
    }
}
