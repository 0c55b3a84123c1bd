//! What the reader's presses, typing and gestures do.

use oorandom::Rand32;

use super::Player;
use super::draft::{Input, going_to};
use crate::figure::Part;
use crate::input::Error;
use crate::order::{Cell, Problem};
use crate::picture::Point;
use crate::quiz::Move;
use crate::settings::{Attribute, Change, posing, set};

keywords! {
    /// A button, or the key that does the same.
    Action for "action" {
        First = "first",
        Back = "back",
        Next = "next",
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
        let step = self.settings().step;
        match action {
            Action::First => self.go_to(0),
            Action::Back => self.go_to(step.saturating_sub(1)),
            Action::Next => self.go_to(step + 1),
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

    pub fn go_to(&mut self, step: u64) {
        self.playback = None;
        self.choose(&[set(Attribute::Step, &step.min(self.settings().subject.last()))]);
    }

    /// The reader's controls offer only good values, and anything else changes nothing.
    pub fn choose(&mut self, changes: &[Change]) {
        let _ = self.state.choose(changes);
        self.draft.interrupt(changes.iter().any(|(attribute, _)| *attribute == Attribute::N));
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
            self.screen.settle(self.state.settings());
        }
    }

    fn aim(&mut self, Cell { r, c }: Cell) {
        let (settings, trace) = (self.settings(), self.settings().subject.trace());
        let Ok(problem) = Problem::new(trace.problem.n(), r, c) else { return };
        if settings.hide.has(Part::Target) {
            return;
        }
        let mut changes = posing(problem);
        // Keeping the step shows the same decision come out differently.
        if !trace.method.story().manner().calls_each && !settings.hide.has(Part::Answer) {
            changes.push(set(Attribute::Step, &settings.step));
        }
        self.choose(&changes);
    }
}
