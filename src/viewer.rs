//! A figure over time: playback, camera flights and the pointer. Times are in milliseconds.

use crate::figure::{Figure, Part};
use crate::picture::{Layout, Motion, Palette, Point, Scene, Transition, Viewport, compose};
use crate::playback::Playback;
use crate::quiz::{Move, Quiz};
use crate::settings::Settings;
use crate::{Cell, Problem, Quadrant};

/// Below this pace a step is over before its animation would be.
const ANIMATED_PACE: f64 = 600.0;

pub struct Viewer {
    settings: Settings,
    figure: Figure,
    viewport: Viewport,
    animates: bool,
    /// What the last frame showed.
    motion: Motion,
    /// With the time of its first frame, once it has had one.
    transition: Option<(Transition, Option<f64>)>,
    playback: Option<Playback>,
    pointer: Option<Point>,
    quiz: Option<Quiz>,
}

impl Viewer {
    pub fn new(settings: Settings) -> Viewer {
        let quiz = settings.quiz();
        let figure = quiz.as_ref().map_or(settings.figure(), |quiz| quiz.figure(settings.lang));
        let viewport = Viewport::default();
        let motion = Motion::still(&figure, viewport, settings.view);
        Viewer {
            settings,
            figure,
            viewport,
            animates: false,
            motion,
            transition: None,
            playback: None,
            pointer: None,
            quiz,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    pub fn configure(&mut self, settings: Settings) {
        if settings.quiz() != self.settings.quiz() {
            self.quiz = settings.quiz();
        }
        self.settings = settings;
        if self.quiz.is_some() {
            (self.playback, self.settings.view) = (None, None);
        }
        self.refresh();
    }

    pub fn make_move(&mut self, made: Move) {
        if let Some(quiz) = &mut self.quiz {
            quiz.play(made);
            self.refresh();
        }
    }

    /// The quadrant at `point`, while Predict is asking for one.
    pub fn quadrant_at(&self, point: Point) -> Option<Quadrant> {
        self.quiz.as_ref()?.question().filter(|question| question.wants_quadrant())?;
        let frame = self.figure.frame;
        self.cell_at(point)
            .filter(|&cell| frame.holds(cell))
            .map(|cell| frame.toward(cell).quadrant())
    }

    /// `animates` is false where the reader has asked for reduced motion.
    pub fn fit(&mut self, viewport: Viewport, animates: bool) {
        if (viewport, animates) != (self.viewport, self.animates) {
            (self.viewport, self.animates) = (viewport, animates);
            self.settle();
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// Whether steps go by too fast to be read.
    pub fn is_racing(&self) -> bool {
        self.playback.is_some_and(|playback| playback.pace(&self.settings) < ANIMATED_PACE / 2.0)
    }

    /// Starts playing. `pressed` moves at once; otherwise the step on show gets its full time.
    pub fn play(&mut self, pressed: bool) {
        let Settings { step, from, to, .. } = self.settings;
        let rewinds = !(from..to).contains(&step);
        self.playback =
            Some(if pressed && !rewinds { Playback::eager() } else { Playback::default() });
        self.configure(Settings { step: if rewinds { from } else { step }, ..self.settings });
    }

    pub fn pause(&mut self) {
        if self.playback.take().is_some() {
            self.refresh();
        }
    }

    /// Moves time on. Returns how long until it must be called again, if anything is moving.
    pub fn tick(&mut self, now: f64) -> Option<f64> {
        if let Some(playback) = &mut self.playback {
            match playback.advance(now, &self.settings) {
                Some(step) if step == self.settings.step => {}
                Some(step) => self.configure(Settings { step, ..self.settings }),
                None => self.pause(),
            }
            if self.settings.step >= self.settings.to && !self.settings.looping {
                self.pause();
            }
        }
        if let Some((transition, started)) = &mut self.transition {
            let progress = (now - *started.get_or_insert(now)) / transition.duration();
            self.motion = transition.at(progress);
            if progress < 1.0 {
                return Some(0.0);
            }
            self.transition = None;
        }
        self.playback.map(|playback| playback.wait(&self.settings))
    }

    pub fn scene(&self, palette: &Palette) -> Scene {
        let hover =
            self.pointer.filter(|_| self.quiz.is_none()).and_then(|point| self.cell_at(point));
        compose(&self.figure, self.viewport, palette, Motion { hover, ..self.motion })
    }

    /// Returns whether the pointer is now over a different cell.
    pub fn point(&mut self, pointer: Option<Point>) -> bool {
        let cell = |pointer: Option<Point>| pointer.and_then(|point| self.cell_at(point));
        let moved = cell(pointer) != cell(self.pointer);
        self.pointer = pointer;
        moved
    }

    /// The problem whose target is the cell at `point`.
    pub fn pick(&self, point: Point) -> Option<Problem> {
        self.cell_at(point).and_then(|cell| self.retarget(cell))
    }

    /// The problem whose target is the given number of rows and columns away.
    pub fn nudge(&self, rows: i32, columns: i32) -> Option<Problem> {
        let Cell { r, c } = self.figure.target();
        self.retarget(Cell { r: r.checked_add_signed(rows)?, c: c.checked_add_signed(columns)? })
    }

    /// Drags the grid by `shift` and magnifies it about `pivot`, or about its middle.
    pub fn steer(&mut self, shift: Point, magnify: f64, pivot: Option<Point>) {
        let window = Layout::new(&self.figure, self.viewport).grid;
        let camera =
            self.motion.camera.steered(window, shift, magnify, pivot, self.figure.problem().grid());
        let followed = Motion::still(&self.figure, self.viewport, None).camera;
        self.settings.view =
            Some(camera).filter(|&camera| camera != followed && self.quiz.is_none());
        self.settle();
    }

    fn retarget(&self, Cell { r, c }: Cell) -> Option<Problem> {
        Problem::new(self.figure.problem().n(), r, c)
            .ok()
            .filter(|_| self.figure.shows(Part::Target) && self.quiz.is_none())
    }

    fn cell_at(&self, point: Point) -> Option<Cell> {
        let window = Layout::new(&self.figure, self.viewport).grid;
        self.motion
            .camera
            .cell_at(window, point)
            .filter(|&cell| self.figure.problem().grid().holds(cell))
    }

    /// Rebuilds the figure from the settings, and starts moving toward it.
    fn refresh(&mut self) {
        let pace = self.playback.map_or(f64::MAX, |playback| playback.pace(&self.settings));
        let level = self.playback.map_or(0, |playback| playback.visible_level(&self.settings));
        let figure = match &self.quiz {
            Some(quiz) => quiz.figure(self.settings.lang),
            None => self.settings.figure().coarse(level),
        };
        let before = std::mem::replace(&mut self.figure, figure);
        if !self.animates || before.problem().n() != self.figure.problem().n() {
            return self.settle();
        }
        let goal = Motion::still(&self.figure, self.viewport, self.settings.view);
        let is_next = before.trace == self.figure.trace && before.step.k + 1 == self.figure.step.k;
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

    fn settle(&mut self) {
        self.transition = None;
        self.motion = Motion::still(&self.figure, self.viewport, self.settings.view);
    }
}
