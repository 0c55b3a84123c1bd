//! A few inputs that between them catch every known mistake.

use serde::Serialize;

use crate::order::{JUDGE_MAX_N, Mistake, Problem};
use crate::text::Keyword;

/// Large, with r ≠ c and every quadrant on the way: it catches overflow and rounding.
pub const LARGE: Problem = Problem::wrapping(JUDGE_MAX_N, 23456, 12345);

/// The last cell that a walk reaches.
pub const HARDEST: Problem = Problem::last_cell(JUDGE_MAX_N);

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Counterexample {
    pub input: String,
    pub answer: u64,
}

/// In order, up to the first N at which any two formulas differ.
pub fn small_problems() -> impl Iterator<Item = Problem> {
    (1..=5).flat_map(Problem::every_cell)
}

pub fn smallest_failure(mistake: Mistake) -> Option<Problem> {
    small_problems().find(|&problem| mistake.output(problem) != problem.answer())
}

pub fn counterexamples() -> Vec<Counterexample> {
    let smallest = Mistake::ALL.iter().filter_map(|&mistake| smallest_failure(mistake));
    let mut problems: Vec<Problem> = smallest.chain([LARGE, HARDEST]).collect();
    problems.sort();
    problems.dedup();
    let describe =
        |problem: Problem| Counterexample { input: problem.to_string(), answer: problem.answer() };
    problems.into_iter().map(describe).collect()
}
