//! Forcing chains: an assumption that refutes itself, or cases that all agree.
//!
//! Every assumption is tried once, and leaves a row with the size of its derivation of each claim.
//! The size of a proof by cases is then a sum of rows.

use super::narration::narrate;
use super::trial::{Cause, Claim, Rules, Trial};
use super::{Group, Numbering, length_bonus};
use crate::grid::Naming;
use crate::logic::board::Board;
use crate::logic::candidate::{Candidate, CandidateSet};
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{HOUSES, digits};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;
use crate::logic::wording::{self, any_cell, any_digit};

/// One rung of forcing chains.
pub(in crate::logic) struct Forcing {
    /// The value before the bonus for length.
    pub base: u8,
    pub rules: Rules,
    pub names: Names,
}

/// What the rung calls its proofs. It seeks only the kinds that have a name.
pub(in crate::logic) struct Names {
    pub contradiction: Option<&'static str>,
    pub both_ways: Option<&'static str>,
    pub cell: Option<&'static str>,
    pub house: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Argument {
    /// The candidate is true or it is false.
    BothWays(Candidate),
    /// One member of the group is true.
    Split(Group),
    /// The opposite of the conclusion refutes itself.
    Contradiction,
}

struct Proof<'a> {
    board: &'a Board,
    rules: Rules,
    grade: Rated,
    conclusion: Claim,
    argument: Argument,
}

/// The size of a derivation that does not exist. Sums of sizes stop there.
const NEVER: i16 = i16::MAX;

/// The smallest proof of each claim, in tables that have the false and the true claim of each
/// candidate side by side.
struct Proofs {
    numbering: Numbering,
    sizes: Vec<i16>,
    arguments: Vec<Option<(Argument, &'static str)>>,
    /// A row of `sizes.len()` for each assumption.
    derivations: Vec<i16>,
    sum: Vec<i16>,
}

impl Forcing {
    pub fn find(&self, board: &Board, path: &mut Path) -> Flow {
        let mut proofs = Proofs::new(board);
        path.work += self.try_assumptions(board, &mut proofs);
        self.try_splits(board, &mut proofs);
        self.take_shortest(&proofs, board, path)
    }

    /// Records the contradictions and, for the splits, every derivation. Returns the work done.
    fn try_assumptions(&self, board: &Board, proofs: &mut Proofs) -> usize {
        let Names { contradiction, both_ways, cell, house } = self.names;
        let claims = proofs.sizes.len();
        let has_splits = both_ways.or(cell).or(house).is_some();
        if has_splits {
            proofs.derivations = vec![NEVER; claims * claims];
        }
        let mut trial = Trial::new(board, self.rules, None);
        // What follows from a harmless assumption is harmless too.
        let mut harmless = vec![false; claims];
        for index in (0..claims).rev() {
            let assumption = proofs.claim(index);
            let may_refute_itself = contradiction.is_some() && !harmless[index];
            let is_a_case = both_ways.is_some() || (has_splits && assumption.holds);
            if !may_refute_itself && !is_a_case {
                continue;
            }
            let outcome = trial.run(assumption);
            let consistent = trial.nodes.len() - usize::from(outcome.is_err());
            for node in &trial.nodes[..consistent] {
                let claim = proofs.index(node.claim);
                harmless[claim] |= outcome.is_ok();
                if is_a_case {
                    proofs.derivations[index * claims + claim] = node.size as i16;
                }
            }
            if let (Err(clash), Some(name)) = (outcome, contradiction) {
                let opposite = proofs.index(assumption.opposite());
                proofs.sizes[opposite] = clash.map(|i| trial.nodes[i].size as i16).iter().sum();
                proofs.arguments[opposite] = Some((Argument::Contradiction, name));
            }
        }
        trial.work
    }

    /// Of proofs that are equally long, the scale prefers the kind that comes later here.
    fn try_splits(&self, board: &Board, proofs: &mut Proofs) {
        if let Some(name) = self.names.house {
            // With static links the scale passes over a house whose first place is bivalue.
            let is_bivalue = |first: Candidate| board.digits(first.cell).len() == 2;
            for group in HOUSES.iter().flat_map(|&at| digits().map(move |d| Group::House(at, d))) {
                if self.rules != Rules::Static || !group.members(board).take(1).any(is_bivalue) {
                    proofs.split(board, Argument::Split(group), name);
                }
            }
        }
        if let Some(name) = self.names.cell {
            for cell in board.empty() {
                proofs.split(board, Argument::Split(Group::Cell(cell)), name);
            }
        }
        if let Some(name) = self.names.both_ways {
            let crowded = CandidateSet::in_cells(board.cells_with(3..=9)) & *board.candidates();
            for candidate in crowded.iter() {
                proofs.split(board, Argument::BothWays(candidate), name);
            }
        }
    }

    fn take_shortest(&self, proofs: &Proofs, board: &Board, path: &mut Path) -> Flow {
        let mut proved: Vec<_> = (proofs.arguments.iter().enumerate())
            .filter_map(|(index, argument)| Some((proofs.sizes[index], index, (*argument)?)))
            .collect();
        proved.sort_by_key(|&(size, _, (argument, _))| (size, argument.rank()));
        for (i, (size, index, (argument, name))) in proved.into_iter().enumerate() {
            let grade = Rated::new(name, self.base + length_bonus(size as usize));
            if i > 0 && grade.rating > path.peak.rating {
                break;
            }
            let conclusion = proofs.claim(index);
            path.take(board, &Proof { board, rules: self.rules, grade, conclusion, argument })?;
        }
        GO_ON
    }
}

impl Proofs {
    fn new(board: &Board) -> Self {
        let numbering = Numbering::new(board);
        let claims = 2 * numbering.candidates.len();
        Self {
            numbering,
            sizes: vec![NEVER; claims],
            arguments: vec![None; claims],
            derivations: Vec::new(),
            sum: vec![0; claims],
        }
    }

    fn index(&self, claim: Claim) -> usize {
        2 * self.numbering.of(claim.candidate) + usize::from(claim.holds)
    }

    fn claim(&self, index: usize) -> Claim {
        Claim { candidate: self.numbering.candidates[index / 2], holds: index % 2 == 1 }
    }

    /// Records the claims on which all cases of the argument agree.
    fn split(&mut self, board: &Board, argument: Argument, name: &'static str) {
        let mut cases = argument.cases(board).peekable();
        if cases.peek().is_none() {
            return;
        }
        self.sum.fill(0);
        for case in cases {
            let row = &self.derivations[self.index(case) * self.sum.len()..];
            self.sum.iter_mut().zip(row).for_each(|(sum, &size)| *sum = sum.saturating_add(size));
        }
        let improves = |(&sum, &best): (&i16, &i16)| (sum < NEVER) & (sum <= best);
        // Looking at all without a branch is quicker, since most splits improve nothing.
        if self.sum.iter().zip(&self.sizes).fold(false, |any, pair| any | improves(pair)) {
            for (claim, sum) in self.sum.iter().enumerate() {
                if improves((sum, &self.sizes[claim])) {
                    (self.sizes[claim], self.arguments[claim]) = (*sum, Some((argument, name)));
                }
            }
        }
    }
}

impl Argument {
    fn rank(self) -> u8 {
        match self {
            Self::BothWays(_) => 0,
            Self::Split(Group::Cell(_)) => 1,
            Self::Split(Group::House(..)) => 2,
            Self::Contradiction => 3,
        }
    }

    /// The assumptions of a proof by cases.
    fn cases(self, board: &Board) -> impl Iterator<Item = Claim> {
        let (group, either) = match self {
            Self::BothWays(candidate) => {
                (None, Some([Claim::on(candidate), Claim::off(candidate)]))
            }
            Self::Split(group) => (Some(group.members(board).map(Claim::on)), None),
            Self::Contradiction => (None, None),
        };
        group.into_iter().flatten().chain(either.into_iter().flatten())
    }
}

impl Proof<'_> {
    /// Runs each branch again, and shows it with the nodes in which it ends.
    fn each_branch(&self, naming: Option<&Naming>, mut visit: impl FnMut(&Trial, &[usize])) {
        let mut trial = Trial::new(self.board, self.rules, naming);
        if let Argument::Contradiction = self.argument
            && let Err(clash) = trial.run(self.conclusion.opposite())
        {
            visit(&trial, &clash);
        }
        for case in self.argument.cases(self.board) {
            // A case may well refute itself after it has reached the conclusion.
            let _ = trial.run(case);
            visit(&trial, &[trial.node_of(self.conclusion.candidate)]);
        }
    }
}

impl Deduction for Proof<'_> {
    fn grade(&self) -> Rated {
        self.grade
    }

    fn effect(&self) -> Effect {
        let Claim { candidate, holds } = self.conclusion;
        if holds { Effect::Place(candidate) } else { Effect::Remove(candidate.into()) }
    }

    fn basis(&self) -> CandidateSet {
        let mut basis = match self.argument {
            Argument::Split(group) => group.span(),
            Argument::BothWays(candidate) => candidate.into(),
            Argument::Contradiction => CandidateSet::EMPTY,
        };
        self.each_branch(None, |trial, ends| {
            for (_, node) in trial.derivation(ends) {
                match node.cause {
                    Cause::Last(group) => basis |= group.span(),
                    Cause::Pattern(i) => basis |= trial.inner[usize::from(i)].basis,
                    Cause::Assumed | Cause::Rival(_) => {}
                }
            }
        });
        basis
    }

    fn reason(&self, board: &Board, naming: &Naming) -> String {
        let mut sentences = match self.argument {
            Argument::Split(Group::Cell(cell)) => {
                vec![format!("{} is {}", naming.cell(cell), any_digit(board.digits(cell)))]
            }
            Argument::Split(group @ Group::House(house, digit)) => {
                let places = any_cell((group.span() & *board.candidates()).cells(), naming);
                vec![format!("{} goes in {places}", wording::the_digit_of(digit, house, naming))]
            }
            Argument::BothWays(candidate) => {
                vec![format!("this follows whether or not {}", wording::is(candidate, naming))]
            }
            Argument::Contradiction => Vec::new(),
        };
        self.each_branch(Some(naming), |trial, ends| {
            let suppose = if sentences.is_empty() { "suppose" } else { "Suppose" };
            sentences.push(format!("{suppose} {}", narrate(trial, ends, naming)));
        });
        sentences.join(". ")
    }
}
