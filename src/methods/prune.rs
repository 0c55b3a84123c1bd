//! Every call is a step: the grid, then four calls for each block that is gone into.

use super::{Algorithm, absolute_stack};
use crate::{Block, Event, Problem, Step};

pub struct Prune;

impl Prune {
    /// The largest block that starts at the target. The method goes no deeper.
    pub fn found(problem: Problem) -> Block {
        let target = problem.target();
        Block::around(target, (target.r | target.c).trailing_zeros().min(problem.n()))
    }
}

impl Algorithm for Prune {
    fn calls(&self, problem: Problem) -> u64 {
        4 * u64::from(problem.depth_of(Prune::found(problem))) + 1
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        let found = Prune::found(problem);
        let block = nth_call(problem, found, k);
        let (event, count) = match block.first() {
            first if block == found => (Event::Found, first),
            first if first > problem.answer() => (Event::RunOut, problem.answer()),
            first if !block.holds(problem.target()) => (Event::Skip, first + block.area()),
            first => (if k == 0 { Event::Start } else { Event::Enter }, first),
        };
        Step { k, event, block, count, stack: absolute_stack(problem, block) }
    }

    fn step_of(&self, problem: Problem, block: Block) -> u64 {
        let above = block.path(problem.n()).skip(1);
        let going_down: u64 = above.map(|block| block.quadrant().digit() + 1).sum();
        // A block after the target also waits for all the calls inside its sibling.
        let levels_below = block.level().saturating_sub(Prune::found(problem).level());
        going_down + if block.first() > problem.answer() { 4 * u64::from(levels_below) } else { 0 }
    }
}

fn nth_call(problem: Problem, found: Block, k: u64) -> Block {
    let mut calls = vec![problem.grid()];
    for entered in found.path(problem.n()).skip(1) {
        calls.extend(&entered.parent().children()[..=entered.quadrant().digit() as usize]);
    }
    for left in found.path(problem.n()).rev().take(problem.depth_of(found) as usize) {
        calls.extend(&left.parent().children()[left.quadrant().digit() as usize + 1..]);
    }
    calls[k as usize]
}
