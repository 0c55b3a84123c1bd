//! How fast the beats go by. Times are in milliseconds.

use crate::methods::Gait;
use crate::settings::Settings;

/// The walk keeps speeding up, so that it ends in about this long however many calls it makes.
const WALK_TIME: f64 = 24_000.0;

/// How long the end of a loop stays before it starts again. The pull-back is part of it.
const LOOP_PAUSE: f64 = 4_000.0;

/// A frame later than this was suspended, off screen or in a hidden tab, and doesn't count.
const LATE: f64 = 250.0;

/// Below this pace nobody can read a beat.
const READABLE_PACE: f64 = 280.0;

/// How long a racing walk's words stay. Panels take longer to read, and far longer to lay out.
const SENTENCE_GLANCE: f64 = 100.0;
const PANELS_GLANCE: f64 = 600.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    /// Beats earned and not yet taken.
    credit: f64,
    played: f64,
    clock: Option<f64>,
    /// The time since the words last caught up with the picture.
    untold: f64,
}

impl Playback {
    /// Playback whose first move comes at once, as the answer to a press should.
    pub fn eager() -> Playback {
        Playback { credit: 0.95, ..Playback::default() }
    }

    /// The position to show at time `now`.
    pub fn advance(&mut self, now: f64, settings: &Settings) -> u64 {
        let (position, (first, last)) = (settings.position, settings.run());
        let elapsed = (now - self.clock.unwrap_or(now)).min(self.wait(settings) + LATE).max(0.0);
        self.clock = Some(now);
        self.credit += elapsed / self.pace(settings);
        self.untold += elapsed;
        self.played += elapsed * settings.speed.factor();
        let beats = self.credit as u64;
        self.credit -= beats as f64;
        if position >= last && beats > 0 {
            self.played = 0.0;
            return first;
        }
        (position + beats).min(last.max(position))
    }

    /// The time until the next beat.
    pub fn wait(&self, settings: &Settings) -> f64 {
        (1.0 - self.credit) * self.pace(settings)
    }

    /// The time that one beat takes.
    pub fn pace(&self, settings: &Settings) -> f64 {
        let (trace, (first, last)) = (settings.subject.trace(), settings.run());
        let pace = if settings.position >= last {
            LOOP_PAUSE
        } else if trace.gait() == Gait::Cells {
            500.0 / ((last - first + 1) as f64).powf(self.played / WALK_TIME)
        } else {
            trace.pace(settings.position, first, last)
        };
        pace / settings.speed.factor()
    }

    pub fn is_racing(&self, settings: &Settings) -> bool {
        self.pace(settings) < READABLE_PACE
    }

    /// Whether to tell of the beat just taken. The picture follows a racing walk, and the words only sample it.
    pub fn tells(&mut self, settings: &Settings) -> bool {
        let interval =
            if settings.panels.members().count() == 0 { SENTENCE_GLANCE } else { PANELS_GLANCE };
        let is_walk = settings.subject.trace().gait() == Gait::Cells;
        let is_due = !is_walk || !self.is_racing(settings) || self.untold >= interval;
        if is_due {
            self.untold = 0.0;
        }
        is_due
    }

    /// The level of the smallest block that a walk stays in long enough for the camera to rest there.
    pub fn visible_level(&self, settings: &Settings) -> u32 {
        let cells_per_glance = (3_000.0 / self.pace(settings)) as u64;
        cells_per_glance.max(1).ilog2() / 2 + 1
    }
}
