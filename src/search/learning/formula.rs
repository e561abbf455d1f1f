//! A puzzle as statements about true and false.
//!
//! Each candidate is a variable. A cell takes exactly one of its candidates, and a house exactly one
//! of each digit's. A cage has further variables, for its digits and for their combinations.

use std::ops::Range;

use super::bounds::SumBounds;
use super::literal::Literal;
use crate::grid::{Cage, Cell, Rules, Unit, bits};
use crate::search::derived::Sum;

/// A cage with more combinations than this is only kept within the bounds of its sum.
const MAX_COMBINATIONS: usize = 300;

/// Lists of literals, one after another.
#[derive(Default)]
pub(super) struct Lists {
    pub literals: Vec<Literal>,
    pub ranges: Vec<Range<u32>>,
}

impl Lists {
    fn push(&mut self, literals: impl IntoIterator<Item = Literal>) {
        let start = self.literals.len() as u32;
        self.literals.extend(literals);
        self.ranges.push(start..self.literals.len() as u32);
    }

    pub fn get(&self, range: &Range<u32>) -> &[Literal] {
        &self.literals[range.start as usize..range.end as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Literal]> {
        self.ranges.iter().map(|range| self.get(range))
    }
}

/// The variables that stand for candidates. They come first, in reading order and then by digit.
pub(super) struct Numbering {
    /// For each cell, its candidates and the variable of the lowest.
    cells: Vec<(u32, usize)>,
}

impl Numbering {
    /// Each candidate of `cell`, as the digit less one and the claim that the cell holds it.
    pub fn of(&self, cell: Cell) -> impl Iterator<Item = (usize, Literal)> + Clone + use<> {
        let (set, first) = self.cells[cell.index()];
        bits(set).zip((first..).map(Literal::of))
    }
}

pub(super) struct Formula {
    pub numbering: Numbering,
    pub variables: usize,
    /// At least one literal of each is true.
    pub clauses: Lists,
    /// At most one literal of each is true. None is a denial.
    pub choices: Lists,
    pub sums: Vec<SumBounds>,
}

impl Formula {
    pub fn new(rules: &Rules, houses: &[Vec<Cell>], sums: &[Sum], candidates: &[u32]) -> Self {
        let mut variables = 0;
        let number = |&set: &u32| {
            variables += set.count_ones() as usize;
            (set, variables - set.count_ones() as usize)
        };
        let numbering = Numbering { cells: candidates.iter().map(number).collect() };
        let (clauses, choices) = Default::default();
        let mut formula = Self { numbering, variables, clauses, choices, sums: Vec::new() };
        let mut places = vec![Vec::new(); rules.shape().digit_count()];
        for cell in rules.cells() {
            places[0].clear();
            places[0].extend(formula.numbering.of(cell).map(|(_, literal)| literal));
            formula.exactly_one(&places[0]);
        }
        for cells in rules.units().iter().map(|it| &*it.cells).chain(houses.iter().map(|it| &**it))
        {
            formula.find_places(cells, &mut places);
            places.iter().for_each(|places| formula.exactly_one(places));
        }
        for group in rules.groups() {
            formula.find_places(&group.cells, &mut places);
            places.iter().for_each(|places| formula.at_most_one(places));
        }
        rules.cages().iter().for_each(|cage| formula.add_cage(cage, &mut places));
        for sum in sums {
            let shares_all = |unit: &Unit| sum.plus.iter().all(|cell| unit.cells.contains(cell));
            let is_in_house =
                sum.plus.first().is_some_and(|&it| rules.units_of(it).any(shares_all));
            match u16::try_from(sum.total) {
                Ok(total) if is_in_house && sum.minus.is_empty() => {
                    formula.add_cage(&Cage { sum: total, cells: sum.plus.clone() }, &mut places);
                }
                _ => formula.sums.push(SumBounds::new(sum, &formula.numbering)),
            }
        }
        formula
    }

    /// Lists for each digit the candidates that `cells` have of it.
    fn find_places(&self, cells: &[Cell], places: &mut [Vec<Literal>]) {
        places.iter_mut().for_each(Vec::clear);
        for &cell in cells {
            self.numbering.of(cell).for_each(|(digit, literal)| places[digit].push(literal));
        }
    }

    fn at_most_one(&mut self, literals: &[Literal]) {
        if literals.len() > 1 {
            self.choices.push(literals.iter().copied());
        }
    }

    fn exactly_one(&mut self, literals: &[Literal]) {
        self.clauses.push(literals.iter().copied());
        self.at_most_one(literals);
    }

    fn new_variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::of(self.variables - 1)
    }

    fn add_cage(&mut self, cage: &Cage, places: &mut [Vec<Literal>]) {
        self.find_places(&cage.cells, places);
        let digits: Vec<_> = (0..places.len()).filter(|&it| !places[it].is_empty()).collect();
        let mut sets = Vec::new();
        combinations(&digits, cage.cells.len(), cage.sum.into(), 0, &mut sets);
        if sets.len() > MAX_COMBINATIONS {
            let sum = Sum { plus: cage.cells.clone(), minus: Vec::new(), total: cage.sum.into() };
            return self.sums.push(SumBounds::new(&sum, &self.numbering));
        }
        let chosen: Vec<_> = sets.iter().map(|_| self.new_variable()).collect();
        self.exactly_one(&chosen);
        for digit in digits {
            // The digit stands in one cell or is missing. It is missing just if the combination lacks it.
            let missing = self.new_variable();
            self.exactly_one(&[&places[digit][..], &[missing]].concat());
            let those = |has| {
                chosen
                    .iter()
                    .zip(&sets)
                    .filter(move |(_, set)| *set >> digit & 1 == has)
                    .map(|(it, _)| *it)
            };
            self.exactly_one(&those(1).chain([missing]).collect::<Vec<_>>());
            self.clauses.push(those(0).chain([!missing]));
        }
    }
}

/// Adds the ways in which `count` of the ascending `digits`, each less one, make `sum`, until there
/// are too many.
fn combinations(digits: &[usize], count: usize, sum: usize, chosen: u32, sets: &mut Vec<u32>) {
    let Some(spare) = digits.len().checked_sub(count) else { return };
    let total = |digits: &[usize]| digits.iter().sum::<usize>() + count;
    if sets.len() > MAX_COMBINATIONS
        || !(total(&digits[..count])..=total(&digits[spare..])).contains(&sum)
    {
        return;
    }
    match digits {
        [first, rest @ ..] if count > 0 => {
            combinations(rest, count - 1, sum - first - 1, chosen | 1 << first, sets);
            combinations(rest, count, sum, chosen, sets);
        }
        _ => sets.push(chosen),
    }
}
