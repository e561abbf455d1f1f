//! The Steps sheet of format 1: a table of the steps, then a picture of each step beyond a single.

use std::collections::HashSet;

use super::Evidence;
use super::cells::{Cells, LEFT, Reading, TOP};
use super::wording::fits;
use crate::grid::{Address, Candidates, Notation, Shape};

const TECHNIQUE: u32 = LEFT + 1;
const RATING: u32 = LEFT + 4;
const EXPLANATION: u32 = LEFT + 5;
const CAPTION: u32 = LEFT + 10;
const KEY: &str = "Amber: the pattern, its digits bold. Struck through: removed. Green: placed.";
const CUT_SHORT: &str = " … (The table has the rest.)";

struct Step {
    /// As it stands above the step's picture.
    heading: String,
    explanation: String,
}

pub(super) fn steps(cells: &mut Cells, merged: &[Address]) -> Option<Evidence> {
    let merged: HashSet<_> = merged.iter().copied().collect();
    cells.expect(TOP - 2, LEFT, "Steps")?;
    let columns = [LEFT, TECHNIQUE, RATING, EXPLANATION];
    for (column, heading) in columns.into_iter().zip(["Step", "Technique", "Rating", "Explanation"])
    {
        cells.expect(TOP, column, heading)?;
    }

    let mut steps: Vec<Step> = Vec::new();
    let mut row = TOP + 1;
    while merged.contains(&Address::new(row, EXPLANATION)) {
        let [number, technique, rating, text] = columns.map(|column| cells.take(row, column));
        if [&number, &technique, &rating].iter().all(|it| it.is_empty()) && !text.is_empty() {
            // A long explanation goes on in further rows.
            steps.last_mut()?.explanation.extend([" ", &text]);
        } else {
            let is_sound = number == (steps.len() + 1).to_string()
                && super::wording::is_technique(&technique)
                && fits(rating.trim_start_matches('>'), "#.#");
            is_sound.then_some(())?;
            let heading = format!("Step {number}: {technique} ({rating})");
            steps.push(Step { heading, explanation: text });
        }
        row += 1;
    }
    let subtitle = cells.take(TOP - 1, LEFT);
    let is_sound = super::wording::is_subtitle(&subtitle, &format!("{} step*", steps.len()))
        && steps.iter().all(|step| fits(&step.explanation, "*#*: *."));
    is_sound.then_some(())?;

    // A picture takes a heading, nine rows, the names of the columns and a gap.
    let tops = (row + 2..).step_by(12);
    for top in tops.take_while(|&top| merged.contains(&Address::new(top, CAPTION))) {
        take_picture(cells, top, &steps)?;
    }
    Some(Evidence::Untouched)
}

fn take_picture(cells: &mut Cells, top: u32, steps: &[Step]) -> Option<()> {
    let heading = cells.take(top - 1, LEFT);
    let step = steps.iter().find(|step| step.heading == heading)?;
    let caption = cells.take(top, CAPTION);
    let is_explanation = match caption.strip_suffix(CUT_SHORT) {
        Some(start) => step.explanation.starts_with(start),
        None => step.explanation == caption,
    };
    is_explanation.then_some(())?;
    cells.expect(top + 8, CAPTION, KEY)?;
    cells.take_axes(top, 9)?;

    // No position with a hidden single has a picture, so a typed digit is always at odds with
    // another cell: with its digit or with its keypad.
    let reading = Reading { shape: Shape::CLASSIC, notation: Notation::Numbers };
    let values = cells.take_grid(top, 9);
    let grid = reading.grid(values.iter().map(String::as_str));
    let allowed = Candidates::of(&grid);
    let mut open = Shape::CLASSIC.cells().zip(&values).filter(|it| grid.get(it.0).is_none());
    let is_sound = grid.clashes().is_empty()
        && open.all(|(cell, value)| {
            reading.keypad(value).is_some_and(|digits| (digits - allowed.get(cell)).is_empty())
        });
    is_sound.then_some(())
}
