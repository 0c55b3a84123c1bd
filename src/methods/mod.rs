//! The five methods. Each works out any of its steps directly, without running the ones before.

mod bits;
mod brute;
mod descend;
mod prune;
mod recurse;

pub use bits::Bits;
pub use brute::Brute;
pub use descend::Descend;
pub use prune::Prune;
pub use recurse::Recurse;

use crate::{Block, Call, Event, Problem, Step};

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

/// The event of reaching `block` on the way down to a single cell.
fn arrival(problem: Problem, block: Block) -> Event {
    match block.size {
        1 => Event::Found,
        _ if block == problem.grid() => Event::Start,
        _ => Event::Enter,
    }
}

/// The stack of a method that passes each block's own corner.
fn absolute_stack(problem: Problem, block: Block) -> Vec<Call> {
    block.path(problem.n()).map(|block| Call::new(block, block.corner())).collect()
}
