//! Tries at a puzzle, several at a time.

use std::ops::{Range, RangeInclusive};

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::Symmetry;
use super::site::Site;
use crate::grid::{Cell, Digit, Grid, House, Shape};
use crate::logic::{self, Rating};
use crate::search::{self, Effort, Lanes, Simd};

/// For completing a full grid other than a 9x9. An attempt that needs more is given up for the next.
const FILLING: Effort = Effort::Guesses(2_000);

/// For proving one given needless in a grid larger than 9x9. A given that resists stays, which
/// keeps the puzzle within a person's reach as well as the solver's.
const CLEARING: Effort = Effort::Guesses(8);

#[derive(Clone, Debug)]
pub(super) struct Recipe {
    pub shape: Shape,
    pub seed: u64,
    pub symmetry: Symmetry,
    pub ratings: Option<RangeInclusive<Rating>>,
}

impl Recipe {
    /// For each of these attempts, the puzzle that it gives, if it gives one that fits. That does
    /// not depend on which attempts are made together.
    pub(super) fn attempts(&self, numbers: Range<u64>) -> Vec<Option<Grid>> {
        // An odd multiplier spreads the seeds, so that nearby ones share no attempts.
        let stream = |number| self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number);
        let mut randoms: Vec<_> = numbers.map(stream).map(Pcg64Mcg::seed_from_u64).collect();
        let mut lanes = Lanes::new(Simd::best());
        let starts: Vec<_> = randoms.iter_mut().map(|random| self.start(random)).collect();
        let full = self.fill(&starts, &mut lanes).into_iter().zip(&mut randoms);
        let mut sites: Vec<_> =
            full.map(|(full, random)| Some(self.site(&full?, random))).collect();
        self.dig(sites.iter_mut().flatten().collect(), &mut lanes);
        sites.into_iter().map(|site| self.ease(site?)).collect()
    }

    /// A grid in which the boxes of the diagonal, which can't clash, are filled at random.
    fn start(&self, random: &mut Pcg64Mcg) -> Grid {
        let shape = self.shape;
        let mut digits: Vec<Digit> = shape.digits().iter().collect();
        let mut grid = Grid::empty(shape);
        for step in 0..shape.box_rows().min(shape.box_columns()) {
            digits.shuffle(random);
            let house = House::Box((step * shape.box_rows() + step) as u8);
            shape.cells_in(house).zip(&digits).for_each(|(cell, &it)| grid.set(cell, Some(it)));
        }
        grid
    }

    fn fill(&self, starts: &[Grid], lanes: &mut Lanes) -> Vec<Option<Grid>> {
        match self.shape {
            // With the smallest solution, tuning the 9x9 engine never changes what a seed gives.
            Shape::CLASSIC => lanes.smallest(starts),
            _ => starts.iter().map(|start| search::any_solution(start, FILLING).ok()?).collect(),
        }
    }

    fn site(&self, full: &Grid, random: &mut Pcg64Mcg) -> Site {
        // The search favours low digits; new labels hide that.
        let mut labels: Vec<Digit> = self.shape.digits().iter().collect();
        labels.shuffle(random);
        let mut solution = full.clone();
        full.filled().for_each(|(cell, digit)| solution.set(cell, Some(labels[digit.index()])));
        let pairs = self.shape.cells().map(|cell| [cell, self.symmetry.twin(self.shape, cell)]);
        let mut pairs: Vec<_> = pairs.filter(|[cell, twin]| cell <= twin).collect();
        pairs.shuffle(random);
        Site::new(solution, pairs)
    }

    /// Clears all that can go, with the sites in step.
    fn dig(&self, mut sites: Vec<&mut Site>, lanes: &mut Lanes) {
        while !sites.is_empty() {
            let mut doubts = Vec::with_capacity(sites.len());
            sites.retain_mut(|site| site.next_doubt().map(|doubt| doubts.push(doubt)).is_some());
            let puzzles: Vec<_> = sites.iter().map(|site| &site.puzzle).collect();
            let has_rivals = self.have_rivals(&puzzles, &doubts, lanes);
            sites.iter_mut().zip(has_rivals).for_each(|(site, has_rival)| site.settle(!has_rival));
        }
    }

    /// Whether each puzzle may have a solution with another digit in the cell that is in doubt.
    fn have_rivals(
        &self,
        puzzles: &[&Grid],
        doubts: &[(Cell, Digit)],
        lanes: &mut Lanes,
    ) -> Vec<bool> {
        if self.shape == Shape::CLASSIC {
            return lanes.are_solvable_without(puzzles, doubts);
        }
        let effort = if self.shape.size() > 9 { CLEARING } else { Effort::Unlimited };
        let has_rival = |(puzzle, &(cell, digit)): (&&Grid, _)| {
            search::solve_without(puzzle, cell, digit, effort) != Ok(None)
        };
        puzzles.iter().zip(doubts).map(has_rival).collect()
    }

    /// The site's puzzle, if it fits. One that is too hard gets back the cells that went last.
    fn ease(&self, mut site: Site) -> Option<Grid> {
        let Some(ratings) = &self.ratings else { return Some(site.puzzle) };
        loop {
            if let Some(rated) = logic::rate_up_to(&site.puzzle, *ratings.end()) {
                let fits = rated.rating >= *ratings.start() && !site.puzzle.is_full();
                return fits.then_some(site.puzzle);
            }
            site.cleared.pop()?.into_iter().for_each(|cell| site.restore(cell));
        }
    }
}
