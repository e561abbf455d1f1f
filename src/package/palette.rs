//! Cell formats, lifted from a workbook that shows a sample of each.

use super::archive::Archive;
use super::xml::Element;
use super::{Error, Result};

/// The formats that new cells may have, numbered from 0.
pub(crate) struct Palette {
    pub(super) formats: Vec<Format>,
    pub(super) fonts: Vec<String>,
    /// Each font as the properties of a run of rich text.
    run_fonts: Vec<String>,
    pub(super) fills: Vec<String>,
    pub(super) borders: Vec<String>,
}

pub(super) struct Format {
    pub font: usize,
    pub fill: usize,
    pub border: usize,
    /// One of the built-in number formats, which mean the same in every workbook.
    pub number_format: u32,
    pub alignment: String,
}

impl Palette {
    /// Takes the format of the first cell of each row of the workbook's first sheet.
    pub(crate) fn from_samples(workbook: &[u8]) -> Result<Self> {
        let mut archive = Archive::open(workbook)?;
        let sheet = archive.text("xl/worksheets/sheet1.xml")?;
        let styles = archive.text("xl/styles.xml")?;
        let (sheet, styles) = (Element::parse(&sheet)?, Element::parse(&styles)?);
        let format = |row: &Element| {
            let index: usize = row.children.first()?.number("s")?;
            let format = styles.items("cellXfs").get(index)?;
            Some(Format {
                font: format.number("fontId")?,
                fill: format.number("fillId")?,
                border: format.number("borderId")?,
                number_format: format.number("numFmtId")?,
                alignment: format.inner().to_owned(),
            })
        };
        let formats: Option<Vec<_>> = sheet.items("sheetData").iter().map(format).collect();
        let list = |name| styles.items(name).iter().map(|item| item.outer().to_owned()).collect();
        let as_run =
            |font: &Element| format!("<rPr>{}</rPr>", font.inner().replace("<name ", "<rFont "));
        Ok(Self {
            formats: formats.ok_or_else(|| Error::Xml("a sample has no format".into()))?,
            fonts: list("fonts"),
            run_fonts: styles.items("fonts").iter().map(as_run).collect(),
            fills: list("fills"),
            borders: list("borders"),
        })
    }

    pub(super) fn run_font(&self, format: usize) -> &str {
        &self.run_fonts[self.formats[format].font]
    }
}
