//! N steps make the calls, down to a 2 × 2, and N more return from them.

use super::algorithm::{Algorithm, Gait, Stack, Story, arrival};
use super::cue::Cue;
use super::halving::Halving;
use crate::figure::{Board, Figure, General, Moment, Split, Voice};
use crate::order::{Block, Call, Event, JUDGE_MAX_N, Problem, Step};
use crate::text::{Rich, Tone, num, square};

pub struct Recurse;

impl Algorithm for Recurse {
    fn calls(&self, problem: Problem) -> u64 {
        problem.n().into()
    }

    fn length(&self, problem: Problem) -> u64 {
        2 * self.calls(problem)
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        if k < self.calls(problem) {
            let block = problem.block_at(k as u32);
            return Step::new(k, arrival(problem, block), block, 0);
        }
        let block = problem.block_at((self.length(problem) - 1 - k) as u32);
        Step::new(k, Event::Return, block, problem.answer() - block.first())
    }
}

impl Stack for Recurse {
    fn stack(&self, problem: Problem, step: &Step) -> Vec<Call> {
        let call = |caller: Block| {
            let call = Call::new(caller, caller.local(problem.target()));
            match caller == step.block {
                true => {
                    Call { returns: (step.event == Event::Return).then_some(step.count), ..call }
                }
                false => Call { pending: Some(caller.toward(problem.target()).skipped()), ..call },
            }
        };
        step.block.path(problem.n()).map(call).collect()
    }
}

impl Story for Recurse {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Recurse and return", "재귀 반환값 더하기")
    }

    fn gait(&self) -> Gait {
        Gait::Levels
    }

    fn general(&self) -> General {
        General::Offsets
    }

    fn steps_with_beats(&self, problem: Problem) -> u64 {
        self.calls(problem) - 1
    }

    fn call(&self, cue: &Cue, block: Block) -> String {
        cue.local_call(block, false)
    }

    fn heading(&self, voice: &Voice) -> String {
        tr!(voice, "returns", "반환값")
    }

    fn outcome(&self, cue: &Cue, block: Block) -> String {
        let inner = block.toward(cue.target());
        match cue.step.event {
            Event::Return if block.size <= cue.step.block.size => returned(cue, inner),
            _ if block == cue.step.block
                || block == cue.step.block.parent()
                    && cue.beat == 1
                    && cue.step.event != Event::Return =>
            {
                "?".into()
            }
            _ => waiting(cue, inner),
        }
    }

    fn tell(&self, cue: &Cue) -> Figure {
        if cue.step.event == Event::Return {
            return self.tell_return(cue);
        }
        let (voice, chosen) = (cue.voice(), cue.step.block);
        let level = Halving { cue, chosen };
        let ((board, sentence), moment, value) = match cue.beat {
            1 => (level.which(), Moment::Which, String::new()),
            2 => {
                let (board, sentence) = level.count();
                let waits = voice.pick(
                    " The call waits to add it.",
                    " 더하기는 다음 호출이 돌아온 뒤에 합니다.",
                );
                ((board, sentence + waits), Moment::Count, format!("{} + ?", num(chosen.skipped())))
            }
            _ => (level.shrink(), Moment::Shrink, self.call(cue, chosen)),
        };
        let board = Board { pending: board.terms, ..board };
        level.noted(cue.figure(board, sentence, moment, value, self.call(cue, level.frame())))
    }
}

impl Recurse {
    fn tell_return(&self, cue: &Cue) -> Figure {
        let (voice, block) = (cue.voice(), cue.step.block);
        let level = Halving { cue, chosen: block.toward(cue.target()) };
        let (size, sum, is_base_case) =
            (square(block.size), returned(cue, level.chosen), block.size == 2);
        let sentence = match cue.is_end {
            true => tr!(
                voice,
                "The first call returns {sum}: the area that was skipped.",
                "첫 호출의 반환값이 곧 건너뛴 넓이입니다: {sum}."
            ),
            false if is_base_case => tr!(
                voice,
                "The base case: a 2×2 needs no more calls, and returns {sum}.",
                "기저 사례입니다. 2×2는 더 나누지 않고 바로 반환합니다: {sum}."
            ),
            false => tr!(
                voice,
                "The {size} adds what it skipped, and returns {sum}.",
                "{size}에서 기다리던 호출이 건너뛴 칸을 더해 반환합니다: {sum}."
            ),
        };
        let board = Board {
            outline: Some(block).filter(|_| !cue.is_end),
            pending: cue.problem.depth_of(block),
            split: (is_base_case && !cue.is_end).then(|| Split::of(block)),
            rulers: level.with_rulers(block).rulers,
            value: Some(cue.step.count),
            conceals: !cue.is_end && cue.within(block).conceals,
            ..cue.solved(block)
        };
        let moment = if is_base_case { Moment::Found } else { Moment::Return };
        let mut figure =
            cue.figure(board, sentence, moment, Rich(sum).plain(), self.call(cue, block));
        figure.marked.quadrant = level.chosen.quadrant().digit();
        figure.marked.hue = Tone::hue(cue.problem.depth_of(block));
        if is_base_case { figure } else { level.noted(figure) }
    }
}

/// `48 + ?`: the call that goes into `inner`, while it waits.
fn waiting(cue: &Cue, inner: Block) -> String {
    format!("{} + ?", cue.coloured(inner, &num(inner.skipped())))
}

/// `48 + 6 = 54`: the same call, once it returns.
fn returned(cue: &Cue, inner: Block) -> String {
    let result = cue.problem.answer() - inner.first();
    let value = num(inner.skipped() + result);
    match inner.size {
        // Past the judge's sizes, the working would be too long to read.
        size if size == 1 || size > 1 << JUDGE_MAX_N => format!("*t|{value}*"),
        _ => format!(
            "{} + {} = *t|{value}*",
            cue.coloured(inner, &num(inner.skipped())),
            num(result)
        ),
    }
}
