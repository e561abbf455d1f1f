//! The cell formats of an xls workbook.

use super::Records;
use crate::read::excel::{Colour, Colours, Fields, Fill, Styles, border, font};
use crate::read::{Error, Font, Look};

const FONT: u16 = 0x0031;
const PALETTE: u16 = 0x0092;
const FORMAT: u16 = 0x00E0;

/// The first fifteen formats are those of named styles.
const USUAL_FORMAT: usize = 15;
/// No font has this number: the fifth is number 5.
const SKIPPED_FONT: usize = 4;
/// A workbook's palette leaves the colours before this number alone.
const FIRST_OWN_COLOUR: usize = 8;

pub(super) fn read(stream: &[u8], is_old: bool) -> Result<Styles, Error> {
    let of_kind = |kind| Records(stream).section().filter(move |it| it.0 == kind).map(|it| it.1);
    let mut colours = Colours::default();
    for mut fields in of_kind(PALETTE) {
        fields.skip(2)?;
        colours.set_palette(FIRST_OWN_COLOUR, std::iter::from_fn(|| fields.rgb().ok()));
    }
    let mut styles = Styles { usual: USUAL_FORMAT, ..Styles::default() };
    for mut fields in of_kind(FONT) {
        if styles.fonts.len() == SKIPPED_FONT {
            styles.fonts.push(Font::default());
        }
        let (size, flags, colour) = (fields.u16()?, fields.u16()?, fields.u16()?);
        let colour = colours.seen(Colour::Indexed(colour.into()), 0.0);
        styles.fonts.push(font(size, flags, fields.u16()?, colour));
    }
    for mut fields in of_kind(FORMAT) {
        let font = styles.font(fields.u16()?.into());
        let is_locked = fields.skip(2)?.u16()? & 1 == 1;
        styles.looks.push(Look { font, is_locked, ..drawing(fields, is_old, &colours)? });
    }
    Ok(styles)
}

/// The borders and the fill of a format, which are packed into the bits of its last fields.
fn drawing(mut fields: Fields, is_old: bool, colours: &Colours) -> Result<Look, Error> {
    let bits = |number: u32, first: u32, count: u32| number >> first & ((1 << count) - 1);
    let (sides, pattern, fill_colours) = if is_old {
        let (area, lines) = (fields.skip(2)?.u32()?, fields.u32()?);
        let sides = [bits(lines, 3, 3), bits(lines, 6, 3), bits(lines, 0, 3), bits(area, 22, 3)];
        (sides, bits(area, 16, 6), area)
    } else {
        let (lines, area) = (fields.skip(4)?.u32()?, fields.u32()?);
        let sides = [0, 4, 8, 12].map(|first| bits(lines, first, 4));
        (sides, bits(area, 26, 6), fields.u16()?.into())
    };
    let colour = |first| colours.seen(Colour::Indexed(bits(fill_colours, first, 7) as usize), 0.0);
    let fill = Fill { pattern, foreground: colour(0), background: colour(7) }.seen();
    Ok(Look { fill, ..Look::default() }.with_borders(sides.map(border)))
}
