//! Learning a clause from a contradiction.

use super::activity::Activity;
use super::clauses::Clauses;
use super::literal::Literal;
use super::trail::{Reason, Trail};

/// Deeper chains of reasons are not followed, which bounds the stack.
const MAX_DEPTH: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// The variable is in the clause, or its value follows from those that are.
    Covered,
    /// Its value does not follow from the clause.
    Independent,
}

pub(super) struct Analysis {
    /// The learnt clause. Its first literal is the only one from the last level.
    pub clause: Vec<Literal>,
    marks: Vec<Mark>,
    marked: Vec<Literal>,
    /// For each level, whether the clause has a literal from it.
    levels: Vec<bool>,
    /// For each placement, how many candidates of the clause it has struck.
    shared: Vec<u8>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        let (marks, levels) = (vec![Mark::None; variables], Vec::new());
        Self { clause: Vec::new(), marks, marked: Vec::new(), levels, shared: vec![0; variables] }
    }

    /// Starts from false literals of which one must be true, and replaces those of the last level
    /// by their reasons until one is left. Gives the number of levels in the clause.
    pub fn learn(
        &mut self,
        conflict: &[Literal],
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) -> u16 {
        self.clause.clear();
        self.clause.push(conflict[0]);
        let mut pending: usize = conflict.iter().map(|&it| self.take(it, trail, activity)).sum();
        for &literal in trail.literals.iter().rev() {
            if self.marks[literal.variable()] == Mark::None {
                continue;
            }
            pending -= 1;
            if pending == 0 {
                self.clause[0] = !literal;
                break;
            }
            match trail.origin(literal).reason {
                Reason::Rival(rival) => pending += self.take(!rival, trail, activity),
                Reason::Clause(id) => {
                    clauses.note_use(id);
                    let others = clauses.get(id)[1..].iter();
                    pending += others.map(|&it| self.take(it, trail, activity)).sum::<usize>();
                }
                Reason::Guess => unreachable!("a guess comes first on its level"),
            }
        }
        self.prefer_placements(trail, activity);
        self.shorten(trail, clauses)
    }

    /// Takes a false literal into account, and counts it if it is a new one from the last level.
    #[inline(always)]
    fn take(&mut self, literal: Literal, trail: &Trail, activity: &mut Activity) -> usize {
        let level = trail.origin(literal).level;
        if self.marks[literal.variable()] != Mark::None || level == 0 {
            return 0;
        }
        self.mark(literal, Mark::Covered);
        activity.raise(literal.variable());
        if level < trail.level() {
            self.clause.push(literal);
        }
        usize::from(level == trail.level())
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal);
    }

    /// One placed digit strikes many candidates. Where the clause has several of them, this adds
    /// the placement, so that they can all go.
    fn prefer_placements(&mut self, trail: &Trail, activity: &mut Activity) {
        let length = self.clause.len();
        for index in 1..length {
            if let Reason::Rival(rival) = trail.origin(self.clause[index]).reason {
                let count = &mut self.shared[rival.variable()];
                *count = count.saturating_add(1);
                if *count == 2 {
                    self.take(!rival, trail, activity);
                }
            }
        }
        for &literal in &self.clause[1..length] {
            if let Reason::Rival(rival) = trail.origin(literal).reason {
                self.shared[rival.variable()] = 0;
            }
        }
    }

    /// Drops the literals that follow from the others, and counts the levels.
    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) -> u16 {
        self.levels.clear();
        self.levels.resize(trail.level() as usize + 1, false);
        let mut clause = std::mem::take(&mut self.clause);
        clause.iter().for_each(|&it| self.levels[trail.origin(it).level as usize] = true);
        let first = clause[0];
        clause.retain(|&it| it == first || !self.reasons_are_covered(it, trail, clauses, 0));
        self.clause = clause;
        self.marked.drain(..).for_each(|literal| self.marks[literal.variable()] = Mark::None);
        self.levels.iter().filter(|&&is_there| is_there).count() as u16
    }

    fn reasons_are_covered(
        &mut self,
        of: Literal,
        trail: &Trail,
        clauses: &Clauses,
        depth: u32,
    ) -> bool {
        let mut is_covered = |literal: Literal| {
            let level = trail.origin(literal).level as usize;
            match self.marks[literal.variable()] {
                Mark::None if level > 0 => {
                    let follows = self.levels[level]
                        && depth < MAX_DEPTH
                        && self.reasons_are_covered(literal, trail, clauses, depth + 1);
                    self.mark(literal, if follows { Mark::Covered } else { Mark::Independent });
                    follows
                }
                mark => mark != Mark::Independent,
            }
        };
        match trail.origin(of).reason {
            Reason::Guess => false,
            Reason::Rival(rival) => is_covered(rival),
            Reason::Clause(id) => clauses.get(id)[1..].iter().all(|&it| is_covered(it)),
        }
    }
}
