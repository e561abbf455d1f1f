//! The puzzle at a place that the user names.

use super::classify::Class;
use super::list::Layout;
use super::proposal::{Context, Proposal};
use super::window::Window;
use crate::finding::place::Error;
use crate::grid::{Shape, Size};
use crate::read::{self, Reference, Sheet, Workbook};

/// The cells that `at` names. A name that several sheets define means the one on `sheet`.
pub(super) fn resolve(book: &Workbook, at: &str, sheet: Option<&str>) -> Result<Reference, Error> {
    let (scope, name) = at
        .trim()
        .rsplit_once('!')
        .map_or((sheet, at.trim()), |(scope, name)| (Some(scope.trim_matches('\'')), name));
    let named = book.names.iter().filter(|(known, _)| known.to_lowercase() == name.to_lowercase());
    let named = named.min_by_key(|(_, to)| to.sheet.as_deref() != scope).map(|(_, to)| to.clone());
    named.or_else(|| Reference::parse(at)).ok_or_else(|| {
        let known =
            book.names.iter().map(|(name, _)| name.as_str()).filter(|name| !name.starts_with('_'));
        Error::UnknownPlace {
            at: at.into(),
            names: known.take(super::MOST_NAMED).map(Into::into).collect(),
        }
    })
}

/// The list that starts at `place`, if one does.
pub(super) fn list(sheet: &Sheet, place: &Reference, size: Option<Size>) -> Option<Layout> {
    let first = place.first;
    if place.columns() == 1 {
        let is_puzzle = |row| {
            let text = sheet.text(crate::grid::Address::new(row, first.column));
            text.len() >= 16 && read::parse_puzzle(&text, size).is_ok()
                || read::is_meant_as_puzzle(&text)
                || read::is_rounded(&text)
        };
        if is_puzzle(first.row) || is_puzzle(first.row + 1) {
            return Some(Layout::Text { column: first.column, size });
        }
    }
    let width = place.columns() as usize;
    let shape = size
        .map(Size::shape)
        .or(Shape::of_size(width.isqrt()))
        .filter(|shape| shape.cell_count() == width);
    match shape {
        Some(shape) if width > 64 || place.rows() != place.columns() => Some(Layout::Columns { first: first.column, shape, size }),
        _ if place.first == place.last => super::table::of_columns(sheet, size)
            .filter(|layout| matches!(layout, Layout::Columns { first: column, .. } if *column == first.column)),
        _ => None,
    }
}

/// The grid at `place`: a plain one, unless the cells show another size or layout. `at` is the place
/// as the user spelt it.
pub(super) fn grid(context: &Context, place: &Reference, at: &str) -> Result<Proposal, Error> {
    let is_cell = place.first == place.last;
    let windows = Window::all_at(place.first, context.size)
        .filter(|window| is_cell || window.ends_at(place.last));
    let mut windows: Vec<_> = windows.collect();
    windows.sort_by_key(|window| !window.is_plain());
    let proposals: Vec<_> =
        windows.into_iter().filter_map(|window| Proposal::new(context, window)).collect();
    let first = proposals.first().ok_or_else(|| Error::WrongRange {
        at: at.into(),
        rows: place.rows(),
        columns: place.columns(),
        size: context.size,
    })?;
    let usual = first.window;
    let credible = proposals.iter().filter(|it| {
        let class = it.classify(context, [true; 4]);
        (it.window.placement() == usual.placement() && !it.splits_blocks())
            || !is_cell && !usual.is_plain()
            || class.is_some_and(|it| it != Class::NoPuzzle)
    });
    Ok(credible
        .reduce(|best, it| if it.score > best.score { it } else { best })
        .unwrap_or(first)
        .clone())
}
