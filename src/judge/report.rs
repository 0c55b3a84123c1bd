//! The verdict, with all that a learner is shown about it.

use serde::Serialize;

use super::cases::EXHAUSTIVE_N;
use super::diagnosis::{Diagnosis, diagnose};
use super::outcome::{Ending, Outcome, Verdict, quote};
use super::wording;
use crate::figure::{Board, Part, Style, Voice};
use crate::order::{Cell, Problem};

/// `input`, `expected` and `got` are those of the smallest failure. All text here is plain.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Report {
    pub verdict: Verdict,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    pub mistake: Option<&'static str>,
    pub findings: Vec<&'static str>,
    pub cases: usize,
    pub headline: String,
    pub explanation: Vec<String>,
    pub error: Option<String>,
    /// The line of the source that `error` is about.
    pub line: Option<u32>,
    /// The program's numbering of a small grid on which it goes wrong.
    #[serde(skip)]
    pub grid: Option<Board>,
}

impl Report {
    pub(super) fn new(outcomes: &[Outcome], voice: &Voice) -> Report {
        let failures = outcomes.iter().filter(|outcome| !outcome.is_right());
        // Wrong beats slow, whichever is smaller.
        let failure = failures
            .min_by_key(|outcome| (outcome.run.ending == Ending::TimedOut, outcome.problem));
        let (verdict, error) = match failure.map(|outcome| &outcome.run.ending) {
            None => (Verdict::Accepted, None),
            Some(Ending::TimedOut) => (Verdict::Slow, None),
            Some(Ending::Crashed(error)) => (Verdict::Crashed, Some(error.clone())),
            Some(Ending::CompileError(error)) => (Verdict::CompileError, Some(error.clone())),
            Some(Ending::Unchecked(reason)) => (Verdict::Unchecked, Some(reason.clone())),
            Some(Ending::Finished | Ending::Flooded) => (Verdict::Wrong, None),
        };
        let diagnosis = diagnose(outcomes);
        // With one case there is only that one to show, right or not.
        let shown = failure.or(outcomes.first().filter(|_| outcomes.len() == 1));
        Report {
            verdict,
            input: shown.map(|outcome| outcome.problem.to_string()),
            expected: shown.map(|outcome| outcome.problem.answer().to_string()),
            got: shown.map(|outcome| quote(outcome.printed())),
            mistake: diagnosis.map(Diagnosis::id),
            findings: diagnosis.map(Diagnosis::id).into_iter().collect(),
            cases: outcomes.len(),
            headline: wording::headline(verdict, outcomes.len(), voice),
            explanation: failure
                .map_or(vec![], |failure| wording::explain(failure, diagnosis, outcomes, voice)),
            error,
            line: failure.and_then(|failure| failure.run.line),
            grid: failure.and_then(|failure| small_grid(failure.problem, outcomes, voice)),
        }
    }
}

/// A pattern shows better on 4 × 4 than on 2 × 2, so that is tried first.
fn small_grid(failure: Problem, outcomes: &[Outcome], voice: &Voice) -> Option<Board> {
    let outcome = |problem| {
        outcomes.iter().find(|outcome| outcome.problem == problem && outcome.is_finished())
    };
    let claim = |problem| outcome(problem)?.last_word().parse::<u64>().ok();
    let is_telling = |&n: &u32| {
        Problem::every_cell(n).all(|cell| outcome(cell).is_some())
            && Problem::every_cell(n)
                .any(|cell| claim(cell).is_some_and(|claim| claim != cell.answer()))
    };
    let n = [2, EXHAUSTIVE_N, 1].into_iter().find(is_telling)?;
    let Cell { r, c } = failure.target();
    let style =
        Style::from(voice.clone()).without(if n == failure.n() { &[] } else { &[Part::Target] });
    Some(Board::claimed(Problem::wrapping(n, r, c), &style, &claim))
}
