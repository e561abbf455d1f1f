//! Cell formats, borders and fills as Excel numbers them.

use std::ops::Range;

use crate::read::formatting::FormattingBuilder;
use crate::read::look::Border;
use crate::read::{Font, Look, Rgb, Weight};

/// The looks of a workbook's cell formats, and its fonts.
#[derive(Debug, Default)]
pub(in crate::read) struct Styles {
    pub looks: Vec<Look>,
    pub fonts: Vec<Font>,
    /// The format of the cells that a sheet does not mention.
    pub usual: usize,
}

impl Styles {
    pub fn look(&self, format: usize) -> Look {
        self.looks.get(format).copied().unwrap_or_default()
    }

    pub fn font(&self, index: usize) -> Font {
        self.fonts.get(index).copied().unwrap_or_default()
    }

    pub fn builder(&self, rows: Range<u32>) -> FormattingBuilder {
        FormattingBuilder::new(rows, self.look(self.usual))
    }
}

/// A font from the fields that both binary formats give it.
pub(in crate::read) fn font(size: u16, flags: u16, weight: u16, colour: Option<Rgb>) -> Font {
    let (is_bold, is_italic) = (weight >= Font::LIGHTEST_BOLD, flags & 2 != 0);
    Font { is_bold, is_italic, colour: colour.unwrap_or(Rgb::BLACK), size }
}

/// Each style of border in the order of its number: its name in XML, and whether it is dashed.
const BORDERS: [(&str, Weight, bool); 14] = [
    ("none", Weight::None, false),
    ("thin", Weight::Thin, false),
    ("medium", Weight::Medium, false),
    ("dashed", Weight::Faint, true),
    ("dotted", Weight::Faint, true),
    ("thick", Weight::Thick, false),
    ("double", Weight::Thick, false),
    ("hair", Weight::Faint, false),
    ("mediumDashed", Weight::Medium, true),
    ("dashDot", Weight::Faint, true),
    ("mediumDashDot", Weight::Medium, true),
    ("dashDotDot", Weight::Faint, true),
    ("mediumDashDotDot", Weight::Medium, true),
    ("slantDashDot", Weight::Faint, true),
];

/// The style of border with this number.
pub(in crate::read) fn border(number: u32) -> Border {
    let known = BORDERS.get(number as usize);
    known.map(|&(_, weight, is_dashed)| Border { weight, is_dashed }).unwrap_or_default()
}

impl Border {
    pub(in crate::read) fn named(name: &str) -> Self {
        border(BORDERS.iter().position(|known| known.0 == name).unwrap_or(0) as u32)
    }
}

/// Each pattern in the order of its number: its name in XML, and how many sixteenths of a cell it
/// covers.
const PATTERNS: [(&str, u16); 19] = [
    ("none", 0),
    ("solid", 16),
    ("mediumGray", 8),
    ("darkGray", 12),
    ("lightGray", 4),
    ("darkHorizontal", 8),
    ("darkVertical", 8),
    ("darkDown", 8),
    ("darkUp", 8),
    ("darkGrid", 8),
    ("darkTrellis", 12),
    ("lightHorizontal", 4),
    ("lightVertical", 4),
    ("lightDown", 4),
    ("lightUp", 4),
    ("lightGrid", 7),
    ("lightTrellis", 6),
    ("gray125", 2),
    ("gray0625", 1),
];

/// A pattern in one colour over another. A missing colour is the automatic one.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::read) struct Fill {
    pub pattern: u32,
    pub foreground: Option<Rgb>,
    pub background: Option<Rgb>,
}

impl Fill {
    pub fn pattern_named(name: &str) -> u32 {
        PATTERNS.iter().position(|known| known.0 == name).unwrap_or(0) as u32
    }

    /// Takes in the next colour of a gradient, which counts as an even mix of its first two.
    pub fn add_stop(&mut self, colour: Option<Rgb>) {
        self.pattern = Self::pattern_named("mediumGray");
        match self.foreground {
            None => self.foreground = colour,
            Some(_) => self.background = self.background.or(colour),
        }
    }

    /// The colour that is seen from afar, unless there is no fill.
    pub fn seen(self) -> Option<Rgb> {
        let &(_, cover) = PATTERNS.get(self.pattern as usize).filter(|known| known.1 > 0)?;
        let Rgb(front) = self.foreground.unwrap_or(Rgb::BLACK);
        let Rgb(back) = self.background.unwrap_or(Rgb::WHITE);
        let mix = |i: usize| (u16::from(front[i]) * cover + u16::from(back[i]) * (16 - cover)) / 16;
        Some(Rgb(std::array::from_fn(|i| mix(i) as u8)))
    }
}
