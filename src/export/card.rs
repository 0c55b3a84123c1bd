//! One beat laid out on its own: the picture and its caption.

use super::Export;
use super::caption::{Runs, wrap};
use crate::picture::{Layout, Point, Rect, Shape, Tween, Viewport, compose};
use crate::text::{Tone, num};

/// A card is laid out at one size and then scaled, so that it looks the same at any size.
const PORTRAIT_WIDTH: f64 = 480.0;
const LANDSCAPE: (f64, f64) = (896.0, 504.0);

const MARGIN: f64 = 12.0;
const LEADING: f64 = 24.0 / 17.0;
const PORTRAIT_TEXT: f64 = 17.0;

/// The first of these at which the words fit.
const LANDSCAPE_TEXTS: [f64; 3] = [26.0, 19.0, 13.0];

const FOOTER_TEXT: f64 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Orientation {
    /// The caption is under the picture.
    Portrait,
    /// 16:9, with the caption beside the picture.
    Landscape,
}

impl Orientation {
    pub fn width(self) -> f64 {
        if self == Orientation::Landscape { LANDSCAPE.0 } else { PORTRAIT_WIDTH }
    }
}

pub struct Card {
    /// For the picture alone.
    pub viewport: Viewport,
    pub size: (f64, f64),
    /// Where the caption goes, from the picture's corner.
    words: Rect,
    text_size: f64,
}

impl Card {
    /// A card with room for the words at any of `positions`, and `ratio` pixels to the unit.
    pub fn new(export: &Export, positions: &[u64], orientation: Orientation, ratio: f64) -> Card {
        let text_height = |width: f64, size: f64| {
            let count = |&position: &u64| wrap(&export.caption(position), width / size).len();
            positions.iter().map(count).max().unwrap_or(0) as f64 * size * LEADING
        };
        let across = orientation.width() - 2.0 * MARGIN;
        if orientation == Orientation::Portrait {
            let height =
                Layout::natural_height(&export.settings.figure(positions[0]).board, across);
            let words = Rect::new(6.0, height, across, text_height(across, PORTRAIT_TEXT));
            return Card {
                viewport: Viewport { width: across, height, ratio },
                size: (PORTRAIT_WIDTH, words.bottom() + 2.0 * MARGIN),
                words,
                text_size: PORTRAIT_TEXT,
            };
        }
        let height = LANDSCAPE.1 - 2.0 * MARGIN;
        let (left, wide) = (across / 2.0 + MARGIN, across / 2.0 - 2.0 * MARGIN);
        let fits = |size: &f64| text_height(wide, *size) <= height - 4.0 * MARGIN;
        let text_size = LANDSCAPE_TEXTS.into_iter().find(fits).unwrap_or(LANDSCAPE_TEXTS[2]);
        let tall = text_height(wide, text_size);
        let width = if tall > 0.0 { across / 2.0 } else { across };
        Card {
            viewport: Viewport { width, height, ratio },
            size: LANDSCAPE,
            words: Rect::new(left, (height - tall) / 2.0, wide, tall),
            text_size,
        }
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
        let (words, size) = (self.words, self.text_size);
        for (i, line) in wrap(&export.caption(position), words.width / size).into_iter().enumerate()
        {
            let y = words.y + (i as f64 + 0.6) * size * LEADING;
            shapes.push(prose(export, Point::new(words.x, y), size, line));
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

/// A line of small print, `scale` times its usual size, and the height that it adds under `top`.
pub fn footer(export: &Export, text: &str, top: f64, scale: f64) -> (Shape, f64) {
    let size = FOOTER_TEXT * scale;
    let start = Point::new(1.5 * MARGIN, top + size / 2.0);
    (prose(export, start, size, vec![(Tone::Plain, text.into())]), 1.5 * size)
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
