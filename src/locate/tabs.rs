//! The sheets of a workbook: which to search, and what to call places on them.

use super::window::Window;
use crate::finding::Place;
use crate::finding::place::{Cells, Error};
use crate::grid::Address;
use crate::read::{Format, Reference, Workbook};

/// No more sheets than this are offered for one that does not exist.
const MOST_OFFERED: usize = 32;
/// No more named ranges of a sheet than this are weighed.
const MOST_RANGES: usize = 1 << 10;

/// One worksheet, as findings name it.
#[derive(Clone, Debug)]
pub(super) struct Tab {
    pub index: usize,
    /// Missing for CSV.
    pub name: Option<String>,
}

impl Tab {
    pub(super) fn new(book: &Workbook, index: usize) -> Self {
        let name = (book.format != Format::Delimited).then(|| book.tabs[index].name.clone());
        Self { index, name }
    }

    pub(super) fn cells(&self, range: impl ToString) -> Cells {
        Cells { sheet: self.name.clone(), range: range.to_string() }
    }

    /// What picks the whole sheet.
    pub(super) fn place(&self) -> Place {
        Place { sheet: self.name.clone(), at: None, last: None }
    }

    /// What picks the puzzle that starts at `at`. A cell is looked for on the first sheet first, so
    /// that one need not be named.
    pub(super) fn place_at(&self, at: Address) -> Place {
        Place { sheet: self.name.clone().filter(|_| self.index > 0), at: Some(at), last: None }
    }

    /// What picks just this window.
    pub(super) fn place_of(&self, window: Window) -> Place {
        let is_usual = window.is_plain() && window.size() == 9;
        let last = (!is_usual).then(|| window.placement().bottom_right());
        Place { last, ..self.place_at(window.corner) }
    }
}

pub(super) fn worksheets<'a>(book: &'a Workbook) -> impl Iterator<Item = usize> + Clone + 'a {
    (0..book.tabs.len()).filter(|&index| book.tabs[index].is_worksheet)
}

/// The worksheet called `name`, or else the one that differs only in case or in spaces at its ends.
pub(super) fn named(book: &Workbook, name: &str) -> Result<usize, Error> {
    let find = |is_it: &dyn Fn(&str) -> bool| worksheets(book).find(|&i| is_it(&book.tabs[i].name));
    let loose = |name: &str| name.trim().to_lowercase();
    find(&|it| it == name).or_else(|| find(&|it| loose(it) == loose(name))).ok_or_else(|| {
        let known = worksheets(book).take(MOST_OFFERED).map(|index| Tab::new(book, index).place());
        Error::UnknownSheet {
            name: name.into(),
            known: known.filter(|it| it.sheet.is_some()).collect(),
        }
    })
}

/// The sheets to search, given the `sheet` and the place that were asked for. The place comes with
/// the user's spelling of it.
pub(super) fn to_search(
    book: &Workbook,
    sheet: Option<&str>,
    place: Option<&(Reference, &str)>,
) -> Result<Vec<usize>, Error> {
    let index = |name: Option<&str>| name.map(|name| named(book, name)).transpose();
    let by_place = index(place.and_then(|(place, _)| place.sheet.as_deref()))?;
    match (index(sheet)?, by_place.zip(place)) {
        (Some(a), Some((b, (_, at)))) if a != b => {
            Err(Error::TwoSheets { at: (*at).into(), sheet: book.tabs[b].name.clone() })
        }
        (Some(index), _) | (_, Some((index, _))) => Ok(vec![index]),
        (None, None) => {
            Ok(worksheets(book).filter(|&i| book.tabs[i].is_visible && !book.is_own(i)).collect())
        }
    }
}

/// The named ranges on the sheet at `index` that are large enough for a grid.
pub(super) fn named_ranges(book: &Workbook, index: usize) -> Vec<Reference> {
    let name = Some(&book.tabs[index].name);
    let ranges = book.names.iter().map(|(_, to)| to);
    let ranges = ranges.filter(|to| to.sheet.as_ref() == name && to.rows().min(to.columns()) >= 4);
    ranges.take(MOST_RANGES).cloned().collect()
}
