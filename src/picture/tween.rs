//! From one board to another: what the camera does and what happens on the grid, and when.

use super::camera::{Camera, Flight};
use super::geometry::{eased, ramp};
use crate::figure::{Board, Curve};

#[derive(Clone, Copy, Debug)]
pub struct Tween {
    pub before: Board,
    pub after: Board,
    pub from: Camera,
    pub to: Camera,
}

impl Tween {
    /// `view` is the reader's own camera, if they have taken it.
    pub fn new(before: Board, after: Board, view: Option<Camera>) -> Tween {
        let [from, to] = [&before, &after].map(|board| view.unwrap_or(Camera::following(board)));
        Tween { before, after, from, to }
    }

    pub fn still(board: Board, view: Option<Camera>) -> Tween {
        Tween::new(board, board, view)
    }

    /// In milliseconds.
    pub fn duration(&self) -> f64 {
        self.acting_time() + self.flying_time()
    }

    pub fn camera(&self, progress: f64) -> Camera {
        Flight::new(self.from, self.to).at(self.phases(progress).1)
    }

    /// How far the change on the grid has come at `progress`, and how far the camera.
    pub(super) fn phases(&self, progress: f64) -> (f64, f64) {
        let flying = self.flying_time() / self.duration();
        // What is counted must be seen before the camera leaves it.
        let is_found = self.before.value.is_none() && self.after.value.is_some();
        if self.after.counted > self.before.counted || is_found {
            (ramp(progress, 0.0, 1.0 - flying), eased(progress, 0.999 - flying, 1.0))
        } else {
            (ramp(progress, 0.7 * flying, 1.0), eased(progress, 0.0, flying + 0.001))
        }
    }

    fn acting_time(&self) -> f64 {
        let (before, after) = (&self.before, &self.after);
        match (before.curve, after.curve) {
            _ if before == after => 1.0,
            // The Z draws itself.
            (Curve::UpTo(0), Curve::UpTo(1..)) if after.calls.is_none() => 2_000.0,
            _ if after.calls.is_some() => 200.0,
            _ if after.terms > before.terms
                || after.split.is_some_and(|split| split.test.is_some()) =>
            {
                1_400.0
            }
            _ if after.rulers.is_some() && after.rulers != before.rulers => 1_200.0,
            _ => 600.0,
        }
    }

    /// A pull-back takes long enough for each level to be seen on the way.
    fn flying_time(&self) -> f64 {
        let halvings = Flight::new(self.from, self.to).length();
        let per_halving = if self.before == self.after { 50.0 } else { 220.0 };
        if halvings == 0.0 { 0.0 } else { 400.0 + per_halving * halvings }
    }
}
