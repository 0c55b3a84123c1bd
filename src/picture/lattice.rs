//! The grid's lines and cell numbers. Both show only where they are legible, which bounds how many
//! there are at any N.

use super::geometry::{Rect, limited, ramp};
use super::scene::{Label, text_width};
use super::sketch::{SMALLEST_TEXT, Sketch};
use crate::figure::{Labels, Part};
use crate::order::Cell;
use crate::text::{Num, num};

/// Lines closer together than this are left out.
const FINEST: f64 = 8.0;

/// Only the cells' own lines are drawn, so that no coarser mesh is taken for them.
pub fn lines(sketch: &mut Sketch) {
    if sketch.cell < FINEST {
        return;
    }
    let (extent, width) = (sketch.project(sketch.board.problem.grid()), sketch.thickness(1.0));
    let colour = sketch.palette.ink.faded(0.09 * ramp(sketch.cell, FINEST, 3.0 * FINEST));
    let (first, last) = sketch.visible();
    for r in first.r + 1..last.r + 1 {
        let y = sketch.project_cell(Cell { r, c: 0 }).y;
        sketch.fill(Rect { y: y - width / 2.0, height: width, ..extent }, colour);
    }
    for c in first.c + 1..last.c + 1 {
        let x = sketch.project_cell(Cell { r: 0, c }).x;
        sketch.fill(Rect { x: x - width / 2.0, width, ..extent }, colour);
    }
}

/// In a corner, since the curve and the ring have the middle.
pub fn numbers(sketch: &mut Sketch) {
    let (board, cell) = (sketch.board, sketch.cell);
    let opacity = if board.is_numbered {
        1.0
    } else if sketch.before.is_numbered {
        sketch.leaving
    } else {
        0.0
    };
    let longest = text_width(&num(board.problem.grid().area() - 1).to_string());
    let size = limited(5.0 + 0.13 * cell, 0.0, 20.0).min(0.86 * cell / longest);
    if size < SMALLEST_TEXT
        || opacity == 0.0
        || !board.shows(Part::Numbers)
        || board.claims.is_some()
    {
        return;
    }
    for block in sketch.visible_blocks(0) {
        let (number, rect) = (board.number(block.first()), sketch.project(block));
        let mut label = Label::new(
            number.to_string(),
            rect.centre(),
            size,
            sketch.palette.muted.faded(opacity),
        );
        let margin = 0.05 * cell;
        label.centre = label
            .centre
            .moved(margin + (label.length() - cell) / 2.0, margin + (size - cell) / 2.0);
        let is_ringed = block.corner() == board.problem.target() && board.shows(Part::Target);
        let is_written =
            board.has_base && block.first() == board.counted || is_ringed && board.value.is_some();
        let has_room = sketch.is_free(&label.bounds().grown(-1.0), &rect);
        // Where every cell must have its number, the ring's goes inside it.
        if is_ringed && !has_room {
            label.centre = rect.centre();
        }
        let is_wanted = has_room || board.labels == Labels::Numbers;
        if number != Num::HIDDEN
            && is_wanted
            && !is_written
            && sketch.layout.grid.encloses(&label.bounds())
        {
            sketch.write(label);
        }
    }
}
