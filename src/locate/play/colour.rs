//! Font colours as a reader tells them apart.

use crate::read::Rgb;

/// Text with no channel brighter than this reads as black, like the `1F2937` of many themes.
const DARKEST: u8 = 0x3F;
/// Colours whose channels all differ by no more than this read as one.
const NEAR: u8 = 0x20;

pub(super) fn is_black(Rgb(channels): Rgb) -> bool {
    channels.iter().all(|&channel| channel <= DARKEST)
}

pub(super) fn is_grey(colour: Rgb) -> bool {
    name(colour) == "grey"
}

pub(super) fn are_alike(a: Rgb, b: Rgb) -> bool {
    match (is_black(a), is_black(b)) {
        (false, false) => a.0.iter().zip(b.0).all(|(a, b)| a.abs_diff(b) <= NEAR),
        (a, b) => a == b,
    }
}

/// The everyday word for `colour`.
pub(super) fn name(colour: Rgb) -> &'static str {
    let [red, green, blue] = colour.0.map(i32::from);
    let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
    let spread = high - low;
    if is_black(colour) {
        return "black";
    } else if spread <= NEAR.into() {
        return if low >= 0xF0 { "white" } else { "grey" };
    }
    let degrees = match high {
        _ if high == red => 60 * (green - blue) / spread,
        _ if high == green => 120 + 60 * (blue - red) / spread,
        _ => 240 + 60 * (red - green) / spread,
    };
    match degrees.rem_euclid(360) {
        20..45 => "orange",
        45..70 => "yellow",
        70..170 => "green",
        170..260 => "blue",
        260..335 => "purple",
        _ => "red",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_have_their_everyday_names() {
        let colours =
            [0x1F2937, 0x808080, 0x4472C4, 0x002060, 0xC00000, 0x00B050, 0xED7D31, 0x7030A0];
        let names = ["black", "grey", "blue", "blue", "red", "green", "orange", "purple"];
        assert_eq!(colours.map(Rgb::of).map(name), names);
    }
}
