//! The sheets that a formula names.

use std::collections::HashMap;
use std::ops::Range;

/// The functions that take a reference written as text.
const READ_TEXT: [&str; 4] = ["INDIRECT(", "HYPERLINK(", "ADDRESS(", "EVALUATE("];

/// A workbook's sheets by name. Names match without regard to case.
pub(super) struct SheetIndex(HashMap<String, usize>);

/// One place where a formula names a sheet, or a run of sheets as in `SUM(First:Last!C4)`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Mention {
    pub first: usize,
    pub last: usize,
    /// Where the name stands, with its quotes. Missing if it is only a piece of a reference, as in
    /// `INDIRECT("Solution"&"!C4")`, where another name can't safely take its place.
    pub span: Option<Range<usize>>,
}

/// A sheet's name as a formula spells it.
pub(super) fn quoted(sheet: &str) -> String {
    format!("'{}'", sheet.replace('\'', "''"))
}

impl SheetIndex {
    pub(super) fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        Self(names.map(str::to_lowercase).zip(0..).collect())
    }

    pub(super) fn get(&self, name: &str) -> Option<usize> {
        self.0.get(&name.to_lowercase()).copied()
    }

    /// The mentions of this workbook's sheets in `formula`, in order.
    pub(super) fn mentions(&self, formula: &str) -> Vec<Mention> {
        let mut mentions = Vec::new();
        if formula.contains(['!', '"']) {
            self.gather(formula, 0..formula.len(), false, &mut mentions);
        }
        mentions
    }

    /// Looks through `within`, which `is_text` if it lies between double quotes.
    fn gather(&self, formula: &str, within: Range<usize>, is_text: bool, into: &mut Vec<Mention>) {
        let text = &formula[..within.end];
        let mut reads_text = None;
        let mut at = within.start;
        while let Some(symbol) = text[at..].chars().next() {
            let start = at;
            at = match symbol {
                '"' if !is_text => {
                    let end = closing(text, start);
                    if *reads_text.get_or_insert_with(|| takes_text(formula)) {
                        self.gather_in_text(formula, start + 1..end, into);
                    }
                    text.len().min(end + 1)
                }
                // A table's column, or another workbook and with it the sheet that follows.
                '[' => prefix_end(text, bracket_end(text, start)),
                _ if symbol == '\'' || is_name_symbol(symbol) => {
                    let end = prefix_end(text, start);
                    let is_prefix = text[end..].starts_with('!');
                    match is_prefix.then(|| self.resolve(text, start..end)).flatten() {
                        Some(mention) => {
                            into.push(mention);
                            // The cell that follows is no sheet, whatever the sheets are called.
                            name_end(text, end + 1)
                        }
                        // In `A1:Solution!B2`, the sheet starts after the colon.
                        None => name_end(text, start),
                    }
                }
                _ => start + symbol.len_utf8(),
            };
        }
    }

    fn gather_in_text(&self, formula: &str, within: Range<usize>, into: &mut Vec<Mention>) {
        let before = into.len();
        self.gather(formula, within.clone(), true, into);
        if into.len() > before {
            return;
        }
        let (text, rest) = (&formula[within.clone()], &formula[within.end..]);
        let name = text.trim_start_matches(['#', '$', '\'']).split(['\'', '.']).next();
        // The last argument of `HYPERLINK("#Solution!A1","Solution")` is only a label.
        let is_label = name == Some(text)
            && rest.trim_start_matches(['"', ' ']).starts_with(')')
            && !formula.to_ascii_uppercase().contains("ADDRESS(");
        if let Some(sheet) = name.and_then(|name| self.get(name)).filter(|_| !is_label) {
            into.push(Mention { first: sheet, last: sheet, span: None });
        }
    }

    /// Reads `Name`, `'A name'`, `First:Last` or `'First one:Last one'`.
    fn resolve(&self, formula: &str, span: Range<usize>) -> Option<Mention> {
        let written = &formula[span.clone()];
        let (first, last) = written.split_once(':').unwrap_or((written, written));
        let sheet = |name: &str| self.get(&name.trim_matches('\'').replace("''", "'"));
        Some(Mention { first: sheet(first)?, last: sheet(last)?, span: Some(span) })
    }
}

/// `formula` with each single sheet of `mentions` under its `new_name`, if any has one.
pub(super) fn respelt<'a>(
    formula: &str,
    mentions: &[Mention],
    new_name: impl Fn(usize) -> Option<&'a str>,
) -> Option<String> {
    let mut changed = String::new();
    let mut copied = 0;
    for mention in mentions.iter().filter(|it| it.first == it.last) {
        if let Some((span, name)) = mention.span.as_ref().zip(new_name(mention.first)) {
            changed.extend([&formula[copied..span.start], &quoted(name)]);
            copied = span.end;
        }
    }
    (copied > 0).then(|| changed + &formula[copied..])
}

fn takes_text(formula: &str) -> bool {
    let formula = formula.to_ascii_uppercase();
    READ_TEXT.iter().any(|function| formula.contains(function))
}

fn is_name_symbol(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || matches!(symbol, '_' | '.' | '\\' | '\u{80}'..)
}

/// Where the quote that opens at `start` is closed. A doubled quote stands for itself.
fn closing(text: &str, start: usize) -> usize {
    let bytes = text.as_bytes();
    let mut at = start + 1;
    while at < bytes.len() {
        if bytes[at] == bytes[start] {
            if bytes.get(at + 1) != Some(&bytes[start]) {
                return at;
            }
            at += 1;
        }
        at += 1;
    }
    bytes.len()
}

/// The end of the plain or quoted name at `start`.
fn name_end(text: &str, start: usize) -> usize {
    match &text[start..] {
        rest if rest.starts_with('\'') => text.len().min(closing(text, start) + 1),
        rest => start + rest.find(|symbol| !is_name_symbol(symbol)).unwrap_or(rest.len()),
    }
}

/// The end of the name at `start`, or of two names with a colon between them.
fn prefix_end(text: &str, start: usize) -> usize {
    let end = name_end(text, start);
    if end > start && text[end..].starts_with(':') { name_end(text, end + 1) } else { end }
}

/// The end of the brackets that open at `start`. Inside them, `'` escapes the next symbol.
fn bracket_end(text: &str, start: usize) -> usize {
    let mut depth = 0;
    let mut symbols = text[start..].char_indices();
    while let Some((at, symbol)) = symbols.next() {
        match symbol {
            '\'' => drop(symbols.next()),
            '[' => depth += 1,
            ']' if depth == 1 => return start + at + 1,
            ']' => depth -= 1,
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHEETS: [&str; 5] = ["Jo's", "Solution", "Solution (2)", "Été", "A1"];

    fn sheets() -> SheetIndex {
        SheetIndex::new(SHEETS.into_iter())
    }

    fn renamed(formula: &str) -> Option<String> {
        respelt(formula, &sheets().mentions(formula), |sheet| (sheet == 1).then_some("Kept"))
    }

    #[test]
    fn every_spelling_of_a_sheet_follows_its_new_name() {
        for (before, after) in [
            ("Solution!C4", "'Kept'!C4"),
            ("-sOLUTION!C4+'solution'!Total", "-'Kept'!C4+'Kept'!Total"),
            ("'Jo''s'!A1&Solution!A1", "'Jo''s'!A1&'Kept'!A1"),
            ("Solution!A1:Solution!B2", "'Kept'!A1:'Kept'!B2"),
            ("SUM(B1:Solution!B2)", "SUM(B1:'Kept'!B2)"),
            ("Table[[#This Row],[a']\"]]+Solution!A1", "Table[[#This Row],[a']\"]]+'Kept'!A1"),
            ("\"it's\"&Solution!A1", "\"it's\"&'Kept'!A1"),
            ("indirect(\"Solution!C\"&4)", "indirect(\"'Kept'!C\"&4)"),
            (
                r##"HYPERLINK("#Solution!A1","Solution")"##,
                r##"HYPERLINK("#'Kept'!A1","Solution")"##,
            ),
        ] {
            assert_eq!(renamed(before).as_deref(), Some(after));
            assert!(sheets().mentions(before).iter().all(|it| it.span.is_some()), "{before}");
        }
    }

    #[test]
    fn a_run_of_sheets_is_known_by_its_ends() {
        for (formula, ends) in [("SUM(Solution:éTÉ!C4)", (1, 3)), ("'Jo''s:Solution'!C4", (0, 1))]
        {
            let [Mention { first, last, .. }] = sheets().mentions(formula)[..] else { panic!() };
            assert_eq!((first, last), ends);
        }
    }

    #[test]
    fn lookalikes_are_no_mentions() {
        for formula in [
            "MySolution!C4",
            "'My Solution'!C4",
            "[1]Solution!C4",
            "'[1]Solution'!C4",
            "[1]Été:Solution!C4",
            "IF(A1,\"Solution!\",\"Solution\")",
            "Solution+#REF!",
        ] {
            assert_eq!(sheets().mentions(formula), [], "{formula}");
        }
    }

    #[test]
    fn a_name_that_is_a_piece_of_a_reference_is_seen_and_left_alone() {
        for formula in [
            r#"INDIRECT("Solution"&"!C4")"#,
            r#"INDIRECT(ADDRESS(4,3,,,"solution"))"#,
            r##"HYPERLINK("#Solution.A1")"##,
        ] {
            assert_eq!(sheets().mentions(formula), [Mention { first: 1, last: 1, span: None }]);
            assert_eq!(renamed(formula), None);
        }
    }

    #[test]
    fn a_formula_may_break_off_anywhere() {
        let formula = r#"INDIRECT("'Jo''s:Été'!A1")&T[[é'é]]&'Solution (2)'!A1:Solution!é"#;
        let ends = formula.char_indices().map(|(at, _)| at).chain([formula.len()]);
        let counts: Vec<_> = ends.map(|end| sheets().mentions(&formula[..end]).len()).collect();
        assert_eq!((counts[0], counts[counts.len() - 1]), (0, 3));
    }
}
