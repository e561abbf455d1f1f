//! X-Wing, Swordfish and Jellyfish: in so many lines a digit keeps to so many crossing lines.

use super::{Technique, subsets};
use crate::grid::{Digit, House, Naming, and_list};
use crate::logic::board::Board;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, HOUSES, digits, ones};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;

const GRADES: [Rated; 3] =
    [Rated::new("X-Wing", 32), Rated::new("Swordfish", 38), Rated::new("Jellyfish", 52)];

pub(super) const X_WING: Technique = Technique::new(GRADES[0], find::<2>);
pub(super) const SWORDFISH: Technique = Technique::new(GRADES[1], find::<3>);
pub(super) const JELLYFISH: Technique = Technique::new(GRADES[2], find::<4>);

pub(super) struct Fish {
    digit: Digit,
    base: Lines,
    cover: Lines,
}

/// Some of the rows, or some of the columns.
struct Lines {
    all: &'static [House],
    chosen: u16,
}

impl Lines {
    fn houses(&self) -> impl Iterator<Item = House> {
        ones(self.chosen).map(|i| self.all[i])
    }

    fn cells(&self) -> Cells {
        self.houses().fold(Cells::EMPTY, |cells, line| cells | Cells::of(line))
    }

    /// `rows 4 and 7`.
    fn name(&self, naming: &Naming) -> String {
        let kind = self.all[0].kind();
        let headings = self.houses().map(|line| naming.house(line).replace(kind, ""));
        format!("{kind}s {}", and_list(headings.map(|heading| heading.trim().to_owned())))
    }
}

fn find<const SIZE: usize>(board: &Board, path: &mut Path) -> Flow {
    each(board, SIZE, |fish| path.take(board, &fish))
}

pub(super) fn each(board: &Board, size: usize, mut visit: impl FnMut(Fish) -> Flow) -> Flow {
    let (columns, rows) = HOUSES[9..].split_at(9);
    for (bases, covers) in [(columns, rows), (rows, columns)] {
        for digit in digits() {
            let options: [u16; 9] = std::array::from_fn(|i| board.slots(bases[i])[digit.index()]);
            // With fewer lines open, the others make a smaller fish that does the same.
            if options.iter().filter(|&&places| places != 0).count() >= 2 * size {
                subsets::each_tight(&options, size, |base, cover| {
                    let base = Lines { all: bases, chosen: base };
                    visit(Fish { digit, base, cover: Lines { all: covers, chosen: cover } })
                })?;
            }
        }
    }
    GO_ON
}

impl Deduction for Fish {
    fn grade(&self) -> Rated {
        GRADES[self.base.houses().count() - 2]
    }

    fn effect(&self) -> Effect {
        Effect::Remove(CandidateSet::new(self.cover.cells() - self.base.cells(), self.digit))
    }

    fn basis(&self) -> CandidateSet {
        CandidateSet::new(self.base.cells(), self.digit)
    }

    fn reason(&self, _: &Board, naming: &Naming) -> String {
        format!(
            "the {}s of {} must go in {}, so the rest of those {}s have none",
            self.digit,
            self.base.name(naming),
            self.cover.name(naming),
            self.cover.all[0].kind(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn x_wing() {
        assert_fires(
            &X_WING,
            "5 in row 1 at 15, 5 in row 5 at 15",
            "3.2 X-Wing. r2c1, r2c5, r3c1, r3c5, r4c1, r4c5, r6c1, r6c5, r7c1, r7c5, r8c1, r8c5, \
             r9c1 and r9c5 cannot be 5: the 5s of rows 1 and 5 must go in columns 1 and 5, so \
             the rest of those columns have none.",
        );
        assert_quiet(&X_WING, "5 in row 1 at 15, 5 in row 5 at 16");
    }

    #[test]
    fn swordfish() {
        assert_fires(
            &SWORDFISH,
            "5 in column 1 at 15, 5 in column 5 at 59, 5 in column 9 at 19",
            "3.8 Swordfish. r1c2, r1c3, r1c4, r1c6, r1c7, r1c8, r5c2, r5c3, r5c4, r5c6, r5c7, \
             r5c8, r9c2, r9c3, r9c4, r9c6, r9c7 and r9c8 cannot be 5: the 5s of columns 1, 5 and \
             9 must go in rows 1, 5 and 9, so the rest of those rows have none.",
        );
        assert_quiet(&SWORDFISH, "5 in column 1 at 15, 5 in column 5 at 59, 5 in column 9 at 18");
    }

    #[test]
    fn jellyfish() {
        assert_fires(
            &JELLYFISH,
            "5 in row 1 at 14, 5 in row 2 at 47, 5 in row 4 at 78, 5 in row 7 at 18",
            "5.2 Jellyfish. r3c1, r3c4, r3c7, r3c8, r5c1, r5c4, r5c7, r5c8, r6c1, r6c4, r6c7, \
             r6c8, r8c1, r8c4, r8c7, r8c8, r9c1, r9c4, r9c7 and r9c8 cannot be 5: the 5s of rows \
             1, 2, 4 and 7 must go in columns 1, 4, 7 and 8, so the rest of those columns have \
             none.",
        );
        assert_quiet(
            &JELLYFISH,
            "5 in row 1 at 14, 5 in row 2 at 47, 5 in row 4 at 78, 5 in row 7 at 19",
        );
    }
}
