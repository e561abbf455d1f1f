//! The cell formats of an xlsb workbook.

use super::records::Records;
use crate::read::excel::{Colour, Colours, Fields, Fill, Styles, border, font};
use crate::read::look::Border;
use crate::read::{Error, Look, Rgb};

const FONT: u16 = 43;
const FILL: u16 = 45;
const BORDERS: u16 = 46;
const FORMAT: u16 = 47;
const PALETTE_COLOUR: u16 = 475;
/// The formats before this are those of named styles, which cell formats repeat in full.
const START_OF_CELL_FORMATS: u16 = 617;

/// The number that a gradient has in place of a pattern's.
const GRADIENT: u32 = 40;
/// The bit of a format's flags that locks a cell.
const LOCKED: u16 = 0x1000;

pub(super) fn read(part: &[u8], mut colours: Colours) -> Result<Styles, Error> {
    // The palette comes after the fonts and fills that use it.
    let (mut records, mut palette) = (Records::new(part), Vec::new());
    while let Some((kind, mut fields)) = records.next()? {
        if kind == PALETTE_COLOUR {
            palette.push(fields.rgb()?);
        }
    }
    colours.set_palette(0, palette.into_iter());

    let (mut styles, mut fills, mut borders) = (Styles::default(), Vec::new(), Vec::new());
    let mut records = Records::new(part);
    while let Some((kind, mut fields)) = records.next()? {
        match kind {
            FONT => {
                let (size, flags, weight) = (fields.u16()?, fields.u16()?, fields.u16()?);
                styles.fonts.push(font(size, flags, weight, colour(fields.skip(6)?, &colours)?));
            }
            FILL => fills.push(fill(fields, &colours)?.seen()),
            BORDERS => borders.push(sides(fields)?),
            START_OF_CELL_FORMATS => styles.looks.clear(),
            FORMAT => {
                let font = styles.font(fields.skip(4)?.u16()?.into());
                let fill = fills.get(usize::from(fields.u16()?)).copied().flatten();
                let sides = borders.get(usize::from(fields.u16()?)).copied().unwrap_or_default();
                let is_locked = fields.skip(2)?.u16()? & LOCKED != 0;
                let look = Look { fill, font, is_locked, ..Look::default() };
                styles.looks.push(look.with_borders(sides));
            }
            _ => {}
        }
    }
    Ok(styles)
}

fn colour(fields: &mut Fields, colours: &Colours) -> Result<Option<Rgb>, Error> {
    let (kind, index) = (fields.u8()? >> 1, usize::from(fields.u8()?));
    let tint = f64::from(fields.u16()?.cast_signed()) / f64::from(i16::MAX);
    let exact = fields.rgb()?;
    let colour = match kind {
        1 => Colour::Indexed(index),
        2 => Colour::Exact(exact),
        3 => Colour::Themed(index),
        _ => Colour::Automatic,
    };
    Ok(colours.seen(colour, tint))
}

fn fill(mut fields: Fields, colours: &Colours) -> Result<Fill, Error> {
    let pattern = fields.u32()?;
    let (foreground, background) = (colour(&mut fields, colours)?, colour(&mut fields, colours)?);
    if pattern != GRADIENT {
        return Ok(Fill { pattern, foreground, background });
    }
    // The gradient's kind and five numbers for its direction come before its stops.
    let (stops, mut fill) = (fields.skip(44)?.u32()?, Fill::default());
    for _ in 0..stops {
        fill.add_stop(colour(&mut fields, colours)?);
        fields.skip(8)?;
    }
    Ok(fill)
}

fn sides(mut fields: Fields) -> Result<[Border; 4], Error> {
    fields.skip(1)?;
    let mut side = || fields.array::<10>().map(|line| border(line[0].into()));
    let (top, bottom, left, right) = (side()?, side()?, side()?, side()?);
    Ok([left, right, top, bottom])
}
