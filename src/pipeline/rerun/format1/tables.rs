//! The tables of format 1: Candidate list and Solutions. Their rows may have been sorted.

use super::cells::{Cells, Reading};
use super::wording::{self, fits};
use super::{AsRead, Evidence};
use crate::grid::{Address, Candidates, Grid, Rules, Single};

const CANDIDATE_LIST: [&str; 8] =
    ["Cell", "Row", "Column", "Box", "Given", "Count", "Candidates", "Note"];
const STRAY: &str = "Holds no digit";
const SOLUTIONS: [&str; 6] = ["Sheet", "Cell", "Puzzle", "Solution", "Verdict", "Message"];

pub(super) fn candidate_list(cells: &mut Cells) -> Option<Evidence> {
    let mut take_row =
        |row| std::array::from_fn::<_, 8, _>(|column| cells.take(row, column as u32));
    (take_row(0) == CANDIDATE_LIST).then_some(())?;
    let mut rows: Vec<_> = (1..).map(take_row).take_while(|row| !row[0].is_empty()).collect();
    rows.sort_by_key(|row| [1, 2].map(|column| row[column].parse::<u8>().ok()));
    let size = rows.len().isqrt();
    (size * size == rows.len()).then_some(())?;

    Reading::all(size).find_map(|reading| {
        let Reading { shape, notation } = reading;
        let puzzle = reading.grid(rows.iter().map(|row| row[4].as_str()));
        let candidates = Candidates::of(&puzzle);
        let mut entries = shape.cells().zip(candidates.singles()).zip(&rows);
        let is_sound = entries.all(|((cell, single), row)| {
            let (given, digits) = (puzzle.get(cell), candidates.get(cell));
            let symbols: Vec<_> = digits.iter().map(|digit| notation.symbol(digit)).collect();
            let expected = [
                (shape.row_of(cell) + 1).to_string(),
                (shape.column_of(cell) + 1).to_string(),
                Rules::classic(shape).region_of(cell).map_or(0, |index| index + 1).to_string(),
                given.map_or("", |digit| notation.symbol(digit)).to_owned(),
                given.map_or(digits.len().to_string(), |_| String::new()),
                symbols.join(" "),
            ];
            let note = match single {
                Some(Single::Naked(digit)) => format!("Only candidate: {}", notation.symbol(digit)),
                Some(Single::Hidden(digit, house)) => {
                    format!("Only place for {} in its {}", notation.symbol(digit), house.kind())
                }
                None if given.is_none() && digits.is_empty() => "No candidate left".into(),
                None => String::new(),
            };
            (Address::parse(&row[0]).is_some() || fits(&row[0], "r#c#"))
                && row[1..7] == expected
                && (row[7] == note || row[7] == STRAY)
        });
        let strays = (0..rows.len()).filter(|&index| rows[index][7] == STRAY).collect();
        is_sound.then_some(Evidence::Shows(AsRead { givens: puzzle, strays }))
    })
}

/// Judges a Solutions sheet a row at a time, since it may have a million.
#[derive(Default)]
pub(super) struct Solutions {
    /// The row being read, and its values so far.
    row: u32,
    values: [String; 6],
    is_typed_on: bool,
}

impl Solutions {
    pub(super) fn add(&mut self, at: Address, value: &str) {
        if at.row != self.row {
            self.end_row();
            self.is_typed_on |= at.row != self.row + 1;
            self.row = at.row;
        }
        match self.values.get_mut(at.column as usize) {
            Some(slot) => slot.push_str(value),
            None => self.is_typed_on = true,
        }
    }

    /// The filter's range shows whether rows at the end were cleared.
    pub(super) fn finish(mut self, filter_end: Option<Address>) -> Option<Evidence> {
        self.end_row();
        let is_whole = filter_end.is_none_or(|end| end.row == self.row);
        (is_whole && !self.is_typed_on).then_some(Evidence::Untouched)
    }

    fn end_row(&mut self) {
        self.is_typed_on = self.is_typed_on
            || if self.row == 0 { self.values != SOLUTIONS } else { !is_entry(&self.values) };
        self.values.iter_mut().for_each(String::clear);
    }
}

fn is_entry([_, place, puzzle, solution, verdict, message]: &[String; 6]) -> bool {
    let is_place =
        Address::parse(place).is_some() || fits(place, "line #") || fits(place, "grid #");
    let is_answer = match verdict.as_str() {
        "unique" | "multiple" | "unproved" if !solution.is_empty() => solves(solution, puzzle),
        "none" | "invalid" | "error" => solution.is_empty() && !message.is_empty(),
        _ => false,
    };
    is_place && is_answer && (message.is_empty() || wording::ends_with_note(message))
}

/// Whether `solution` is a full grid that obeys the rules and has the givens of `puzzle`.
fn solves(solution: &str, puzzle: &str) -> bool {
    let has_givens = puzzle.len() == solution.len()
        && puzzle.bytes().zip(solution.bytes()).all(|(given, it)| given == b'.' || given == it);
    let size = solution.len().isqrt();
    // Hexadecimal grids count from 0.
    let first = u32::from(solution.contains('0'));
    let values = solution.chars().map(|it| it.to_digit(17).map_or(0, |it| (it + first) as u8));
    let values: Vec<_> = values.filter(|&value| (1..=size).contains(&value.into())).collect();
    has_givens
        && values.len() == solution.len()
        && values.len() == size * size
        && Reading::all(size).any(|it| Grid::from_values(it.shape, &values).clashes().is_empty())
}
