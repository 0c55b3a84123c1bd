//! A sheet of exercises to print, and its key. Links hold seeds, so a seed's sheet must never change.

mod grids;

use serde::Serialize;

use crate::input::{Error, Limit};
use crate::order::{Cell, Problem};
use crate::quiz::round;
use crate::text::Lang;

keywords! {
    Task for "task" {
        /// Number every cell, and read off the target's.
        Walk = "walk",
        /// From a row and column to the index.
        Descend = "descend",
        /// From an index to its row and column.
        Locate = "locate",
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Worksheet {
    pub seed: u64,
    pub exercises: Vec<Exercise>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Exercise {
    pub task: Task,
    pub n: u32,
    pub target: Cell,
    pub index: u64,
    pub levels: Vec<Level>,
    /// These two are SVG.
    pub empty_grid: String,
    pub solved_grid: String,
}

/// One halving, as a line of the working.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Level {
    /// The block's side, and the target's place and index in it.
    pub size: u32,
    pub local: Cell,
    pub index: u64,
    pub quadrant: u64,
    /// Of one quadrant.
    pub area: u64,
    pub skipped: u64,
    /// Where the target's quadrant starts in the block.
    pub corner: Cell,
}

/// Each task, with the place in a round that its problem is taken from.
const PLAN: [(Task, usize); 4] =
    [(Task::Walk, 0), (Task::Descend, 1), (Task::Descend, 2), (Task::Locate, 1)];

impl Worksheet {
    pub fn new(seed: &str, lang: Lang) -> Result<Worksheet, Error> {
        let seed = Limit::new("seed", 0, u32::MAX.into()).parse(seed)?;
        // The class may have just played this seed's round, so none of its problems is used.
        let mut used = round(seed).to_vec();
        let mut rounds = (1..).map(|turn| round(seed + (turn << 32)));
        let mut exercises = Vec::new();
        for (task, place) in PLAN {
            // Two targets that part only after two halvings would give each other away.
            let is_apart =
                |new: &Problem| used.iter().all(|old| old.block_at(2) != new.block_at(2));
            let fresh = rounds
                .by_ref()
                .map(|round| round[place])
                .find(|new| is_apart(new) && is_worth_adding(*new));
            used.extend(fresh);
            exercises.extend(fresh.map(|problem| Exercise::new(task, problem, lang)));
        }
        Ok(Worksheet { seed, exercises })
    }
}

/// At most one term of its sum is 0.
fn is_worth_adding(problem: Problem) -> bool {
    (1..=problem.n()).filter(|&depth| problem.block_at(depth).skipped() == 0).count() <= 1
}

impl Exercise {
    fn new(task: Task, problem: Problem, lang: Lang) -> Exercise {
        let level = |depth| {
            let (block, inner) = (problem.block_at(depth), problem.block_at(depth + 1));
            let local = block.local(problem.target());
            Level {
                size: block.size,
                local,
                index: local.index(),
                quadrant: inner.quadrant().digit(),
                area: inner.area(),
                skipped: inner.skipped(),
                corner: block.local(inner.corner()),
            }
        };
        Exercise {
            task,
            n: problem.n(),
            target: problem.target(),
            index: problem.answer(),
            levels: (0..problem.n()).map(level).collect(),
            empty_grid: grids::empty(problem, lang),
            solved_grid: match task {
                Task::Walk => grids::walked(problem, lang),
                Task::Descend | Task::Locate => grids::skipped(problem, lang),
            },
        }
    }
}
