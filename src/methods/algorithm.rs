//! What a method must provide: its steps, and the telling of them.

use crate::figure::{Figure, Manner, Mark, Voice};
use crate::order::{Block, Call, Event, Problem, Step};
use crate::text::Rich;

pub trait Algorithm {
    fn calls(&self, problem: Problem) -> u64;

    /// `k` is below `length`.
    fn step(&self, problem: Problem, k: u64) -> Step;

    fn length(&self, problem: Problem) -> u64 {
        self.calls(problem)
    }

    fn step_of(&self, problem: Problem, block: Block) -> u64 {
        problem.depth_of(block).into()
    }
}

pub trait Story: Algorithm {
    fn title(&self, voice: &Voice) -> &'static str;

    fn manner(&self) -> Manner;

    /// How far the method has come: every cell before this block is behind it.
    fn reached(&self, _: Problem, step: &Step) -> Block {
        step.block
    }

    /// What is said of the method before it has done anything.
    fn plan(&self, figure: &Figure) -> &'static str;

    fn clauses(&self, figure: &Figure, chosen: Block) -> Vec<String>;

    fn sum(&self, figure: &Figure) -> Rich;

    /// The columns of the table of calls, after the call itself.
    fn headings(&self, voice: &Voice) -> Vec<&'static str>;

    fn row(&self, figure: &Figure, block: Block) -> Vec<String>;

    /// The last mark is the line that matters most.
    fn marks(&self, figure: &Figure) -> Vec<Mark>;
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
