//! Steps as JSON. Cells are counted from 0 in reading order.

use serde::Serialize;

use crate::grid::{Cell, Digit};
use crate::logic::{Link, Role, Step};

#[derive(Serialize)]
pub(super) struct StepObject<'a> {
    technique: &'a str,
    rating: f64,
    text: &'a str,
    place: Vec<(usize, u8)>,
    remove: Vec<(usize, u8)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    paragraphs: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roles: Vec<(usize, u8, String)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chains: Vec<Vec<LinkObject>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<&'a str>,
}

impl<'a> From<&'a Step> for StepObject<'a> {
    fn from(step: &'a Step) -> Self {
        let pairs = |pairs: &[(Cell, Digit)]| {
            pairs.iter().map(|(cell, digit)| (cell.index(), digit.get())).collect()
        };
        let role =
            |&(cell, digit, role): &(Cell, Digit, _)| (cell.index(), digit.get(), name(role));
        Self {
            technique: step.technique(),
            rating: step.rating().value(),
            text: step.text(),
            place: pairs(step.placements()),
            remove: pairs(step.removals()),
            paragraphs: step.paragraphs().filter(|&part| part != step.text()).collect(),
            roles: step.roles().iter().map(role).collect(),
            chains: step.chains().iter().map(|it| it.iter().map(Into::into).collect()).collect(),
            eureka: step.eureka(),
        }
    }
}

fn name(role: Role) -> String {
    match role {
        Role::True => "true".into(),
        Role::False => "false".into(),
        Role::Fin => "fin".into(),
        Role::Colour(number) => format!("colour {number}"),
        Role::Set(number) => format!("set {number}"),
    }
}

#[derive(Serialize)]
struct LinkObject {
    from: (Vec<usize>, u8),
    to: (Vec<usize>, u8),
    strong: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    set: Vec<usize>,
}

impl From<&Link> for LinkObject {
    fn from(link: &Link) -> Self {
        let indices = |cells: &[Cell]| cells.iter().map(|cell| cell.index()).collect();
        let [from, to] = [link.from(), link.to()].map(|(cells, it)| (indices(cells), it.get()));
        Self { from, to, strong: link.is_strong(), set: indices(link.set()) }
    }
}
