//! How wide a workbook's unit of column width is.
//!
//! Column widths count digits of the workbook's default font, while row heights are absolute. To
//! keep cells square in any host, widths are scaled by an estimate of that digit's width.

/// The digit width of Calibri 11 on a screen, for which forms are drawn, in pixels.
const USUAL: f64 = 7.0;

/// The width of a digit in ems, by the start of the font's name. Fonts that are not listed are
/// taken to be like Arial, as the East Asian defaults are at the usual sizes.
const DIGIT_WIDTHS: [(&str, f64); 10] = [
    ("aptos narrow", 0.507),
    ("arial narrow", 0.456),
    ("calibri", 0.507),
    ("carlito", 0.507),
    ("courier", 0.6),
    ("dejavu", 0.636),
    ("liberation serif", 0.5),
    ("meiryo", 0.621),
    ("times", 0.5),
    ("verdana", 0.636),
];

/// The factor that gives a form's columns their intended width under this default font.
pub(super) fn column_scale(font: &str, points: f64) -> f64 {
    let font = font.to_lowercase();
    let known = DIGIT_WIDTHS.iter().find(|(name, _)| font.starts_with(name));
    let exact = known.map_or(0.556, |&(_, ems)| ems) * points * 96.0 / 72.0;
    // A screen rounds the digit to whole pixels, and paper does not. This suits both.
    let pixels = f64::midpoint(exact, exact.round());
    if (3.0..100.0).contains(&pixels) { USUAL / pixels } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wider_default_fonts_shrink_the_count() {
        let percent = |font, points| (100.0 * column_scale(font, points)).round();
        assert_eq!(percent("Calibri", 11.0), 97.0);
        assert_eq!(percent("Arial", 10.0), 97.0);
        assert_eq!(percent("游ゴシック", 11.0), 87.0);
        assert_eq!(column_scale("Calibri", f64::NAN), 1.0);
    }
}
