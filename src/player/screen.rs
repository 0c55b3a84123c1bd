//! The picture over time: camera flights and the pointer. Times are in milliseconds.

use super::playback::{ANIMATED_PACE, Playback};
use crate::figure::Figure;
use crate::order::Cell;
use crate::picture::{
    Camera, Layout, Motion, Palette, Point, Scene, Transition, Viewport, compose,
};
use crate::settings::Settings;

pub struct Screen {
    pub animates: bool,
    figure: Figure,
    viewport: Viewport,
    /// What the last frame showed.
    motion: Motion,
    /// With the time of its first frame, once it has had one.
    transition: Option<(Transition, Option<f64>)>,
    pointer: Option<Point>,
}

impl Screen {
    pub fn new(settings: &Settings) -> Screen {
        let (figure, viewport) = (settings.figure(settings.step), Viewport::default());
        let motion = Motion::still(&figure, viewport, settings.view);
        Screen { animates: false, figure, viewport, motion, transition: None, pointer: None }
    }

    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    pub fn fit(&mut self, viewport: Viewport, settings: &Settings) {
        if viewport != self.viewport {
            self.viewport = viewport;
            self.settle(settings);
        }
    }

    /// Returns whether the picture is still moving.
    pub fn tick(&mut self, now: f64) -> bool {
        if let Some((transition, started)) = &mut self.transition {
            let progress = (now - *started.get_or_insert(now)) / transition.duration();
            self.motion = transition.at(progress);
            self.transition.take_if(|_| progress >= 1.0);
        }
        self.transition.is_some()
    }

    pub fn scene(&self, palette: &Palette) -> Scene {
        let hover = self.pointer.and_then(|point| self.cell_at(point));
        compose(&self.figure, self.viewport, palette, Motion { hover, ..self.motion })
    }

    /// Returns whether the pointer is now over a different cell.
    pub fn hover(&mut self, pointer: Option<Point>) -> bool {
        let cell = |pointer: Option<Point>| pointer.and_then(|point| self.cell_at(point));
        let moved = cell(pointer) != cell(self.pointer);
        self.pointer = pointer;
        moved
    }

    /// `None` if that brings the camera back to where it would be anyway.
    pub fn steered(&self, shift: Point, magnify: f64, pivot: Option<Point>) -> Option<Camera> {
        let window = Layout::new(&self.figure, self.viewport).grid;
        let camera =
            self.motion.camera.steered(window, shift, magnify, pivot, self.figure.problem().grid());
        let followed = Motion::still(&self.figure, self.viewport, None).camera;
        (camera != followed).then_some(camera)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let window = Layout::new(&self.figure, self.viewport).grid;
        self.motion
            .camera
            .cell_at(window, point)
            .filter(|&cell| self.figure.problem().grid().holds(cell))
    }

    /// Starts moving toward the figure that the settings ask for.
    pub fn show(&mut self, settings: &Settings, playback: Option<Playback>) {
        let pace = playback.map_or(f64::MAX, |playback| playback.pace(settings));
        let level = playback.map_or(0, |playback| playback.visible_level(settings));
        let figure = settings.figure(settings.step).coarse(level);
        let before = std::mem::replace(&mut self.figure, figure);
        if !self.animates || before.problem().n() != self.figure.problem().n() {
            return self.settle(settings);
        }
        let goal = Motion::still(&self.figure, self.viewport, settings.view);
        let is_next =
            before.problem == self.figure.problem && before.step.k + 1 == self.figure.step.k;
        let reveals = is_next && pace >= ANIMATED_PACE;
        let heading = self.transition.map_or(self.motion, |(transition, _)| transition.at(1.0));
        if reveals || heading.camera != goal.camera {
            self.transition = Some((Transition::new(self.motion, goal, reveals), None));
        } else if let Some((transition, _)) = &mut self.transition {
            transition.redirect(goal, before.step == self.figure.step);
        } else {
            self.motion = goal;
        }
    }

    pub fn settle(&mut self, settings: &Settings) {
        self.transition = None;
        self.motion = Motion::still(&self.figure, self.viewport, settings.view);
    }
}
