//! Digits in date-formatted cells, where a file stores the date and not the number.

use super::sheet::Content;

/// The day of December 1899 that Excel counts as 0.
pub(super) const EXCEL_EPOCH: u8 = 31;
/// The day of December 1899 that LibreOffice counts as 0.
pub(super) const OPEN_DOCUMENT_EPOCH: u8 = 30;

/// The small number behind an ISO date, or else the date as text.
pub(super) fn content(date: &str, epoch: u8) -> Content<'_> {
    let midnight =
        date.trim_end_matches('Z').trim_end_matches(".000").trim_end_matches("T00:00:00");
    let days = midnight.rsplit_once('-').and_then(|(month, day)| {
        let day = f64::from(day.parse::<u8>().ok()?);
        match month {
            "1899-12" => Some(day - f64::from(epoch)),
            "1900-01" => Some(day + 31.0 - f64::from(epoch)),
            "1904-01" => Some(day - 1.0),
            _ => None,
        }
    });
    days.map_or(Content::Text(date), Content::Number)
}
