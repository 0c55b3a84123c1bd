//! All that the judge has seen of a program.

use super::outcome::{Ending, Outcome};
use crate::order::{JUDGE_MAX_N, Problem};

#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub outcomes: Vec<Outcome>,
    /// How it failed for want of a local file. If so, `outcomes` are of runs that were lent one.
    pub without_file: Option<Outcome>,
    /// It ended in time, but the [`Stopwatch`](super::growth::Stopwatch) shows a walk.
    pub is_timed_as_a_walk: bool,
}

impl Evidence {
    /// The smallest failure, but any fault beats slowness, and that beats what couldn't be run.
    /// For a walk that ended in time, it is the slowest case, which is right.
    pub fn failure(&self) -> Option<&Outcome> {
        let failures = self.outcomes.iter().filter(|outcome| !outcome.is_right());
        let rank =
            |it: &&Outcome| (!it.was_judged(), it.run.ending == Ending::TimedOut, it.problem);
        let slowest = self.outcomes.iter().find(|it| it.problem == Problem::last_cell(JUDGE_MAX_N));
        failures.min_by_key(rank).or(slowest.filter(|_| self.is_timed_as_a_walk))
    }

    /// The first crash, flood or time-out of another kind than the failure.
    pub fn later_stop(&self) -> Option<&Outcome> {
        let kind = |outcome: &Outcome| std::mem::discriminant(&outcome.run.ending);
        let reported = kind(self.failure()?);
        self.outcomes.iter().find(|it| !it.is_finished() && it.was_judged() && kind(it) != reported)
    }

    pub fn finished(&self) -> impl Iterator<Item = &Outcome> {
        self.outcomes.iter().filter(|outcome| outcome.is_finished())
    }

    pub fn never_reads(&self) -> bool {
        self.finished().next().is_some() && self.outcomes.iter().all(|it| it.run.ignored_input)
    }
}
