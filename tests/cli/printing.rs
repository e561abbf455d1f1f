//! How sheets are divided into printed pages.

use crate::logic::HARD;
use crate::support::*;

/// The width of A4 and the height of Letter inside margins of half an inch, in pixels.
const ROOM: (f64, f64) = (697.0, 960.0);

/// Each element called `name`, as the text of its attributes.
fn elements<'a>(xml: &'a str, name: &str) -> Vec<&'a str> {
    xml.split(&format!("<{name} ")).skip(1).map(|it| it.split('>').next().unwrap()).collect()
}

fn number(element: &str, attribute: &str) -> Option<f64> {
    format!(" {element}").split(&format!(" {attribute}=\"")).nth(1)?.split('"').next()?.parse().ok()
}

/// The printed width of a sheet in a workbook of ours, and the height of each page that a manual
/// break starts, in pixels.
fn printed_size(xml: &str) -> (f64, Vec<f64>) {
    let percent = elements(xml, "pageSetup").first().and_then(|it| number(it, "scale"));
    let scale = percent.unwrap_or(100.0) / 100.0;
    let corner = elements(xml, "dimension")[0].split(':').nth(1).unwrap().bytes();
    let letters = corner.take_while(u8::is_ascii_uppercase);
    let last_column = letters.fold(0.0, |sum, letter| sum * 26.0 + f64::from(letter - b'A' + 1));
    let digits = elements(xml, "col").into_iter().map(|run| {
        let [first, last, width] = ["min", "max", "width"].map(|it| number(run, it).unwrap());
        (last.min(last_column) + 1.0 - first).max(0.0) * width
    });
    // On paper a digit of Arial 11, the unit of column widths, takes 8.16 pixels.
    let width = digits.sum::<f64>() * 8.16 * scale;

    let rows = elements(xml, "row");
    let points = |row: u32| {
        let element = rows.iter().find(|it| number(it, "r") == Some(row.into()));
        element.and_then(|it| number(it, "ht")).unwrap_or(15.0)
    };
    let ends = elements(xml, "brk").into_iter().map(|it| number(it, "id"));
    let ends: Vec<_> = ends.chain([number(rows[rows.len() - 1], "r")]).flatten().collect();
    let height = |page: &[f64]| (page[0] as u32 + 1..=page[1] as u32).map(points).sum::<f64>();
    (width, ends.windows(2).map(|page| height(page) * 96.0 / 72.0 * scale).collect())
}

#[test]
fn sheets_with_page_breaks_have_a_fixed_scale_that_fits_both_papers() {
    let folder = Folder::new();
    folder.pipe("explain - -o steps.xlsx", HARD).exits(0);
    for size in [4, 9, 12] {
        for per_page in [1, 2, 4, 6] {
            let flags = format!("--size {size} --per-page {per_page} -o {size}-{per_page}.xlsx");
            folder.run(&format!("generate -n 13 --seed 1 {flags}")).exits(0);
        }
    }
    for name in folder.list("") {
        let parts = unzip(&folder.get(&name));
        let sheets = parts.keys().map(|part| text(&parts, part));
        let broken: Vec<_> = sheets.filter(|xml| xml.contains("<rowBreaks")).collect();
        assert!(!broken.is_empty(), "{name}");
        for xml in broken {
            assert!(!xml.contains("fitToPage"), "{name}: Excel would ignore the breaks");
            let (width, heights) = printed_size(&xml);
            assert!((ROOM.0 / 3.0..ROOM.0).contains(&width), "{name} is {width} wide");
            assert!(heights.iter().all(|&it| it < ROOM.1), "{name} has pages of {heights:?}");
        }
    }
}
