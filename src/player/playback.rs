//! How fast the steps go by. Times are in milliseconds.

use crate::settings::Settings;

/// Below this pace a step is over before its animation would be.
pub const ANIMATED_PACE: f64 = 600.0;

/// The walk keeps speeding up, so that it ends in about this long however many calls it makes.
const WALK_TIME: f64 = 24_000.0;

/// How long the end of a loop stays before it starts again.
const LOOP_PAUSE: f64 = 2_000.0;

/// A frame later than this was suspended, off screen or in a hidden tab, and doesn't count.
const LATE: f64 = 250.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    /// Steps earned and not yet taken.
    credit: f64,
    played: f64,
    clock: Option<f64>,
}

impl Playback {
    /// Playback whose first move comes at once, as the answer to a press should.
    pub fn eager() -> Playback {
        Playback { credit: 0.9, ..Playback::default() }
    }

    /// The step to show at time `now`.
    pub fn advance(&mut self, now: f64, settings: &Settings) -> u64 {
        let at_end = settings.step >= settings.to;
        if at_end && !settings.looping {
            return settings.step;
        }
        let elapsed = (now - self.clock.unwrap_or(now)).min(self.wait(settings) + LATE).max(0.0);
        self.clock = Some(now);
        self.credit += elapsed / self.pace(settings);
        self.played += elapsed * settings.speed.factor();
        let steps = self.credit as u64;
        self.credit -= steps as f64;
        if at_end && steps > 0 {
            self.played = 0.0;
            return settings.from;
        }
        if at_end { settings.step } else { (settings.step + steps).min(settings.to) }
    }

    /// The time until the next step.
    pub fn wait(&self, settings: &Settings) -> f64 {
        (1.0 - self.credit) * self.pace(settings)
    }

    /// The time that one step takes.
    pub fn pace(&self, settings: &Settings) -> f64 {
        let pace = match settings.subject.trace().method.story().manner() {
            _ if settings.step >= settings.to => LOOP_PAUSE,
            manner if manner.walks => {
                let doublings = f64::from((settings.to - settings.from + 1).ilog2());
                500.0 * (-self.played / WALK_TIME * doublings * std::f64::consts::LN_2).exp()
            }
            manner if manner.calls_each => 1_100.0,
            _ => 1_600.0,
        };
        pace / settings.speed.factor()
    }

    pub fn is_racing(&self, settings: &Settings) -> bool {
        self.pace(settings) < ANIMATED_PACE / 2.0
    }

    /// The level of the smallest block that takes the walk long enough to be seen.
    pub fn visible_level(&self, settings: &Settings) -> u32 {
        let steps_per_glance = (1_200.0 / self.pace(settings)) as u64;
        steps_per_glance.max(1).ilog2() / 2
    }
}
