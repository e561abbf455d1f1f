//! How one cell looks, whatever way its file spells that.

/// A colour as it is seen: red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub [u8; 3]);

impl Rgb {
    pub(crate) const BLACK: Self = Self::of(0);
    pub(crate) const WHITE: Self = Self::of(0xFF_FFFF);

    /// The colour `0xRRGGBB`. Anything above that is an alpha, which spreadsheets ignore.
    pub(crate) const fn of(number: u32) -> Self {
        let [_, red, green, blue] = number.to_be_bytes();
        Self([red, green, blue])
    }

    /// Reads `RRGGBB`, `#RRGGBB` and `AARRGGBB`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text.trim_start_matches('#'), 16).ok().map(Self::of)
    }
}

/// How heavy a border is drawn. Only the order matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Weight {
    #[default]
    None,
    /// Hairlines, and thin dots and dashes.
    Faint,
    Thin,
    Medium,
    Thick,
}

/// The line along one side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Border {
    pub weight: Weight,
    /// Dots count as dashes.
    pub is_dashed: bool,
}

impl Border {
    /// Reads a border as CSS and OpenDocument spell it, such as `0.74pt solid #000000`.
    /// Programs differ in how many points wide their `thinnest_medium` border is.
    pub(super) fn parse(text: &str, thinnest_medium: f32) -> Self {
        let width = |word| match word {
            "thin" => Some(0.75),
            "medium" => Some(1.5),
            "thick" => Some(2.25),
            _ => points(word),
        };
        let has = |style| text.contains(style);
        let is_dashed = has("dash") || has("dot");
        let weight = match text.split(' ').find_map(width) {
            None | Some(..=0.0) => Weight::None,
            _ if has("none") || has("hidden") => Weight::None,
            _ if has("double") => Weight::Thick,
            Some(2.0..) => Weight::Thick,
            Some(width) if width >= thinnest_medium => Weight::Medium,
            Some(0.5..) if has("solid") => Weight::Thin,
            Some(_) => Weight::Faint,
        };
        Self { weight, is_dashed: is_dashed && weight != Weight::None }
    }
}

/// A length such as `11pt` or `0.1cm`, in points.
pub(super) fn points(length: &str) -> Option<f32> {
    let units = [("pt", 1.0), ("px", 0.75), ("in", 72.0), ("cm", 28.35), ("mm", 2.835)];
    let convert = |(unit, points)| Some(length.strip_suffix(unit)?.parse::<f32>().ok()? * points);
    units.into_iter().find_map(convert)
}

/// Whether something holds, for each side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sides {
    pub left: bool,
    pub right: bool,
    pub top: bool,
    pub bottom: bool,
}

/// How a cell's text is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Font {
    pub is_bold: bool,
    pub is_italic: bool,
    /// The automatic colour is black.
    pub colour: Rgb,
    /// In twentieths of a point.
    pub size: u16,
}

impl Font {
    /// Weights run from 100 to 1000 in every format. 400 is regular, and 700 is bold.
    pub(super) const LIGHTEST_BOLD: u16 = 600;

    pub(super) fn size_of(points: f32) -> u16 {
        (points * 20.0).round() as u16
    }
}

impl Default for Font {
    fn default() -> Self {
        Self { is_bold: false, is_italic: false, colour: Rgb::BLACK, size: Self::size_of(11.0) }
    }
}

/// How one cell looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Look {
    pub left: Weight,
    pub right: Weight,
    pub top: Weight,
    pub bottom: Weight,
    /// The borders that are dashed or dotted.
    pub dashed: Sides,
    /// A pattern or a gradient counts as the mix of its colours.
    pub fill: Option<Rgb>,
    /// Of text in several fonts, that of the first character that shows.
    pub font: Font,
    /// Cells are locked unless someone unlocks them, whether the sheet is protected or not.
    pub is_locked: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            left: Weight::None,
            right: Weight::None,
            top: Weight::None,
            bottom: Weight::None,
            dashed: Sides::default(),
            fill: None,
            font: Font::default(),
            is_locked: true,
        }
    }
}

impl Look {
    /// This look with other borders: the left, right, top and bottom one.
    pub(super) fn with_borders(self, borders: [Border; 4]) -> Self {
        let [left, right, top, bottom] = borders.map(|border| border.is_dashed);
        let dashed = Sides { left, right, top, bottom };
        let [left, right, top, bottom] = borders.map(|border| border.weight);
        Self { left, right, top, bottom, dashed, ..self }
    }

    /// The colour behind the text. A white fill and no fill look the same.
    pub(crate) fn background(&self) -> Rgb {
        self.fill.unwrap_or(Rgb::WHITE)
    }

    /// Whether the cell has a border or a fill.
    pub(crate) fn is_drawn(&self) -> bool {
        self.fill.is_some() || [self.left, self.right, self.top, self.bottom] != [Weight::None; 4]
    }
}
