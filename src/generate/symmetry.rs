//! The pattern that a puzzle's givens form.

use std::str::FromStr;

use crate::grid::{Cell, Shape};

/// The symmetry of the cells that hold givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Givens stand anywhere.
    None,
    /// The pattern is the same upside down, as in most newspapers.
    #[default]
    Rotational,
    /// The right half mirrors the left.
    Mirror,
    /// The pattern is mirrored in the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// The cell that is given exactly when `cell` is, which may be `cell` itself.
    pub(super) fn twin(self, shape: Shape, cell: Cell) -> Cell {
        let (row, column, last) = (shape.row_of(cell), shape.column_of(cell), shape.size() - 1);
        match self {
            Self::None => cell,
            Self::Rotational => shape.cell(last - row, last - column),
            Self::Mirror => shape.cell(row, last - column),
            Self::Diagonal => shape.cell(column, row),
        }
    }
}

/// The text names no [`Symmetry`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the symmetries are none, rotational, mirror and diagonal")]
#[non_exhaustive]
pub struct ParseSymmetryError;

impl FromStr for Symmetry {
    type Err = ParseSymmetryError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "none" => Ok(Self::None),
            "rotational" => Ok(Self::Rotational),
            "mirror" => Ok(Self::Mirror),
            "diagonal" => Ok(Self::Diagonal),
            _ => Err(ParseSymmetryError),
        }
    }
}
