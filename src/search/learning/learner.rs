//! The loop of guessing, following up and learning.

use std::ops::Range;

use super::activity::Activity;
use super::analysis::Analysis;
use super::clauses::Clauses;
use super::formula::Formula;
use super::literal::Literal;
use super::trail::{Reason, Trail, Value};
use crate::grid::Cell;
use crate::search::Order;
use crate::search::effort::{Budget, OutOfEffort};

/// The shortest attempt meets this many contradictions.
const RESTART_UNIT: u64 = 300;

/// Clauses are first forgotten after this many contradictions, and then ever more rarely.
const FIRST_FORGETTING: u64 = 500;

/// Clauses are forgotten at the latest when the learnt ones have this many literals, or 64 MB.
const MAX_LEARNT: usize = 1 << 24;

pub(super) struct Learner<'a> {
    formula: &'a Formula,
    /// For each variable, the choices that it is part of.
    choices: Vec<Vec<Range<u32>>>,
    clauses: Clauses,
    trail: Trail,
    activity: Activity,
    analysis: Analysis,
    /// The literals of the last contradiction.
    conflict: Vec<Literal>,
    /// Whether each variable was true when it last had a value.
    was_true: Vec<bool>,
    /// The guesses up to this level are taken back only when all beyond them has been searched.
    /// That keeps solutions from coming twice, and takes no memory for those already found.
    floor: u32,
    is_exhausted: bool,
    conflicts: u64,
    /// How often it has started afresh, and after how many contradictions it next does.
    restarts: u64,
    next_restart: u64,
    /// After how many contradictions it next forgets clauses.
    next_forgetting: u64,
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, which gives short and long attempts equal shares of the time.
fn luby(place: u64) -> u64 {
    let half = 1 << place.ilog2();
    if place + 1 == 2 * half { half } else { luby(place + 1 - half) }
}

impl<'a> Learner<'a> {
    pub fn new(formula: &'a Formula) -> Self {
        let variables = formula.variables;
        let mut choices = vec![Vec::new(); variables];
        let mut scores = vec![0.0; variables];
        for range in &formula.choices.ranges {
            for literal in formula.choices.get(range) {
                choices[literal.variable()].push(range.clone());
                // Until contradictions have been met, guesses go where the choice is narrow.
                scores[literal.variable()] += 0.1 / (range.len() * range.len()) as f32;
            }
        }
        let mut learner = Self {
            formula,
            choices,
            clauses: Clauses::new(variables),
            trail: Trail::new(variables),
            activity: Activity::new(scores),
            analysis: Analysis::new(variables),
            conflict: Vec::new(),
            was_true: vec![true; variables],
            floor: 0,
            is_exhausted: false,
            conflicts: 0,
            restarts: 1,
            next_restart: RESTART_UNIT,
            next_forgetting: FIRST_FORGETTING,
        };
        for clause in formula.clauses.iter() {
            match *clause {
                [only] if learner.trail.value(only) == Value::True => {}
                [only] if learner.trail.value(only) == Value::Open => {
                    learner.trail.push(only, Reason::Guess)
                }
                [] | [_] => learner.is_exhausted = true,
                _ => drop(learner.clauses.add(clause, 0)),
            }
        }
        learner
    }

    /// Goes on until `trail` holds a solution, and says whether it came to one. It gives up after
    /// `patience` contradictions in all.
    pub fn find(
        &mut self,
        order: Order,
        patience: u64,
        budget: &mut Budget,
    ) -> Result<bool, OutOfEffort> {
        while !self.is_exhausted && self.conflicts < patience {
            if self.propagate().is_none() {
                self.recover();
                continue;
            }
            if self.conflicts >= self.next_restart && order == Order::Quickest {
                self.restarts += 1;
                self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
                self.go_back(self.floor);
            }
            if self.conflicts >= self.next_forgetting
                || self.clauses.size() > self.formula.clauses.literals.len() + MAX_LEARNT
            {
                self.next_forgetting =
                    self.conflicts + FIRST_FORGETTING + 5 * self.conflicts.isqrt();
                self.clauses.forget(&mut self.trail);
            }
            let Some(guess) = self.choose(order) else { return Ok(true) };
            budget.spend()?;
            self.trail.guess(guess);
        }
        Ok(false)
    }

    /// The digit that `cell` holds, as a set.
    pub fn placed_in(&self, cell: Cell) -> u32 {
        let placed =
            self.formula.numbering.of(cell).find(|it| self.trail.value(it.1) == Value::True);
        placed.map_or(0, |(digit, _)| 1 << digit)
    }

    /// Turns to the other side of the last guess, for good.
    pub fn move_on(&mut self) {
        let Some(&place) = self.trail.guesses.last() else { return self.is_exhausted = true };
        let guess = self.trail.literals[place];
        self.floor = self.trail.level() - 1;
        self.go_back(self.floor);
        self.trail.push(!guess, Reason::Guess);
    }

    fn choose(&mut self, order: Order) -> Option<Literal> {
        let is_open = |&literal: &Literal| self.trail.value(literal) == Value::Open;
        if order == Order::Reading {
            let last =
                self.trail.guesses.last().map_or(0, |&at| self.trail.literals[at].variable());
            return (last..self.formula.variables).map(Literal::of).find(is_open);
        }
        let literal = std::iter::from_fn(|| self.activity.pop()).map(Literal::of).find(is_open)?;
        Some(if self.was_true[literal.variable()] { literal } else { !literal })
    }

    fn go_back(&mut self, level: u32) {
        self.trail.go_back(level, |literal| {
            self.was_true[literal.variable()] = !literal.is_denial();
            self.activity.insert(literal.variable());
        });
    }

    /// Follows up all that is new on the trail. Gives nothing if that ends in a contradiction.
    fn propagate(&mut self) -> Option<()> {
        loop {
            let mut placed = self.trail.followed;
            while let Some(&literal) = self.trail.literals.get(self.trail.followed) {
                // Choices are cheaper than clauses, and give shorter reasons.
                while let Some(&literal) = self.trail.literals.get(placed) {
                    placed += 1;
                    if !literal.is_denial() {
                        self.deny_rivals(literal)?;
                    }
                }
                self.trail.followed += 1;
                if let Err(id) = self.clauses.follow(!literal, &mut self.trail) {
                    self.clauses.note_use(id);
                    self.clauses.get(id).clone_into(&mut self.conflict);
                    return None;
                }
            }
            for sum in &self.formula.sums {
                let Some(mut clause) = sum.find_clause(&self.trail) else { continue };
                if clause.first().is_none_or(|&it| self.trail.value(it) == Value::False) {
                    self.conflict = clause;
                    return None;
                }
                watch_latest(&mut clause, &self.trail);
                let id = self.clauses.add(&clause, u16::MAX);
                self.trail.push(clause[0], Reason::Clause(id));
                break;
            }
            if self.trail.followed == self.trail.literals.len() {
                return Some(());
            }
        }
    }

    #[inline(always)]
    fn deny_rivals(&mut self, literal: Literal) -> Option<()> {
        for range in &self.choices[literal.variable()] {
            for &rival in self.formula.choices.get(range) {
                match self.trail.value(rival) {
                    Value::Open => self.trail.push(!rival, Reason::Rival(literal)),
                    Value::True if rival != literal => {
                        [!literal, !rival][..].clone_into(&mut self.conflict);
                        return None;
                    }
                    _ => {}
                }
            }
        }
        Some(())
    }

    /// Learns from the contradiction, and goes back to where the learnt clause first tells something.
    fn recover(&mut self) {
        self.conflicts += 1;
        let latest = self.conflict.iter().map(|&it| self.trail.origin(it).level).max();
        self.go_back(latest.unwrap_or(0).max(self.floor));
        if self.trail.level() == self.floor {
            return self.move_on();
        }
        let levels =
            self.analysis.learn(&self.conflict, &self.trail, &mut self.clauses, &mut self.activity);
        self.activity.fade();
        let level = watch_latest(&mut self.analysis.clause, &self.trail);
        self.go_back(level.max(self.floor));
        let id = self.clauses.add(&self.analysis.clause, levels);
        self.trail.push(self.analysis.clause[0], Reason::Clause(id));
    }
}

/// Of the literals after the first, puts the one from the latest level second, and gives that level.
fn watch_latest(clause: &mut [Literal], trail: &Trail) -> u32 {
    let levels = (1..clause.len()).map(|place| (trail.origin(clause[place]).level, place));
    let Some((level, place)) = levels.max() else { return 0 };
    clause.swap(1, place);
    level
}
