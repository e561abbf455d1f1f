//! Every font, colour and border. Colours are RGB and fonts are named, because the workbook's own
//! theme belongs to its owner. No two looks differ by colour alone.

use std::sync::OnceLock;

use rust_xlsxwriter::{Color, Format, FormatAlign, FormatBorder, FormatUnderline, Workbook};

use super::Result;
use super::workbook::save;
use crate::grid::{Cell, Shape};
use crate::package::Palette;

const INK: Color = Color::RGB(0x1F_2937);
const MUTED: Color = Color::RGB(0x5B_6472);
const FAINT: Color = Color::RGB(0x7B_8494);
const RULE: Color = Color::RGB(0xC4_C9D1);
const BLUE: Color = Color::RGB(0x1D_4ED8);
const GREEN: Color = Color::RGB(0x14_532D);
const BROWN: Color = Color::RGB(0x92_400E);
pub(super) const RED: Color = Color::RGB(0xB9_1C1C);

pub(super) const LIGHT_GREY: Color = Color::RGB(0xF3_F4F6);
pub(super) const LIGHT_BLUE: Color = Color::RGB(0xCC_ECFF);
pub(super) const LIGHT_AMBER: Color = Color::RGB(0xFE_F3C7);
pub(super) const AMBER: Color = Color::RGB(0xFD_E68A);
pub(super) const LIGHT_RED: Color = Color::RGB(0xFE_CACA);
const LIGHT_GREEN: Color = Color::RGB(0xDC_FCE7);

/// The built-in number format `@`, which keeps an edited cell text.
const AS_TEXT: u8 = 49;

/// Declares a fieldless enum together with the list of its variants, which the palette samples.
macro_rules! looks {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum $name { $($(#[$note])* $variant,)* }

        impl $name {
            const ALL: &[Self] = &[$(Self::$variant,)*];
        }
    };
}

looks! {
    /// The look of text outside a grid, or of a run of text inside a keypad.
    Ink {
        Title,
        Subtitle,
        Legend,
        Heading,
        /// The name of a grid's row or column.
        Axis,
        Paragraph,
        ColumnHead,
        Number,
        Text,
        /// A whole puzzle on one line.
        Code,
        /// A cell of a table whose rows are ruled and may take several lines.
        Ruled,
        RuledStrong,
        Mark,
        FaintMark,
        StrongMark,
        StruckMark,
    }
}

looks! {
    /// The look of a cell of a grid.
    Tile {
        Given,
        /// An empty cell to write in.
        Open,
        Filled,
        /// Filled, but different in other solutions.
        Unsettled,
        /// Unsettled, and worth adding as a given.
        Wanted,
        Fault,
        /// At fault, with text too long for a digit's font.
        Stray,
        Suspect,
        Keypad,
        NakedSingle,
        HiddenSingle,
        /// Part of a step's pattern; also the picker.
        Pattern,
        /// Changed by a step.
        Target,
        Picker,
    }
}

/// The sides of a cell on which a box ends: top, bottom, left and right, from the lowest bit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edges(usize);

impl Edges {
    const COUNT: usize = 16;

    pub(super) fn of(shape: Shape, cell: Cell) -> Self {
        let ends = |position: usize, length: usize| {
            usize::from(position.is_multiple_of(length))
                | usize::from(position % length == length - 1) << 1
        };
        let across = ends(shape.column_of(cell), shape.box_columns());
        Self(ends(shape.row_of(cell), shape.box_rows()) | across << 2)
    }
}

impl Ink {
    /// The look's number in the palette.
    pub(super) const fn number(self) -> usize {
        self as usize
    }

    pub(super) fn format(self) -> Format {
        let sans = |size| font("Arial", size, INK).set_align(FormatAlign::VerticalCenter);
        let left = |size| sans(size).set_align(FormatAlign::Left);
        let ruled = || {
            let wrapped = left(10).set_text_wrap().set_align(FormatAlign::Top);
            wrapped.set_border_bottom(FormatBorder::Thin).set_border_bottom_color(RULE)
        };
        let mark = |color| font("Courier New", 10, color);
        match self {
            Self::Title => left(16).set_bold(),
            Self::Subtitle => left(10).set_font_color(MUTED),
            Self::Legend => left(10).set_font_color(MUTED).set_text_wrap().set_indent(1),
            Self::Axis => sans(9).set_font_color(MUTED).set_align(FormatAlign::Center),
            Self::Heading => left(11).set_bold(),
            Self::Paragraph => left(10).set_text_wrap().set_align(FormatAlign::Top),
            Self::ColumnHead => {
                left(10).set_bold().set_font_color(Color::White).set_background_color(INK)
            }
            Self::Number => left(10),
            Self::Text => left(10).set_num_format_index(AS_TEXT),
            Self::Code => mark(INK).set_num_format_index(AS_TEXT),
            Self::Ruled => ruled(),
            Self::RuledStrong => ruled().set_bold(),
            Self::Mark => mark(Color::RGB(0x37_4151)),
            Self::FaintMark => mark(FAINT),
            Self::StrongMark => mark(GREEN).set_bold(),
            Self::StruckMark => mark(RED).set_bold().set_font_strikethrough(),
        }
    }
}

impl Tile {
    /// The look's number in the palette.
    pub(super) const fn number(self, edges: Edges) -> usize {
        Ink::ALL.len() + self as usize * Edges::COUNT + edges.0
    }

    pub(super) fn format(self, edges: Edges) -> Format {
        let digit = |color| font("Arial", 20, color);
        let keypad = || Ink::Mark.format().set_text_wrap();
        let unsettled = || digit(BROWN).set_italic().set_background_color(LIGHT_AMBER);
        let fault = || digit(RED).set_bold().set_underline(FormatUnderline::Double);
        let format = match self {
            Self::Given => digit(INK).set_bold().set_background_color(LIGHT_GREY),
            Self::Open => digit(INK).set_bold(),
            Self::Filled => digit(BLUE),
            Self::Unsettled => unsettled(),
            Self::Wanted => {
                unsettled().set_underline(FormatUnderline::Single).set_background_color(AMBER)
            }
            Self::Fault => fault().set_background_color(LIGHT_RED),
            Self::Stray => fault().set_background_color(LIGHT_RED).set_font_size(10).set_shrink(),
            Self::Suspect => unsettled().set_bold(),
            Self::Keypad => keypad(),
            Self::NakedSingle => keypad().set_background_color(LIGHT_BLUE),
            Self::HiddenSingle => keypad().set_background_color(LIGHT_GREEN),
            Self::Pattern => keypad().set_background_color(LIGHT_AMBER),
            Self::Target => keypad().set_background_color(Color::RGB(0xFE_E8E8)),
            Self::Picker => digit(INK).set_bold().set_background_color(LIGHT_AMBER),
        };
        let line = |bit: usize| match edges.0 >> bit & 1 {
            0 => (FormatBorder::Thin, RULE),
            _ => (FormatBorder::Medium, INK),
        };
        let [top, bottom, left, right] = [0, 1, 2, 3].map(line);
        (format.set_align(FormatAlign::Center).set_align(FormatAlign::VerticalCenter))
            .set_border_top(top.0)
            .set_border_top_color(top.1)
            .set_border_bottom(bottom.0)
            .set_border_bottom_color(bottom.1)
            .set_border_left(left.0)
            .set_border_left_color(left.1)
            .set_border_right(right.0)
            .set_border_right_color(right.1)
    }
}

/// The look of a hyperlink.
pub(super) fn link() -> Format {
    Ink::Number.format().set_font_color(BLUE).set_underline(FormatUnderline::Single)
}

fn font(name: &str, size: u8, color: Color) -> Format {
    let family = if name == "Arial" { 2 } else { 3 };
    Format::new()
        .set_font_name(name)
        .set_font_family(family)
        .set_font_size(size)
        .set_font_color(color)
}

/// Every look, in the order of their numbers.
pub(crate) fn palette() -> Result<&'static Palette> {
    static PALETTE: OnceLock<Palette> = OnceLock::new();
    if let Some(palette) = PALETTE.get() {
        return Ok(palette);
    }
    let inks = Ink::ALL.iter().map(|ink| ink.format());
    let tiles =
        Tile::ALL.iter().flat_map(|tile| (0..Edges::COUNT).map(|it| tile.format(Edges(it))));
    let mut workbook = Workbook::new();
    let samples = workbook.add_worksheet();
    for (row, format) in (0..).zip(inks.chain(tiles)) {
        samples.write_blank(row, 0, &format)?;
    }
    let palette = Palette::from_samples(&save(workbook.set_zip_compression_level(1))?)?;
    Ok(PALETTE.get_or_init(|| palette))
}
