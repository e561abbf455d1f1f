//! Chains in words, one clause for each digit that they place.

use super::trial::{Cause, Claim, Node, Trial};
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
    let support = trial.support(ends.iter().copied());
    let mut teller = Teller { trial, naming, latest: 0 };
    let mut clauses = Vec::new();
    let mut told = None;
    for (i, node) in trial.nodes.iter().enumerate().filter(|&(i, _)| support.contains(i)) {
        match node.cause {
            Cause::Last(group) => {
                clauses.push(teller.last_of(group, node.claim.candidate));
                teller.latest = i;
            }
            Cause::Pattern(pattern) if told != Some(pattern) => {
                clauses.push(teller.pattern(pattern, i));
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
                    format!(" ({} is)", self.naming.cell(cell))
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

    fn node(&self, candidate: Candidate) -> &Node {
        &self.trial.nodes[self.trial.node_of(candidate)]
    }

    /// `C4 is not 4 (E7 is) or 7, so it is 5`.
    fn last_of(&self, group: Group, last: Candidate) -> String {
        let others: Vec<_> = group.members(self.trial.start).filter(|&at| at != last).collect();
        let sourced = |name: String, gone| name + &self.source(self.node(gone));
        let premise = match (group, &others[..]) {
            (_, &[only]) => self.denial(self.node(only)),
            (Group::Cell(cell), _) => {
                let digits = others.iter().map(|&gone| sourced(gone.digit.to_string(), gone));
                format!("{} is not {}", self.naming.cell(cell), or_list(digits))
            }
            (Group::House(_, digit), _) => {
                let cells = others.iter().map(|&gone| sourced(self.naming.cell(gone.cell), gone));
                format!("{digit} is not in {}", or_list(cells))
            }
        };
        format!("{premise}, so {}", consequence(last, group, self.naming))
    }

    /// The removals that bring a pattern about, and the pattern. `first` is its first removal.
    fn pattern(&self, pattern: u16, first: usize) -> String {
        let inner = &self.trial.inner[usize::from(pattern)];
        let lost = self.trial.nodes[..first]
            .iter()
            .filter(|node| !node.claim.holds && inner.basis.contains(node.claim.candidate));
        format!("as {}, {}", and_list(lost.map(|node| self.denial(node))), inner.reason)
    }
}
