//! Every call is a step: the grid, then four calls for each block that is gone into.

use super::algorithm::{Algorithm, Gait, Stack, Story, absolute_stack};
use super::cue::Cue;
use crate::figure::{Board, Figure, General, Moment, Split, Variable, Voice};
use crate::order::{Block, Call, Event, Problem, Step};
use crate::text::{num, square};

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
        Step::new(k, event, block, count)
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

impl Stack for Prune {
    fn stack(&self, problem: Problem, step: &Step) -> Vec<Call> {
        absolute_stack(problem, step.block)
    }
}

impl Story for Prune {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Four calls, pruned", "4분할 재귀 + 가지치기")
    }

    fn gait(&self) -> Gait {
        Gait::Calls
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
        num(if block == cue.step.block { cue.step.count } else { block.first() }).to_string()
    }

    fn tell(&self, cue: &Cue) -> Figure {
        let (voice, Step { block, count, event, .. }) = (cue.voice(), &cue.step);
        let (block, count, grid) = (*block, num(*count), cue.problem.grid());
        let frame = if block == grid || cue.is_end { grid } else { block.parent() };
        let (name, size) = (voice.the_quadrant(block.quadrant()), square(block.size));
        let counter = voice.name(Variable::Count);
        let (board, mut sentence, moment, value) = match event {
            Event::Skip => {
                let area = cue.coloured(block, &num(block.area()));
                let sentence = tr!(
                    voice,
                    "The target isn’t in {name}. Skip its {area} cells: {counter} is *{count}*.",
                    "{name}에는 목표가 없으므로 {area}칸을 건너뜁니다. {counter} 값은 *{count}*입니다."
                );
                let board = Board {
                    shown: frame,
                    live: frame,
                    counted: cue.step.count,
                    split: Some(Split::of(frame)),
                    ..cue.within(block)
                };
                (board, sentence, Moment::Skip, count.to_string())
            }
            Event::Found => {
                let sentence = tr!(
                    voice,
                    "This {size} starts at the target, so {counter} is the answer: *t|{count}*.",
                    "이 {size}의 첫 칸이 목표이므로 지금의 {counter} 값이 답입니다: *t|{count}*."
                );
                (
                    Board { outline: Some(block).filter(|_| !cue.is_end), ..cue.solved(frame) },
                    sentence,
                    Moment::Found,
                    count.to_string(),
                )
            }
            Event::RunOut => {
                let sentence = tr!(
                    voice,
                    "The answer is known, so the call on {name} returns at once.",
                    "답을 이미 찾았으므로 {name} 호출은 바로 끝납니다."
                );
                (
                    Board { outline: Some(block), ..cue.solved(frame) },
                    sentence,
                    Moment::Done,
                    String::new(),
                )
            }
            _ => {
                let sentence = tr!(
                    voice,
                    "The target is in {name}. Go into this {size}, and call all four of its own.",
                    "{name}에 목표가 있으므로 이 {size}에 들어가서 네 사분면을 호출합니다."
                );
                (
                    Board { split: Some(Split::of(block)), ..cue.within(block) },
                    sentence,
                    Moment::Enter,
                    String::new(),
                )
            }
        };
        if cue.is_end && *event == Event::RunOut {
            sentence = cue.verdict();
        }
        cue.figure(board, sentence, moment, value, self.call(cue, block))
    }
}
