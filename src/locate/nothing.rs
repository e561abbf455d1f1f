//! Why a workbook holds no puzzle.

use super::tabs::{self, Tab};
use super::{MOST_NAMED, Query};
use crate::finding::place::{Absence, Cells};
use crate::read::{Sheet, Value, Workbook};

/// Fewer formulas than the smallest grid has cells may all be 0 by right.
const FEWEST_ZEROED: usize = 16;

/// What the sheets showed that could be the reason. Each is the first of its kind.
#[derive(Default)]
pub(super) struct Suspicions {
    pub uneven_row: Option<Absence>,
    zeroed: Option<Cells>,
    unstored: Option<Cells>,
    has_digits: bool,
}

impl Suspicions {
    pub(super) fn look_at(&mut self, tab: &Tab, sheet: &Sheet) {
        let formulas = || sheet.cells().filter(|(_, entry)| entry.is_formula());
        if let Some((at, _)) = formulas().find(|(_, entry)| entry.value() == Value::Unstored) {
            self.unstored.get_or_insert_with(|| tab.cells(at));
        } else if formulas().all(|(_, entry)| entry.value() == Value::Number(0))
            && formulas().count() >= FEWEST_ZEROED
            && let Some((at, _)) = formulas().next()
        {
            self.zeroed.get_or_insert_with(|| tab.cells(at));
        }
        self.has_digits |= sheet.cells().any(|(_, entry)| entry.value().symbol().is_some());
    }

    /// The likeliest reason.
    pub(super) fn reason(self, book: &Workbook, query: &Query) -> Absence {
        let sheet = query.sheet.map(String::from);
        let hidden = tabs::worksheets(book).filter(|&index| !book.tabs[index].is_visible);
        let hidden: Vec<_> = hidden.take(MOST_NAMED).map(|it| Tab::new(book, it).place()).collect();
        let in_cells = (self.uneven_row)
            .or(self.zeroed.map(Absence::ZeroedFormulas))
            .or(self.unstored.map(Absence::Unstored));
        in_cells.unwrap_or(match query.at {
            Some(at) => Absence::EmptyPlace(Cells { sheet, range: at.into() }),
            None if sheet.is_none() && !hidden.is_empty() => Absence::HiddenSheets(hidden),
            None if self.has_digits => Absence::NoGridOnSheet { sheet, size: query.size },
            None => Absence::NoDigit { sheet },
        })
    }
}
