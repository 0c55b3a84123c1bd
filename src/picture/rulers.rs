//! Row and column numbers, and the lines that halve the frame.
//!
//! Where the code shifts its coordinates, the outer ruler counts from the frame's corner and the
//! inner one from the chosen quadrant's, so the target is seen to go from 5 to 5 − 4 = 1.

use super::geometry::{Point, Rect};
use super::layout::LANE;
use super::palette::Colour;
use super::scene::{Label, text_width};
use super::sketch::Sketch;
use crate::figure::Part;
use crate::order::{Block, Cell};
use crate::text::num;

const SIZE: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Row,
    Column,
}

impl Axis {
    fn of(self, cell: Cell) -> u32 {
        if self == Axis::Row { cell.r } else { cell.c }
    }

    /// The stretch of `lane` that is level with `rect`.
    fn beside(self, lane: Rect, rect: Rect) -> Rect {
        match self {
            Axis::Row => Rect { y: rect.y, height: rect.height, ..lane },
            Axis::Column => Rect { x: rect.x, width: rect.width, ..lane },
        }
    }

    /// Lane 1 touches the grid, and lane 2 is outside it.
    fn lane(self, grid: Rect, number: f64) -> Rect {
        match self {
            Axis::Row => Rect { x: grid.x - number * LANE - 1.0, width: LANE - 1.0, ..grid },
            Axis::Column => Rect { y: grid.y - number * LANE - 1.0, height: LANE - 1.0, ..grid },
        }
    }
}

pub fn draw(sketch: &mut Sketch) {
    let (figure, palette, window) = (sketch.figure, sketch.palette, sketch.layout.grid);
    let shifts = figure.shifts() && sketch.motion.following;
    let chosen = figure.chosen.filter(|_| sketch.motion.reveal > 0.5);
    for axis in [Axis::Column, Axis::Row] {
        let (inner, outer) = (axis.lane(window, 1.0), axis.lane(window, 2.0));
        let band = |sketch: &mut Sketch, lane: Rect, block: Block, colour: Colour| {
            sketch.fill_in(lane, axis.beside(lane, sketch.project(block)), colour);
        };
        if let Some(chosen) = chosen {
            band(sketch, inner, chosen, palette.quadrant(chosen.quadrant()).faded(0.16));
        }
        if shifts && figure.chosen.is_some() {
            band(sketch, outer, figure.frame, palette.ink.faded(0.06));
            ruler(sketch, axis, outer, figure.frame, 0, palette.muted);
            if let Some(chosen) = chosen {
                let shift = axis.of(figure.frame.local(chosen.corner()));
                ruler(sketch, axis, inner, chosen, shift, palette.ink);
            }
        } else {
            let block = if shifts { figure.frame } else { figure.problem().grid() };
            ruler(sketch, axis, inner, block, 0, palette.muted);
            let title = match axis {
                Axis::Row => figure.voice.pick("row r", "행"),
                Axis::Column => figure.voice.pick("column c", "열"),
            };
            let label = Label::new(title.into(), outer.centre(), SIZE, palette.muted);
            sketch.label(Label { turned: label.length() > outer.width, ..label }, 0.0, outer);
        }
    }
}

/// Numbers the rows or columns of `block` from 0. `shift` is what was taken off the target's.
fn ruler(sketch: &mut Sketch, axis: Axis, lane: Rect, block: Block, shift: u32, colour: Colour) {
    let start = axis.of(block.corner());
    let turned = axis == Axis::Row && block.size > 64;
    let at = |sketch: &Sketch, offset: u32| {
        let cell = Cell { r: start + offset, c: start + offset };
        axis.beside(lane, sketch.project_cell(cell)).centre()
    };
    let longest = SIZE * text_width(&num(block.size - 1).to_string());
    let room = if axis == Axis::Row && !turned { SIZE + 3.0 } else { longest + 7.0 };
    let level = sketch.level_of(room).min(block.level());

    let target = sketch.figure.target();
    let offset = axis.of(target).wrapping_sub(start);
    if sketch.figure.shows(Part::Target) && offset < block.size && lane.contains(at(sketch, offset))
    {
        let name = if axis == Axis::Row { "r" } else { "c" };
        let text = match (shift, level) {
            (0, 0) => num(offset).to_string(),
            (0, _) => format!("{name} = {}", num(offset)),
            _ => format!("{} − {} = {}", num(offset + shift), num(shift), num(offset)),
        };
        let mut label = Label::new(text, at(sketch, offset), SIZE, sketch.palette.target).bold();
        label.turned = axis == Axis::Row && (turned || label.length() > lane.width);
        label.centre = label.bounds().pushed_into(&lane).centre();
        sketch.label(label, 0.0, lane);
    }

    let (first, last) = sketch.visible();
    let span = |cell: Cell| axis.of(cell).saturating_sub(start).min(block.size - 1) >> level;
    for offset in (span(first)..span(last) + 1).map(|i| i << level) {
        let mut label = Label {
            turned,
            ..Label::new(num(offset).to_string(), at(sketch, offset), SIZE, colour)
        };
        if !lane.contains(label.centre) {
            continue;
        }
        // A number that stands for many rows starts at the first of them.
        let slide = (label.length() / 2.0 + 2.0 - sketch.cell / 2.0).max(0.0);
        if level > 0 {
            let tick =
                Rect::around(label.centre.moved(-sketch.cell / 2.0, -sketch.cell / 2.0), 1.0, 1.0);
            let (right, down) = match axis {
                Axis::Row => (
                    0.0,
                    if turned { slide } else { (SIZE / 2.0 + 1.0 - sketch.cell / 2.0).max(0.0) },
                ),
                Axis::Column => (slide, 0.0),
            };
            label.centre = label.centre.moved(right, down);
            if sketch.label(label, 2.0, lane) {
                sketch.fill_in(lane, axis.beside(lane, tick), colour.faded(0.5));
            }
        } else {
            sketch.label(label, if axis == Axis::Row && !turned { 0.0 } else { 2.0 }, lane);
        }
    }
}

/// The dashed lines that rows and columns are compared with.
pub fn half_lines(sketch: &mut Sketch) {
    let figure = sketch.figure;
    let (frame, window) = (sketch.project(figure.frame), sketch.layout.grid);
    let is_bare =
        figure.chosen.is_none() && !figure.shows(Part::Target) && figure.shows(Part::Answer);
    if !(figure.shifts() || figure.manner.joins_bits) || frame.width < 60.0 || is_bare {
        return;
    }
    let (middle, palette) = (frame.centre(), sketch.palette);
    if figure.shifts() && frame.width >= 110.0 {
        let half = num(figure.frame.size / 2);
        let text = tr!(figure.voice, "half = {half}", "절반 = {half}");
        let label = Label::new(text, Point::new(middle.x, frame.bottom()), 10.0, palette.ink);
        let inset = Sketch::pill_bounds(&label).width / 2.0 + 4.0;
        let beside = Label { centre: Point::new(frame.right() - inset, middle.y), ..label.clone() };
        for label in [label, beside] {
            sketch.pill(label, palette.paper, Some(palette.ink.faded(0.35)), window.grown(8.0));
        }
    }
    let Some(seen) = frame.intersection(&window) else { return };
    let mut dashes = Vec::new();
    for i in 0..(seen.width.max(seen.height) / 10.0) as u32 {
        let along = 10.0 * f64::from(i) + 3.0;
        let (across, down) =
            (Point::new(seen.x + along, middle.y), Point::new(middle.x, seen.y + along));
        for (from, to) in [(across, across.moved(4.0, 0.0)), (down, down.moved(0.0, 4.0))] {
            if seen.contains(to) {
                sketch.clear_pieces(from, to, 1.0, &mut dashes);
            }
        }
    }
    sketch.lines(dashes, 1.5, palette.ink.faded(0.7));
}
