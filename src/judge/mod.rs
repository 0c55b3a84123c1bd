//! The one judge, for the page and the command line. It says what to run next and is told how the
//! run went, so it needs neither processes nor a clock. Times are in milliseconds.

mod cases;
mod diagnosis;
mod outcome;
mod report;
mod wording;

pub use outcome::{Ending, MAX_OUTPUT_BYTES, Run, TIME_LIMIT, Verdict};
pub use report::Report;
pub use wording::advice;

use std::collections::VecDeque;

use crate::figure::Voice;
use crate::order::{JUDGE_MAX_N, Problem};
use cases::Case;
use outcome::Outcome;

/// Once the cases for one N have taken this long beyond start-up, the optional ones are left out.
const TIME_PER_N: f64 = 150.0;

/// Start-up is the slowest of this many latest runs at N = 1, so that a cold first run drops out.
const STARTUP_SAMPLES: usize = 3;

/// A time-out counts after two tries, or after this many while the machine looks busy.
const MAX_TRIES: u32 = 5;

/// Run between tries, to see how long start-up takes just now.
const CONTROL: Problem = Problem::wrapping(1, 0, 0);

/// Give the program `problem`, and end it at `deadline`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub problem: Problem,
    pub deadline: f64,
    /// Whether a local file of any name is to read as the input.
    pub lends_file: bool,
}

#[derive(Clone, Debug)]
pub struct Judge {
    queue: VecDeque<Case>,
    /// The last N whose cases have been queued.
    n: u32,
    spent_on_n: f64,
    startup_allowance: f64,
    startups: Vec<f64>,
    /// How often the case at the front of the queue has timed out.
    time_outs: u32,
    wants_control: bool,
    outcomes: Vec<Outcome>,
}

impl Judge {
    /// `startup_allowance` is how long start-up may take before it has been measured.
    pub fn new(startup_allowance: f64) -> Judge {
        Judge {
            queue: cases::for_n(1, true).into(),
            n: 1,
            spent_on_n: 0.0,
            startup_allowance,
            startups: Vec::new(),
            time_outs: 0,
            wants_control: false,
            outcomes: Vec::new(),
        }
    }

    /// A judge of one input only.
    pub fn of_one(problem: Problem, startup_allowance: f64) -> Judge {
        Judge {
            queue: [Case { problem, optional: false }].into(),
            n: JUDGE_MAX_N,
            ..Judge::new(startup_allowance)
        }
    }

    /// `None` once the verdict is in.
    pub fn trial(&self) -> Option<Trial> {
        let problem = self.queue.front()?.problem;
        Some(match self.wants_control {
            true => Trial {
                problem: CONTROL,
                deadline: TIME_LIMIT + self.startup().max(self.startup_allowance),
                lends_file: false,
            },
            false => Trial { problem, deadline: TIME_LIMIT + self.startup(), lends_file: false },
        })
    }

    /// Takes the result of the present [`trial`](Judge::trial).
    pub fn record(&mut self, mut run: Run) {
        let Some(Trial { problem, deadline, .. }) = self.trial() else { return };
        if run.time > deadline && run.ending == Ending::Finished {
            run.ending = Ending::TimedOut;
        }
        if problem.n() == 1 && run.ending == Ending::Finished {
            self.startups.push(run.time);
        }
        if std::mem::take(&mut self.wants_control) {
            return;
        }
        if run.ending == Ending::TimedOut {
            self.time_outs += 1;
            if self.time_outs < if self.looks_busy() { MAX_TRIES } else { 2 } {
                // If start-up has never been seen to end, the control would only time out too.
                self.wants_control = !self.startups.is_empty();
                return;
            }
        }

        self.time_outs = 0;
        self.queue.pop_front();
        self.spent_on_n += (run.time - self.startup()).max(0.0);
        let goes_on = run.ending == Ending::Finished;
        run.time -= self.quickest_startup().min(run.time);
        self.outcomes.push(Outcome { problem, run });
        if goes_on { self.plan() } else { self.queue.clear() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let to_come = self.queue.len() + (JUDGE_MAX_N - self.n) as usize * cases::TYPICAL_PER_N;
        self.outcomes.len() as f64 / (self.outcomes.len() + to_come) as f64
    }

    pub fn report(&self, voice: &Voice) -> Report {
        Report::new(&self.outcomes, voice)
    }

    fn plan(&mut self) {
        if self.spent_on_n > TIME_PER_N {
            self.queue.retain(|case| !case.optional);
        }
        if self.queue.is_empty() && self.n < JUDGE_MAX_N {
            self.n += 1;
            let is_cheap = 4f64.powi(self.n as i32) * self.startup().max(1.0) < TIME_LIMIT;
            (self.queue, self.spent_on_n) = (cases::for_n(self.n, is_cheap).into(), 0.0);
        }
    }

    fn startup(&self) -> f64 {
        let latest = self.startups.iter().rev().take(STARTUP_SAMPLES);
        latest.copied().reduce(f64::max).unwrap_or(self.startup_allowance)
    }

    fn quickest_startup(&self) -> f64 {
        self.startups.iter().copied().reduce(f64::min).unwrap_or(0.0)
    }

    fn looks_busy(&self) -> bool {
        self.startups.last().is_some_and(|&latest| latest > 2.0 * self.quickest_startup() + 25.0)
    }
}
