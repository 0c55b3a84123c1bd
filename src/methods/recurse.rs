//! N steps make the calls, down to a 2 × 2, and N more return from them.

use super::{Algorithm, arrival};
use crate::{Block, Call, Event, Problem, Step};

pub struct Recurse;

impl Algorithm for Recurse {
    fn calls(&self, problem: Problem) -> u64 {
        problem.n().into()
    }

    fn length(&self, problem: Problem) -> u64 {
        2 * self.calls(problem)
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        let returning = k >= self.calls(problem);
        let depth = if returning { self.length(problem) - 1 - k } else { k };
        let block = problem.block_at(depth as u32);
        let returns = returning.then(|| problem.answer() - block.first());
        let call = |caller: Block| {
            let call = Call::new(caller, caller.local(problem.target()));
            match caller == block {
                true => Call { returns, ..call },
                false => Call { pending: Some(caller.toward(problem.target()).skipped()), ..call },
            }
        };
        Step {
            k,
            event: if returning { Event::Return } else { arrival(problem, block) },
            block,
            count: returns.unwrap_or(0),
            stack: block.path(problem.n()).map(call).collect(),
        }
    }
}
