//! The picture over time. It trails the state: a press takes effect at once, and the motion catches
//! up, forward or back, through every beat between. Times are in milliseconds.

use super::playback::Playback;
use crate::figure::{Board, Curve, Voice};
use crate::methods::Gait;
use crate::order::{Block, Cell};
use crate::picture::{
    Camera, Layout, Palette, Point, Scene, Tween, Viewport, compose, ring_radius,
};
use crate::settings::{Settings, Subject};

/// Further behind than this, the picture jumps.
const MOST_BEATS_BEHIND: u64 = 6;

/// A ring is easier to catch than to see: this is a fingertip's reach.
const REACH: f64 = 20.0;

pub struct Screen {
    pub animates: bool,
    pub viewport: Viewport,
    tween: Tween,
    /// How far `tween` has come, from 0 to 1.
    progress: f64,
    /// The beat that `tween` ends at.
    position: u64,
    hold: Hold,
    clock: Option<f64>,
    pointer: Option<Point>,
}

/// What the reader has hold of.
#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Nothing,
    Timeline,
    Ring,
}

impl Screen {
    pub fn new(settings: &Settings) -> Screen {
        Screen {
            animates: false,
            viewport: Viewport::default(),
            tween: Tween::still(settings.figure(settings.position).board, settings.view),
            progress: 1.0,
            position: settings.position,
            hold: Hold::Nothing,
            clock: None,
            pointer: None,
        }
    }

    pub fn scene(&self, voice: &Voice, palette: &Palette) -> Scene {
        let hover = self.pointer.filter(|_| !self.is_held()).and_then(|point| self.cell_at(point));
        compose(&self.tween, self.progress, self.viewport, voice, palette, hover)
    }

    /// Until it has a size nothing has been seen, so there is nothing to move from.
    pub fn start_at(&mut self, settings: &Settings) {
        if self.viewport.width == 0.0 {
            *self = Screen { animates: self.animates, ..Screen::new(settings) };
        }
    }

    /// Takes note of new settings.
    pub fn show(&mut self, settings: &Settings, playback: Option<Playback>) {
        let (trace, old) = (settings.subject.trace(), &self.tween.after);
        let is_racing = playback.is_some_and(|playback| playback.is_racing(settings));
        let is_unchanged =
            self.position <= settings.subject.end() && *old == board(settings, self.position);
        let is_near = self.position.abs_diff(settings.position) <= MOST_BEATS_BEHIND;
        let keeps_camera = self.tween.to == settings.view.unwrap_or(Camera::following(old));
        if self.animates && is_unchanged && is_near && keeps_camera && !is_racing {
            return;
        }

        let mut new = board(settings, settings.position);
        if let Some(playback) = playback.filter(|_| trace.gait() == Gait::Cells) {
            let level = playback.visible_level(settings).min(trace.problem.n());
            new.shown = Block::around(new.shown.corner(), level.max(new.shown.level()));
        }
        let camera = self.tween.camera(self.progress);
        let mut tween =
            Tween::still(new, if self.hold == Hold::Ring { Some(camera) } else { settings.view });
        if !self.animates || old.problem.n() != trace.problem.n() {
            self.progress = 1.0;
        } else if matches!(settings.subject, Subject::Round(_)) && old.problem == trace.problem {
            (tween.before, tween.from, self.progress) = (*old, camera, 0.0);
        } else if tween.to == self.tween.to {
            tween.from = self.tween.from;
        } else {
            (tween.from, self.progress) = (camera, 0.0);
        }
        (self.tween, self.position) = (tween, settings.position);
    }

    pub fn is_moving(&self) -> bool {
        self.clock.is_some()
    }

    pub fn tick(&mut self, now: f64, settings: &Settings, playback: Option<Playback>) {
        let goal = settings.position;
        if self.hold == Hold::Timeline || (self.position, self.progress) == (goal, 1.0) {
            self.clock = None;
            return;
        }
        if self.progress == 1.0 && self.position != goal {
            let is_forward = goal > self.position;
            self.load(
                settings,
                self.position + u64::from(is_forward),
                if is_forward { 0.0 } else { 1.0 },
            );
        }
        let pace = playback
            .filter(|playback| !playback.is_racing(settings))
            .map_or(f64::MAX, |playback| playback.pace(settings));
        let time = (self.tween.duration() / settings.speed.factor()).min(0.85 * pace);
        // Each press that is waiting hurries the motion on.
        let haste = 1.0 + 2.0 * self.position.abs_diff(goal) as f64;
        let moved = haste * (now - self.clock.replace(now).unwrap_or(now - 16.0)) / time;
        self.progress = if goal < self.position {
            self.progress - moved
        } else {
            (self.progress + moved).min(1.0)
        };
        if self.progress <= 0.0 && goal < self.position {
            self.load(settings, self.position - 1, 1.0);
        }
    }

    /// Has the curve draw itself.
    pub fn introduce(&mut self) {
        if self.animates && self.position == 0 {
            (self.tween.before.curve, self.progress) = (Curve::UpTo(0), 0.0);
        }
    }

    /// Holds the picture at `beats` from the start, which may be partway through one.
    pub fn scrub(&mut self, settings: &Settings, beats: f64) {
        self.hold = Hold::Timeline;
        if self.animates {
            self.load(settings, beats.ceil() as u64, 1.0 - (beats.ceil() - beats));
        }
    }

    /// While the ring is dragged the camera stays put, or the grid would slide from under it.
    pub fn hold_ring(&mut self) {
        self.hold = Hold::Ring;
    }

    pub fn is_held(&self) -> bool {
        self.hold != Hold::Nothing
    }

    pub fn release(&mut self) {
        self.hold = Hold::Nothing;
    }

    /// Skips whatever motion is left.
    pub fn settle(&mut self) {
        self.progress = 1.0;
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
        let (board, camera) = (&self.tween.after, self.tween.camera(self.progress));
        let camera =
            camera.steered(self.layout().grid, shift, magnify, pivot, board.problem.grid());
        (camera != Camera::following(board)).then_some(camera)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let cell = self.tween.camera(self.progress).cell_at(self.layout().grid, point)?;
        self.tween.after.problem.grid().holds(cell).then_some(cell)
    }

    pub fn is_on_ring(&self, point: Point) -> bool {
        let target = Block::around(self.tween.after.problem.target(), 0);
        let cell = self.tween.camera(self.progress).project(self.layout().grid, target);
        point.distance(cell.centre()) <= ring_radius(cell.width).max(REACH)
    }

    fn layout(&self) -> Layout {
        Layout::new(&self.tween.after, self.viewport)
    }

    fn load(&mut self, settings: &Settings, position: u64, progress: f64) {
        self.tween = Tween::new(
            board(settings, position.saturating_sub(1)),
            board(settings, position),
            settings.view,
        );
        (self.position, self.progress) = (position, progress);
    }
}

fn board(settings: &Settings, position: u64) -> Board {
    settings.figure(position).board
}
