//! The one judge, for the page and the command line. It says what to run next and is told how the
//! run went, so it needs neither processes nor a clock. Times are in milliseconds.

mod advice;
mod cases;
mod evidence;
mod findings;
mod growth;
mod hints;
mod outcome;
mod reading;
mod report;
mod wording;

pub use advice::advice;
pub use outcome::{Ending, MAX_OUTPUT_BYTES, Run, TIME_LIMIT, Verdict};
pub use report::Report;

use std::collections::VecDeque;

use crate::figure::Voice;
use crate::order::{JUDGE_MAX_N, Problem};
use cases::{Breadth, Case, EXHAUSTIVE_N};
use evidence::Evidence;
use growth::Stopwatch;
use outcome::Outcome;

/// Once the cases for one N have taken this long beyond start-up, the optional ones are left out.
const TIME_PER_N: f64 = 150.0;

/// Start-up is the slowest of this many latest runs at N = 1, so that a cold first run drops out.
const STARTUP_SAMPLES: usize = 3;

/// How long start-up may take on a second try, if it has never been seen to end.
const LONGEST_STARTUP: f64 = 3_000.0;

/// A program that takes longer than this to start gets only the required cases.
const SLOW_STARTUP: f64 = 1_000.0;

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
    /// A failure that may be for want of a file. Its case is being run again, with one.
    suspect: Option<Outcome>,
    stopwatch: Option<Stopwatch>,
    evidence: Evidence,
}

impl Judge {
    /// `startup_allowance` is how long start-up may take before it has been measured.
    pub fn new(startup_allowance: f64) -> Judge {
        Judge {
            queue: cases::for_n(1, Breadth::Probes).into(),
            n: 1,
            spent_on_n: 0.0,
            startup_allowance,
            startups: Vec::new(),
            time_outs: 0,
            wants_control: false,
            suspect: None,
            stopwatch: None,
            evidence: Evidence::default(),
        }
    }

    /// `None` once the verdict is in.
    pub fn trial(&self) -> Option<Trial> {
        let (problem, startup) = match &self.stopwatch {
            Some(stopwatch) => (stopwatch.next()?, self.startup() + 4.0 * TIME_LIMIT),
            None if self.wants_control => (CONTROL, self.startup().max(self.startup_allowance)),
            None => (self.queue.front()?.problem, self.startup()),
        };
        let lends_file = self.suspect.is_some() || self.evidence.without_file.is_some();
        Some(Trial { problem, deadline: TIME_LIMIT + startup, lends_file })
    }

    /// Takes the result of the present [`trial`](Judge::trial).
    pub fn record(&mut self, mut run: Run) {
        let Some(Trial { problem, deadline, .. }) = self.trial() else { return };
        if let Some(stopwatch) = &mut self.stopwatch {
            stopwatch.record(run.time);
            self.evidence.is_timed_as_a_walk = stopwatch.shows_a_walk();
            return;
        }
        if run.time > deadline && run.ending == Ending::Finished {
            // What it printed may have come just as late.
            (run.ending, run.output) = (Ending::TimedOut, String::new());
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
        let work = (run.time - self.startup()).max(0.0);
        run.time -= self.quickest_startup().min(run.time);
        if let Some(outcome) = self.unless_for_want_of_a_file(Outcome { problem, run }) {
            self.queue.pop_front();
            self.spent_on_n += work;
            // The cases around a crash can show a wrong formula, if they are cheap and any has ended.
            let goes_on = outcome.is_finished()
                || outcome.has_crashed() && work < TIME_PER_N && !self.startups.is_empty();
            self.evidence.outcomes.push(outcome);
            if goes_on { self.plan() } else { self.queue.clear() }
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let done = self.evidence.outcomes.len();
        let to_come = self.queue.len() + (JUDGE_MAX_N - self.n) as usize * cases::TYPICAL_PER_N;
        done as f64 / (done + to_come) as f64
    }

    pub fn report(&self, voice: &Voice) -> Report {
        Report::new(&self.evidence, voice)
    }

    /// A program may try a file and fall back on standard input, so the file is blamed only if
    /// lending it changes the run. Then the check starts again, to judge the rest.
    fn unless_for_want_of_a_file(&mut self, outcome: Outcome) -> Option<Outcome> {
        let Some(suspect) = self.suspect.take() else {
            let is_suspect = outcome.run.file.is_some()
                && outcome.was_judged()
                && !outcome.is_right()
                && self.evidence.without_file.is_none();
            if is_suspect {
                self.suspect = Some(outcome);
                return None;
            }
            return Some(outcome);
        };
        if (&suspect.run.ending, suspect.printed()) == (&outcome.run.ending, outcome.printed()) {
            return Some(suspect);
        }
        if !self.evidence.outcomes.is_empty() {
            *self = Judge::new(self.startup_allowance);
        }
        self.evidence.without_file = Some(suspect);
        None
    }

    fn plan(&mut self) {
        if self.spent_on_n > TIME_PER_N {
            self.queue.retain(|case| !case.optional);
        }
        let has_seen_enough = self.evidence.never_reads()
            || self.n >= EXHAUSTIVE_N && self.evidence.outcomes.iter().any(Outcome::has_crashed);
        if !self.queue.is_empty() || has_seen_enough {
            return;
        }
        if self.n < JUDGE_MAX_N {
            self.n += 1;
            (self.queue, self.spent_on_n) = (cases::for_n(self.n, self.breadth()).into(), 0.0);
        } else {
            self.stopwatch = Stopwatch::if_worth_timing(&self.evidence.outcomes);
        }
    }

    fn breadth(&self) -> Breadth {
        if self.quickest_startup() > SLOW_STARTUP { Breadth::Required } else { Breadth::Probes }
    }

    fn startup(&self) -> f64 {
        let latest = self.startups.iter().rev().take(STARTUP_SAMPLES);
        let patience = if self.time_outs > 0 { LONGEST_STARTUP } else { 0.0 };
        latest.copied().reduce(f64::max).unwrap_or(self.startup_allowance.max(patience))
    }

    fn quickest_startup(&self) -> f64 {
        self.startups.iter().copied().reduce(f64::min).unwrap_or(0.0)
    }

    fn looks_busy(&self) -> bool {
        self.startups.last().is_some_and(|&latest| latest > 2.0 * self.quickest_startup() + 25.0)
    }
}
