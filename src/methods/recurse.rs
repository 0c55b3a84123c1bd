//! N steps make the calls, down to a 2 × 2, and N more return from them.

use super::algorithm::{Algorithm, Story, arrival};
use super::phrases::*;
use crate::figure::{Figure, Manner, Mark, Voice, mark};
use crate::order::{Block, Call, Event, Problem, Step};
use crate::text::{Rich, num, square};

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

impl Story for Recurse {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Recurse and return", "재귀 반환값 더하기")
    }

    fn manner(&self) -> Manner {
        Manner { shifts: true, defers: true, ..Manner::default() }
    }

    fn reached(&self, problem: Problem, step: &Step) -> Block {
        if step.event == Event::Return { problem.block_at(problem.n()) } else { step.block }
    }

    fn plan(&self, figure: &Figure) -> &'static str {
        let voice = &figure.voice;
        voice.pick(
            "Each call hands a smaller question to the next, and waits.",
            "각 호출은 더 작은 문제를 다음 호출에 맡기고 답을 기다립니다.",
        )
    }

    fn clauses(&self, figure: &Figure, chosen: Block) -> Vec<String> {
        let voice = &figure.voice;
        let (skipped, value) = (num(chosen.skipped()), figure.total(figure.step.count));
        let (outer, inner) = (square(figure.frame.size), square(chosen.size));
        let mut clauses = match figure.step.event {
            Event::Return if chosen.size == 1 => {
                let local = voice.place(figure.frame.local(figure.target()));
                let quadrant = voice.coloured(chosen.quadrant());
                vec![tr!(
                    voice,
                    "The base case: a 2×2 needs no more calls. The target, {local}, is {quadrant}, so this call returns *{value}*.",
                    "기저 사례입니다. 2×2에서는 더 호출할 필요가 없습니다. {local}은 {quadrant}이므로 반환값은 *{value}*입니다.",
                )]
            }
            Event::Return => {
                let result = figure.total(figure.step.count - chosen.skipped());
                vec![tr!(
                    voice,
                    "The {inner} answered {result}. The call that was waiting in this {outer} fills in its blank and returns *{skipped} + {result} = {value}*.",
                    "{inner}의 답은 {result}입니다. 이 {outer}에서 기다리던 호출이 빈칸을 채워 반환합니다: *{skipped} + {result} = {value}*.",
                )]
            }
            _ => {
                let wait = tr!(
                    voice,
                    "The call waits with *{skipped} + ?*.",
                    "이 호출은 *{skipped} + ?* 상태로 기다립니다."
                );
                vec![comparison(figure, chosen), wait, what_remains(figure, chosen)]
            }
        };
        if figure.is_last() {
            clauses.push(verdict(figure));
        }
        clauses
    }

    fn sum(&self, figure: &Figure) -> Rich {
        if figure.is_last() {
            return sum(figure, "index = ");
        }
        let path = figure.reached.path(figure.problem().n()).skip(1);
        let blocks: Vec<Block> = path.filter(|&block| figure.is_pending(block)).collect();
        let inner = match figure.step.event {
            Event::Return => figure.total(figure.step.count).to_string(),
            _ => "?".into(),
        };
        let plus = if blocks.is_empty() { "" } else { " + " };
        fit(figure, &blocks, figure.voice.pick("answer = ", "답 = "), &format!("{plus}*{inner}*"))
    }

    fn headings(&self, voice: &Voice) -> Vec<&'static str> {
        vec![voice.pick("quadrant", "사분면"), voice.pick("returns", "반환값")]
    }

    fn row(&self, figure: &Figure, block: Block) -> Vec<String> {
        if block.size == figure.reached.size {
            return vec![String::new(), "?".into()];
        }
        let inner = block.toward(figure.target());
        vec![entered_by(figure, inner), returned(figure, inner)]
    }

    fn marks(&self, figure: &Figure) -> Vec<Mark> {
        let Some(chosen) = figure.chosen else {
            return vec![mark("start", &""), local_call(figure, figure.frame)];
        };
        let count = figure.total(figure.step.count);
        let skipped = figure.total(chosen.skipped());
        if figure.step.event != Event::Return {
            return halving(figure, chosen, &format!("{skipped} + ?"));
        }
        let result = figure.total(figure.step.count - chosen.skipped());
        let returned = match chosen.size {
            1 => mark("found", &count),
            _ => mark(branch(chosen), &format!("{skipped} + {result} = {count}")),
        };
        vec![local_call(figure, figure.frame), returned]
    }
}

/// `48 + ?`, then `48 + 6 = 54`: the value of the call that goes into `inner`.
fn returned(figure: &Figure, inner: Block) -> String {
    let skipped = figure.total(inner.skipped());
    let result = figure.problem().answer() - inner.first();
    let value = figure.total(inner.skipped() + result);
    match inner.size {
        _ if figure.is_pending(inner) => format!("{skipped} + *?*"),
        1 => format!("*{value}*"),
        _ => format!("{skipped} + {} = *{value}*", figure.total(result)),
    }
}
