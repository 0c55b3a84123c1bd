//! Step k is the call on the block of side 2^(N−k) that holds the target.

use super::algorithm::{Algorithm, Gait, Stack, Story, arrival};
use super::cue::Cue;
use super::halving::Halving;
use crate::figure::{Board, Figure, General, Moment, Variable, Voice};
use crate::order::{Block, Call, Event, Problem, Step};
use crate::text::num;

pub struct Descend;

impl Algorithm for Descend {
    fn calls(&self, problem: Problem) -> u64 {
        u64::from(problem.n()) + 1
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        let block = problem.block_at(k as u32);
        Step::new(k, arrival(problem, block), block, block.first())
    }
}

impl Stack for Descend {
    fn stack(&self, problem: Problem, step: &Step) -> Vec<Call> {
        let call = |block: Block| Call {
            base: Some(block.first()),
            returns: (step.event == Event::Found).then(|| problem.answer()),
            ..Call::new(block, block.local(problem.target()))
        };
        step.block.path(problem.n()).map(call).collect()
    }
}

impl Story for Descend {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Descend with a base", "시작 번호(base) 누적하기")
    }

    fn gait(&self) -> Gait {
        Gait::Levels
    }

    fn general(&self) -> General {
        General::Bases
    }

    fn steps_with_beats(&self, problem: Problem) -> u64 {
        problem.n().into()
    }

    fn call(&self, cue: &Cue, block: Block) -> String {
        cue.local_call(block, true)
    }

    fn heading(&self, voice: &Voice) -> String {
        tr!(voice, "skipped", "건너뛴 칸")
    }

    fn outcome(&self, cue: &Cue, block: Block) -> String {
        if block == cue.problem.grid() {
            String::new()
        } else {
            Halving { cue, chosen: block }.term()
        }
    }

    fn tell(&self, cue: &Cue) -> Figure {
        let (voice, chosen) = (cue.voice(), cue.step.block);
        let (level, base) = (Halving { cue, chosen }, num(chosen.first()));
        if cue.is_end {
            let board = cue.solved(cue.problem.grid());
            return cue.figure(
                board,
                cue.verdict(),
                Moment::Found,
                base.to_string(),
                self.call(cue, chosen),
            );
        }
        let ((board, sentence), moment, value) = match cue.beat {
            1 => (level.which(), Moment::Which, String::new()),
            2 => {
                let (board, sentence) = level.count();
                let name = voice.name(Variable::Base);
                let total =
                    tr!(voice, " Now {name} is *{base}*.", " 이제 {name} 값은 *{base}*입니다.");
                ((board, sentence + &total), Moment::Count, base.to_string())
            }
            _ => (level.shrink(), Moment::Shrink, self.call(cue, chosen)),
        };
        let board = Board { has_base: board.terms > 0, ..board };
        level.noted(cue.figure(board, sentence, moment, value, self.call(cue, level.frame())))
    }
}
