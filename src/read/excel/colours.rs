//! Excel's ways to name a colour: by number in a palette, by place in a theme, or outright.

use quick_xml::events::Event;

use super::Links;
use crate::read::Rgb;
use crate::read::archive::Archive;
use crate::read::xml::{attribute, events};

/// The palette of a workbook that has none of its own. The first eight repeat as the next eight.
const PALETTE: [u32; 64] = [
    0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF, 0x000000,
    0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF, 0x800000, 0x008000,
    0x000080, 0x808000, 0x800080, 0x008080, 0xC0C0C0, 0x808080, 0x9999FF, 0x993366, 0xFFFFCC,
    0xCCFFFF, 0x660066, 0xFF8080, 0x0066CC, 0xCCCCFF, 0x000080, 0xFF00FF, 0xFFFF00, 0x00FFFF,
    0x800080, 0x800000, 0x008080, 0x0000FF, 0x00CCFF, 0xCCFFFF, 0xCCFFCC, 0xFFFF99, 0x99CCFF,
    0xFF99CC, 0xCC99FF, 0xFFCC99, 0x3366FF, 0x33CCCC, 0x99CC00, 0xFFCC00, 0xFF9900, 0xFF6600,
    0x666699, 0x969696, 0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366, 0x333399,
    0x333333,
];
/// The numbers past the palette that stand for the window's background, and for that of a dialog.
const SYSTEM_BACKGROUNDS: [usize; 2] = [65, 67];

/// A theme's colours in the order that cells count them, with those of the Office 2007 theme.
const THEME: [(&str, u32); 12] = [
    ("lt1", 0xFFFFFF),
    ("dk1", 0x000000),
    ("lt2", 0xEEECE1),
    ("dk2", 0x1F497D),
    ("accent1", 0x4F81BD),
    ("accent2", 0xC0504D),
    ("accent3", 0x9BBB59),
    ("accent4", 0x8064A2),
    ("accent5", 0x4BACC6),
    ("accent6", 0xF79646),
    ("hlink", 0x0000FF),
    ("folHlink", 0x800080),
];

/// A colour as a file names it.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) enum Colour {
    Automatic,
    Indexed(usize),
    Themed(usize),
    Exact(Rgb),
}

/// The palette and the theme of one workbook.
pub(in crate::read) struct Colours {
    palette: [Rgb; PALETTE.len()],
    theme: [Rgb; THEME.len()],
}

impl Default for Colours {
    fn default() -> Self {
        Self { palette: PALETTE.map(Rgb::of), theme: THEME.map(|(_, colour)| Rgb::of(colour)) }
    }
}

impl Colours {
    /// The usual palette, and the workbook's theme as far as that can be read.
    pub fn with_theme(archive: &mut Archive, links: &Links) -> Self {
        let theme = links.of_kind("theme").and_then(|part| archive.text(part).ok());
        let (mut colours, mut slot) = (Self::default(), None);
        for event in events(theme.as_deref().unwrap_or_default()) {
            let element = match event {
                Event::Start(element) => element,
                Event::End(end) if end.local_name().as_ref() == "clrScheme" => break,
                _ => continue,
            };
            let value: Option<String> = match element.local_name().as_ref() {
                "srgbClr" => attribute(&element, "val"),
                "sysClr" => attribute(&element, "lastClr"),
                name => {
                    slot = THEME.iter().position(|&(known, _)| known == name);
                    None
                }
            };
            if let Some((slot, colour)) = slot.zip(value.as_deref().and_then(Rgb::parse)) {
                colours.theme[slot] = colour;
            }
        }
        colours
    }

    /// Replaces the palette's colours from the number `first` on.
    pub fn set_palette(&mut self, first: usize, colours: impl Iterator<Item = Rgb>) {
        self.palette.iter_mut().skip(first).zip(colours).for_each(|(slot, new)| *slot = new);
    }

    /// The colour that is seen, unless it is the automatic one. A `tint` runs from -1, which makes
    /// any colour black, to 1, which makes it white.
    pub fn seen(&self, colour: Colour, tint: f64) -> Option<Rgb> {
        let plain = match colour {
            Colour::Automatic => return None,
            Colour::Indexed(index) if SYSTEM_BACKGROUNDS.contains(&index) => Rgb::WHITE,
            Colour::Indexed(index) => *self.palette.get(index)?,
            Colour::Themed(index) => *self.theme.get(index)?,
            Colour::Exact(colour) => colour,
        };
        Some(tinted(plain, tint.clamp(-1.0, 1.0)))
    }
}

/// Changes a colour's lightness, and keeps its hue and saturation.
fn tinted(colour: Rgb, tint: f64) -> Rgb {
    let channels = colour.0.map(|channel| f64::from(channel) / 255.0);
    let [red, green, blue] = channels;
    let old = (red.max(green).max(blue) + red.min(green).min(blue)) / 2.0;
    let new = if tint < 0.0 { old * (1.0 + tint) } else { old + (1.0 - old) * tint };
    // At one saturation, the channels spread in step with the distance to black or to white.
    let room = |lightness: f64| lightness.min(1.0 - lightness);
    let spread = if room(old) > 0.0 { room(new) / room(old) } else { 0.0 };
    Rgb(channels.map(|channel| ((new + (channel - old) * spread) * 255.0).round() as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tints_give_the_colours_of_the_office_theme() {
        let seen = |index, tint| Colours::default().seen(Colour::Themed(index), tint).unwrap();
        assert_eq!(seen(4, 0.0), Rgb::of(0x4F81BD));
        assert_eq!(seen(4, 0.399_975_585_192_419_2), Rgb::of(0x95B3D7));
        assert_eq!(seen(5, -0.249_977_111_117_893), Rgb::of(0x953735));
        assert_eq!(seen(0, -0.149_998_474_074_526_2), Rgb::of(0xD9D9D9));
        assert_eq!(seen(1, 0.499_984_740_745_262), Rgb::of(0x7F7F7F));
    }
}
