//! Reports as rows of a CSV file.

use super::{Report, printable};

pub(super) const HEADER: &str =
    "sheet,cell,puzzle,solution,verdict,message,solutions,rating,level,hardest\n";

pub(super) fn write(report: &Report, out: &mut Vec<u8>) {
    let rated = report.rated.as_ref();
    let fields = [
        report.source.sheet.clone().unwrap_or_default(),
        report.place().unwrap_or_default(),
        report.puzzle_text(),
        report.solution_text(),
        report.verdict.to_string(),
        report.remarks(),
        report.solutions.to_string(),
        rated.map(|it| it.rating.to_string()).unwrap_or_default(),
        rated.map(|it| it.rating.level().to_string()).unwrap_or_default(),
        rated.map(|it| it.hardest.to_owned()).unwrap_or_default(),
    ];
    write_rows([fields], out);
}

pub(super) fn write_rows<const N: usize>(
    rows: impl IntoIterator<Item = [String; N]>,
    out: &mut Vec<u8>,
) {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(out);
    for fields in rows {
        writer.write_record(fields.map(defuse)).expect("a vector takes every write");
    }
}

/// A spreadsheet that opens the file would run text that starts like a formula, even in quotes.
fn defuse(field: String) -> String {
    let field = printable(&field);
    let starts_formula = field.trim_start().starts_with(['=', '+', '-', '@']);
    if starts_formula { format!("'{field}") } else { field.into_owned() }
}
