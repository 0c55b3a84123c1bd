//! The verdict, with all that a learner is shown about it.

use serde::Serialize;

use super::cases::EXHAUSTIVE_N;
use super::evidence::Evidence;
use super::findings::{Finding, find};
use super::outcome::{Ending, Outcome, Verdict, quote};
use super::reading::{Answer, answers};
use super::wording;
use crate::figure::{Board, Voice};
use crate::order::Problem;

/// `input`, `expected` and `got` are those of the smallest failure. All text here is plain.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Report {
    pub verdict: Verdict,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    /// The first of `findings`.
    pub mistake: Option<&'static str>,
    /// In the order to fix them.
    pub findings: Vec<&'static str>,
    pub cases: usize,
    pub headline: String,
    pub explanation: Vec<String>,
    /// That of the smallest failure, or else of a later crash, which `explanation` names.
    pub error: Option<String>,
    /// The line of the source that `error` is about.
    pub line: Option<u32>,
    /// The program's numbering of the grid of `input`, if that is small.
    #[serde(skip)]
    pub grid: Option<Board>,
}

impl Report {
    pub(super) fn new(evidence: &Evidence, voice: &Voice) -> Report {
        let outcomes = &evidence.outcomes;
        let failure = evidence.without_file.as_ref().or(evidence.failure());
        let verdict = failure.map_or(Verdict::Accepted, verdict_on);
        let is_judged = failure.is_none_or(Outcome::was_judged);
        let findings = if is_judged { find(evidence) } else { vec![] };
        let shown = failure.filter(|_| is_judged);
        let later = evidence.later_stop().filter(|_| evidence.without_file.is_none());
        let erring =
            failure.into_iter().chain(later).find_map(|outcome| match &outcome.run.ending {
                Ending::Crashed(error) | Ending::CompileError(error) | Ending::Unchecked(error) => {
                    Some((error.clone(), outcome.run.line))
                }
                _ => None,
            });
        let (error, line) = erring.unzip();
        Report {
            verdict,
            input: shown.map(|outcome| outcome.problem.to_string()),
            expected: shown.map(|outcome| outcome.problem.answer().to_string()),
            got: shown.map(|outcome| quote(outcome.printed())),
            mistake: findings.first().map(|finding| finding.id()),
            findings: findings.iter().map(|finding| finding.id()).collect(),
            cases: outcomes.len(),
            headline: wording::headline(verdict, outcomes.len(), voice),
            explanation: wording::explain(evidence, &findings, voice),
            error,
            line: line.flatten(),
            grid: shown
                .filter(|_| !findings.iter().copied().any(Finding::is_about_input))
                .and_then(|shown| grid_of(shown.problem, outcomes, voice)),
        }
    }
}

fn verdict_on(failure: &Outcome) -> Verdict {
    match failure.run.ending {
        Ending::Finished if failure.is_right() => Verdict::Slow,
        Ending::Finished | Ending::Flooded => Verdict::Wrong,
        Ending::TimedOut => Verdict::Slow,
        Ending::Crashed(_) => Verdict::Crashed,
        Ending::CompileError(_) => Verdict::CompileError,
        Ending::Unchecked(_) => Verdict::Unchecked,
    }
}

/// Only if every cell was tried, and the numbers show something wrong.
fn grid_of(failure: Problem, outcomes: &[Outcome], voice: &Voice) -> Option<Board> {
    let was_tried = |cell| outcomes.iter().any(|outcome| outcome.problem == cell);
    if failure.n() > EXHAUSTIVE_N || !Problem::every_cell(failure.n()).all(was_tried) {
        return None;
    }
    let answers = answers(outcomes);
    let claim = |cell| answers.iter().find(|answer| answer.problem == cell).and_then(Answer::value);
    let board = Board::claimed(failure, &voice.clone().into(), &claim);
    (board.wrong_claims() > 0 && board.claims().iter().any(Option::is_some)).then_some(board)
}
