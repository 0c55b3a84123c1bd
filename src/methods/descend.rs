//! Step k is the call on the block of side 2^(N−k) that holds the target.

use super::algorithm::{Algorithm, Story, arrival};
use super::phrases::*;
use crate::figure::{Figure, Manner, Mark, Voice, mark};
use crate::order::{Block, Call, Event, Problem, Step};
use crate::text::{Rich, num};

pub struct Descend;

impl Algorithm for Descend {
    fn calls(&self, problem: Problem) -> u64 {
        u64::from(problem.n()) + 1
    }

    fn step(&self, problem: Problem, k: u64) -> Step {
        let block = problem.block_at(k as u32);
        let event = arrival(problem, block);
        let stack = block.path(problem.n()).map(|block| Call {
            base: Some(block.first()),
            returns: (event == Event::Found).then(|| problem.answer()),
            ..Call::new(block, block.local(problem.target()))
        });
        Step { k, event, block, count: block.first(), stack: stack.collect() }
    }
}

impl Story for Descend {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Descend with a base", "base를 들고 내려가기")
    }

    fn manner(&self) -> Manner {
        Manner { shifts: true, names_base: true, ..Manner::default() }
    }

    fn plan(&self, figure: &Figure) -> &'static str {
        let voice = &figure.voice;
        if can_stop(figure) {
            return stop_early(voice);
        }
        voice.pick(
            "We keep the block’s first index, its *base*, and narrow down.",
            "블록의 첫 번호인 *base*를 기억하면서 범위를 좁혀 갑니다.",
        )
    }

    fn clauses(&self, figure: &Figure, chosen: Block) -> Vec<String> {
        let voice = &figure.voice;
        let (before, after) = (figure.total(figure.frame.first()), figure.total(chosen.first()));
        let (skipped, amount) = (num(chosen.skipped()), voice.cells(num(chosen.skipped())));
        let skip = match chosen.skipped() {
            0 => tr!(
                voice,
                "Nothing to skip: base stays *{after}*.",
                "건너뛸 칸이 없어 base는 그대로 *{after}*입니다."
            ),
            _ => tr!(
                voice,
                "Skip the {amount} before it: *{before} + {skipped} = {after}*.",
                "앞의 {amount}을 건너뜁니다: *{before} + {skipped} = {after}*.",
            ),
        };
        let mut clauses = vec![comparison(figure, chosen), skip, what_remains(figure, chosen)];
        if can_stop(figure) {
            clauses.push(stop_early(voice).into());
        }
        clauses
    }

    fn sum(&self, figure: &Figure) -> Rich {
        sum(figure, "base = ")
    }

    fn headings(&self, voice: &Voice) -> Vec<&'static str> {
        vec![voice.pick("quadrant", "사분면"), voice.pick("skipped", "건너뜀"), "base"]
    }

    fn row(&self, figure: &Figure, block: Block) -> Vec<String> {
        let skipped = if block == figure.problem().grid() {
            String::new()
        } else {
            format!("+{}", figure.total(block.skipped()))
        };
        vec![entered_by(figure, block), skipped, format!("*{}*", figure.total(block.first()))]
    }

    fn marks(&self, figure: &Figure) -> Vec<Mark> {
        let Some(chosen) = figure.chosen else {
            return vec![mark("start", &""), local_call(figure, figure.frame)];
        };
        let count = figure.total(figure.step.count);
        let mut marks = halving(figure, chosen, &format!("base={count}"));
        marks.extend((figure.step.event == Event::Found).then(|| mark("found", &count)));
        marks
    }
}

fn can_stop(figure: &Figure) -> bool {
    figure.step.block.corner() == figure.target() && !figure.is_last() && !figure.conceals()
}

fn stop_early(voice: &Voice) -> &'static str {
    voice.pick(
        "The target is the base cell, so code could stop here.",
        "목표가 base 칸이라 코드는 여기서 멈춰도 됩니다.",
    )
}
