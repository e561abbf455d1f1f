//! How a page goes onto paper.

/// The margin on each side of the paper.
pub(crate) const MARGIN_INCHES: f64 = 0.5;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Print {
    /// Without one, the printer's own.
    pub paper: Option<Paper>,
    pub scale: Scale,
    pub is_landscape: bool,
    /// Between the left and right margins.
    pub is_centred: bool,
    pub has_page_numbers: bool,
    pub repeats_first_row: bool,
}

/// How large a page prints. Only a fixed scale has breaks, because Excel ignores them on a sheet
/// that it fits to the paper.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scale {
    /// Shrunk to one piece of paper.
    #[default]
    FitWhole,
    /// Shrunk to the paper's width, on as many pieces as it takes.
    FitWidth,
    /// `breaks` are the rows that start a new piece of paper, ascending.
    Fixed { percent: u16, breaks: Vec<u32> },
}
