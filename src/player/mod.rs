//! One live figure. A [`Player`] owns all of its state: the element's attributes, the page's address
//! and a stored round only reflect it.

mod draft;
mod panels;
mod playback;
mod reader;
mod screen;
mod state;
mod view;

pub use draft::Input;
pub use panels::PanelsView;
pub use reader::Action;
pub use view::View;

use crate::picture::{Palette, Rect, Scene, Shape, Viewport};
use crate::quiz::Move;
use crate::settings::{Attribute, Change, Settings, touches};
use crate::text::Lang;
use draft::Draft;
use playback::Playback;
use screen::Screen;
use state::State;

pub struct Player {
    state: State,
    draft: Draft,
    playback: Option<Playback>,
    screen: Screen,
    /// What is on the canvas now.
    painted: Scene,
}

impl Player {
    pub fn new() -> Player {
        let state = State::new();
        Player {
            screen: Screen::new(state.settings()),
            state,
            draft: Draft::default(),
            playback: None,
            painted: Scene::default(),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.state.settings()
    }

    /// What the element's attributes should read.
    pub fn written(&self) -> Vec<(Attribute, String)> {
        self.state.written().entries()
    }

    /// The attributes behind what is on screen. They differ only while a written one is bad.
    pub fn accepted(&self) -> Vec<(Attribute, String)> {
        self.state.accepted().entries()
    }

    /// Takes what the host has set, with the host's language.
    pub fn declare(&mut self, changes: &[Change], lang: Lang) {
        let (problem, did_autoplay) = (self.settings().problem(), self.settings().autoplay);
        self.state.declare(changes, lang);
        if !changes.is_empty() {
            self.screen.start_at(self.state.settings());
            self.draft.interrupt(problem != self.settings().problem());
        }
        // Like a press, it takes over from playback.
        if touches(changes, Attribute::Step) || touches(changes, Attribute::Beat) {
            self.playback = None;
        }
        if self.settings().autoplay && !did_autoplay && self.screen.animates {
            self.start(false);
        }
        self.refresh();
    }

    /// Makes a move of a stored round. One that can't be read is passed over.
    pub fn replay(&mut self, stored: &str) {
        if let Some(made) = Move::from_stored(stored) {
            self.make_move(made);
        }
    }

    pub fn fit(&mut self, viewport: Viewport) {
        self.screen.viewport = viewport;
    }

    /// `false` where the reader has asked for reduced motion.
    pub fn allow_motion(&mut self, animates: bool) {
        self.screen.animates = animates;
    }

    pub fn introduce(&mut self) {
        self.screen.introduce();
    }

    pub fn play(&mut self) {
        if self.playback.is_none() {
            self.start(true);
            self.refresh();
        }
    }

    pub fn pause(&mut self) {
        if self.playback.take().is_some() {
            self.refresh();
        }
    }

    /// Moves time on to `now`, in milliseconds. Returns whether to show [`Player::view`] again.
    pub fn tick(&mut self, now: f64) -> bool {
        let before = (self.settings().position, self.playback.is_some());
        if let Some(playback) = &mut self.playback {
            let position = playback.advance(now, self.state.settings());
            self.state.advance(position);
            if position >= self.settings().run().1 && !self.settings().looping {
                self.playback = None;
            }
        }
        let has_advanced = before != (self.settings().position, self.playback.is_some());
        if has_advanced {
            self.refresh();
        }
        let settings = self.state.settings();
        self.screen.tick(now, settings, self.playback);
        has_advanced && self.playback.as_mut().is_none_or(|playback| playback.tells(settings))
    }

    /// The milliseconds until the next tick is due, if anything is moving.
    pub fn wait(&self) -> Option<u32> {
        if self.screen.is_moving() {
            return Some(0);
        }
        self.playback.map(|playback| playback.wait(self.settings()).ceil() as u32)
    }

    pub fn scene(&self, palette: &Palette) -> Scene {
        self.screen.scene(self.settings().voice(), palette)
    }

    /// The scene to put on the canvas. `None` if it is there already, unless the canvas `is_stale`.
    pub fn repaint(&mut self, palette: &Palette, is_stale: bool) -> Option<&Scene> {
        let mut scene = self.scene(palette);
        // A forced dark mode recolours what is behind a canvas and not what is on it, so none is left clear.
        scene.shapes.insert(0, Shape::Fill(Rect::CANVAS, palette.background));
        if !is_stale && scene == self.painted {
            return None;
        }
        self.painted = scene;
        Some(&self.painted)
    }

    /// `pressed` moves at once; otherwise the beat on show gets its full time.
    fn start(&mut self, pressed: bool) {
        let (position, (first, last)) = (self.settings().position, self.settings().run());
        // Without a step of its own, the figure was showing the last beat of `from`.
        let is_placed = self.state.accepted().get(Attribute::Step).is_some() || position == first;
        let rewinds = !is_placed || !(first..last).contains(&position);
        self.state.advance(if rewinds { first } else { position });
        let playback = if pressed && !rewinds { Playback::eager() } else { Playback::default() };
        self.playback = (first < last).then_some(playback);
    }

    fn refresh(&mut self) {
        self.screen.show(self.state.settings(), self.playback);
    }
}
