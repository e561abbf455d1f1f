//! Strong links with a weak link from each to the next.
//!
//! One end of an open chain is true, so what both ends rule out is false. If the ends are weakly
//! linked too, the chain is a loop, and the same holds across every one of its weak links.

use super::eureka;
use super::strong::{Group, Strong};
use crate::logic::argument::Argument;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::Geometry;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::rating::Rated;
use crate::logic::words::{Words, and_clauses};

pub(in crate::logic) struct Chain<G: Geometry> {
    pub links: Vec<Strong<G>>,
    pub is_loop: bool,
    pub grade: Rated,
}

impl<G: Geometry> Chain<G> {
    fn ends(&self) -> [Group<G>; 2] {
        [self.links[0].off, self.links[self.links.len() - 1].on]
    }

    /// The weak links in order, the one that closes a loop among them.
    fn joints(&self) -> impl Iterator<Item = [Group<G>; 2]> {
        let next = self.links.iter().skip(1).chain(self.links.first().filter(|_| self.is_loop));
        self.links.iter().zip(next).map(|(link, next)| [link.on, next.off])
    }

    /// What a loop proves: of each of these pairs of groups one is true. A set in a loop lacks one
    /// of its two linked digits, so each of its other digits is a pair by itself. Pairs that rule
    /// out nothing are left out.
    fn certainties(&self, grid: &PencilGrid<G>) -> Vec<[Group<G>; 2]> {
        let mut pairs: Vec<_> = self.joints().collect();
        for (link, set) in self.links.iter().filter_map(|link| Some((link, link.set()?))) {
            let locked = grid.digits_in(set) - link.off.digit.into() - link.on.digit.into();
            pairs.extend(
                locked.iter().map(|digit| [Group { digit, cells: set & grid.places(digit) }; 2]),
            );
        }
        pairs.retain(|&pair| !(ruled_out(pair, grid) & *grid.candidates()).is_empty());
        pairs
    }

    /// `if C7 is not 4, it is 5; then C9 is not 5, so the 5 of row 9 goes in F9`.
    fn narrate(&self, grid: &PencilGrid<G>, words: &Words) -> String {
        let clauses = self.links.iter().enumerate().map(|(i, link)| {
            let (off, on) = (link.off.denied(words), link.consequence(grid, words));
            if i == 0 { format!("if {off}, {on}") } else { format!("then {off}, so {on}") }
        });
        clauses.collect::<Vec<_>>().join("; ")
    }

    /// The text of a loop, given what holds whichever way it runs.
    pub fn narrate_loop(&self, facts: &[String], grid: &PencilGrid<G>, words: &Words) -> String {
        let start = self.links[0].off;
        format!(
            "{}; then {}, which closes a loop. If instead {}, the loop runs the other way round. \
             Either way, {}",
            self.narrate(grid, words),
            start.denied(words),
            start.affirmed(words),
            and_clauses(facts),
        )
    }
}

fn ruled_out<G: Geometry>([a, b]: [Group<G>; 2], grid: &PencilGrid<G>) -> CandidateSet<G> {
    a.rivals(grid.layout) & b.rivals(grid.layout)
}

/// `C4 or F9 is 4`, or `C4 is 4 or F9 is 5`.
fn either<G: Geometry>([a, b]: [Group<G>; 2], words: &Words) -> String {
    if a.digit == b.digit {
        Group { cells: a.cells | b.cells, ..a }.affirmed(words)
    } else {
        format!("{} or {}", a.affirmed(words), b.affirmed(words))
    }
}

impl<G: Geometry> Deduction<G> for Chain<G> {
    fn grade(&self) -> Rated {
        self.grade
    }

    fn effect(&self, grid: &PencilGrid<G>) -> Effect<G> {
        if self.is_loop {
            let each = self.certainties(grid).into_iter().map(|pair| ruled_out(pair, grid));
            return Effect::Remove(each.fold(CandidateSet::new(), |all, some| all | some));
        }
        let [start, end] = self.ends();
        match start.single() {
            Some(candidate) if start == end => Effect::Place(candidate),
            _ => Effect::Remove(ruled_out([start, end], grid)),
        }
    }

    fn basis(&self, grid: &PencilGrid<G>) -> CandidateSet<G> {
        self.links.iter().fold(CandidateSet::new(), |all, link| all | link.basis(grid.layout))
    }

    fn reason(&self, grid: &PencilGrid<G>, words: &Words) -> String {
        if self.is_loop {
            let pairs = self.certainties(grid).into_iter();
            let facts: Vec<_> = pairs.map(|pair| either(pair, words)).collect();
            return self.narrate_loop(&facts, grid, words);
        }
        let conclusion = match self.ends() {
            [start, end] if start == end && start.single().is_some() => {
                "That contradicts the assumption".to_owned()
            }
            [start, end] if start.digit == end.digit => {
                format!("So {}", words.one_of(start.cells | end.cells, end.digit))
            }
            ends => format!("So {}, and either one rules this out", either(ends, words)),
        };
        format!("{}. {conclusion}", self.narrate(grid, words))
    }

    fn argument(&self, grid: &PencilGrid<G>, words: &Words) -> Argument {
        let (mut joints, mut links) = (self.joints(), Vec::new());
        for link in &self.links {
            links.push(link.drawn());
            links.extend(joints.next().map(|[on, off]| on.denies(off)));
        }
        let eureka = Some(eureka::chain(&self.links, self.is_loop, grid, words));
        Argument { eureka, ..Argument::of_chains(vec![links]) }
            .with_sets(self.links.iter().filter_map(Strong::set), grid.candidates())
    }
}
