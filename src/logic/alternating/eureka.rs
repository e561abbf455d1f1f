//! Chains in the Eureka notation of the Sudoku forums, in which `=` is a strong link and `-` a weak
//! one. Cells are always `r1c1` and so on, since the notation is for readers without the sheet.

use super::strong::{Group, Strong};
use crate::logic::bit_set::Cells;
use crate::logic::deduction::Effect;
use crate::logic::geometry::Geometry;
use crate::logic::pencil_grid::PencilGrid;
use crate::logic::words::Words;

/// `(1=2)r1c1 - (2)r9c1 = (2)r9c5`.
pub(super) fn chain<G: Geometry>(
    links: &[Strong<G>],
    is_loop: bool,
    grid: &PencilGrid<G>,
    words: &Words,
) -> String {
    let term = |link: &Strong<G>| {
        let node = |it: Group<G>| format!("({}){}", words.digit(it.digit), cells(it.cells, grid));
        if link.house().is_some() {
            return format!("{} = {}", node(link.off), node(link.on));
        }
        // The digit that the chain goes on with comes last.
        let others = grid.digits_in(link.cells()) - link.off.digit.into() - link.on.digit.into();
        let held: Vec<_> = others.iter().chain([link.on.digit]).map(|it| words.digit(it)).collect();
        let held = held.join(if grid.layout.size() > 9 { "," } else { "" });
        format!("({}={held}){}", words.digit(link.off.digit), cells(link.cells(), grid))
    };
    let terms = links.iter().map(term).chain(is_loop.then(|| "loop".to_owned()));
    terms.collect::<Vec<_>>().join(" - ")
}

/// `r1c5,r5c1<>1`, or `r1c1=4`.
pub(in crate::logic) fn conclusion<G: Geometry>(
    effect: &Effect<G>,
    grid: &PencilGrid<G>,
    words: &Words,
) -> String {
    if let Effect::Place(placed) = effect {
        return format!("{}={}", cells(placed.cell.into(), grid), words.digit(placed.digit));
    }
    let removals = effect.removals(grid);
    let digits = grid.layout.each_digit().filter(|&digit| !removals[digit].is_empty());
    let terms = digits.map(|it| format!("{}<>{}", cells(removals[it], grid), words.digit(it)));
    terms.collect::<Vec<_>>().join(", ")
}

/// `r1c23` or `r12c3` for cells of one line, where numbers have one figure. Else `r1c2,r3c4`.
fn cells<G: Geometry>(cells: Cells<G>, grid: &PencilGrid<G>) -> String {
    let shape = grid.layout.shape();
    let (mut rows, mut columns): (Vec<_>, Vec<_>) = (cells.into_iter())
        .map(|at| ((shape.row_of(at) + 1).to_string(), (shape.column_of(at) + 1).to_string()))
        .unzip();
    let each: Vec<_> = rows.iter().zip(&columns).map(|(r, c)| format!("r{r}c{c}")).collect();
    rows.dedup();
    columns.dedup();
    if shape.size() <= 9 && (rows.len() == 1 || columns.len() == 1) {
        format!("r{}c{}", rows.concat(), columns.concat())
    } else {
        each.join(",")
    }
}
