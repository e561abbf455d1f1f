//! One face for every kind of workbook.

use std::io::BufReader;

use super::archive::Archive;
use super::excel::Excel;
use super::limits::{Budget, Limits};
use super::sheet::SheetBuilder;
use super::{Error, Format, Formatting, Reference, Sheet, ods};

/// The defined name that marks the sheet called `sheet_name` as one that sheetdoku wrote.
pub(crate) fn own_sheet_mark(sheet_name: &str) -> String {
    format!("_sheetdoku_{:08x}", crc32fast::hash(sheet_name.as_bytes()))
}

/// A sheet as the workbook lists it.
#[derive(Clone, Debug)]
pub(crate) struct Tab {
    /// Empty for the one sheet of a CSV file.
    pub name: String,
    pub is_visible: bool,
    /// False for charts, dialogs and macro sheets.
    pub is_worksheet: bool,
}

/// What a workbook lists.
#[derive(Debug, Default)]
pub(super) struct Contents {
    pub tabs: Vec<Tab>,
    /// Each defined name and the formula it stands for.
    pub names: Vec<(String, String)>,
}

/// An open workbook. Each sheet's cells and formatting can be taken once.
pub(crate) struct Workbook<'a> {
    pub format: Format,
    pub tabs: Vec<Tab>,
    /// The defined names that stand for one rectangle of cells.
    pub names: Vec<(String, Reference)>,
    source: Source<'a>,
}

enum Source<'a> {
    Excel(Box<Excel<'a>>, Budget),
    Read(Vec<(Sheet, Formatting)>),
}

impl<'a> Workbook<'a> {
    pub(super) fn zipped(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut archive = Archive::open(bytes)?;
        match archive.format()? {
            Format::Ods => {
                let content = archive.part("content.xml", Limits::of(bytes).unpacked_ods())?;
                Self::ods(bytes, BufReader::new(content))
            }
            format => Ok(Self::excel(bytes, format, Excel::zipped(archive, format)?)),
        }
    }

    pub(super) fn xls(bytes: &'a [u8]) -> Result<Self, Error> {
        Ok(Self::excel(bytes, Format::Xls, Excel::xls(bytes)?))
    }

    pub(super) fn ods(bytes: &[u8], content: impl std::io::BufRead) -> Result<Self, Error> {
        let (contents, sheets) = ods::read(content, &mut Limits::of(bytes).budget())?;
        Ok(Self::new(Format::Ods, contents, Source::Read(sheets)))
    }

    /// The workbook of one unnamed sheet that a CSV file is.
    pub(super) fn delimited(sheet: Sheet) -> Self {
        let tab = Tab { name: String::new(), is_visible: true, is_worksheet: true };
        let contents = Contents { tabs: vec![tab], names: Vec::new() };
        Self::new(Format::Delimited, contents, Source::Read(vec![(sheet, Formatting::default())]))
    }

    fn excel(bytes: &[u8], format: Format, excel: Excel<'a>) -> Self {
        let contents = excel.contents();
        Self::new(format, contents, Source::Excel(Box::new(excel), Limits::of(bytes).budget()))
    }

    fn new(format: Format, Contents { tabs, names }: Contents, source: Source<'a>) -> Self {
        let ranges =
            names.into_iter().filter_map(|(name, to)| Some((name, Reference::parse(&to)?)));
        Self { format, tabs, names: ranges.collect(), source }
    }

    /// Whether sheetdoku wrote the sheet at `index`. A copy or a renamed one is the user's.
    pub(crate) fn is_own(&self, index: usize) -> bool {
        let sheet = &self.tabs[index].name;
        let mut pointing = self.names.iter().filter(|(_, to)| to.sheet.as_ref() == Some(sheet));
        pointing.any(|(name, _)| name.eq_ignore_ascii_case(&own_sheet_mark(sheet)))
    }

    pub(crate) fn take_cells(&mut self, index: usize) -> Result<Sheet, Error> {
        match &mut self.source {
            Source::Excel(excel, budget) => {
                let mut builder = SheetBuilder::new(budget);
                excel.read(&self.tabs[index].name, &mut builder)?;
                Ok(builder.finish())
            }
            Source::Read(sheets) => Ok(std::mem::take(&mut sheets[index].0)),
        }
    }

    /// Formatting that can't be read counts as none: the cells alone usually suffice.
    pub(crate) fn take_formatting(&mut self, index: usize) -> Formatting {
        let mut formatting = match &mut self.source {
            Source::Excel(excel, _) => {
                excel.formatting(index, &self.tabs[index].name).unwrap_or_default()
            }
            Source::Read(sheets) => std::mem::take(&mut sheets[index].1),
        };
        formatting.merges.sort_by_key(|merge| merge.corner);
        formatting
    }
}
