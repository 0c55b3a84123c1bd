//! One call. Step k has joined the top k bits of r and c into k base-4 digits.

use super::{Algorithm, arrival};
use crate::{Call, Event, Problem, Step};

pub struct Bits;

impl Algorithm for Bits {
    fn calls(&self, _: Problem) -> u64 {
        1
    }

    fn length(&self, problem: Problem) -> u64 {
        u64::from(problem.n()) + 1
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        let block = problem.block_at(k as u32);
        let event = arrival(problem, block);
        let call = Call {
            returns: (event == Event::Found).then(|| problem.answer()),
            ..Call::new(problem.grid(), problem.target())
        };
        Step { k, event, block, count: block.first(), stack: vec![call] }
    }
}
