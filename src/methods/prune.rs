//! Every call is a step: the grid, then four calls for each block that is gone into.

use super::algorithm::{Algorithm, Story, absolute_stack};
use super::phrases::*;
use crate::figure::{Figure, Manner, Mark, Voice};
use crate::order::{Block, Event, Problem, Step};
use crate::text::{Rich, num, square};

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

impl Story for Prune {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Four calls, pruned", "네 번 호출하고 가지치기")
    }

    fn manner(&self) -> Manner {
        Manner { calls_each: true, ..Manner::default() }
    }

    fn reached(&self, problem: Problem, step: &Step) -> Block {
        if step.event == Event::RunOut { Prune::found(problem) } else { step.block }
    }

    fn plan(&self, figure: &Figure) -> &'static str {
        let voice = &figure.voice;
        voice.pick(
            "We call all four quadrants, with one counter for them all.",
            "카운터 하나를 두고 네 사분면을 차례로 모두 호출합니다.",
        )
    }

    fn clauses(&self, figure: &Figure, chosen: Block) -> Vec<String> {
        let voice = &figure.voice;
        let size = square(chosen.size);
        let outcome = match figure.step.event {
            Event::Skip => {
                let (before, area) = (figure.total(chosen.first()), num(chosen.area()));
                let after = figure.total(figure.step.count);
                tr!(
                    voice,
                    "The target isn’t here, so add size² to the counter and return: *{before} + {area} = {after}*.",
                    "여기에는 목표가 없으므로 칸 수만 더하고 돌아갑니다: *{before} + {area} = {after}*.",
                )
            }
            Event::Found => {
                let answer = figure.answer();
                tr!(
                    voice,
                    "It starts exactly at the target, so record the counter as the answer: *{answer}*.",
                    "첫 칸이 바로 목표이므로 지금의 카운터를 답으로 기록합니다: *{answer}*.",
                )
            }
            Event::RunOut => tr!(
                voice,
                "The answer is already recorded, so this call returns without changing it.",
                "답을 이미 기록했으므로 이 호출은 아무것도 바꾸지 않고 돌아갑니다.",
            ),
            _ => {
                let target = voice.place(figure.target());
                tr!(
                    voice,
                    "It holds *t|{target}*, so go in: the same problem in this {size}.",
                    "*t|{target}*이 이 안에 있으므로 들어갑니다. 이제 {size}에서 푸는 같은 문제입니다.",
                )
            }
        };
        let mut clauses = vec![call_on(chosen, voice), outcome];
        if figure.is_last() {
            clauses.push(verdict(figure));
        }
        clauses
    }

    fn sum(&self, figure: &Figure) -> Rich {
        sum(figure, "count = ")
    }

    fn headings(&self, voice: &Voice) -> Vec<&'static str> {
        vec![voice.pick("quadrant", "사분면"), "count"]
    }

    fn row(&self, figure: &Figure, block: Block) -> Vec<String> {
        counter_row(figure, block)
    }

    fn marks(&self, figure: &Figure) -> Vec<Mark> {
        calling_each(figure)
    }
}
