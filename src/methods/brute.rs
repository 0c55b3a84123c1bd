//! Step k is the k-th call of a walk over every cell, which stops at the target.

use super::{Algorithm, absolute_stack};
use crate::{Block, Event, Problem, Quadrant, Step};

pub struct Brute;

/// The calls that a full walk of `block` makes: 1 + 4 + … + area.
fn calls_inside(block: Block) -> u64 {
    (4 * block.area() - 1) / 3
}

impl Algorithm for Brute {
    fn calls(&self, problem: Problem) -> u64 {
        self.step_of(problem, problem.block_at(problem.n())) + 1
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        let (mut block, mut calls_ahead) = (problem.grid(), k);
        while calls_ahead > 0 {
            calls_ahead -= 1;
            let per_quadrant = calls_inside(block) / 4;
            block = block.child(Quadrant::from_digit(calls_ahead / per_quadrant));
            calls_ahead %= per_quadrant;
        }
        let event = match block.size {
            1 if block.holds(problem.target()) => Event::Found,
            1 => Event::Visit,
            _ if k == 0 => Event::Start,
            _ => Event::Enter,
        };
        Step { k, event, block, count: block.first(), stack: absolute_stack(problem, block) }
    }

    fn step_of(&self, problem: Problem, block: Block) -> u64 {
        let above = block.path(problem.n()).skip(1);
        above.map(|block| 1 + block.quadrant().digit() * calls_inside(block)).sum()
    }
}
