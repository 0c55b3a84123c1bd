//! Single cells that stand out: the target, and the one under the pointer.

use super::geometry::{Point, Rect, limited};
use super::scene::Label;
use super::sketch::{SMALLEST_TEXT, Sketch};
use crate::figure::Part;
use crate::order::Cell;
use crate::text::num;

/// The ring never gets smaller than this, so that it can be found at any zoom.
const SMALLEST_RING: f64 = 6.5;

pub fn ring_radius(cell: f64) -> f64 {
    limited(0.33 * cell, SMALLEST_RING, 44.0)
}

/// Out of view, the ring waits at the nearest edge.
fn bounds(sketch: &Sketch) -> Rect {
    let (centre, window) =
        (sketch.project_cell(sketch.board.problem.target()).centre(), sketch.layout.grid);
    let radius = if window.contains(centre) { ring_radius(sketch.cell) } else { SMALLEST_RING };
    Rect::around(centre, 2.0 * radius, 2.0 * radius)
        .pushed_into(&window.grown(radius.min(SMALLEST_RING) - 2.0))
}

pub fn reserve(sketch: &mut Sketch) {
    if sketch.board.shows(Part::Target) {
        sketch.take(bounds(sketch).grown(1.0));
    }
}

pub fn draw(sketch: &mut Sketch) {
    let (before, board, palette) = (sketch.before, sketch.board, sketch.palette);
    if !board.shows(Part::Target) {
        return;
    }
    let ring = bounds(sketch);
    let (centre, radius) = (ring.centre(), ring.width / 2.0);
    if radius == SMALLEST_RING {
        sketch.ring(centre, radius, 5.0, palette.live);
    }
    sketch.ring(centre, radius, limited(radius / 6.0, 2.5, 3.5), palette.target);

    let value = if sketch.acted < 0.7 { before.value } else { board.value };
    let Some(value) = value else { return };
    let opacity = if before.value.is_some() { 1.0 } else { sketch.during(0.7, 1.0) };
    let label =
        Label::new(num(value).to_string(), centre, 1.1 * radius, palette.background.faded(opacity));
    let label = label.bold().fitted(1.7 * radius);
    if label.size >= SMALLEST_TEXT {
        sketch.rounded(ring, radius, palette.target.faded(opacity));
        sketch.write(label);
    }
}

pub fn hover(sketch: &mut Sketch, cell: Option<Cell>) {
    let Some(cell) = cell else { return };
    let (board, palette, surface) = (sketch.board, sketch.palette, sketch.layout.surface);
    let (rect, side) = (sketch.project_cell(cell), sketch.cell.max(5.0));
    sketch.outline(Rect::around(rect.centre(), side, side), 1.5, palette.muted);
    let text = format!("{} → {}", sketch.voice.place(cell), board.number(cell.index()));
    let above = Point::new(rect.centre().x, rect.y.max(sketch.layout.grid.y) - 16.0);
    let label = Label::new(text, above, 13.0, palette.background).fitted(surface.width - 14.0);
    sketch
        .pill(Label { centre: label.pill().pushed_into(&surface).centre(), ..label }, palette.ink);
}
