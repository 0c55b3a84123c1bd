//! Names a mistake only when everything that the program printed fits it.

use super::cases::EXHAUSTIVE_N;
use super::outcome::{Ending, Outcome, TIME_LIMIT};
use crate::order::Mistake;
use crate::order::{Block, Problem, Quadrant};
use crate::text::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    Formula(Mistake),
    ExtraOutput,
    IgnoresInput,
    VisitsEveryCell,
}

impl Diagnosis {
    pub fn id(self) -> &'static str {
        match self {
            Diagnosis::Formula(mistake) => mistake.name(),
            Diagnosis::ExtraOutput => "extra-output",
            Diagnosis::IgnoresInput => "ignores-input",
            Diagnosis::VisitsEveryCell => "visits-every-cell",
        }
    }
}

pub(super) fn diagnose(outcomes: &[Outcome]) -> Option<Diagnosis> {
    let finished: Vec<&Outcome> = outcomes.iter().filter(|outcome| outcome.is_finished()).collect();
    let small_cells: usize = (1..=EXHAUSTIVE_N).map(|n| 1 << (2 * n)).sum();
    let has_crashed =
        outcomes.iter().any(|outcome| matches!(outcome.run.ending, Ending::Crashed(_)));
    if finished.len() < small_cells || has_crashed {
        return None;
    }
    let all = |fits: &dyn Fn(&Outcome) -> bool| finished.iter().all(|outcome| fits(outcome));
    if all(&Outcome::is_right) {
        return grows_fourfold(outcomes).then_some(Diagnosis::VisitsEveryCell);
    }
    if all(&|outcome| outcome.last_word() == outcome.problem.answer().to_string()) {
        return Some(Diagnosis::ExtraOutput);
    }
    if all(&|outcome| outcome.printed() == finished[0].printed()) {
        return (!finished[0].printed().is_empty()).then_some(Diagnosis::IgnoresInput);
    }
    let fits = |mistake: &&Mistake| all(&|outcome| outcome.prints(mistake.output(outcome.problem)));
    Mistake::ALL.iter().find(fits).map(|&mistake| Diagnosis::Formula(mistake))
}

/// Whether the program ran out of time as one that goes through the grid would: not by hanging all
/// at once, but after its last cell took about four times as long at each N.
fn grows_fourfold(outcomes: &[Outcome]) -> bool {
    let is_last_cell =
        |outcome: &&Outcome| outcome.problem.answer() + 1 == outcome.problem.grid().area();
    let finished = outcomes.iter().filter(is_last_cell).filter(|outcome| outcome.is_finished());
    let times: Vec<f64> = finished.map(|outcome| outcome.run.time).collect();
    let has_timed_out = outcomes.last().is_some_and(|last| last.run.ending == Ending::TimedOut);
    // Wide bounds, for a busy machine. The earliest of the three should be a sixteenth of the latest.
    matches!(times[..], [.., earliest, between, latest] if has_timed_out
        && latest > TIME_LIMIT / 12.0
        && latest > 3.0 * earliest
        && (latest / 16.0..latest).contains(&between))
}

/// Reading `claim` as quadrant digits: the first block in which it turns the wrong way, and which way.
pub(super) fn parting(problem: Problem, claim: u64) -> Option<(Block, Quadrant)> {
    let turn = |block: Block| Quadrant::from_digit(claim >> (2 * block.level()));
    let mut path = problem.block_at(problem.n()).path(problem.n()).skip(1);
    let astray = path
        .find(|&block| turn(block) != block.quadrant())
        .filter(|_| claim < problem.grid().area())?;
    Some((astray, turn(astray)))
}
