//! Whether a program's work grows fourfold with N, as that of a walk over every cell does.

use std::ops::RangeInclusive;

use super::evidence::Evidence;
use super::outcome::{Ending, Outcome, TIME_LIMIT};
use crate::order::{JUDGE_MAX_N, Problem};

const TIMED: [u32; 3] = [JUDGE_MAX_N - 3, JUDGE_MAX_N - 1, JUDGE_MAX_N];

/// The later ones are for when noise has left it unclear.
const ROUNDS: RangeInclusive<usize> = 10..=20;

/// With fewer, a stall at the first N could hide a walk.
const ROUNDS_TO_CLEAR: usize = 4;

/// A JIT compiler's warm-up can make fourfold growth look like doubling. One more N tells them apart.
const BEYOND: Problem = Problem::last_cell(JUDGE_MAX_N + 1);

const RUNS_BEYOND: usize = 3;

/// No machine visits a billion cells in less.
const LEAST_WALK: f64 = 25.0;

/// Times a program that never ran out of time, in rounds. A machine's load drifts, so a run is only
/// compared with the others of its round.
#[derive(Clone, Debug, Default)]
pub struct Stopwatch {
    times: [Vec<f64>; 3],
    beyond: Vec<f64>,
}

impl Stopwatch {
    pub fn if_worth_timing(outcomes: &[Outcome]) -> Option<Stopwatch> {
        let largest =
            outcomes.iter().find(|outcome| outcome.problem == Problem::last_cell(JUDGE_MAX_N))?;
        (outcomes.len() > 1 && largest.run.time > LEAST_WALK).then(Stopwatch::default)
    }

    pub fn next(&self) -> Option<Problem> {
        if self.grows_steadily() {
            return (!self.shows_a_walk() && self.beyond.len() < RUNS_BEYOND).then_some(BEYOND);
        }
        let is_cleared = self.rounds() >= ROUNDS_TO_CLEAR && self.work(2) < LEAST_WALK;
        (!is_cleared && self.rounds() < *ROUNDS.end())
            .then(|| Problem::last_cell(TIMED[self.turn()]))
    }

    pub fn record(&mut self, time: f64) {
        match self.grows_steadily() {
            true => self.beyond.push(time),
            false => self.times[self.turn()].push(time),
        }
    }

    pub fn shows_a_walk(&self) -> bool {
        if !self.grows_steadily() {
            return false;
        }
        let (middle, whole) = (self.work(1), self.work(2));
        let fourfold = median(self.times[2].clone()) + 2.8 * (whole - middle);
        // The middle N has 0.24 of the work if it grows fourfold, and 0.43 if it doubles.
        (0.08..0.33).contains(&(middle / whole))
            || self.beyond.len() == RUNS_BEYOND && self.beyond.iter().all(|&time| time > fourfold)
    }

    /// By chance, the largest N would be the slowest in only one round out of three, and hardly ever
    /// in 9 out of 10 or 15 out of 20.
    fn grows_steadily(&self) -> bool {
        let [small, middle, large] = &self.times;
        let is_slowest =
            |&round: &usize| large[round] > small[round].max(middle[round]) + self.work(2) / 5.0;
        ROUNDS.contains(&self.rounds())
            && self.work(2) >= LEAST_WALK
            && (0..self.rounds()).filter(is_slowest).count() >= 3 + self.rounds() * 3 / 5
    }

    fn runs(&self) -> usize {
        self.times.iter().map(Vec::len).sum()
    }

    fn rounds(&self) -> usize {
        self.runs() / TIMED.len()
    }

    /// Each round starts one further on, so that a regular stall doesn't always hit the same N.
    fn turn(&self) -> usize {
        (self.runs() + self.rounds()) % TIMED.len()
    }

    /// How much longer than the first N it typically takes.
    fn work(&self, turn: usize) -> f64 {
        let beyond = |round: usize| self.times[turn][round] - self.times[0][round];
        median((0..self.rounds()).map(beyond).collect())
    }
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn is_a_walk(evidence: &Evidence) -> bool {
    let last_cells: Vec<&Outcome> =
        evidence.finished().filter(|it| it.problem == Problem::last_cell(it.problem.n())).collect();
    let [.., earliest, between, latest] = last_cells[..] else { return false };
    let ran_out = evidence.outcomes.iter().any(|outcome| {
        outcome.run.ending == Ending::TimedOut || outcome.crashed_with(&["Memory", "bad_alloc"])
    });
    // Wide bounds, since it failed anyway. The earliest should be a sixteenth of the latest.
    let slowed_down = latest.run.time > TIME_LIMIT / 12.0
        && latest.run.time > 3.0 * earliest.run.time
        && (latest.run.time / 16.0..latest.run.time).contains(&between.run.time);
    let words = [earliest, between, latest].map(|outcome| outcome.words().count());
    let logs_each_cell = words[0] > 1 && words.is_sorted_by(|fewer, more| 3 * fewer < *more);
    evidence.is_timed_as_a_walk || ran_out && slowed_down || logs_each_cell
}
