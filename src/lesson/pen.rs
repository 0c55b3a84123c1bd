//! The few marks that the lesson's figures are made of.

use crate::order::{Block, Cell};
use crate::picture::{Colour, Label, Palette, Point, Rect, Scene, Shape, limited, ramp};
use crate::text::Lang;

/// Smaller text is left out.
const SMALLEST_TEXT: f64 = 8.0;

pub struct Pen {
    pub room: Rect,
    pub lang: Lang,
    pub palette: &'static Palette,
    pub scene: Scene,
}

impl Pen {
    pub fn fill(&mut self, rect: Rect, radius: f64, colour: Colour) {
        if !colour.is_clear() && rect.width > 0.0 && rect.height > 0.0 {
            self.scene.shapes.push(Shape::Rounded(rect, radius, colour));
        }
    }

    pub fn dot(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.fill(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, colour);
    }

    pub fn lines(&mut self, segments: Vec<(Point, Point)>, width: f64, colour: Colour) {
        if !colour.is_clear() && !segments.is_empty() {
            self.scene.shapes.push(Shape::Lines { segments, width, colour });
        }
    }

    /// A line through `points`, of which the share `drawn` is there so far.
    pub fn path(&mut self, points: &[Point], drawn: f64, width: f64, colour: Colour) {
        let reach = drawn * (points.len() as f64 - 1.0);
        let begun = points.windows(2).zip(0..reach.ceil() as u32);
        let stroke = |(ends, i): (&[Point], u32)| match reach - f64::from(i) {
            1.0.. => (ends[0], ends[1]),
            share => (ends[0], ends[0].toward(ends[1], share)),
        };
        self.lines(begun.map(stroke).collect(), width, colour);
    }

    pub fn outline(&mut self, rect: Rect, width: f64, colour: Colour) {
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        self.path(&corners.map(|(x, y)| Point::new(x, y)), 1.0, width, colour);
    }

    /// The lines between the cells of a square that has `size` to a side, and its edge.
    pub fn lattice(&mut self, rect: Rect, size: u32, opacity: f64) {
        let corner = Point::new(rect.x, rect.y);
        let rules = (1..size).map(|i| rect.width * f64::from(i) / f64::from(size)).flat_map(|at| {
            let (top, left) = (corner.moved(at, 0.0), corner.moved(0.0, at));
            [(top, top.moved(0.0, rect.height)), (left, left.moved(rect.width, 0.0))]
        });
        self.lines(rules.collect(), 1.0, self.palette.ink.faded(0.1 * opacity));
        self.outline(rect, 1.0, self.palette.muted.faded(0.45 * opacity));
    }

    pub fn write(&mut self, label: Label) {
        if !label.colour.is_clear() && label.size >= SMALLEST_TEXT {
            self.scene.shapes.push(Shape::Text(label));
        }
    }

    /// A cell's number, in its corner, since the curve has the middle.
    pub fn number(&mut self, index: u64, cell: Rect, opacity: f64) {
        let size = limited(5.5 + 0.12 * cell.width, 0.0, 24.0);
        let colour = self.palette.muted.faded(opacity * ramp(cell.width, 24.0, 28.0));
        let label = Label::new(index.to_string(), Point::new(cell.x, cell.y), size, colour);
        let margin = 0.06 * cell.width;
        let centre = label.centre.moved(margin + label.length() / 2.0, margin + size / 2.0);
        self.write(Label { centre, ..label });
    }
}

/// A grid of side 2^`n`.
pub fn grid(n: u32) -> Block {
    Block::around(Cell::at(0), n)
}

/// The cell visited in turn `index`.
pub fn cell_at(index: u64) -> Block {
    Block::around(Cell::at(index), 0)
}

/// Where `block` lies when a grid of side 2^`n` fills `rect`.
pub fn place(block: Block, n: u32, rect: Rect) -> Rect {
    let [x, y, side] = [block.c, block.r, block.size]
        .map(|cells| f64::from(cells) * rect.width / f64::from(grid(n).size));
    Rect::new(rect.x + x, rect.y + y, side, side)
}

/// Where the cell visited in turn `index` lies.
pub fn place_cell(index: u64, n: u32, rect: Rect) -> Rect {
    place(cell_at(index), n, rect)
}

pub fn quarters(rect: Rect) -> [Rect; 4] {
    grid(1).children().map(|quadrant| place(quadrant, 1, rect))
}

pub fn between(from: Rect, to: Rect, t: f64) -> Rect {
    from.toward(&to, t, t)
}
