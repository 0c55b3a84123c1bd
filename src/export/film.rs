//! The frames of an animation: each step held long enough to read, and the flights between.

use super::card::Card;
use super::{Export, Image};
use crate::picture::{Motion, Transition, text_width};

/// A longer trace is sampled.
const MAX_STEPS: u64 = 54;

/// Flights get choppier rather than go past this, which keeps a 640 px GIF under GitHub's 5 MB.
const MAX_FRAMES: usize = 108;

/// All times are in milliseconds.
const FLIGHT_FRAME: f64 = 70.0;
const READING_TIME_PER_EM: f64 = 50.0;

struct Frame {
    step: u64,
    motion: Motion,
    delay: f64,
}

pub struct Film {
    export: Export,
    card: Card,
    frames: Vec<Frame>,
}

impl Film {
    pub fn new(export: Export) -> Film {
        let steps = export.steps(MAX_STEPS);
        let card = Card::new(&export, &steps, export.width.unwrap_or(640));
        let mut frames: Vec<Frame> = Vec::new();
        for &step in &steps {
            let figure = export.figure(step);
            let motion = Motion::still(&figure, card.viewport, None);
            if let Some(before) = frames.last() {
                let transition = Transition::new(before.motion, motion, before.step + 1 == step);
                let affordable = (MAX_FRAMES - steps.len()) / (steps.len() - 1);
                let count = ((transition.duration() / FLIGHT_FRAME) as usize).min(affordable);
                let share = 1.0 / (count + 1) as f64;
                let delay = (share * transition.duration()).min(2.0 * FLIGHT_FRAME);
                frames.extend((1..=count).map(|i| Frame {
                    step,
                    motion: transition.at(i as f64 * share),
                    delay,
                }));
            }
            let ems: f64 = export.caption(&figure).iter().map(|(_, text)| text_width(text)).sum();
            let before_looping = if Some(&step) == steps.last() { 1_500.0 } else { 0.0 };
            frames.push(Frame {
                step,
                motion,
                delay: (ems * READING_TIME_PER_EM).max(1_200.0) + before_looping,
            });
        }
        Film { export, card, frames }
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// A frame, and the milliseconds for which it stays.
    pub fn frame(&self, index: usize) -> (Image, f64) {
        let (Frame { step, motion, delay }, export) = (&self.frames[index], &self.export);
        let shapes = self.card.shapes(export, &export.figure(*step), *motion);
        (
            Image::new(
                shapes,
                self.card.size(),
                self.card.viewport.ratio,
                export.palette(),
                export.overall_alt(),
            ),
            *delay,
        )
    }
}
