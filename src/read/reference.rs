//! References to cells, as defined names and `--at` spell them.

use crate::grid::Address;

/// A cell or a rectangle of cells, perhaps on a named sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reference {
    pub sheet: Option<String>,
    /// The top-left cell.
    pub first: Address,
    /// The bottom-right cell.
    pub last: Address,
}

impl Reference {
    /// Reads `B2`, `B2:J10`, `'My sheet'!$B$2:$J$10` and OpenDocument's `$Sheet1.$B$2:.$J$10`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_start_matches('=');
        let corners = text.rsplit_once(':').and_then(|(a, b)| corner(a).zip(corner(b)));
        let ((sheet, a), (_, b)) = corners.or_else(|| corner(text).zip(corner(text)))?;
        let sheet = sheet.map(|name| name.strip_prefix('$').unwrap_or(name)).map(|name| {
            let quoted = name.strip_prefix('\'').and_then(|name| name.strip_suffix('\''));
            quoted.map_or_else(|| name.to_owned(), |name| name.replace("''", "'"))
        });
        Some(Self::between(sheet, a, b))
    }

    /// The rectangle with these opposite corners.
    pub(super) fn between(sheet: Option<String>, a: Address, b: Address) -> Self {
        Self {
            sheet,
            first: Address::new(a.row.min(b.row), a.column.min(b.column)),
            last: Address::new(a.row.max(b.row), a.column.max(b.column)),
        }
    }

    pub(crate) fn rows(&self) -> u32 {
        self.last.row - self.first.row + 1
    }

    pub(crate) fn columns(&self) -> u32 {
        self.last.column - self.first.column + 1
    }
}

fn corner(text: &str) -> Option<(Option<&str>, Address)> {
    let (sheet, cell) = text.rsplit_once(['!', '.']).unwrap_or(("", text));
    Some(((!sheet.is_empty()).then_some(sheet), Address::parse(cell)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_range_agrees() {
        let expected = Reference {
            sheet: Some("Jo's 1.5".into()),
            first: Address::C4,
            last: Address::new(11, 10),
        };
        for text in [
            "'Jo''s 1.5'!$C$4:$K$12",
            "Jo's 1.5!k12:c4",
            "$'Jo''s 1.5'.$C$4:.$K$12",
            "$'Jo''s 1.5'.$C$4:$'Jo''s 1.5'.$K$12",
        ] {
            assert_eq!(Reference::parse(text).as_ref(), Some(&expected), "{text}");
        }
        assert_eq!(Reference::parse("Sheet1!#REF!"), None);
        assert_eq!(Reference::parse("Puzzle"), None);
    }
}
