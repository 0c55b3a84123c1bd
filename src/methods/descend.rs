//! Step k is the call on the block of side 2^(N−k) that holds the target.

use super::{Algorithm, arrival};
use crate::{Call, Event, Problem, Step};

pub struct Descend;

impl Algorithm for Descend {
    fn calls(&self, problem: Problem) -> u64 {
        u64::from(problem.n()) + 1
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        let block = problem.block_at(k as u32);
        let event = arrival(problem, block);
        let stack = block.path(problem.n()).map(|block| Call {
            base: Some(block.first()),
            returns: (event == Event::Found).then(|| problem.answer()),
            ..Call::new(block, block.local(problem.target()))
        });
        Step { k, event, block, count: block.first(), stack: stack.collect() }
    }
}
