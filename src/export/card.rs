//! One step laid out on its own: the picture, the sum under it, then the caption.

use super::Export;
use super::caption::{Runs, runs, wrap};
use crate::figure::{Figure, Part};
use crate::picture::{Layout, Motion, Point, Rect, Shape, Viewport, compose};
use crate::text::{Tone, num};

/// A card is laid out this wide and then scaled, so that it looks the same at any size.
pub const WIDTH: f64 = 480.0;

const MARGIN: f64 = 12.0;
const TEXT: f64 = 16.0;
const LINE: f64 = 23.0;
const AFTER_SUM: f64 = 5.0;

pub struct Card {
    /// For the picture alone.
    pub viewport: Viewport,
    text_height: f64,
}

impl Card {
    /// A card `width` pixels wide with room for the words of any of `steps`.
    pub fn new(export: &Export, steps: &[u64], width: u32) -> Card {
        Card::with_ratio(export, steps, f64::from(width) / WIDTH)
    }

    pub fn with_ratio(export: &Export, steps: &[u64], ratio: f64) -> Card {
        let width = WIDTH - 2.0 * MARGIN;
        let height = Layout::natural_height(&export.figure(steps[0]), width);
        let lines =
            steps.iter().map(|&k| lines(export, &export.figure(k)).len()).max().unwrap_or(0);
        let text_height = if lines == 0 { 0.0 } else { lines as f64 * LINE + 2.0 * AFTER_SUM };
        Card { viewport: Viewport { width, height, ratio }, text_height }
    }

    pub fn size(&self) -> (f64, f64) {
        (WIDTH, self.viewport.height + self.text_height + 2.0 * MARGIN)
    }

    pub fn shapes(&self, export: &Export, figure: &Figure, motion: Motion) -> Vec<Shape> {
        let mut shapes = compose(figure, self.viewport, export.palette(), motion).shapes;
        for (i, line) in lines(export, figure).into_iter().enumerate() {
            let gaps = if i == 0 && shows_sum(figure) { 1.0 } else { 2.0 };
            let y = self.viewport.height + gaps * AFTER_SUM + (i as f64 + 0.5) * LINE;
            shapes.push(prose(export, Point::new(2.0, y), TEXT, line));
        }
        // By whole pixels, which keeps the edges crisp.
        let margin = (MARGIN * self.viewport.ratio).round() / self.viewport.ratio;
        shapes.into_iter().map(|shape| moved(shape, margin, margin)).collect()
    }

    /// In the corner between the rulers.
    pub fn step_number(&self, export: &Export, k: u64) -> Shape {
        let size = if k < 1000 { 20.0 } else { 9.0 };
        prose(
            export,
            Point::new(MARGIN, if k < 1000 { 2.0 * MARGIN } else { MARGIN / 2.0 }),
            size,
            vec![(Tone::Strong, format!("{}.", num(k)))],
        )
    }
}

fn shows_sum(figure: &Figure) -> bool {
    figure.shows(Part::Sum) && figure.shows(Part::Target)
}

fn lines(export: &Export, figure: &Figure) -> Vec<Runs> {
    let ems = (WIDTH - 2.0 * MARGIN) / TEXT;
    let sum = if shows_sum(figure) { runs(&export.settings.subject.sum(figure)) } else { vec![] };
    [wrap(&sum, ems), wrap(&export.caption(figure), ems)].concat()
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
        Shape::Fill(rect, _) | Shape::Pill(rect, _) => {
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
