//! A trace as beats. A beat's position counts all the beats before it.

use super::algorithm::Gait;
use super::cue::Cue;
use super::trace::{Method, Trace};
use crate::figure::{Figure, Moment, Style};
use crate::order::{Event, Problem};

/// A run of up to this many beats is short enough to read in full.
const SHORT_RUN: u64 = 13;

impl Trace {
    pub(crate) fn gait(self) -> Gait {
        self.method.story().gait()
    }

    pub(crate) fn beats(self, k: u64) -> u64 {
        if (1..=self.steps_with_beats()).contains(&k) { 3 } else { 1 }
    }

    /// Beats count from 1.
    pub(crate) fn position(self, k: u64, beat: u64) -> u64 {
        k + 2 * k.saturating_sub(1).min(self.steps_with_beats()) + beat - 1
    }

    pub(crate) fn end_of(self, k: u64) -> u64 {
        self.position(k, self.beats(k))
    }

    pub(crate) fn step_and_beat(self, position: u64) -> (u64, u64) {
        let k = position.div_ceil(3).max(position.saturating_sub(2 * self.steps_with_beats()));
        (k, position + 1 - self.position(k, 1))
    }

    /// How long the beat at `position` stays, in milliseconds, when those from `first` to `last`
    /// play. Once the idea has been seen, a long run quickens.
    pub(crate) fn pace(self, position: u64, first: u64, last: u64) -> f64 {
        let unhurried = if self.gait() == Gait::Levels { 2_000.0 } else { 1_200.0 };
        let seen = if last - first < SHORT_RUN { 0 } else { position.saturating_sub(first) };
        (unhurried * 4.0 / (seen + 1).max(4) as f64).max(300.0)
    }

    pub(crate) fn figure(self, position: u64, style: &Style) -> Figure {
        let (cue, story) = (self.cue(position, style), self.method.story());
        let mut figure =
            if cue.step.event == Event::Start { story.open(&cue) } else { story.tell(&cue) };
        figure.board.general = story.general();
        figure
    }

    pub(super) fn cue(self, position: u64, style: &Style) -> Cue<'_> {
        let (k, beat) = self.step_and_beat(position);
        let is_end = position == self.end_of(self.last());
        Cue { problem: self.problem, step: self.outline(k), beat, is_end, style }
    }

    fn steps_with_beats(self) -> u64 {
        self.method.story().steps_with_beats(self.problem)
    }
}

impl Method {
    /// Its moments, in the order that the example meets them. The example meets them all.
    pub(crate) fn moments(self) -> Vec<Moment> {
        let trace = Trace::new(Problem::EXAMPLE, self);
        let mut moments = Vec::new();
        for position in 0..=trace.end_of(trace.last()) {
            let moment = trace.figure(position, &Style::default()).marked.moment;
            moments.extend((!moments.contains(&moment)).then_some(moment));
        }
        moments
    }
}
