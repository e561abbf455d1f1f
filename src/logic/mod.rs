//! Solving by logic alone, as a person does: ratings, hints, explanations, and the candidates at
//! each stage.
//!
//! Everything begins at a [`Start`]: rules, digits and perhaps marks. The rules become a `Layout`,
//! which is their houses and peers as tables, and the rest a `PencilGrid`. A `Technique` looks at
//! that grid and reports each `Deduction` that it finds to a `Sink`. The usual sink is a `Path`,
//! which applies the deduction and starts again from the foot of its `Ladder`.
//!
//! [`rate()`] climbs the frozen ladder, and the hardest deduction on the way gives the [`Rating`].
//! [`hint`] and [`explain`] climb the teaching ladder with `Words`, so that the path keeps a
//! `Record` of each deduction, and the records that a placement needs become [`Step`]s. A [`Stage`]
//! is the [`Position`] after a short ladder has run out.
//!
//! All of this is generic over a `Geometry`, and compiled twice: for the classic 9x9, and for
//! every other size and rule.
//!
//! Each group of modules below uses only those before it.

// Grids.
mod bit_set;
mod candidate;
mod geometry;
mod houses;
mod layout;
mod pencil_grid;
mod position;
mod start;

// What techniques find, and where they report it.
mod deduction;
mod rating;
mod sink;
mod technique;
mod words;

// The techniques.
mod chains;
mod from_solution;
mod ladder;
mod techniques;

// Applying them.
mod path;
mod record;
mod step;

// What the rest of the crate asks for.
mod detail;
mod rate;
mod stage;
mod teach;

#[cfg(test)]
mod sketch;
#[cfg(test)]
mod tests;

pub use detail::{Detail, ParseDetailError};
pub(crate) use from_solution::Solved;
pub use position::Position;
pub(crate) use rate::{Patience, rate, rate_up_to};
pub(crate) use rating::Rated;
pub use rating::{Level, ParseLevelError, ParseRatingError, Rating};
pub(crate) use stage::{Stage, after_basics, after_singles, after_steps, marked};
pub(crate) use start::{Marks, Start};
pub use step::Step;
pub(crate) use teach::{Pointer, explain, explain_until, hint};
