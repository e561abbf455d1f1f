//! The summary of a batch: a row for each puzzle or failed file, and totals by verdict.

use std::sync::Arc;

use rust_xlsxwriter::{Url, Workbook, Worksheet};

use super::Result;
use super::table::{self, Column, ROWS_PER_TABLE};
use super::theme::{self, Ink};
use super::workbook::{fit_to_paper, new_workbook, save};
use crate::logic::Rating;
use crate::package::{fit_text, strip_from_targets};
use crate::report::{Report, Tally, Verdict};

/// Excel's limit on a sheet's hyperlinks.
const LINKS_PER_SHEET: usize = 65_530;
const LINKS_PER_FILE: usize = 100;

/// rust_xlsxwriter escapes a link again unless it holds one of a few escapes, which would break a
/// link to `no%231.xlsx`. Each link starts with this one until the workbook is written.
const ALREADY_ESCAPED: &str = "%20";

const COLUMNS: [Column; 9] = [
    Column::new("File", 260, Ink::Text),
    Column::new("Sheet", 110, Ink::Text),
    Column::new("Cell", 68, Ink::Text),
    Column::new("Givens", 76, Ink::Number),
    Column::new("Verdict", 84, Ink::Text),
    Column::new("Rating", 76, Ink::Number),
    Column::new("Level", 76, Ink::Text),
    Column::new("Message", 620, Ink::Text),
    Column::new("Output", 280, Ink::Text),
];

/// What the summary keeps of a report. A batch may hold millions of these.
#[derive(Clone, Debug)]
pub(crate) struct SummaryRow {
    file: Arc<str>,
    sheet: Box<str>,
    cell: Box<str>,
    givens: Option<u16>,
    verdict: Verdict,
    rating: Option<Rating>,
    message: Box<str>,
    /// The output's path, and the same as a relative URL.
    output: Option<Arc<(String, String)>>,
}

impl SummaryRow {
    pub(crate) fn new(
        report: &Report,
        file: Arc<str>,
        output: Option<Arc<(String, String)>>,
    ) -> Self {
        Self {
            file,
            sheet: report.source.sheet.as_deref().unwrap_or_default().into(),
            cell: report.place().unwrap_or_default().into(),
            givens: report.puzzle().map(|puzzle| puzzle.givens() as u16),
            verdict: report.verdict(),
            rating: report.rating(),
            message: report.remarks().into(),
            output,
        }
    }
}

pub(crate) fn summary(rows: &[SummaryRow], tally: Tally) -> Result<Vec<u8>> {
    let mut workbook = new_workbook()?;
    workbook.set_zip_compression_level(3);
    // A list would use up the links with one target, so only a file's first rows have one.
    let is_linked = |index: usize| {
        let earlier = index.checked_sub(LINKS_PER_FILE).map(|earlier| &rows[earlier].file);
        rows[index].output.is_some() && earlier != Some(&rows[index].file)
    };
    let (mut start, mut number) = (0, 1);
    while start < rows.len() || number == 1 {
        let mut links = 0;
        let fitting = (start..rows.len()).take(ROWS_PER_TABLE).take_while(|&index| {
            links += usize::from(is_linked(index));
            links <= LINKS_PER_SHEET
        });
        let end = start + fitting.count();
        let sheet = add_sheet(&mut workbook, end - start)?;
        sheet.set_name(if number == 1 { "Summary".into() } else { format!("Summary {number}") })?;
        draw_rows(sheet, &rows[start..end], |index| is_linked(start + index))?;
        (start, number) = (end, number + 1);
    }
    draw_totals(workbook.add_worksheet().set_name("Totals")?, tally)?;
    Ok(strip_from_targets(&save(&mut workbook)?, ALREADY_ESCAPED)?)
}

/// A long sheet goes through a temporary file, where there is a file system to hold one.
fn add_sheet(workbook: &mut Workbook, rows: usize) -> Result<&mut Worksheet> {
    #[cfg(feature = "cli")]
    if rows > 20_000 {
        return Ok(workbook.add_worksheet_with_constant_memory()?);
    }
    let _ = rows;
    Ok(workbook.add_worksheet())
}

fn draw_rows(
    sheet: &mut Worksheet,
    rows: &[SummaryRow],
    is_linked: impl Fn(usize) -> bool,
) -> Result<()> {
    table::draw(sheet, &COLUMNS, rows.len() as u32)?;
    let (text, number, link) = (Ink::Text.format(), Ink::Number.format(), theme::link());
    let decimal = number.clone().set_num_format("0.0");
    sheet.write_row_with_format(0, 0, COLUMNS.map(|it| it.heading), &Ink::ColumnHead.format())?;
    for (index, entry) in rows.iter().enumerate() {
        let row = index as u32 + 1;
        let level = entry.rating.map(|rating| rating.level().to_string()).unwrap_or_default();
        let output = entry.output.as_ref().map_or("", |output| fit_text(&output.0));
        let words = [
            &*entry.file,
            &entry.sheet,
            &entry.cell,
            entry.verdict.as_str(),
            &level,
            &entry.message,
            output,
        ];
        for (column, words) in [0, 1, 2, 4, 6, 7, 8].into_iter().zip(words) {
            if !words.is_empty() {
                sheet.write_string_with_format(row, column, fit_text(words), &text)?;
            }
        }
        if let Some(givens) = entry.givens {
            sheet.write_number_with_format(row, 3, givens, &number)?;
        }
        match entry.rating {
            Some(it) if it.is_lower_bound() => {
                sheet.write_string_with_format(row, 5, it.to_string(), &text)?
            }
            Some(it) => sheet.write_number_with_format(row, 5, it.value(), &decimal)?,
            None => sheet,
        };
        if let Some((_, url)) = entry.output.as_deref().filter(|_| is_linked(index)) {
            // A path too long for a link stays as the text that was just written.
            let url = Url::new(format!("file:///{ALREADY_ESCAPED}{url}")).set_text(output);
            let _ = sheet.write_url_with_format(row, 8, url, &link);
        }
    }
    Ok(())
}

fn draw_totals(sheet: &mut Worksheet, tally: Tally) -> Result<()> {
    sheet.set_column_range_width_pixels(0, 1, 110)?.set_row_height_pixels(0, 24)?;
    sheet.write_row_with_format(0, 0, ["Verdict", "Count"], &Ink::ColumnHead.format())?;
    fit_to_paper(sheet, 1);
    let counts = Verdict::ALL.map(|verdict| (verdict.as_str(), tally.count(verdict), Ink::Ruled));
    let total = ("Total", tally.total(), Ink::RuledStrong);
    for (row, (label, count, ink)) in (1..).zip(counts.into_iter().chain([total])) {
        sheet.write_string_with_format(row, 0, label, &ink.format())?;
        sheet.write_number_with_format(row, 1, count as f64, &ink.format())?;
    }
    Ok(())
}
