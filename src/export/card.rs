//! One beat laid out on its own: the picture, then the caption.

use super::Export;
use super::caption::{Runs, wrap};
use crate::picture::{Layout, Point, Rect, Shape, Tween, Viewport, compose};
use crate::text::{Tone, num};

/// A card is laid out this wide and then scaled, so that it looks the same at any size.
pub const WIDTH: f64 = 480.0;

const MARGIN: f64 = 12.0;
const TEXT: f64 = 17.0;
const LINE: f64 = 24.0;

pub struct Card {
    /// For the picture alone.
    pub viewport: Viewport,
    text_height: f64,
}

impl Card {
    /// A card with room for the words at any of `positions`, and `ratio` pixels to the unit.
    pub fn new(export: &Export, positions: &[u64], ratio: f64) -> Card {
        let width = WIDTH - 2.0 * MARGIN;
        let height = Layout::natural_height(&export.settings.figure(positions[0]).board, width);
        let lines = positions.iter().map(|&position| lines(export, position).len()).max();
        Card {
            viewport: Viewport { width, height, ratio },
            text_height: lines.unwrap_or(0) as f64 * LINE,
        }
    }

    pub fn size(&self) -> (f64, f64) {
        (WIDTH, self.viewport.height + self.text_height + 2.0 * MARGIN)
    }

    /// The beat at `position`, with its picture `progress` of the way through `tween`.
    pub fn shapes(
        &self,
        export: &Export,
        position: u64,
        tween: &Tween,
        progress: f64,
    ) -> Vec<Shape> {
        let mut shapes = compose(
            tween,
            progress,
            self.viewport,
            export.settings.voice(),
            export.palette(),
            None,
        )
        .shapes;
        for (i, line) in lines(export, position).into_iter().enumerate() {
            let y = self.viewport.height + (i as f64 + 0.6) * LINE;
            shapes.push(prose(export, Point::new(6.0, y), TEXT, line));
        }
        // By whole pixels, which keeps the edges crisp.
        let margin = (MARGIN * self.viewport.ratio).round() / self.viewport.ratio;
        shapes.into_iter().map(|shape| moved(shape, margin, margin)).collect()
    }

    pub fn at_rest(&self, export: &Export, position: u64) -> Vec<Shape> {
        let tween = Tween::still(export.settings.figure(position).board, export.settings.view);
        self.shapes(export, position, &tween, 1.0)
    }

    /// In the corner above the rulers.
    pub fn step_number(&self, export: &Export, position: u64) -> Shape {
        let (step, _) = export.settings.subject.trace().step_and_beat(position);
        let size = if step < 100 { 15.0 } else { 9.0 };
        prose(
            export,
            Point::new(MARGIN / 2.0, size),
            size,
            vec![(Tone::Strong, format!("{}.", num(step)))],
        )
    }
}

fn lines(export: &Export, position: u64) -> Vec<Runs> {
    wrap(&export.caption(position), (WIDTH - 2.0 * MARGIN) / TEXT)
}

fn prose(export: &Export, start: Point, size: f64, line: Runs) -> Shape {
    let runs = line
        .into_iter()
        .map(|(tone, text)| (text, export.palette().tone(tone), tone != Tone::Plain));
    Shape::Prose { start, size, runs: runs.collect() }
}

pub fn moved(mut shape: Shape, right: f64, down: f64) -> Shape {
    let shift = |point: &mut Point| *point = point.moved(right, down);
    match &mut shape {
        Shape::Fill(rect, _) | Shape::Rounded(rect, ..) => {
            *rect = Rect { x: rect.x + right, y: rect.y + down, ..*rect }
        }
        Shape::Ring { centre: point, .. } | Shape::Prose { start: point, .. } => shift(point),
        Shape::Text(label) => shift(&mut label.centre),
        Shape::Lines { segments, .. } => {
            segments.iter_mut().flat_map(|(from, to)| [from, to]).for_each(shift)
        }
    }
    shape
}
