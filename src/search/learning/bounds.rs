//! Sums that would take too many clauses to write out. Each gives a clause when it is needed.

use super::formula::Numbering;
use super::literal::Literal;
use super::trail::{Trail, Value};
use crate::grid::Cell;
use crate::search::derived::Sum;

/// What one cell may add to a sum, ascending, each with the claim that it does.
type Term = Vec<(i32, Literal)>;

/// A sum as two limits: the terms make at most the total, and their opposites at most its opposite.
pub(super) struct SumBounds([(Vec<Term>, i32); 2]);

impl SumBounds {
    pub fn new(sum: &Sum, numbering: &Numbering) -> Self {
        let term = |cell: Cell, sign: i32| {
            let signed = numbering.of(cell).map(|(digit, it)| (sign * (digit as i32 + 1), it));
            let mut term: Term = signed.collect();
            term.sort_unstable();
            term
        };
        Self([1, -1].map(|sign| {
            let plus = sum.plus.iter().map(|&cell| term(cell, sign));
            let minus = sum.minus.iter().map(|&cell| term(cell, -sign));
            (plus.chain(minus).collect(), sign * sum.total)
        }))
    }

    /// A clause that follows from the sum, in which all literals are false but perhaps the first.
    pub fn find_clause(&self, trail: &Trail) -> Option<Vec<Literal>> {
        self.0.iter().find_map(|(terms, limit)| exceeding(terms, *limit, trail))
    }
}

fn exceeding(terms: &[Term], limit: i32, trail: &Trail) -> Option<Vec<Literal>> {
    let is_alive = |choice: &&(i32, Literal)| trail.value(choice.1) != Value::False;
    let least = |term: &Term| term.iter().find(is_alive).map_or(0, |choice| choice.0);
    let slack = limit - terms.iter().map(least).sum::<i32>();
    let too_large = terms.iter().enumerate().find_map(|(index, term)| {
        let most = term.iter().rfind(is_alive)?;
        (most.0 - least(term) > slack).then_some((index, most.1))
    });
    if slack >= 0 && too_large.is_none() {
        return None;
    }
    // Either the largest candidate of that cell goes, or some other cell holds less than it now can.
    let too_large = too_large.filter(|_| slack >= 0);
    let mut clause: Vec<_> = too_large.iter().map(|&(_, literal)| !literal).collect();
    for (index, term) in terms.iter().enumerate() {
        if too_large.is_none_or(|(its_index, _)| index != its_index) {
            clause.extend(term.iter().take_while(|it| !is_alive(it)).map(|choice| choice.1));
        }
    }
    Some(clause)
}
