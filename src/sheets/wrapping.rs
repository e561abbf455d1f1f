//! How much room running text takes. A merged cell never grows by itself, so its row is sized.

/// The height of one line, in pixels.
pub(super) const LINE_HEIGHT: u32 = 17;
/// The most lines that fit Excel's tallest row, of 409 points.
pub(super) const MAX_LINES: u32 = 31;

/// How many characters fit a line of this many pixels, erring on the low side.
pub(super) const fn line_length(pixels: u32) -> usize {
    (pixels as usize * 10) / 68
}

/// How many lines `text` takes when wrapped at `pixels`.
pub(super) fn line_count(text: &str, pixels: u32) -> u32 {
    (text.chars().count().div_ceil(line_length(pixels)) as u32).clamp(1, MAX_LINES)
}

/// `text` in parts of at most `length` bytes, cut at spaces.
pub(super) fn split(mut text: &str, length: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let spaces = text.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= length);
        let end = spaces.last().filter(|_| text.len() > length).unwrap_or(text.len());
        let (part, rest) = text.split_at(end);
        text = rest.trim_start();
        (!part.is_empty()).then_some(part)
    })
}
