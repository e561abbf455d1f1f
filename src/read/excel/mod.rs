//! What Excel's three formats share.
//!
//! All of them number their cell formats, which [`Styles`] turns into looks with the workbook's
//! [`Colours`]. The zipped two find their parts through [`Links`]. The binary two are runs of records
//! whose [`Fields`] describe the same [`Item`]s.

mod colours;
mod compound;
mod fields;
mod items;
mod links;
mod styles;

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Damage, Error};
pub(super) use colours::{Colour, Colours};
pub(super) use compound::Compound;
pub(super) use fields::Fields;
pub(super) use items::{
    Cell, Item, Itemised, SharedStrings, Visit, error_value, font_of_runs, truth_value,
};
pub(super) use links::Links;
pub(super) use styles::{Fill, Styles, border, font};

/// Turns a panic in calamine or cfb into an error, so that one odd file does not end a batch.
pub(super) fn without_panics<T>(read: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(Damage::Structure.into()))
}
