//! The styles that were drawn so far, as the XML of their formats.
//!
//! A style's borders are drawn apart from the rest of it. Any look can meet any borders, so there
//! are far fewer halves than wholes, and after the first page there is seldom a new one.

use std::sync::{Arc, PoisonError, RwLock};

use super::format::format;
use super::{Result, sample};
use crate::package::{CellFormat, Palette};
use crate::page::{Borders, Style};

/// The formats of `styles`, in their order.
pub(super) fn palette(styles: &[Style]) -> Result<Palette> {
    static DRAWN: RwLock<Drawn> = RwLock::new(Drawn { looks: Vec::new(), borders: Vec::new() });
    let known = DRAWN.read().unwrap_or_else(PoisonError::into_inner).palette(styles);
    if let Some(palette) = known {
        return Ok(palette);
    }
    let mut drawn = DRAWN.write().unwrap_or_else(PoisonError::into_inner);
    drawn.add(styles)?;
    Ok(drawn.palette(styles).expect("each style was just drawn"))
}

struct Drawn {
    /// Styles without borders.
    looks: Vec<(Style, Arc<CellFormat>)>,
    borders: Vec<(Borders, Arc<CellFormat>)>,
}

impl Drawn {
    fn palette(&self, styles: &[Style]) -> Option<Palette> {
        let halves = |style: &Style| {
            let look = find(&self.looks, &style.within(Borders::NONE))?;
            Some((Arc::clone(look), Arc::clone(find(&self.borders, &style.borders)?)))
        };
        styles.iter().map(halves).collect::<Option<_>>().map(Palette::new)
    }

    fn add(&mut self, styles: &[Style]) -> Result<()> {
        let styles: Vec<_> = styles.iter().filter(|&&it| self.palette(&[it]).is_none()).collect();
        let workbook = sample(|sheet| {
            for (row, style) in (0..).zip(&styles) {
                sheet.write_blank(row, 0, &format(style))?;
            }
            Ok(())
        })?;
        for (style, format) in styles.iter().zip(CellFormat::from_samples(&workbook)?) {
            let format = Arc::new(format);
            insert(&mut self.looks, style.within(Borders::NONE), &format);
            insert(&mut self.borders, style.borders, &format);
        }
        Ok(())
    }
}

fn find<'a, K: Eq>(drawn: &'a [(K, Arc<CellFormat>)], key: &K) -> Option<&'a Arc<CellFormat>> {
    drawn.iter().find(|(known, _)| known == key).map(|(_, format)| format)
}

fn insert<K: Eq>(drawn: &mut Vec<(K, Arc<CellFormat>)>, key: K, format: &Arc<CellFormat>) {
    if find(drawn, &key).is_none() {
        drawn.push((key, Arc::clone(format)));
    }
}
