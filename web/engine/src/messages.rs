//! Everything that passes between the page and the engine. The TypeScript types are made from these.
//!
//! A cell is its index in reading order, and a digit is its value from 1, with 0 for none.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Where a puzzle comes from.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Source {
    File {
        name: String,
        #[serde(with = "serde_bytes")]
        #[tsify(type = "Uint8Array")]
        bytes: Vec<u8>,
    },
    /// Pasted text or a pasted range, in any format that a file could have.
    Text { text: String },
    /// What a link carries.
    Code { code: String },
    /// An empty grid to type in, with boxes such as `2x3`.
    Blank { boxes: String },
}

/// What the user has said about how to read a source.
#[derive(Clone, Default, Deserialize, Serialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Choice {
    pub sheet: Option<String>,
    pub at: Option<String>,
    pub boxes: Option<String>,
    /// The place of an untouched copy of the givens.
    pub givens: Option<String>,
    pub seconds: Option<u32>,
    /// Which of the puzzles found goes on the board.
    pub index: usize,
}

/// What a source turned out to hold.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    pub puzzle: Option<Shown>,
    /// Why there is no puzzle to show.
    pub headline: String,
    pub notes: Vec<Note>,
    /// Every grid that could be shown.
    pub grids: Vec<Grid>,
    pub list: Option<List>,
    /// Whether there are cells in which to point at a grid.
    pub has_cells: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    pub location: Option<String>,
    pub sheet: Option<String>,
    pub board: Board,
    pub game: Game,
    /// The game before any move. A Sukaku has marks even then.
    pub printed: Game,
    pub has_wrong_entries: bool,
}

#[derive(Serialize, Tsify)]
pub struct Grid {
    pub location: String,
    pub choice: Choice,
}

/// The outcome for a source with one puzzle a row.
#[derive(Serialize, Tsify)]
pub struct List {
    pub count: u32,
    /// `12 unique, 1 invalid`.
    pub verdicts: String,
    /// The first few warnings and problems.
    pub messages: Vec<String>,
}

/// The geometry of a puzzle, and its owner's names for things.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    pub boxes: String,
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// How each digit is written, from 1 on.
    pub symbols: Vec<&'static str>,
    /// How many marks stand side by side in a cell.
    pub marks_across: usize,
    pub cells: Vec<BoardCell>,
}

#[derive(Serialize, Tsify)]
pub struct BoardCell {
    pub name: String,
    /// The cells that can't hold the same digit.
    pub peers: Vec<usize>,
    /// Whether its top, right, bottom and left lines are thick.
    pub walls: [bool; 4],
}

/// What stands in each cell.
#[derive(Deserialize, PartialEq, Serialize, Tsify)]
pub struct Game(pub Vec<Content>);

#[derive(Deserialize, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Content {
    pub digit: u8,
    pub is_given: bool,
    pub marks: Vec<u8>,
    /// What the source has here in place of a digit.
    #[tsify(optional)]
    pub stray: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Cells(pub Vec<usize>);

/// A puzzle in the form that a link carries.
#[derive(Serialize, Tsify)]
pub struct Code(pub String);

/// A problem or a warning.
#[derive(Serialize, Tsify)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
    pub cells: Vec<usize>,
    pub remedies: Vec<Remedy>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NoteKind {
    Fault,
    Suspect,
    Missing,
    Mistake,
    Warning,
}

/// A button under a note.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Remedy {
    /// Read the source in another way.
    Reread { label: String, choice: Choice },
    /// Go on with this puzzle under another time limit.
    MoreTime { label: String, choice: Choice },
    /// Let the user point at a grid.
    Point { label: &'static str, target: Target },
}

/// What the user is to point at: the puzzle, or an untouched copy that tells its givens.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Target {
    Grid,
    Givens,
}

/// The verdict on the givens alone.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub headline: String,
    pub difficulty: Option<String>,
    /// Whether the givens are known to leave no solution.
    pub is_broken: bool,
    pub is_unique: bool,
    pub notes: Vec<Note>,
}

/// The verdict on the player's work.
#[derive(Serialize, Tsify)]
pub struct Check {
    pub progress: Option<String>,
    pub mistakes: Vec<usize>,
    pub notes: Vec<Note>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Where,
    Technique,
    Step,
    Placement,
}

/// A hint or a whole path, or the mistakes that stand in its way.
#[derive(Serialize, Tsify)]
pub struct Lesson {
    pub pointer: Option<Pointer>,
    pub steps: Vec<Step>,
    pub check: Check,
}

#[derive(Serialize, Tsify)]
pub struct Pointer {
    pub text: String,
    pub cells: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub technique: String,
    pub rating: String,
    pub text: String,
    pub before: Position,
    pub pattern: Vec<(usize, Vec<u8>)>,
    pub placements: Vec<(usize, u8)>,
    pub removals: Vec<(usize, u8)>,
}

/// The digit and the candidates of each cell.
#[derive(Serialize, Tsify)]
pub struct Position {
    pub digits: Vec<u8>,
    pub candidates: Vec<Vec<u8>>,
}

/// The candidates at one stage.
#[derive(Serialize, Tsify)]
pub struct Stage {
    pub position: Position,
    /// For each cell, the candidates that went on the way to this stage.
    pub struck: Vec<Vec<u8>>,
    /// For each cell, why it can be filled at once, if it can.
    pub singles: Vec<Option<Single>>,
    pub notes: Vec<Note>,
}

#[derive(Serialize, Tsify)]
pub struct Single {
    pub digit: u8,
    pub text: String,
}

/// A file that can be had for the open puzzle.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Wanted {
    Solved,
    AllGridsSolved,
    Steps,
    Candidates { after: String },
    PlaySheet,
    ListAsText,
    ListAsCsv,
}

#[derive(Serialize, Tsify)]
pub struct Download {
    pub name: String,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}

/// Which part of which worksheet is wanted. Without a corner, it is where the cells begin.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct View {
    pub sheet: Option<String>,
    pub corner: Option<(u32, u32)>,
}

/// A part of a worksheet.
#[derive(Serialize, Tsify)]
pub struct Window {
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The first row and column, from 0.
    pub corner: (u32, u32),
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// The text of each cell, a row at a time.
    pub cells: Vec<Vec<String>>,
}

/// Which new puzzles to make.
#[derive(Deserialize, Tsify)]
pub struct Recipe {
    pub boxes: String,
    pub level: Option<String>,
    pub symmetry: String,
    pub seed: u64,
}

/// How a book is printed.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Printing {
    pub count: usize,
    #[tsify(type = "1 | 2 | 4 | 6")]
    pub per_page: u8,
    pub is_letter: bool,
}

/// What new puzzles can be like.
#[derive(Serialize, Tsify)]
pub struct Offer {
    pub sizes: Vec<OfferedSize>,
}

#[derive(Serialize, Tsify)]
pub struct OfferedSize {
    pub name: String,
    pub boxes: String,
    pub levels: Vec<String>,
}

/// The files of a folder, before they are read.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub paths: Vec<String>,
    /// Whether the user chose each by hand, so that text files are meant too.
    pub is_hand_picked: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The files to convert, in this order, each by its place in the listing.
    pub inputs: Vec<usize>,
    pub passed_over: usize,
}

/// The rows that one file adds to the table of verdicts.
#[derive(Serialize, Tsify)]
pub struct Rows(pub Vec<Row>);

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    /// Which of the file's puzzles this is.
    pub index: usize,
    pub location: String,
    pub headline: String,
    pub is_unique: bool,
    pub is_solved: bool,
    pub rating: Option<f64>,
    pub difficulty: String,
    pub message: String,
}

#[derive(Serialize, Tsify)]
pub struct Converted {
    pub zip: Download,
    pub closing: String,
}
