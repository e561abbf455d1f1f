//! One proof by forcing chains.

use super::constraint::Constraint;
use super::narration::narrate;
use super::node::{Cause, Claim};
use super::trial::{Inferences, Trial};
use crate::logic::argument::{self, Link};
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::words::Words;

#[derive(Clone, Copy)]
pub(super) enum Argument {
    /// The candidate is true or it is false.
    BothWays(Candidate),
    /// One member of the constraint is true.
    Split(Constraint),
    /// The opposite of the conclusion refutes itself.
    Contradiction,
}

impl Argument {
    /// Of proofs that are equally long, the scale takes the one with the lowest rank.
    pub fn rank(self) -> u8 {
        match self {
            Self::BothWays(_) => 0,
            Self::Split(Constraint::Cell(_)) => 1,
            Self::Split(Constraint::House(..)) => 2,
            Self::Contradiction => 3,
        }
    }

    /// The assumptions of a proof by cases.
    pub fn cases<G: Geometry>(self, grid: &PencilGrid<G>) -> impl Iterator<Item = Claim> {
        let (members, either) = match self {
            Self::BothWays(candidate) => {
                (None, Some([Claim::on(candidate), Claim::off(candidate)]))
            }
            Self::Split(constraint) => (Some(constraint.members(grid).map(Claim::on)), None),
            Self::Contradiction => (None, None),
        };
        members.into_iter().flatten().chain(either.into_iter().flatten())
    }
}

/// It keeps no nodes. The few proofs that are ever put into words run their trials again.
pub(super) struct Proof<G: Geometry> {
    pub inferences: Inferences<G>,
    pub grade: Rated,
    pub conclusion: Claim,
    pub argument: Argument,
}

impl<G: Geometry> Proof<G> {
    /// Runs each branch, and shows it with the nodes in which it ends.
    fn each_branch(
        &self,
        grid: &PencilGrid<G>,
        words: Option<&Words>,
        mut visit: impl FnMut(&Trial<G>, &[usize]),
    ) {
        let mut trial = Trial::new(grid, self.inferences, words);
        if let Argument::Contradiction = self.argument
            && let Err(clash) = trial.run(self.conclusion.opposite())
        {
            visit(&trial, &clash);
        }
        for case in self.argument.cases(grid) {
            // A case may well refute itself after it has reached the conclusion.
            let _ = trial.run(case);
            visit(&trial, &[trial.node_of(self.conclusion.candidate)]);
        }
    }
}

impl<G: Geometry> Deduction<G> for Proof<G> {
    fn grade(&self) -> Rated {
        self.grade
    }

    fn effect(&self, _: &PencilGrid<G>) -> Effect<G> {
        let Claim { candidate, holds } = self.conclusion;
        if holds { Effect::Place(candidate) } else { Effect::Remove(candidate.into()) }
    }

    fn basis(&self, grid: &PencilGrid<G>) -> CandidateSet<G> {
        let mut basis = match self.argument {
            Argument::Split(constraint) => constraint.span(grid.layout),
            Argument::BothWays(candidate) => candidate.into(),
            Argument::Contradiction => CandidateSet::new(),
        };
        self.each_branch(grid, None, |trial, ends| {
            for (_, node) in trial.derivation(ends) {
                match node.cause {
                    Cause::Last(constraint) => basis |= constraint.span(grid.layout),
                    Cause::Pattern(i) => basis |= trial.patterns[usize::from(i)].basis,
                    Cause::Assumed | Cause::Rival(_) => {}
                }
            }
        });
        basis
    }

    fn reason(&self, grid: &PencilGrid<G>, words: &Words) -> String {
        let mut sentences = match self.argument {
            Argument::Split(Constraint::Cell(cell)) => {
                vec![format!("{} is {}", words.cell(cell), words.any_digit(grid.digits(cell)))]
            }
            Argument::Split(Constraint::House(house, digit)) => {
                let places = words.any_cell(grid.places_in(house, digit));
                vec![format!("{} goes in {places}", words.the_digit_of(digit, house))]
            }
            Argument::BothWays(candidate) => {
                vec![format!("this follows whether or not {}", words.is(candidate))]
            }
            Argument::Contradiction => Vec::new(),
        };
        self.each_branch(grid, Some(words), |trial, ends| {
            let suppose = if sentences.is_empty() { "suppose" } else { "Suppose" };
            sentences.push(format!("{suppose} {}", narrate(trial, ends, words)));
        });
        sentences.join(".\n")
    }

    fn argument(&self, grid: &PencilGrid<G>, _: &Words) -> argument::Argument {
        let mut branches = Vec::new();
        self.each_branch(grid, None, |trial, ends| {
            let mut links = Vec::new();
            for (_, node) in trial.derivation(ends) {
                let to = node.claim.candidate;
                match node.cause {
                    Cause::Rival(i) => {
                        let from = trial.nodes[usize::from(i)].claim.candidate;
                        links.push(Link::between(from, to, false));
                    }
                    Cause::Last(constraint) => {
                        let others = constraint.members(grid).filter(|&other| other != to);
                        links.extend(others.map(|from| Link::between(from, to, true)));
                    }
                    Cause::Assumed | Cause::Pattern(_) => {}
                }
            }
            branches.push(links);
        });
        argument::Argument::of_chains(branches)
    }
}
