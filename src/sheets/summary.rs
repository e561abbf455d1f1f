//! The summary of a batch: a row for each puzzle or failed file, and totals by verdict.

use std::sync::Arc;

use super::kind::numbered;
use super::table::{Column, HEADING_HEIGHT, ROWS_PER_TABLE, Table};
use super::theme;
use crate::grid::Address;
use crate::logic::Rating;
use crate::page::{Canvas, Link, Page, Value};
use crate::report::{Report, Tally, Verdict};

/// Excel's limit on a sheet's hyperlinks.
const LINKS_PER_SHEET: usize = 65_530;
const LINKS_PER_FILE: usize = 100;

const COLUMNS: [Column; 9] = [
    Column::new("File", 260, theme::TEXT),
    Column::new("Sheet", 110, theme::TEXT),
    Column::new("Cell", 68, theme::TEXT),
    Column::new("Givens", 76, theme::NUMBER),
    Column::new("Verdict", 84, theme::TEXT),
    Column::new("Rating", 76, theme::TEXT),
    Column::new("Level", 76, theme::TEXT),
    Column::new("Message", 620, theme::TEXT),
    Column::new("Output", 280, theme::TEXT),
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

    fn values(&self, is_linked: bool) -> [Value; 9] {
        let text = |text: &str| Value::from(text.to_owned());
        let rating = |rating: Rating| match rating.is_lower_bound() {
            true => rating.to_string().into(),
            false => Value::Decimal(rating.value()),
        };
        let output = |(path, url): &(String, String)| match is_linked {
            true => Value::Link(Box::new(Link { text: path.clone(), url: url.clone() })),
            false => text(path),
        };
        [
            text(&self.file),
            text(&self.sheet),
            text(&self.cell),
            self.givens.map_or(Value::Blank, |givens| Value::Integer(givens.into())),
            self.verdict.as_str().into(),
            self.rating.map_or(Value::Blank, rating),
            self.rating.map_or(Value::Blank, |rating| rating.level().to_string().into()),
            text(&self.message),
            self.output.as_deref().map_or(Value::Blank, output),
        ]
    }
}

/// As many Summary sheets as `rows` need, and Totals.
pub(crate) fn summary(rows: &[SummaryRow], tally: Tally) -> Vec<Page<'_>> {
    // A list would use up the links with one target, so only a file's first rows have one.
    let is_linked = move |index: usize| {
        let earlier = index.checked_sub(LINKS_PER_FILE).map(|earlier| &rows[earlier].file);
        rows[index].output.is_some() && earlier != Some(&rows[index].file)
    };
    let (mut pages, mut start) = (Vec::new(), 0);
    while start < rows.len() || pages.is_empty() {
        let mut links = 0;
        let fitting = (start..rows.len()).take(ROWS_PER_TABLE).take_while(|&index| {
            links += usize::from(is_linked(index));
            links <= LINKS_PER_SHEET
        });
        let count = fitting.count();
        let mut table = Table::new(&COLUMNS, count);
        let [rating, link] = [theme::RATING, theme::LINK].map(|style| table.canvas.style(style));
        let values = (start..start + count).map(move |index| rows[index].values(is_linked(index)));
        let name = numbered("Summary", pages.len() + 1);
        pages.push(table.finish(name, values, move |value, usual| match value {
            Value::Decimal(_) => rating,
            Value::Link(_) => link,
            _ => usual,
        }));
        start += count;
    }
    pages.push(totals(tally));
    pages
}

fn totals(tally: Tally) -> Page<'static> {
    let mut canvas = Canvas::default();
    canvas.layout.set_widths(0..2, 110);
    canvas.layout.set_height(0, HEADING_HEIGHT);
    canvas.put(Address::new(0, 0), theme::COLUMN_HEAD, "Verdict");
    canvas.put(Address::new(0, 1), theme::COLUMN_HEAD, "Count");
    let counts = Verdict::ALL.map(|verdict| (verdict.as_str(), tally.count(verdict), theme::RULED));
    let total = ("Total", tally.total(), theme::RULED_BOLD);
    for (row, (label, count, style)) in (1..).zip(counts.into_iter().chain([total])) {
        canvas.put(Address::new(row, 0), style, label);
        canvas.put(Address::new(row, 1), style, Value::Integer(count));
    }
    canvas.finish("Totals")
}
