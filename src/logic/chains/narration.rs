//! Chains in words, one clause for each digit that they place.

use std::collections::BTreeMap;

use super::trial::{Cause, Claim, Inner, Node, Trial};
use super::{Group, Link};
use crate::grid::{Naming, and_list};
use crate::logic::candidate::Candidate;
use crate::logic::wording::{is, is_not, or_list, the_digit_of};

/// `it is 5` or `the 5 of row 9 goes in F9`, to follow the removals that leave `last` alone.
fn consequence(last: Candidate, group: Group, naming: &Naming) -> String {
    match group {
        Group::Cell(_) => format!("it is {}", last.digit),
        Group::House(house, digit) => {
            format!("{} goes in {}", the_digit_of(digit, house, naming), naming.cell(last.cell))
        }
    }
}

/// `if C7 is not 4, it is 5; then C9 is not 5, so the 5 of row 9 goes in F9`.
pub(in crate::logic) fn narrate_links(links: &[Link], naming: &Naming) -> String {
    let clauses = links.iter().enumerate().map(|(i, link)| {
        let (off, on) = (is_not(link.off, naming), consequence(link.on, link.group, naming));
        if i == 0 { format!("if {off}, {on}") } else { format!("then {off}, so {on}") }
    });
    clauses.collect::<Vec<_>>().join("; ")
}

/// The assumption of a trial and its way to `ends`: one node, or two that contradict each other.
pub(super) fn narrate(trial: &Trial, ends: &[usize], naming: &Naming) -> String {
    let mut teller = Teller { trial, naming, latest: 0 };
    let mut clauses = Vec::new();
    let mut told = None;
    for (i, node) in trial.derivation(ends) {
        match node.cause {
            Cause::Last(group) => {
                clauses.push(teller.last_of(group, node.claim.candidate));
                teller.latest = i;
            }
            Cause::Pattern(pattern) if told != Some(pattern) => {
                clauses.push(teller.pattern(pattern));
                (told, teller.latest) = (Some(pattern), i);
            }
            _ => {}
        }
    }
    let denial = ends.iter().map(|&end| &trial.nodes[end]).find(|node| !node.claim.holds);
    let ending = match (denial, ends.len()) {
        (Some(node), 2) if matches!(node.cause, Cause::Assumed) => {
            ". That contradicts the assumption".to_owned()
        }
        (Some(node), 2) => format!(". But {}, a contradiction", teller.denial(node)),
        (Some(node), _) if ends != [0] => {
            clauses.push(teller.denial(node));
            String::new()
        }
        _ => String::new(),
    };
    let Claim { candidate, holds } = trial.nodes[0].claim;
    let assumption = if holds { is(candidate, naming) } else { is_not(candidate, naming) };
    if clauses.is_empty() {
        return assumption + &ending;
    }
    format!("{assumption}. Then {}{ending}", clauses.join("; "))
}

struct Teller<'a> {
    trial: &'a Trial<'a>,
    naming: &'a Naming,
    /// The node of the clause before, which needs no pointing to.
    latest: usize,
}

impl Teller<'_> {
    /// What made a candidate false, in brackets, unless the clause before did.
    fn source(&self, node: &Node) -> String {
        match node.cause {
            Cause::Rival(rival) if usize::from(rival) != self.latest => {
                let Candidate { cell, digit } =
                    self.trial.nodes[usize::from(rival)].claim.candidate;
                if cell == node.claim.candidate.cell {
                    format!(" (it is {digit})")
                } else {
                    format!(" (seen by {})", self.naming.cell(cell))
                }
            }
            Cause::Pattern(pattern) if self.trial.nodes[self.latest].cause != node.cause => {
                format!(" (by the {})", self.trial.inner[usize::from(pattern)].name.to_lowercase())
            }
            _ => String::new(),
        }
    }

    fn denial(&self, node: &Node) -> String {
        is_not(node.claim.candidate, self.naming) + &self.source(node)
    }

    /// Several false candidates of one cell or of one digit, gathered by what made them false:
    /// `J8, nor in I7 or I9 (seen by I6)`.
    fn denials(&self, gone: &[Candidate], nor: &str, name: impl Fn(Candidate) -> String) -> String {
        let mut by_source = BTreeMap::<_, Vec<_>>::new();
        for &candidate in gone {
            let node = &self.trial.nodes[self.trial.node_of(candidate)];
            by_source.entry(self.source(node)).or_default().push(name(candidate));
        }
        let parts = by_source.into_iter().map(|(source, names)| or_list(names) + &source);
        parts.collect::<Vec<_>>().join(nor)
    }

    /// `7 is not in C4 or C5`, or `C4 is not 4 or 7`, for candidates of one digit or of one cell.
    fn premise(&self, gone: &[Candidate]) -> String {
        let Candidate { cell, digit } = gone[0];
        if gone.iter().all(|candidate| candidate.cell == cell) {
            let digits = self.denials(gone, ", nor ", |at| at.digit.to_string());
            format!("{} is not {digits}", self.naming.cell(cell))
        } else {
            let cells = self.denials(gone, ", nor in ", |at| self.naming.cell(at.cell));
            format!("{digit} is not in {cells}")
        }
    }

    /// `C4 is not 7, nor 4 (seen by E4), so it is 5`.
    fn last_of(&self, group: Group, last: Candidate) -> String {
        let others: Vec<_> = group.members(self.trial.start).filter(|&at| at != last).collect();
        let just_assumed = others.iter().all(|&other| self.trial.node_of(other) == 0);
        match group {
            Group::Cell(_) if just_assumed => is(last, self.naming),
            Group::House(..) if just_assumed => consequence(last, group, self.naming),
            _ => format!("{}, so {}", self.premise(&others), consequence(last, group, self.naming)),
        }
    }

    /// The removals that bring a pattern about, and the pattern.
    fn pattern(&self, pattern: u16) -> String {
        let Inner { lost, reason, .. } = &self.trial.inner[usize::from(pattern)];
        let lost: Vec<_> = lost.iter().collect();
        let premises = lost.chunk_by(|a, b| a.digit == b.digit).map(|gone| self.premise(gone));
        format!("as {}, {reason}", and_list(premises))
    }
}
