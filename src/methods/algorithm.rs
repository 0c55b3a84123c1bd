//! What a method must provide: its steps, and the telling of them.

use super::cue::Cue;
use crate::figure::{Figure, General, Voice};
use crate::order::{Block, Call, Event, Problem, Step};

pub trait Algorithm {
    fn calls(&self, problem: Problem) -> u64;

    /// Step `k`, which is below `length`, without its stack.
    fn step(&self, problem: Problem, k: u64) -> Step;

    fn length(&self, problem: Problem) -> u64 {
        self.calls(problem)
    }

    fn step_of(&self, problem: Problem, block: Block) -> u64 {
        problem.depth_of(block).into()
    }
}

/// Apart from the rest, since a trace's users want it and a figure doesn't.
pub trait Stack {
    fn stack(&self, problem: Problem, step: &Step) -> Vec<Call>;
}

/// How a method's steps go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// A level at a time, wherever the target is.
    Levels,
    /// A call at a time.
    Calls,
    /// A cell at a time, so far too many to read.
    Cells,
}

pub trait Story: Algorithm {
    fn title(&self, voice: &Voice) -> &'static str;

    fn gait(&self) -> Gait;

    fn general(&self) -> General;

    /// How many steps after the first have three beats. The rest have one.
    fn steps_with_beats(&self, _: Problem) -> u64 {
        0
    }

    /// The call on `block`, with its arguments.
    fn call(&self, cue: &Cue, block: Block) -> String;

    /// The heading of the column beside the calls.
    fn heading(&self, voice: &Voice) -> String;

    /// What stands in that column for the call on `block`.
    fn outcome(&self, cue: &Cue, block: Block) -> String;

    /// Any beat but the opening question.
    fn tell(&self, cue: &Cue) -> Figure;

    /// The opening question.
    fn open(&self, cue: &Cue) -> Figure {
        cue.opening(self.call(cue, cue.problem.grid()))
    }
}

/// The event of reaching `block` on the way down to a single cell.
pub fn arrival(problem: Problem, block: Block) -> Event {
    match block.size {
        1 => Event::Found,
        _ if block == problem.grid() => Event::Start,
        _ => Event::Enter,
    }
}

/// The stack of a method that passes each block's own corner.
pub fn absolute_stack(problem: Problem, block: Block) -> Vec<Call> {
    block.path(problem.n()).map(|block| Call::new(block, block.corner())).collect()
}
