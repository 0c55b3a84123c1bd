//! One call. Step k has joined the top k bits of r and c into k base-4 digits.

use super::algorithm::{Algorithm, Story, arrival};
use super::phrases::*;
use crate::figure::{Figure, Manner, Mark, Voice, mark};
use crate::order::{Block, Call, Event, Problem, Step};
use crate::text::{Rich, num};

pub struct Bits;

impl Algorithm for Bits {
    fn calls(&self, _: Problem) -> u64 {
        1
    }

    fn length(&self, problem: Problem) -> u64 {
        u64::from(problem.n()) + 1
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        let block = problem.block_at(k as u32);
        let event = arrival(problem, block);
        let call = Call {
            returns: (event == Event::Found).then(|| problem.answer()),
            ..Call::new(problem.grid(), problem.target())
        };
        Step { k, event, block, count: block.first(), stack: vec![call] }
    }
}

impl Story for Bits {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Interleave the bits", "비트 번갈아 끼우기")
    }

    fn manner(&self) -> Manner {
        Manner { joins_bits: true, ..Manner::default() }
    }

    fn plan(&self, figure: &Figure) -> &'static str {
        let voice = &figure.voice;
        voice.pick(
            "We read r and c in binary, from the top bit down.",
            "r과 c를 이진수로 쓰고 맨 앞 비트부터 읽습니다.",
        )
    }

    fn clauses(&self, figure: &Figure, chosen: Block) -> Vec<String> {
        let (voice, quadrant) = (&figure.voice, chosen.quadrant());
        let (r, c, digit) = (quadrant.digit() / 2, quadrant.digit() % 2, quadrant.digit());
        let (pair, name) = (quadrant.colour(&format!("{r}{c}")), voice.coloured(quadrant));
        let (before, after) = (figure.total(figure.frame.first()), figure.total(chosen.first()));
        let (bit, worth) = (num(chosen.size), num(chosen.area()));
        let joined = tr!(
            voice,
            "The bit worth {bit} is {r} in the row and {c} in the column. Side by side they make {pair}, the base-4 digit for {name}. Put it in its place: *{before} + {digit} × {worth} = {after}*.",
            "자릿값이 {bit}인 비트는 행이 {r}, 열이 {c}입니다. 나란히 붙인 {pair}, 곧 4진수 한 자리가 {name}입니다. 자릿값을 곱해 더합니다: *{before} + {digit} × {worth} = {after}*.",
        );
        vec![joined, what_remains(figure, chosen)]
    }

    fn sum(&self, figure: &Figure) -> Rich {
        sum(figure, "index = ")
    }

    fn headings(&self, voice: &Voice) -> Vec<&'static str> {
        vec![voice.pick("returns", "반환값")]
    }

    fn row(&self, figure: &Figure, _: Block) -> Vec<String> {
        vec![if figure.is_last() { format!("*{}*", figure.answer()) } else { "?".into() }]
    }

    fn marks(&self, figure: &Figure) -> Vec<Mark> {
        let Some(chosen) = figure.chosen else {
            return vec![mark("start", &""), local_call(figure, figure.frame)];
        };
        let count = figure.total(figure.step.count);
        let (digit, before) = (chosen.quadrant().digit(), figure.total(figure.frame.first()));
        let mut marks = vec![
            mark("loop", &format!("k={}", chosen.level())),
            mark("row", &(digit / 2)),
            mark("column", &(digit % 2)),
            mark("digit", &digit),
            mark("count", &format!("{before} → {count}")),
        ];
        marks.extend((figure.step.event == Event::Found).then(|| mark("found", &count)));
        marks
    }
}
