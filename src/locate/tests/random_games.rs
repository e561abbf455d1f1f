//! Random games in random looks, checked through the public API.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rust_xlsxwriter::Color;

use super::played::{Game, Role};
use super::*;
use crate::grid::Cell;
use crate::{Analysis, Generator, Options, Task};

const GAMES: usize = 600;
const PUZZLES: usize = 40;

/// How the cells of one game look: what sets its givens apart, and what only misleads.
struct Looks {
    bold: bool,
    /// The colours of the entries. With none, they are black too.
    inks: Vec<u32>,
    blue_givens: bool,
    shaded: bool,
    larger: bool,
    italic: bool,
    locked: bool,
    /// Whether the empty cells are formatted for entries, or only each entry when it is made.
    is_prepared: bool,
    box_fills: bool,
    mixed_locks: bool,
}

impl Looks {
    /// Each of the six signs, alone or with others; one game in twelve has none.
    fn new(random: &mut Pcg64) -> Self {
        let main = random.random_range(0..12);
        let mut has = |sign| main != 11 && (main % 6 == sign || random.random_bool(0.1));
        let [bold, is_coloured, shaded, larger, italic, locked] = [0, 1, 2, 3, 4, 5].map(&mut has);
        let count = if is_coloured { random.random_range(1..=3) } else { 0 };
        let inks =
            [0x0000FF, 0x00B050, 0xFF0000, 0x808080].sample(random, count).copied().collect();
        Self {
            bold,
            inks,
            blue_givens: random.random_bool(0.15),
            shaded,
            larger,
            italic,
            locked,
            is_prepared: random.random(),
            box_fills: random.random_bool(0.3),
            mixed_locks: !locked && random.random_bool(0.3),
        }
    }

    fn format(&self, cell: Cell, role: Role, random: &mut Pcg64) -> Format {
        let (is_given, mut format) = (role == Role::Given, Format::new());
        let is_players = role == Role::Entry || (role == Role::Empty && self.is_prepared);
        let blacks = [Color::Automatic, Color::Theme(1, 0), Color::RGB(0), Color::RGB(0x0D0D0D)];
        format = format.set_font_color(match self.inks.choose(random) {
            Some(&ink) if is_players => Color::RGB(ink),
            _ if self.blue_givens => Color::RGB(0x1F4E79),
            _ => *blacks.choose(random).unwrap(),
        });
        if self.bold && is_given {
            format = format.set_bold();
        }
        if self.italic && is_players {
            format = format.set_italic();
        }
        if self.shaded && is_given {
            format = format.set_background_color(Color::RGB(0xD9D9D9));
        } else if self.box_fills && (cell.index() / 27 + cell.index() % 9 / 3).is_multiple_of(2) {
            format = format.set_background_color(Color::RGB(0xFFF2CC));
        }
        if (self.locked && !is_given) || (self.mixed_locks && random.random()) {
            format = format.set_unlocked();
        }
        format.set_font_size(if self.larger && is_given { 16 } else { 11 })
    }

    fn has_a_sign(&self) -> bool {
        self.bold
            || !self.inks.is_empty()
            || self.shaded
            || self.larger
            || self.italic
            || self.locked
    }
}

#[test]
fn check_names_just_the_wrong_entries_or_says_that_it_cannot_tell() {
    let mut random = Pcg64::seed_from_u64(14);
    let mut puzzles: Vec<_> = Generator::new(Shape::CLASSIC, 14).take(PUZZLES).collect();
    // Half of them get further givens, which also ends their symmetry.
    for puzzle in &mut puzzles[PUZZLES / 2..] {
        *puzzle = Game::new(puzzle, random.random_range(1..8), 0, &mut random).filled;
    }
    let options = Options { task: Task::Check, ..Options::default() };
    let (mut with_a_sign, mut right) = (0, 0);
    for number in 0..GAMES {
        let (entries, wrong) = (random.random_range(4..=45), random.random_range(0..=3));
        let game = Game::new(&puzzles[number % PUZZLES], entries, wrong, &mut random);
        let (looks, corner) =
            (Looks::new(&mut random), ["A1", "B2", "C4", "F7"][number / PUZZLES % 4]);
        let mut page = Page::default();
        page.game(corner, &game, |cell, role| looks.format(cell, role, &mut random));
        let bytes = page.book().save_to_buffer().unwrap();

        let analysis = Analysis::new(&bytes, Some("xlsx"), &options).unwrap();
        let report = analysis.reports().next().unwrap();
        assert_eq!(report.puzzle(), Some(&game.filled), "game {number}");
        let is_warned = report.notices().iter().any(|it| it.remedy() == Some(Remedy::NameGivens));
        assert!(report.mistakes() == game.wrong || is_warned, "game {number}: {report:?}");
        with_a_sign += usize::from(looks.has_a_sign());
        right += usize::from(looks.has_a_sign() && report.mistakes() == game.wrong);
    }
    assert!(right * 100 >= with_a_sign * 99, "{right} of {with_a_sign}");
}
