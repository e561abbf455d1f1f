//! The puzzles of a workbook, sheet by sheet.

use super::choose::{self, Choice};
use super::classify::Class;
use super::list::Lines;
use super::proposal::{Context, Proposal};
use super::scan::Allowance;
use super::window::Window;
use super::{
    Error, Found, List, Located, MOST_NAMED, Query, at, describe, down, keypad, row_strings, table,
};
use crate::grid::{Address, and_list, plural};
use crate::read::{self, Format, Formatting, Reference, Sheet, Value, Workbook};

/// A sheet with a longer list is not read again for its borders.
const LONG_LIST: usize = 64;

/// Searches a workbook that came in a file of `bytes`.
pub(super) fn find(book: Workbook, bytes: usize, query: &Query) -> Result<Found, Error> {
    let place = query.at.map(|at| at::resolve(&book, at, query.sheet)).transpose()?;
    let indices = sheets(&book, query, place.as_ref())?;
    let mut search = BookSearch {
        found: Found::new(book.format),
        book,
        query,
        allowance: Allowance::for_file(bytes),
        doubtful: None,
        refusals: Vec::new(),
        unstored: None,
        misfit: None,
        zeroed: None,
        has_digits: false,
    };
    for index in indices {
        let sheet = search.book.take_cells(index)?;
        if let Some((at, _)) = sheet.cells().find(|(_, entry)| entry.value() == Value::Unstored) {
            search.unstored.get_or_insert((index, at));
        }
        search.zeroed = search.zeroed.or_else(|| Some((index, first_of_zeroed(&sheet)?)));
        match &place {
            Some(_) if !search.found.is_empty() => break,
            Some(place) => search.take(index, sheet, place)?,
            None => search.look_through(index, sheet),
        }
    }
    search.finish()
}

/// The first formula of a sheet that has enough for a grid, if none stores anything but 0. Programs
/// that write formulas without working them out leave them so.
fn first_of_zeroed(sheet: &Sheet) -> Option<Address> {
    let formulas = || sheet.cells().filter(|(_, entry)| entry.is_formula());
    formulas().nth(15)?;
    let (first, _) = formulas().next()?;
    formulas().all(|(_, entry)| entry.value() == Value::Number(0)).then_some(first)
}

/// The sheets to read.
fn sheets(book: &Workbook, query: &Query, place: Option<&Reference>) -> Result<Vec<usize>, Error> {
    let worksheets = (0..book.tabs.len()).filter(|&index| book.tabs[index].is_worksheet);
    let named = |name: &str| {
        let find =
            |is_it: &dyn Fn(&str) -> bool| worksheets.clone().find(|&i| is_it(&book.tabs[i].name));
        let loose = |name: &str| name.trim().to_lowercase();
        find(&|it| it == name).or_else(|| find(&|it| loose(it) == loose(name))).ok_or_else(|| {
            let names = worksheets.clone().map(|index| format!("{:?}", book.tabs[index].name));
            let known = match book.format {
                Format::Delimited => "a text or CSV file has none, so leave the name out".into(),
                _ => format!("the worksheets are {}", and_list(names)),
            };
            Error::UnknownSheet { name: name.into(), known }
        })
    };
    let by_place = place.and_then(|place| place.sheet.as_deref()).map(named).transpose()?;
    match (query.sheet.map(named).transpose()?, by_place) {
        (Some(a), Some(b)) if a != b => Err(Error::At {
            at: query.at.unwrap_or_default().into(),
            reason: format!(
                "is on sheet {:?}, not the one that --sheet names; give only one",
                book.tabs[b].name
            ),
        }),
        (Some(index), _) | (_, Some(index)) => Ok(vec![index]),
        (None, None) => {
            Ok(worksheets.filter(|&i| book.tabs[i].is_visible && !book.is_own(i)).collect())
        }
    }
}

/// The named ranges on the sheet at `index` that are large enough for a grid.
pub(super) fn named_ranges(book: &Workbook, index: usize) -> Vec<Reference> {
    const MOST: usize = 1 << 10;
    let name = Some(&book.tabs[index].name);
    let ranges = book.names.iter().map(|(_, to)| to);
    let ranges = ranges.filter(|to| to.sheet.as_ref() == name && to.rows().min(to.columns()) >= 4);
    ranges.take(MOST).cloned().collect()
}

struct BookSearch<'a> {
    book: Workbook<'a>,
    query: &'a Query<'a>,
    allowance: Allowance,
    found: Found,
    /// The first grid that is a puzzle only for want of a better one.
    doubtful: Option<Located>,
    /// The grids of sizes that are not supported.
    refusals: Vec<String>,
    /// The first formula with no stored value.
    unstored: Option<(usize, Address)>,
    /// The first cell that holds a row of the wrong length among whole rows, and their length.
    misfit: Option<(usize, Address, usize)>,
    /// The first formula of a sheet whose many formulas all store 0.
    zeroed: Option<(usize, Address)>,
    has_digits: bool,
}

impl BookSearch<'_> {
    /// Takes what stands at `place`, without a search.
    fn take(&mut self, index: usize, mut sheet: Sheet, place: &Reference) -> Result<(), Error> {
        if let Some(layout) = at::list(&sheet, place, self.query.size) {
            let end = if place.first == place.last { u32::MAX } else { place.last.row + 1 };
            self.add_list(index, List::of_sheet(Lines::rows(&sheet), place.first.row..end, layout));
            return Ok(());
        }
        if let Some(list) = down::at(&sheet, place, self.query.size) {
            self.add_list(index, list);
            return Ok(());
        }
        if place.rows().min(place.columns()) == 1 {
            let grids = row_strings::find(&sheet, self.query.size).grids;
            if let Some(located) = grids.into_iter().find(|it| it.at == Some(place.first)) {
                let located = self.on_this_sheet(index, located);
                self.found.grids.push(located);
                return Ok(());
            }
        }
        let formatting = self.formatting(index, &mut sheet);
        let context = Context::new(&sheet, &formatting, &[], self.query.size);
        let window = at::window(&context, place)
            .map_err(|reason| Error::At { at: self.query.at.unwrap_or_default().into(), reason })?;
        let located = self.located(index, &sheet, window);
        let is_filled = |it: &Located| {
            it.grid.givens() > 0 || (1..=it.grid.shape().size()).contains(&it.faults.len())
        };
        self.found.grids.extend(located.filter(is_filled));
        Ok(())
    }

    fn look_through(&mut self, index: usize, mut sheet: Sheet) {
        let size = self.query.size;
        if let Some(layout) = table::of_columns(&sheet, size) {
            return self.add_list(index, List::of_sheet(Lines::rows(&sheet), 0..u32::MAX, layout));
        }
        // A small puzzle is read into a column by chance more easily, so any grid comes before those.
        let is_large = |list: &List| list.row(0).puzzle.is_ok_and(|it| it.0.shape().size() >= 9);
        let columns = match down::of_cells(&sheet, size) {
            Some(list) if is_large(&list) => return self.add_list(index, list),
            small => small,
        };
        let listed = table::of_text(&sheet, size);
        let is_long = listed.is_some() && sheet.rows().nth(LONG_LIST).is_some();
        let grids = self.found.grids.len();
        self.add_grids(index, &mut sheet, !is_long);
        if self.found.grids.len() == grids && !is_long {
            if let Some(list) = columns {
                return self.add_list(index, list);
            } else if self.add_row_strings(index, &sheet) {
                return;
            }
        }
        let Some(layout) = listed else { return };
        let list = List::of_sheet(Lines::rows(&sheet), 0..u32::MAX, layout);
        let list = down::or_side_by_side(list, &sheet, size);
        match self.found.grids.get_mut(grids) {
            // One line beside a grid is that grid again, joined up by a formula.
            Some(_) if list.len() <= 1 => {}
            Some(main) if !self.query.all => main.warnings.push(format!(
                "the sheet also lists {} from {at}; --at {at} picks them, and --all takes both",
                plural(list.len(), "puzzle"),
                at = list.row(0).at
            )),
            _ => self.add_list(index, list),
        }
    }

    /// Adds the grids that have a whole row in each cell, and tells whether there are any.
    fn add_row_strings(&mut self, index: usize, sheet: &Sheet) -> bool {
        let row_strings::RowStrings { mut grids, misfit } =
            row_strings::find(sheet, self.query.size);
        if let Some((at, size)) = misfit {
            match grids.first_mut() {
                Some(first) => first.warnings.push(format!("{at} holds no row of {size} cells, so its grid was passed over; correct it, with 0 or . for a blank")),
                None => self.misfit = self.misfit.or(Some((index, at, size))),
            }
        }
        let Some(main) =
            grids.iter().position(|it| !it.grid.is_full()).or(grids.first().map(|_| 0))
        else {
            return false;
        };
        grids[..=main].rotate_right(1);
        if !self.query.all {
            let rest = grids.split_off(1);
            grids[0].others = rest.iter().filter_map(|it| it.at).collect();
            if let Some(other) = rest.iter().find(|it| !it.grid.is_full()).and_then(|it| it.at) {
                let at = grids[0].at.unwrap_or(other);
                grids[0].warnings.push(format!("the sheet holds {} grids; the one at {at} was taken (--at {at}), and --at {other} picks another", rest.len() + 1));
            }
        }
        for located in grids {
            let located = self.on_this_sheet(index, located);
            self.found.grids.push(located);
        }
        true
    }

    fn on_this_sheet(&self, index: usize, located: Located) -> Located {
        Located { sheet: self.sheet_name(index), sheet_index: index, ..located }
    }

    fn add_grids(&mut self, index: usize, sheet: &mut Sheet, reads_borders: bool) {
        let names = named_ranges(&self.book, index);
        let (mut formatting, size) = (Formatting::default(), self.query.size);
        let context = Context::new(sheet, &formatting, &names, size);
        if !sheet.cells().any(|(_, entry)| entry.value().symbol().is_some()) {
            return;
        }
        self.has_digits = true;
        let obvious = choose::obvious(&context);
        if obvious.is_none() && reads_borders {
            formatting = self.formatting(index, sheet);
        }
        let context = Context::new(sheet, &formatting, &names, size);
        let choices =
            obvious.map_or_else(|| choose::grids(&context, &mut self.allowance), |it| vec![it]);
        let (choices, unsupported): (Vec<_>, Vec<_>) =
            choices.into_iter().partition(|it| it.proposal.window.shape().is_some());
        let wanted = if self.query.all { choices.len() } else { 1 };
        for choice in choices.iter().take(wanted).chain(unsupported.first()) {
            let Some(mut located) = self.located(index, sheet, choice.proposal.window) else {
                continue;
            };
            located.warnings.extend(self.second_reading(index, choice));
            if !choice.proposal.is_boxed() {
                located.warnings.extend(describe::turned_boxes(&located.grid, size));
            }
            if !self.query.all {
                located.others = choices[1..].iter().map(|it| it.proposal.window.corner).collect();
                located.warnings.extend(self.other_puzzles(index, &context, &choices));
            }
            match choice.class {
                Class::Doubtful => drop(self.doubtful.get_or_insert(located)),
                _ => self.found.grids.push(located),
            }
        }
    }

    /// Reads the sheet's formatting, and with it tells candidates from the givens among them.
    fn formatting(&mut self, index: usize, sheet: &mut Sheet) -> Formatting {
        let formatting = self.book.take_formatting(index);
        sheet.make_marks(&keypad::candidates(sheet, &formatting));
        formatting
    }

    fn add_list(&mut self, index: usize, mut list: List) {
        (list.sheet, list.sheet_index) = (self.sheet_name(index), index);
        self.found.lists.extend((list.len() > 0).then_some(list));
    }

    /// The puzzle in `window`. A size that is not supported is noted as refused.
    fn located(&mut self, index: usize, sheet: &Sheet, window: Window) -> Option<Located> {
        let Some(shape) = window.shape() else {
            let place = self.on_sheet(index, &window.placement().range());
            self.refusals.push(format!("{place}: {}", read::unsupported_size(window.size())));
            return None;
        };
        Some(self.on_this_sheet(index, describe::on_sheet(sheet, window, shape)))
    }

    fn second_reading(&self, index: usize, choice: &Choice) -> Option<String> {
        let taken = choice.proposal.window;
        let Some(rival) = choice.rival else {
            let range = choice.may_be_clipped.then(|| taken.placement().range())?;
            return Some(format!(
                "digits outside {range} were taken to be no part of the grid; if it stands elsewhere, give its top-left cell with --at"
            ));
        };
        Some(format!(
            "the grid was read at {} ({}), but could also stand at {} ({})",
            taken.placement().range(),
            self.picking(index, taken),
            rival.placement().range(),
            self.picking(index, rival)
        ))
    }

    /// A warning where the main puzzle is not the only one: its own answer does not count.
    fn other_puzzles(&self, index: usize, context: &Context, choices: &[Choice]) -> Option<String> {
        let (main, rest) = choices.split_first()?;
        let main = main.proposal.window;
        let is_answer =
            |it: &Proposal| it.is_complete() && choose::extends(context, it.window, main);
        let is_echo = |it: &Proposal| it.is_computed && choose::extends(context, it.window, main);
        let other = rest.iter().map(|it| &it.proposal).find(|it| !is_answer(it) && !is_echo(it))?;
        Some(format!(
            "the sheet holds {} grids; the one at {} was taken ({}), and {} picks another",
            choices.len(),
            main.corner,
            self.picking(index, main),
            self.picking(index, other.window)
        ))
    }

    /// The flags that pick `window`.
    fn picking(&self, index: usize, window: Window) -> String {
        let at = match window.is_plain() && window.size() == 9 {
            true => window.corner.to_string(),
            false => window.placement().range(),
        };
        match index {
            0 => format!("--at {at}"),
            _ => format!("--at {at} --sheet {:?}", self.book.tabs[index].name),
        }
    }

    fn sheet_name(&self, index: usize) -> Option<String> {
        (self.book.format != Format::Delimited).then(|| self.book.tabs[index].name.clone())
    }

    fn on_sheet(&self, index: usize, cells: &str) -> String {
        self.sheet_name(index).map_or(cells.into(), |name| format!("{cells} of sheet {name:?}"))
    }

    fn finish(mut self) -> Result<Found, Error> {
        if self.allowance.is_spent() {
            const PART: &str = "the sheets hold too many numbers to be searched to the end; name the puzzle's top-left cell with --at";
            if self.found.is_empty() {
                return Err(Error::Unsupported(PART.into()));
            }
            self.found.warnings.push(PART.into());
        }
        if self.found.is_empty() {
            if !self.refusals.is_empty() {
                return Err(Error::Unsupported(self.refusals.swap_remove(0)));
            }
            self.found.grids.extend(self.doubtful.take());
        }
        if let Some(Located { grid, naming, sheet_index, .. }) = &self.doubtful
            && let Some(place) =
                naming.placement.as_ref().filter(|_| grid.givens() >= grid.shape().size())
        {
            let cells = self.on_sheet(*sheet_index, &place.range());
            let warning = format!(
                "{cells} may be a broken puzzle too, and was passed over; --sheet picks it"
            );
            self.found.warnings.push(warning);
        }
        self.found.nothing = self.found.is_empty().then(|| self.why_nothing());
        self.found.warnings.append(&mut self.refusals);
        Ok(self.found)
    }

    fn why_nothing(&self) -> String {
        let kind = self.query.size.map_or("Sudoku".into(), |size| format!("{size} Sudoku"));
        let sheet = self.query.sheet.map_or(String::new(), |name| format!(" on sheet {name:?}"));
        let hidden = self.book.tabs.iter().filter(|tab| tab.is_worksheet && !tab.is_visible);
        let hidden: Vec<_> = hidden.take(MOST_NAMED).map(|tab| format!("{:?}", tab.name)).collect();
        if let Some((index, at, size)) = self.misfit {
            let cell = self.on_sheet(index, &at.to_string());
            return format!(
                "{cell} holds no row of {size} cells, as those beside it do; correct it, with 0 or . for a blank"
            );
        } else if let Some((index, at)) = self.zeroed {
            let cell = self.on_sheet(index, &at.to_string());
            return format!(
                "every formula from {cell} on stores 0, as some programs leave them; open the file in Excel or LibreOffice, recalculate it and save it"
            );
        }
        match (self.unstored, self.query.at) {
            (Some((index, at)), _) => describe::unstored(&self.on_sheet(index, &at.to_string())),
            (_, Some(at)) => {
                format!("the grid at {at}{sheet} holds no digit; leave out --at to search")
            }
            _ if self.query.sheet.is_none() && !hidden.is_empty() => {
                format!("hidden sheets are not searched; try --sheet {}", hidden.join(" or "))
            }
            _ if self.has_digits => format!(
                "no block of cells{sheet} looks like a {kind}; name its top-left cell with --at"
            ),
            _ => format!("no cell{sheet} holds a digit; type the givens one to a cell"),
        }
    }
}
