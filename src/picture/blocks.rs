//! The quadrants: those passed and what they add, those after the target, and the one chosen.

use super::geometry::{Point, Rect, limited, ramp};
use super::lattice::number_size;
use super::scene::Label;
use super::sketch::{Sketch, base_cell};
use crate::order::{Block, Event};
use crate::text::{Num, num};

/// How far a quadrant has been dealt with: those of this step's frame appear with the choice.
fn presence(sketch: &Sketch, block: Block) -> f64 {
    let figure = sketch.figure;
    let is_new = match figure.manner.calls_each {
        true => block == figure.step.block,
        _ => {
            block.parent() == figure.frame
                && (figure.step.event != Event::Return || block.size == 1)
        }
    };
    if is_new { sketch.motion.reveal } else { 1.0 }
}

pub fn fills(sketch: &mut Sketch) {
    let (figure, palette) = (sketch.figure, sketch.palette);
    for block in figure.passed() {
        let strength = if block.size <= figure.frame.size / 2 { 0.3 } else { 0.19 };
        let colour = palette.quadrant(block.quadrant()).faded(strength * presence(sketch, block));
        sketch.fill(sketch.project(block), colour);
    }
    for block in figure.beyond() {
        sketch.fill(sketch.project(block), palette.muted.faded(0.14 * presence(sketch, block)));
    }
    if figure.chosen.is_none() {
        for block in figure.frame.children() {
            sketch.fill(sketch.project(block), palette.quadrant(block.quadrant()).faded(0.09));
        }
    }
}

pub fn outlines(sketch: &mut Sketch) {
    let (figure, window) = (sketch.figure, sketch.layout.grid);
    let frame = sketch.project(figure.frame);
    sketch.outline_in(window, frame, 1.5, sketch.palette.ink);
    if let Some(chosen) = figure.chosen {
        let (reveal, goal) = (sketch.motion.reveal, sketch.project(chosen));
        let shrinks = matches!(figure.step.event, Event::Enter | Event::Found);
        let rect = if shrinks { frame.toward(&goal, reveal) } else { goal };
        let colour = sketch.palette.quadrant(chosen.quadrant()).faded(ramp(reveal, 0.0, 0.3));
        sketch.outline_in(window, rect, 3.5, colour);
    }
}

pub fn labels(sketch: &mut Sketch) {
    let figure = sketch.figure;
    if figure.manner.joins_bits {
        joining_bits(sketch);
    }
    let adding = if figure.manner.walks { vec![] } else { figure.passed() };
    for &block in adding.iter().rev() {
        if presence(sketch, block) > 0.5 {
            let text = || format!("+{}", num(block.area()));
            badge(sketch, block, &text, !figure.is_pending(block));
        }
    }
    for block in figure.frame.children() {
        let digit = block.quadrant().digit();
        // On a single cell, a lone digit would read as a second index.
        if figure.manner.joins_bits && (block.size > 1 || sketch.cell >= 48.0) {
            badge(sketch, block, &|| format!("{}{}", digit / 2, digit % 2), false);
        } else if block.size > 1 {
            badge(sketch, block, &|| digit.to_string(), false);
        }
        first_index(sketch, block);
    }
}

/// Where a badge goes on `block` and how large it is, keeping clear of the cell numbers.
fn badge_place(sketch: &Sketch, block: Block) -> (Point, f64) {
    let rect = sketch.project(block);
    let between_rows = number_size(sketch)
        .map_or(f64::MAX, |size| ((sketch.cell - size - 1.0) / 1.45).min(size + 2.0));
    let size = limited(rect.width * 0.13, 10.0, 19.0).min(between_rows).floor();
    let above_number = (0.32 * rect.height).max(17.0f64.min(rect.height / 2.0));
    let lift = if block.size == 1 && number_size(sketch).is_some() { above_number } else { 0.0 };
    (rect.centre().moved(0.0, -lift), size)
}

fn badge(sketch: &mut Sketch, block: Block, text: &dyn Fn() -> String, solid: bool) {
    let (rect, window) = (sketch.project(block), sketch.layout.grid);
    if rect.width < 22.0 || !window.contains(rect.centre()) {
        return;
    }
    let (colour, paper) = (sketch.palette.quadrant(block.quadrant()), sketch.palette.paper);
    let (centre, size) = badge_place(sketch, block);
    // A digit is small enough to sit between four cells, clear of a ring in any of them.
    let size = if solid || number_size(sketch).is_none() {
        size
    } else {
        size.min(limited(0.22 * sketch.cell, 10.0, 19.0).floor())
    };
    let mut label = Label::new(text(), centre, size, if solid { paper } else { colour }).bold();
    label.size = size.min((size * 0.94 * rect.width / Sketch::pill_bounds(&label).width).floor());
    if label.size < 9.0 && solid {
        // Too many digits for the block: the same number, as a power.
        label = Label { text: format!("+4^{}", block.level()), size: size.min(13.0), ..label };
    }
    if label.size >= 9.0 && Sketch::pill_bounds(&label).width <= rect.width {
        let (fill, border) = if solid { (colour, None) } else { (paper, Some(colour)) };
        sketch.pill(label, fill, border, window.grown(8.0));
    }
}

/// Where the cells have no numbers, says at which index a quadrant starts.
fn first_index(sketch: &mut Sketch, block: Block) {
    let (figure, rect) = (sketch.figure, sketch.project(block));
    let first = figure.total(block.first());
    if number_size(sketch).is_some()
        || first == Num::HIDDEN
        || !figure.shows(crate::figure::Part::Numbers)
    {
        return;
    }
    let is_base = base_cell(sketch) == Some(block.corner());
    // Beside so large a cell, the number would seem to belong to its neighbour.
    if is_base && sketch.cell > 40.0 {
        let cell = sketch.project_cell(block.corner());
        let label = Label::new(first.to_string(), cell.centre(), 10.0, sketch.palette.on_base());
        if sketch.label(label, 0.0, cell) {
            return;
        }
    }
    let named = match is_base && figure.manner.names_base {
        true => format!("base {first}"),
        false => tr!(figure.voice, "from {first}", "{first}부터"),
    };
    let indent = if is_base { sketch.cell.max(9.0) + 4.0 } else { 6.0 };
    let colour =
        if is_base { sketch.palette.ink } else { sketch.palette.quadrant(block.quadrant()) };
    let Some(room) = rect.intersection(&sketch.layout.grid) else { return };
    for (text, size, drop) in [
        (&named, 13.0, 12.0),
        (&named, 11.0, 11.0),
        (&first.to_string(), 10.0, 11.0),
        (&named, 11.0, 26.0),
    ] {
        let mut label = Label::new(text.clone(), Point::default(), size, colour).bold();
        label.centre = Point::new(rect.x + indent + label.length() / 2.0, rect.y + drop);
        if sketch.label(label, 0.0, room) {
            return;
        }
    }
}

/// The bit of r slides in from the row ruler and the bit of c from the column ruler.
fn joining_bits(sketch: &mut Sketch) {
    let Some(chosen) = sketch.figure.chosen else { return };
    let (window, reveal): (Rect, f64) = (sketch.layout.grid, sketch.motion.reveal);
    let (colour, paper) = (sketch.palette.quadrant(chosen.quadrant()), sketch.palette.paper);
    let (meeting, size) = badge_place(sketch, chosen);
    let digit = chosen.quadrant().digit();
    let label = |text, centre| Label::new(text, centre, size, paper).bold();
    let gap = 0.75 * size;
    let pieces = match reveal < 0.97 {
        true => vec![
            label(
                (digit / 2).to_string(),
                Point::new(window.x, meeting.y).toward(meeting.moved(-gap, 0.0), reveal),
            ),
            label(
                (digit % 2).to_string(),
                Point::new(meeting.x + gap, window.y).toward(meeting.moved(gap, 0.0), reveal),
            ),
        ],
        false => vec![label(format!("{}{}", digit / 2, digit % 2), meeting)],
    };
    for piece in pieces {
        sketch.pill(piece, colour, None, sketch.layout.surface);
    }
}
