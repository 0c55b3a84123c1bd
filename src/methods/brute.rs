//! Step k is the k-th call of a walk over every cell, which stops at the target.

use super::algorithm::{Algorithm, Story, absolute_stack};
use super::phrases::*;
use crate::figure::{Figure, Manner, Mark, Voice};
use crate::order::{Block, Event, Problem, Quadrant, Step};
use crate::text::{Rich, num};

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

impl Story for Brute {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Walk every cell", "모든 칸 방문하기")
    }

    fn manner(&self) -> Manner {
        Manner { calls_each: true, walks: true, ..Manner::default() }
    }

    fn plan(&self, figure: &Figure) -> &'static str {
        let voice = &figure.voice;
        voice.pick("We walk, and count every cell.", "한 칸씩 직접 가 보며 셉니다.")
    }

    fn clauses(&self, figure: &Figure, _: Block) -> Vec<String> {
        let voice = &figure.voice;
        let count = figure.total(figure.step.count);
        let outcome = match figure.step.event {
            Event::Visit => tr!(
                voice,
                "It isn’t the target. It takes number *{count}*, and the counter goes up by one.",
                "목표가 아닙니다. 이 칸은 *{count}*번이고, 카운터를 1 올립니다.",
            ),
            Event::Found => {
                let (calls, verdict) = (num(figure.step.k + 1), verdict(figure));
                tr!(
                    voice,
                    "It is the target, after {calls} calls. {verdict}",
                    "{calls}번째 호출에서 목표에 닿았습니다. {verdict}",
                )
            }
            _ => tr!(
                voice,
                "The walk never asks whether the target is inside: it goes in and calls all four quadrants.",
                "안에 목표가 있는지 따지지 않고 들어가서 네 사분면을 모두 호출합니다.",
            ),
        };
        vec![call_on(figure.step.block, voice), outcome]
    }

    fn sum(&self, figure: &Figure) -> Rich {
        let (counted, calls) =
            (figure.voice.cells(figure.total(figure.step.count)), num(figure.step.k + 1));
        Rich(tr!(
            figure.voice,
            "*{counted}* counted · call {calls}",
            "{calls}번째 호출 · 지금까지 *{counted}*"
        ))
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
