//! Step k is the k-th call of a walk over every cell, which stops at the target.

use super::algorithm::{Algorithm, Gait, Stack, Story, absolute_stack};
use super::cue::Cue;
use crate::figure::{Board, Curve, Figure, General, Moment, Variable, Voice};
use crate::order::{Block, Call, Event, Problem, Quadrant, Step};
use crate::text::{num, square};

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
        Step::new(k, event, block, block.first())
    }

    fn step_of(&self, problem: Problem, block: Block) -> u64 {
        let above = block.path(problem.n()).skip(1);
        above.map(|block| 1 + block.quadrant().digit() * calls_inside(block)).sum()
    }
}

impl Stack for Brute {
    fn stack(&self, problem: Problem, step: &Step) -> Vec<Call> {
        absolute_stack(problem, step.block)
    }
}

impl Story for Brute {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Walk every cell", "완전 탐색")
    }

    fn gait(&self) -> Gait {
        Gait::Cells
    }

    fn general(&self) -> General {
        General::Corners
    }

    fn call(&self, cue: &Cue, block: Block) -> String {
        cue.corner_call(block)
    }

    fn heading(&self, voice: &Voice) -> String {
        voice.name(Variable::Count).into()
    }

    fn outcome(&self, cue: &Cue, block: Block) -> String {
        num(block.first() + u64::from(block == cue.step.block && cue.step.event == Event::Visit))
            .to_string()
    }

    fn tell(&self, cue: &Cue) -> Figure {
        let (voice, block) = (cue.voice(), cue.step.block);
        let (index, calls) = (num(block.first()), num(cue.step.k + 1));
        let walking = Board { has_base: true, ..cue.within(block) };
        let (board, sentence, moment, value) = match cue.step.event {
            Event::Visit => {
                let sentence = tr!(
                    voice,
                    "Cell *{index}* isn’t the target. Count it, and walk on.",
                    "*{index}*번 칸은 목표가 아닙니다. 하나 세고 다음 칸으로 갑니다."
                );
                (walking, sentence, Moment::Visit, num(block.first() + 1).to_string())
            }
            Event::Found => {
                let sentence = tr!(
                    voice,
                    "The target is cell *t|{index}*. Walking there took *{calls}* calls.",
                    "목표는 *t|{index}*번 칸입니다. 여기까지 *{calls}*회 호출했습니다."
                );
                (cue.solved(cue.problem.grid()), sentence, Moment::Found, String::new())
            }
            _ => {
                let size = square(block.size);
                let sentence = tr!(
                    voice,
                    "Into this {size}, without asking whether the target is there.",
                    "목표가 있는지 따지지 않고 이 {size}에 들어갑니다."
                );
                (walking, sentence, Moment::Enter, num(block.size / 2).to_string())
            }
        };
        let board = Board {
            live: cue.problem.grid(),
            curve: Curve::UpTo(block.first()),
            calls: Some(cue.step.k + 1),
            ..board
        };
        cue.figure(board, sentence, moment, value, self.call(cue, block))
    }

    fn open(&self, cue: &Cue) -> Figure {
        let mut figure = cue.opening(self.call(cue, cue.problem.grid()));
        (figure.board.curve, figure.board.calls) = (Curve::UpTo(0), Some(1));
        figure
    }
}
