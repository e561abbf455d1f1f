//! What becomes of the result sheets of an earlier run, and what the new ones are called.
//!
//! `policy` decides, from plain facts about each old sheet, and knows no file format. `xlsx` finds
//! those facts in a workbook and turns the decisions into changes to it. Whether somebody typed on
//! a sheet shows in the digest that was stored with it; `format1` judges the sheets that have none.

mod format1;
mod policy;
mod title;
mod xlsx;

pub(super) use policy::NewTab;
pub(super) use title::Title;
pub(super) use xlsx::{Arrangement, arrange};
