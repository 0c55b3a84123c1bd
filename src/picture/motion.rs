//! The inputs of a picture that change from frame to frame.

use super::camera::{Camera, Flight};
use super::geometry::{lerp, limited, ramp};
use super::layout::{Layout, Viewport};
use crate::figure::Figure;
use crate::order::{Block, Cell};

/// How long a quadrant takes to be chosen, in milliseconds.
const REVEAL_TIME: f64 = 450.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    pub camera: Camera,
    /// False while the reader has the camera.
    pub following: bool,
    /// How far the step's choice of quadrant has been shown, from 0 to 1.
    pub reveal: f64,
    /// The strip's run of indices: the first, and the one after the last.
    pub run: (f64, f64),
    pub hover: Option<Cell>,
}

impl Motion {
    /// The figure at rest, seen from `view` or else from where the step is best seen.
    pub fn still(figure: &Figure, viewport: Viewport, view: Option<Camera>) -> Motion {
        let frame = figure.frame;
        let level = frame.level().max(Layout::new(figure, viewport).closest_level);
        let followed = Camera::on(Block::around(frame.corner(), level), figure.problem().grid());
        Motion {
            camera: view.unwrap_or(followed),
            following: view.is_none(),
            reveal: 1.0,
            run: (frame.first() as f64, (frame.first() + frame.area()) as f64),
            hover: None,
        }
    }
}

/// From one picture to the next: the camera flies, then the quadrant is chosen.
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    flight: Flight,
    run: (f64, f64),
    goal: Motion,
    reveals: bool,
}

impl Transition {
    pub fn new(from: Motion, goal: Motion, reveals: bool) -> Transition {
        Transition { flight: Flight::new(from.camera, goal.camera), run: from.run, goal, reveals }
    }

    /// Keeps the flight going, toward another picture that has the same camera.
    pub fn redirect(&mut self, goal: Motion, same_step: bool) {
        self.goal = goal;
        self.reveals &= same_step;
    }

    /// In milliseconds.
    pub fn duration(&self) -> f64 {
        let flying = self.flight_time();
        if self.reveals { 0.7 * flying + REVEAL_TIME } else { flying.max(1.0) }
    }

    /// The motion at `progress`, from 0 to 1.
    pub fn at(&self, progress: f64) -> Motion {
        if progress >= 1.0 {
            return self.goal;
        }
        let (now, end) = (progress * self.duration(), self.duration());
        let flown = ease(ramp(now, 0.0, self.flight_time().max(0.5 * REVEAL_TIME).min(end)));
        let (first, last) = self.goal.run;
        Motion {
            camera: self.flight.at(flown),
            reveal: if self.reveals { ease(ramp(now, end - REVEAL_TIME, end)) } else { 1.0 },
            run: (lerp(self.run.0, first, flown), lerp(self.run.1, last, flown)),
            ..self.goal
        }
    }

    fn flight_time(&self) -> f64 {
        match self.flight.length() {
            0.0 => 0.0,
            length => limited(400.0 + 90.0 * length, 0.0, 1_400.0),
        }
    }
}

fn ease(t: f64) -> f64 {
    t * t * (3.0 - 2.0 * t)
}
