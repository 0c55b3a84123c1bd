//! What the reader's presses, typing and gestures do.

use oorandom::Rand32;

use super::Player;
use super::draft::{Input, going_to};
use crate::figure::Part;
use crate::input::Error;
use crate::methods::{Gait, Trace};
use crate::order::{Cell, Problem};
use crate::picture::{Point, limited};
use crate::quiz::Move;
use crate::settings::{Attribute, Change, posing, set, touches};

/// A clicker goes through this many beats of a walk over every cell, and skips the rest.
const WALK_PRESSES: u64 = 20;

keywords! {
    /// A button, or the key that does the same.
    Action for "action" {
        First = "first",
        Back = "back",
        Next = "next",
        BackStep = "backStep",
        NextStep = "nextStep",
        Last = "last",
        Play = "play",
        ZoomIn = "zoomIn",
        ZoomOut = "zoomOut",
        Follow = "follow",
        Hint = "hint",
        Show = "show",
        Continue = "continue",
    }
}

impl Player {
    pub fn press(&mut self, action: Action) {
        let (position, step) = (self.settings().position, self.settings().step());
        let is_midway = position < self.settings().subject.trace().end_of(step);
        match action {
            Action::First => self.go_to(0),
            Action::Back => self.seek(position.saturating_sub(1)),
            Action::Next => self.seek(position + 1),
            Action::BackStep => self.go_to(step.saturating_sub(1)),
            Action::NextStep => self.go_to(step + u64::from(!is_midway)),
            Action::Last => self.go_to(u64::MAX),
            Action::Play if self.playback.is_some() => self.pause(),
            Action::Play => {
                self.choose(&[]);
                self.play();
            }
            Action::ZoomIn => self.steer(Point::default(), 2.0, None),
            Action::ZoomOut => self.steer(Point::default(), 0.5, None),
            Action::Follow => self.choose(&[(Attribute::View, None)]),
            Action::Hint => self.make_move(Move::Hint),
            Action::Show => self.make_move(Move::Show),
            Action::Continue => self.make_move(Move::Continue),
        }
    }

    /// A clicker's press, which stays between `from` and `to`. Returns whether there was a beat to go to.
    pub fn turn_page(&mut self, is_forward: bool) -> bool {
        let settings = self.settings();
        let (position, (first, last)) = (settings.position, settings.run());
        let is_walk = settings.subject.trace().gait() == Gait::Cells;
        let skips_from = if is_walk { first + WALK_PRESSES } else { last };
        let next = match is_forward {
            _ if self.is_film() => return false,
            true if position < skips_from.min(last) => position + 1,
            true if position < last => last,
            false if position > first => skips_from.min(position - 1),
            _ => return false,
        };
        self.seek(next);
        true
    }

    /// To a step's last beat.
    pub fn go_to(&mut self, step: u64) {
        let subject = &self.settings().subject;
        self.seek(subject.trace().end_of(step.min(subject.last())));
    }

    pub fn seek(&mut self, position: u64) {
        self.playback = None;
        self.choose(&self.settings().seeking(position));
    }

    /// Runs the motion to `share` of the way through, and holds it there until [`Player::release`].
    pub fn scrub(&mut self, share: f64) {
        let beats = limited(share, 0.0, 1.0) * self.settings().subject.end() as f64;
        self.seek(beats.ceil() as u64);
        self.screen.scrub(self.state.settings(), beats);
    }

    pub fn is_on_ring(&self, point: Point) -> bool {
        self.can_aim() && self.screen.is_on_ring(point)
    }

    /// Takes the ring to the cell there.
    pub fn drag(&mut self, point: Point) {
        self.screen.hold_ring();
        if let Some(cell) = self.screen.cell_at(point) {
            self.aim(cell);
        }
    }

    pub fn release(&mut self) {
        self.screen.release();
        self.refresh();
    }

    /// The reader's controls offer only good values, and anything else changes nothing.
    pub fn choose(&mut self, changes: &[Change]) {
        let _ = self.state.choose(changes);
        self.draft.interrupt(touches(changes, Attribute::N));
        self.refresh();
    }

    /// Starts on `problem` afresh.
    pub fn pose(&mut self, problem: Problem) {
        self.choose(&[going_to(problem), vec![(Attribute::Step, None)]].concat());
    }

    /// Another target in the same grid.
    pub fn shuffle(&mut self, entropy: u32) {
        let mut random = Rand32::new(entropy.into());
        self.pose(Problem::wrapping(
            self.settings().problem().n(),
            random.rand_u32(),
            random.rand_u32(),
        ));
    }

    /// Moves the target to the cell whose index is `text`.
    pub fn find(&mut self, text: &str) -> Result<(), Error> {
        let changes = Input::Index.read(text, self.settings())?;
        self.choose(&changes);
        Ok(())
    }

    pub fn write(&mut self, input: Input, text: &str) {
        self.playback = None;
        self.draft.write(&mut self.state, input, text);
        self.refresh();
    }

    pub fn finish_writing(&mut self) {
        self.draft.interrupt(false);
    }

    pub fn cancel_writing(&mut self) {
        self.draft.cancel(&mut self.state);
        self.refresh();
    }

    pub fn make_move(&mut self, made: Move) {
        self.state.play(made);
        self.refresh();
    }

    /// Aims at the cell there or, in Predict, picks its quadrant.
    pub fn tap(&mut self, point: Point) {
        let Some(cell) = self.screen.cell_at(point) else { return };
        match self.state.quiz() {
            None => self.aim(cell),
            Some(quiz) => {
                if let Some(quadrant) = quiz.question().and_then(|asked| asked.quadrant_at(cell)) {
                    self.make_move(Move::Answer(quadrant.digit().to_string()));
                }
            }
        }
    }

    pub fn nudge(&mut self, rows: i32, columns: i32) {
        let Cell { r, c } = self.settings().problem().target();
        self.aim(Cell { r: r.wrapping_add_signed(rows), c: c.wrapping_add_signed(columns) });
    }

    /// Returns whether the picture changes.
    pub fn hover(&mut self, point: Option<Point>) -> bool {
        self.screen.hover(point.filter(|_| self.state.quiz().is_none()))
    }

    /// Drags the grid by `shift` and magnifies it about `pivot`, or about its middle.
    pub fn steer(&mut self, shift: Point, magnify: f64, pivot: Option<Point>) {
        if self.state.quiz().is_none() {
            let view = self.screen.steered(shift, magnify, pivot);
            self.choose(&[(Attribute::View, view.map(|camera| camera.to_string()))]);
            self.screen.settle();
        }
    }

    fn can_aim(&self) -> bool {
        self.settings().style.shows(Part::Target) && self.state.quiz().is_none() && !self.is_film()
    }

    /// It plays by itself, and has no button to start it again if the reader were to stop it.
    fn is_film(&self) -> bool {
        self.settings().autoplay && !self.settings().style.shows(Part::Controls)
    }

    fn aim(&mut self, Cell { r, c }: Cell) {
        let (settings, trace) = (self.settings(), self.settings().subject.trace());
        let problem = Problem::new(trace.problem.n(), r, c);
        let Some(problem) = problem.ok().filter(|&new| new != trace.problem && self.can_aim())
        else {
            return;
        };
        let mut changes = posing(problem);
        // Staying at the same beat shows the same decision come out differently.
        if settings.style.shows(Part::Answer) && settings.position > 0 {
            if trace.gait() == Gait::Levels {
                changes.extend(settings.seeking(settings.position));
            } else if settings.position == settings.subject.end() {
                changes.push(set(Attribute::Step, &Trace::new(problem, trace.method).last()));
            }
        }
        self.choose(&changes);
    }
}
