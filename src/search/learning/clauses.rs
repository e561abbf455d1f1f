//! Clauses: lists of literals of which at least one is true.
//!
//! Each clause watches its first two literals, and is looked at only when one of them turns false.

use super::literal::Literal;
use super::trail::{Reason, Trail, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClauseId(u32);

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    len: u32,
    /// Where the last search for a literal to watch ended. Long clauses gain by going on from there.
    resume: u32,
    /// On how many levels the literals of a learnt clause lay. It is 0 for one that must be kept.
    levels: u16,
    /// Whether it has explained a contradiction since clauses were last forgotten.
    is_used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another literal of the clause. While that is true, the clause need not be fetched.
    other: Literal,
}

pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// By the literal that is watched.
    watches: Vec<Vec<Watch>>,
}

impl Clause {
    fn range(&self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self { clauses: Vec::new(), literals: Vec::new(), watches: vec![Vec::new(); 2 * variables] }
    }

    pub fn get(&self, id: ClauseId) -> &[Literal] {
        &self.literals[self.clauses[id.0 as usize].range()]
    }

    pub fn note_use(&mut self, id: ClauseId) {
        self.clauses[id.0 as usize].is_used = true;
    }

    /// How many literals the clauses hold.
    pub fn size(&self) -> usize {
        self.literals.len()
    }

    pub fn add(&mut self, literals: &[Literal], levels: u16) -> ClauseId {
        let clause = ClauseId(self.clauses.len() as u32);
        let (start, len) = (self.literals.len() as u32, literals.len() as u32);
        self.clauses.push(Clause { start, len, resume: 2, levels, is_used: false });
        self.literals.extend_from_slice(literals);
        if let [first, second, ..] = *literals {
            self.watches[first.index()].push(Watch { clause, other: second });
            self.watches[second.index()].push(Watch { clause, other: first });
        }
        clause
    }

    /// Visits the clauses that watch `falsified`. Gives one that has no literal left, if there is one.
    #[inline(always)]
    pub fn follow(&mut self, falsified: Literal, trail: &mut Trail) -> Result<(), ClauseId> {
        if self.watches[falsified.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let (mut next, mut result) = (0, Ok(()));
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if trail.value(watch.other) == Value::True {
                continue;
            }
            let clause = &mut self.clauses[watch.clause.0 as usize];
            let literals = &mut self.literals[clause.range()];
            let first = Literal(literals[0].0 ^ literals[1].0 ^ falsified.0);
            watch.other = first;
            if trail.value(first) == Value::True {
                continue;
            }
            (literals[0], literals[1]) = (first, falsified);
            let resume = clause.resume as usize;
            let is_alive = |&literal: &Literal| trail.value(literal) != Value::False;
            let later = literals[resume..].iter().position(is_alive).map(|at| at + resume);
            match later.or_else(|| Some(2 + literals[2..resume].iter().position(is_alive)?)) {
                Some(at) if trail.value(literals[at]) == Value::True => {
                    clause.resume = at as u32;
                    watch.other = literals[at];
                }
                Some(at) => {
                    clause.resume = at as u32;
                    literals.swap(1, at);
                    next -= 1;
                    self.watches[literals[1].index()].push(watches.swap_remove(next));
                }
                None if trail.value(first) == Value::Open => {
                    trail.push(first, Reason::Clause(watch.clause));
                }
                None => {
                    result = Err(watch.clause);
                    break;
                }
            }
        }
        self.watches[falsified.index()] = watches;
        result
    }

    /// Forgets the less useful half of the learnt clauses, but for those that `trail` rests on.
    pub fn forget(&mut self, trail: &mut Trail) {
        let rank = |clause: &Clause| (!clause.is_used, clause.levels, clause.len);
        let mut ranks: Vec<_> = self.clauses.iter().filter(|it| it.levels > 0).map(rank).collect();
        if ranks.is_empty() {
            return;
        }
        let middle = ranks.len() / 2;
        let worst_kept = *ranks.select_nth_unstable(middle).1;
        self.watches.iter_mut().for_each(Vec::clear);
        let literals = std::mem::take(&mut self.literals);
        for (id, clause) in (0..).map(ClauseId).zip(std::mem::take(&mut self.clauses)) {
            let literals = &literals[clause.range()];
            let supported = literals.first().filter(|&&first| {
                trail.value(first) == Value::True
                    && trail.origin(first).reason == Reason::Clause(id)
            });
            if supported.is_some() || clause.levels == 0 || rank(&clause) < worst_kept {
                let reason = Reason::Clause(self.add(literals, clause.levels));
                supported.inspect(|first| trail.origins[first.variable()].reason = reason);
            }
        }
    }
}
