//! A replay as the learner steps through it or plays it. Times are in milliseconds.

use super::beat::{Beat, Happening, Replay};
use crate::lesson::Playhead;
use crate::order::Problem;

/// A walk over a grid up to this N can be recorded to its end.
const SMALL_N: u32 = 3;

/// How long a sentence stays while playing, and how many do before a long run quickens.
const READING_TIME: f64 = 1_400.0;
const UNHURRIED: u32 = 8;

/// Even where the board stays the same, what is drawn over it moves.
const SHORTEST_MOTION: f64 = 200.0;

/// The most calls in a list.
const MOST_LISTED: usize = 100;

/// The failure, unless there is none or its run is too long to watch.
pub fn input_to_replay(failure: Option<Problem>, is_long: bool) -> Problem {
    failure.filter(|failure| !is_long || failure.n() <= SMALL_N).unwrap_or(Problem::EXAMPLE)
}

pub struct Viewer {
    pub replay: Replay,
    pub playhead: Playhead,
    opening: u32,
    /// While it plays, how long the picture has been still.
    rested: Option<f64>,
}

impl Viewer {
    /// It opens where the news is: at the fault, on the whole pile of waste, or on the whole list.
    pub fn new(replay: Replay) -> Viewer {
        let fault = replay.beats.iter().position(|beat| beat.happening == Happening::Astray);
        let otherwise = if replay.is_drawn { 0 } else { replay.beats.len() - 1 };
        let opening = fault.or(replay.last_waste()).unwrap_or(otherwise) as u32;
        Viewer { replay, playhead: Playhead::at(opening), opening, rested: None }
    }

    pub fn last(&self) -> u32 {
        self.replay.beats.len() as u32 - 1
    }

    pub fn beat(&self) -> &Beat {
        &self.replay.beats[self.playhead.position as usize]
    }

    /// Each with its depth: those in progress or, where no picture shows the others, all so far.
    pub fn calls(&self) -> Vec<(usize, &str)> {
        let mut calls: Vec<_> = if self.replay.is_drawn {
            self.beat().stack.iter().map(String::as_str).enumerate().collect()
        } else {
            self.replay.beats[..=self.playhead.position as usize]
                .iter()
                .filter(|beat| matches!(beat.happening, Happening::Enter | Happening::Waste))
                .filter_map(|beat| beat.stack.iter().map(String::as_str).enumerate().next_back())
                .collect()
        };
        calls.split_off(calls.len().saturating_sub(MOST_LISTED))
    }

    pub fn is_playing(&self) -> bool {
        self.rested.is_some()
    }

    pub fn step(&mut self, by: i32) {
        self.rested = None;
        self.playhead.step(by, self.last());
    }

    /// From the end, or the news that it opened on, it plays the whole run. Otherwise it moves at once.
    pub fn toggle(&mut self) {
        if self.rested.take().is_some() {
            return;
        }
        if [self.last(), self.opening].contains(&self.playhead.position)
            && self.playhead.position > 0
        {
            (self.playhead, self.rested) = (Playhead::at(0), Some(0.0));
        } else {
            self.rested = Some(READING_TIME);
        }
    }

    /// Lets time pass. True while there is more to come.
    pub fn advance(&mut self, elapsed: f64, animates: bool) -> bool {
        let motion = self.replay.tween(self.playhead.ahead().min(self.last()) as usize).duration();
        let motions = if animates { elapsed / motion.max(SHORTEST_MOTION) } else { f64::INFINITY };
        let is_moving = self.playhead.advance(motions);
        let Some(rested) = self.rested.filter(|_| !is_moving) else { return is_moving };
        let haste = (f64::from(self.playhead.position) / f64::from(UNHURRIED)).max(1.0).powi(3);
        self.rested = Some(rested + elapsed);
        if rested >= READING_TIME / haste {
            self.playhead.step(1, self.last());
            self.rested = (self.playhead.position < self.last()).then_some(0.0);
        }
        true
    }
}
