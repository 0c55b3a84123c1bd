//! The grid's lines and cell numbers. Both fade in as they become legible, which bounds how many
//! there are at any N.

use super::geometry::{Rect, limited, ramp};
use super::layout::{DIGITS_PER_LINE, number_ems};
use super::scene::Label;
use super::sketch::{Sketch, base_cell};
use crate::figure::Part;
use crate::text::Num;

/// Lines closer together than this are left out.
const FINEST: f64 = 9.0;

const SMALLEST_NUMBER: f64 = 9.0;

pub fn lines(sketch: &mut Sketch) {
    let (grid, ink) = (sketch.figure.problem().grid(), sketch.palette.ink);
    let (extent, width) = (sketch.project(grid), sketch.thickness(1.0));
    let (finest, (first, last)) = (sketch.level_of(FINEST).min(grid.level()), sketch.visible());
    // Level by level, so that lines of one colour are painted together.
    for level in finest..grid.level() {
        let spacing = sketch.cell * f64::from(1u32 << level);
        let colour = ink
            .faded(0.09 * ramp(spacing, FINEST, 3.0 * FINEST) + 0.13 * ramp(spacing, 60.0, 260.0));
        let odd_multiples = |from: u32, to: u32| {
            ((from >> level | 1)..(to >> level) + 1).step_by(2).map(move |i| i << level)
        };
        for r in odd_multiples(first.r, last.r) {
            let y = sketch.project_cell(crate::order::Cell { r, c: 0 }).y;
            sketch.fill(Rect { y: y - width / 2.0, height: width, ..extent }, colour);
        }
        for c in odd_multiples(first.c, last.c) {
            let x = sketch.project_cell(crate::order::Cell { r: 0, c }).x;
            sketch.fill(Rect { x: x - width / 2.0, width, ..extent }, colour);
        }
    }
    if let Some(border) = extent.intersection(&sketch.layout.grid) {
        sketch.outline_in(border, border, 1.0, ink.faded(0.25));
    }
}

/// The size of the cell numbers, if they can be read.
pub fn number_size(sketch: &Sketch) -> Option<f64> {
    let fitting = 0.8 * sketch.cell / number_ems(sketch.figure.problem().n());
    let wanted = limited(6.0 + 0.18 * sketch.cell, 11.5, 28.0).min(0.45 * sketch.cell);
    Some(wanted.min(fitting).floor())
        .filter(|&size| size >= SMALLEST_NUMBER && sketch.figure.shows(Part::Numbers))
}

pub fn numbers(sketch: &mut Sketch) {
    let Some(size) = number_size(sketch) else { return };
    let (figure, palette) = (sketch.figure, sketch.palette);
    let opacity = 0.55 + 0.45 * ramp(size, SMALLEST_NUMBER, SMALLEST_NUMBER + 2.0);
    let (frame, base) = (figure.frame, base_cell(sketch));
    let mut labels = [vec![], vec![], vec![]];
    for block in sketch.visible_blocks(0) {
        let (cell, number) = (block.corner(), figure.total(block.first()));
        if number == Num::HIDDEN {
            continue;
        }
        let starts_quadrant = frame.holds(cell) && frame.toward(cell).corner() == cell;
        // Sorted by look, so that the painter seldom changes font or colour.
        let (look, colour) = match cell {
            _ if Some(cell) == base => (2, palette.on_base()),
            _ if starts_quadrant => (2, palette.ink),
            _ if frame.holds(cell) => (1, palette.ink.faded(opacity)),
            _ => (0, palette.muted.faded(opacity)),
        };
        let centre = sketch.project(block).centre();
        let mut write = |text: String, line: f64| {
            let label = Label::new(text, centre.moved(0.0, line * size), size, colour);
            labels[look].push(Label { bold: look == 2, ..label });
        };
        let text = number.to_string();
        let last_line = DIGITS_PER_LINE as usize * 4 / 3 - 1;
        match text.split_at_checked(text.len().saturating_sub(last_line)) {
            Some((head, tail)) if !head.is_empty() => {
                write(head.into(), -0.55);
                write(tail.into(), 0.55);
            }
            _ => write(text, 0.0),
        }
    }
    sketch.labels(labels.into_iter().flatten().collect());
}
