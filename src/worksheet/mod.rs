//! A sheet of exercises to print, and its key. Links hold seeds, so a seed's sheet must never change.

mod exercise;
mod grids;

use serde::Serialize;

use crate::input::{Error, Limit};
use crate::order::Problem;
use crate::quiz::round;
use crate::text::Lang;
use exercise::{Exercise, Task};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Worksheet {
    pub seed: u64,
    pub exercises: Vec<Exercise>,
}

/// Each task, with the place in a round that its problem is taken from.
const PLAN: [(Task, usize); 4] =
    [(Task::Walk, 0), (Task::Descend, 1), (Task::Descend, 2), (Task::Locate, 1)];

impl Worksheet {
    pub fn new(seed: &str, lang: Lang) -> Result<Worksheet, Error> {
        let seed = Limit::new("seed", 0, u32::MAX.into()).parse(seed)?;
        let set = |((task, _), problem)| Exercise::new(task, problem, lang);
        Ok(Worksheet { seed, exercises: PLAN.into_iter().zip(problems(seed)).map(set).collect() })
    }
}

/// One for each task.
pub fn problems(seed: u64) -> Vec<Problem> {
    // The class may have just played this seed's round, so none of its problems is used.
    let played = round(seed);
    let mut rounds = (1..).map(|turn| round(seed + (turn << 32)));
    let mut chosen: Vec<Problem> = Vec::new();
    for (_, place) in PLAN {
        // Two targets that part only after two halvings would give each other away.
        let is_apart = |new: &Problem| {
            played.iter().chain(&chosen).all(|old| old.block_at(2) != new.block_at(2))
        };
        let fresh = rounds
            .by_ref()
            .map(|round| round[place])
            .find(|new| is_apart(new) && is_worth_adding(*new));
        chosen.extend(fresh);
    }
    chosen
}

/// At most one term of its sum is 0.
fn is_worth_adding(problem: Problem) -> bool {
    (1..=problem.n()).filter(|&depth| problem.block_at(depth).skipped() == 0).count() <= 1
}
