//! XY-Wing and XYZ-Wing: a pivot sees the wings {x, z} and {y, z}, and has x, y and perhaps z.

use super::Technique;
use crate::grid::{Cell, Digit, Naming};
use crate::logic::board::Board;
use crate::logic::candidate::CandidateSet;
use crate::logic::deduction::{Deduction, Effect};
use crate::logic::geometry::{Cells, peers};
use crate::logic::path::{Flow, GO_ON, Path};
use crate::logic::rating::Rated;
use crate::logic::wording::{any_digit, one_of};

const GRADES: [Rated; 2] = [Rated::new("XY-Wing", 42), Rated::new("XYZ-Wing", 44)];

pub(super) const XY_WING: Technique = Technique::new(GRADES[0], find::<2>);
pub(super) const XYZ_WING: Technique = Technique::new(GRADES[1], find::<3>);

struct Wing {
    pivot: Cell,
    wings: [Cell; 2],
    z: Digit,
    /// The cells of which one must be z.
    holders: Cells,
}

fn find<const PIVOT_SIZE: usize>(board: &Board, path: &mut Path) -> Flow {
    let bivalue = board.cells_with(2..=2);
    for pivot in board.cells_with(PIVOT_SIZE..=PIVOT_SIZE) {
        let mut wings = (bivalue & peers(pivot)).into_iter();
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                let (a, b) = (board.digits(first), board.digits(second));
                let Some(z) = (a & b).single() else { continue };
                if board.digits(pivot) | z.into() == a | b
                    && board.digits(pivot).contains(z) == (PIVOT_SIZE == 3)
                {
                    let holders = Cells::from_iter([pivot, first, second]) & board.places(z);
                    path.take(board, &Wing { pivot, wings: [first, second], z, holders })?;
                }
            }
        }
    }
    GO_ON
}

impl Deduction for Wing {
    fn grade(&self) -> Rated {
        GRADES[usize::from(self.holders.contains(self.pivot))]
    }

    fn effect(&self) -> Effect {
        Effect::Remove(CandidateSet::new(self.holders.common_peers(), self.z))
    }

    fn basis(&self) -> CandidateSet {
        CandidateSet::in_cells(self.holders | self.pivot.into())
    }

    fn reason(&self, board: &Board, naming: &Naming) -> String {
        let z = self.z;
        let [first, second] = self.wings.map(|wing| {
            let shared = board.digits(wing) - z.into();
            format!("it is {shared}, {} is {z}", naming.cell(wing))
        });
        format!(
            "{} is {}. If {first}; if {second}. So {}",
            naming.cell(self.pivot),
            any_digit(board.digits(self.pivot)),
            one_of(self.holders, z, naming),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::sketch::{assert_fires, assert_quiet};

    #[test]
    fn xy_wing() {
        assert_fires(
            &XY_WING,
            "r1c1 has 12, r1c5 has 13, r5c1 has 23",
            "4.2 XY-Wing. r5c5 cannot be 3: r1c1 is 1 or 2. If it is 1, r1c5 is 3; if it is 2, \
             r5c1 is 3. So r1c5 or r5c1 is 3, and no cell that sees both can be.",
        );
        assert_quiet(&XY_WING, "r1c1 has 12, r1c5 has 13, r5c2 has 23");
    }

    #[test]
    fn xyz_wing() {
        assert_fires(
            &XYZ_WING,
            "r1c1 has 123, r1c5 has 13, r2c2 has 23",
            "4.4 XYZ-Wing. r1c2 and r1c3 cannot be 3: r1c1 is 1, 2 or 3. If it is 1, r1c5 is 3; \
             if it is 2, r2c2 is 3. So r1c1, r1c5 or r2c2 is 3, and no cell that sees them all \
             can be.",
        );
        assert_quiet(&XYZ_WING, "r1c1 has 123, r1c5 has 13, r5c1 has 23");
    }
}
