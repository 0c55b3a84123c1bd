//! Single cells that stand out: the target, the base cell and the one under the pointer.

use super::geometry::{Point, Rect, limited};
use super::lattice::number_size;
use super::layout::number_ems;
use super::scene::{Label, Shape};
use super::sketch::{Sketch, base_cell};
use crate::figure::{Figure, Part};

/// The ring never gets smaller than this, so that it can be found at any zoom.
const RING_RADIUS: f64 = 8.0;

pub fn target(sketch: &mut Sketch) {
    if !sketch.figure.shows(Part::Target) {
        return;
    }
    let (window, colour) = (sketch.layout.grid, sketch.palette.target);
    let centre = sketch.project_cell(sketch.figure.target()).centre();
    let around_number = number_size(sketch)
        .map_or(0.0, |size| size * number_ems(sketch.figure.problem().n()) / 2.0 + 5.0);
    let radius = (0.36 * sketch.cell).max(around_number).min(0.47 * sketch.cell);
    let bounds = Rect::around(centre, 2.0 * radius, 2.0 * radius);
    if radius >= RING_RADIUS && window.encloses(&bounds) {
        return sketch.mark(Shape::Ring {
            centre,
            radius,
            width: limited(radius / 7.0, 2.0, 3.5),
            colour,
        });
    }
    // Out of view, the ring waits at the nearest edge, without its dot.
    let bounds = Rect::around(centre, 2.0 * RING_RADIUS, 2.0 * RING_RADIUS)
        .pushed_into(&window.grown(RING_RADIUS / 4.0));
    let is_clear = sketch.claim(bounds.grown(1.0), sketch.layout.surface.grown(RING_RADIUS));
    if is_clear {
        let radius = RING_RADIUS - 1.0;
        sketch.mark(Shape::Ring {
            centre: bounds.centre(),
            radius,
            width: 5.0,
            colour: sketch.palette.paper,
        });
        sketch.mark(Shape::Ring { centre: bounds.centre(), radius, width: 2.5, colour });
        if window.contains(centre) {
            sketch.mark(Shape::Pill(Rect::around(centre, 4.0, 4.0), colour));
        }
    }
}

/// What the yellow cell is called. Only `descend` has a variable for it.
pub fn base_name(figure: &Figure) -> &'static str {
    if figure.manner.names_base { "base" } else { figure.voice.pick("first", "첫 칸") }
}

pub fn base(sketch: &mut Sketch) {
    let Some(cell) = base_cell(sketch) else { return };
    let rect = sketch.project_cell(cell);
    let side = rect.width.max(9.0);
    sketch.fill(Rect { width: side, height: side, ..rect }, sketch.palette.base);
    if side >= 48.0 && cell != sketch.figure.target() && number_size(sketch).is_some() {
        let (size, colour) = (limited(side / 7.0, 10.0, 15.0).floor(), sketch.palette.on_base());
        let centre = rect.centre().moved(0.0, -0.31 * side);
        sketch.label(
            Label::new(base_name(sketch.figure).into(), centre, size, colour),
            0.0,
            sketch.layout.grid,
        );
    }
}

pub fn hover(sketch: &mut Sketch) {
    let Some(cell) = sketch.motion.hover else { return };
    let (figure, palette, surface) = (sketch.figure, sketch.palette, sketch.layout.surface);
    let rect = sketch.project_cell(cell);
    let (place, index) = (figure.voice.place(cell), figure.total(cell.index()));
    let mut label =
        Label::new(format!("{place} → {index}"), Point::default(), 13.0, palette.background);
    label.size =
        label.size.min((label.size * surface.width / Sketch::pill_bounds(&label).width).floor());
    let above = rect.y.max(sketch.layout.grid.y) - 18.0;
    label.centre = Point::new(rect.centre().x, above);
    label.centre = Sketch::pill_bounds(&label).pushed_into(&surface).centre();
    sketch.pill(label, palette.ink, None, surface);
}

pub fn hover_outline(sketch: &mut Sketch) {
    if let Some(cell) = sketch.motion.hover {
        let side = sketch.cell.max(5.0);
        let rect = Rect::around(sketch.project_cell(cell).centre(), side, side);
        sketch.outline_in(sketch.layout.grid, rect, 2.0, sketch.palette.ink);
    }
}
