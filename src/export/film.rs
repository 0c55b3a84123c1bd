//! The frames of an animation: each beat's motion, then a hold. Times are in milliseconds.

use super::card::{Card, Orientation, footer, moved};
use super::{Export, Image, spread};
use crate::picture::{Shape, Tween, text_width};

/// A longer trace is sampled.
const MAX_BEATS: u64 = 110;

/// Motion gets choppier rather than go past this, which keeps a 640 px GIF under GitHub's 5 MB.
const MAX_MOVING_FRAMES: f64 = 240.0;

const SHORTEST_FRAME: f64 = 50.0;

/// Browsers slow a shorter frame down to 100 ms.
const SHORTEST_HOLD: f64 = 20.0;

const READING_TIME_PER_EM: f64 = 45.0;
const LAST_HOLD: f64 = 4_000.0;

struct Frame {
    /// Which of the film's beats.
    beat: usize,
    progress: f64,
    delay: f64,
}

pub struct Film {
    export: Export,
    card: Card,
    footer: Option<Shape>,
    alt: String,
    /// Each with its position.
    beats: Vec<(u64, Tween)>,
    frames: Vec<Frame>,
}

impl Film {
    pub fn new(export: Export) -> Film {
        let (settings, (first, last)) = (&export.settings, export.run());
        let (trace, positions) = (settings.subject.trace(), spread(first, last, MAX_BEATS));
        let board = |position| settings.figure(position).board;
        let tween = |position: u64| {
            let follows = position > first && positions.contains(&(position - 1));
            Tween::new(board(position - u64::from(follows)), board(position), settings.view)
        };
        let beats: Vec<(u64, Tween)> =
            positions.iter().map(|&position| (position, tween(position))).collect();

        // The film quickens as playback does, but for its last beat.
        let haste = |i: usize| {
            let pace = if i + 1 == beats.len() {
                1.0
            } else {
                trace.pace(first + i as u64, first, last) / trace.pace(0, 0, 0)
            };
            pace / settings.speed.factor()
        };
        let moving_time = |i: usize| beats[i].1.duration() * haste(i);
        let frame_time = ((0..beats.len()).map(moving_time).sum::<f64>() / MAX_MOVING_FRAMES)
            .max(SHORTEST_FRAME);
        let mut frames = Vec::new();
        for (beat, (position, _)) in beats.iter().enumerate() {
            let count = (moving_time(beat) / frame_time) as u32;
            frames.extend((1..count).map(|i| Frame {
                beat,
                progress: f64::from(i) / f64::from(count),
                delay: frame_time,
            }));
            let ems: f64 = export.caption(*position).iter().map(|(_, text)| text_width(text)).sum();
            let hold = if *position == last {
                LAST_HOLD
            } else {
                (ems * READING_TIME_PER_EM).max(1_000.0) * haste(beat)
            };
            frames.push(Frame { beat, progress: 1.0, delay: hold.max(SHORTEST_HOLD) });
        }
        let mut card = export.card(&positions);
        let footer = export.sampling(&positions).map(|sampling| {
            let (shape, height) = footer(&export, &sampling, card.size.1, 1.0);
            if export.orientation == Orientation::Landscape {
                return moved(shape, card.size.0 / 2.0, -1.5 * height);
            }
            card.size.1 += height;
            shape
        });
        Film { card, footer, alt: export.overall_alt(&positions), export, beats, frames }
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// A frame, and the milliseconds for which it stays.
    pub fn frame(&self, index: usize) -> (Image, f64) {
        let (Frame { beat, progress, delay }, export) = (&self.frames[index], &self.export);
        let (position, tween) = &self.beats[*beat];
        let mut shapes = self.card.shapes(export, *position, tween, *progress);
        shapes.extend(self.footer.clone());
        let Card { size, viewport, .. } = self.card;
        (Image::new(shapes, size, viewport.ratio, export.palette(), self.alt.clone()), *delay)
    }
}
