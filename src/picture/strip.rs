//! The frame's cells laid out in visit order, where each quadrant is one unbroken run.

use super::geometry::{Point, Rect, limited};
use super::marks::base_name;
use super::minimap;
use super::scene::{Label, Shape};
use super::sketch::{Sketch, base_cell};
use crate::figure::Part;
use crate::text::{Num, square};

pub fn draw(sketch: &mut Sketch) {
    let (figure, palette) = (sketch.figure, sketch.palette);
    if !figure.shows(Part::Strip) {
        return;
    }
    let footer = sketch.layout.footer;
    let indent = if minimap::is_needed(sketch) { sketch.layout.minimap.width + 10.0 } else { 0.0 };
    let area = Rect { x: footer.x + indent, width: footer.width - indent, ..footer };
    let bar = Rect { y: area.y + 17.0, height: 17.0, ..area };
    let (first, end) = sketch.motion.run;
    let x = |index: u64, within: f64| {
        bar.x + bar.width * (index as f64 - first + within) / (end - first)
    };
    let run = |start: u64, length: u64| {
        let width = x(start + length, 0.0) - x(start, 0.0);
        Rect { x: x(start, 0.0), width, ..bar }
    };

    heading(sketch, area);
    let (passed, beyond) = (figure.passed(), figure.beyond());
    for block in figure.frame.children() {
        let colour = palette.quadrant(block.quadrant());
        let fill = match block {
            _ if passed.contains(&block) => colour.faded(0.1 + 0.25 * sketch.motion.reveal),
            _ if beyond.contains(&block) => palette.muted.faded(0.16),
            _ => colour.faded(0.1),
        };
        let rect = run(block.first(), block.area());
        sketch.fill_in(bar, Rect { x: rect.x + 1.0, width: rect.width - 2.0, ..rect }, fill);
    }
    let base = base_cell(sketch).map(|cell| run(cell.index(), 1));
    if let Some(rect) = base {
        sketch.fill_in(bar, Rect { width: rect.width.max(5.0), ..rect }, palette.base);
    }
    if let Some(chosen) = figure.chosen {
        let colour = palette.quadrant(chosen.quadrant()).faded(sketch.motion.reveal);
        sketch.outline_in(bar, run(chosen.first(), chosen.area()), 2.0, colour);
    }

    let middle = |index| Point::new(x(index, 0.5), bar.centre().y);
    let target = middle(figure.problem().answer());
    if figure.shows(Part::Target) && !figure.conceals() && bar.contains(target) {
        let bounds = Rect::around(target, 13.0, 13.0).pushed_into(&bar.grown(2.0));
        sketch.claim(bounds, bounds);
        sketch.mark(Shape::Ring {
            centre: bounds.centre(),
            radius: 4.5,
            width: 2.5,
            colour: palette.target,
        });
    }
    if let Some(cell) = sketch.motion.hover.filter(|_| !figure.conceals()) {
        let centre =
            Point { x: limited(middle(cell.index()).x, bar.x, bar.right()), ..bar.centre() };
        sketch.mark(Shape::Pill(Rect::around(centre, 3.0, bar.height + 6.0), palette.ink));
    }

    // The chosen quadrant's labels come first, so that they are the last to give way.
    let others = figure.frame.children().into_iter().filter(|&block| Some(block) != figure.chosen);
    for block in figure.chosen.into_iter().chain(others) {
        let (rect, quadrant) = (run(block.first(), block.area()), block.quadrant());
        let start = figure.total(block.first());
        if start != Num::HIDDEN && bar.contains(Point { x: rect.x + 0.5, ..bar.centre() }) {
            let mut label = Label::new(start.to_string(), Point::default(), 11.0, palette.ink);
            label.centre = Point::new(rect.x + label.length() / 2.0, bar.bottom() + 9.0);
            label.centre = label.bounds().pushed_into(&area).centre();
            sketch.label(label, 4.0, area);
        }
        // A label lies wholly on the yellow cell, or wholly beside it.
        let (room, ink) = match base.filter(|base| base.x == rect.x) {
            Some(_) if block.size == 1 => (rect, palette.on_base()),
            Some(base) => {
                (Rect { x: base.right(), width: rect.width - base.width, ..rect }, palette.ink)
            }
            None => (rect, palette.ink),
        };
        let Some(room) = room.intersection(&bar) else { continue };
        for (text, along) in [
            (figure.voice.quadrant(quadrant), 0.0),
            (quadrant.digit().to_string(), 0.0),
            (quadrant.digit().to_string(), 0.25),
        ] {
            let centre = rect.centre().moved(along * rect.width, 0.0);
            if sketch.label(Label::new(text, centre, 11.0, ink), 1.0, room.grown(-2.0)) {
                break;
            }
        }
    }
}

/// The strip's title, and a key to the yellow cell.
fn heading(sketch: &mut Sketch, area: Rect) {
    let (figure, palette) = (sketch.figure, sketch.palette);
    let y = area.y + 7.0;
    let mut right = area.right();
    if base_cell(sketch).is_some() {
        let mut key = Label::new(base_name(figure).into(), Point::default(), 11.0, palette.muted);
        key.centre = Point::new(right - key.length() / 2.0, y);
        right -= key.length() + 13.0;
        if sketch.label(key, 0.0, area) {
            sketch.fill_in(area, Rect::new(right, y - 5.0, 10.0, 10.0), palette.base);
        }
    }
    let size = square(figure.frame.size);
    let long = tr!(figure.voice, "This {size} in visit order →", "이 {size}의 방문 순서 →");
    for text in [long, tr!(figure.voice, "Visit order →", "방문 순서 →")] {
        let mut title = Label::new(text, Point::default(), 11.0, palette.muted);
        title.centre = Point::new(area.x + title.length() / 2.0, y);
        if sketch.label(title, 0.0, Rect { width: right - area.x, ..area }) {
            break;
        }
    }
}
