//! One call. Step k has joined the top k bits of r and c into k base-4 digits.

use super::algorithm::{Algorithm, Gait, Stack, Story, arrival};
use super::cue::Cue;
use super::halving::Halving;
use crate::figure::{Axis, Board, Captions, Figure, General, Moment, Split, Test, Voice};
use crate::order::{Block, Call, Event, Problem, Step};
use crate::text::{Tone, num};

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
        Step::new(k, arrival(problem, block), block, block.first())
    }
}

impl Stack for Bits {
    fn stack(&self, problem: Problem, step: &Step) -> Vec<Call> {
        let returns = (step.event == Event::Found).then(|| problem.answer());
        vec![Call { returns, ..Call::new(problem.grid(), problem.target()) }]
    }
}

impl Story for Bits {
    fn title(&self, voice: &Voice) -> &'static str {
        voice.pick("Interleave the bits", "비트 연산으로 풀기")
    }

    fn gait(&self) -> Gait {
        Gait::Levels
    }

    fn general(&self) -> General {
        General::Offsets
    }

    fn steps_with_beats(&self, problem: Problem) -> u64 {
        problem.n().into()
    }

    fn call(&self, cue: &Cue, block: Block) -> String {
        cue.local_call(block, false)
    }

    fn heading(&self, voice: &Voice) -> String {
        tr!(voice, "returns", "반환값")
    }

    fn outcome(&self, cue: &Cue, block: Block) -> String {
        if cue.is_end {
            format!("*t|{}*", num(cue.problem.answer() - block.first()))
        } else {
            "?".into()
        }
    }

    fn tell(&self, cue: &Cue) -> Figure {
        let (voice, chosen) = (cue.voice(), cue.step.block);
        let (level, digit, index) =
            (Halving { cue, chosen }, chosen.quadrant().digit(), num(chosen.first()));
        let (frame, row, column) = (level.frame(), digit / 2, digit % 2);
        let (board, sentence, moment, value) = match cue.beat {
            1 => {
                let [r, c] = Axis::BOTH.map(|axis| voice.counted_from_0(axis));
                let ([in_row, in_column], worth) =
                    (Axis::BOTH.map(|axis| binary(cue, axis, chosen)), num(chosen.size));
                let test = cue.shows_target().then_some(Test::Bit);
                let sentence = tr!(
                    voice,
                    "Read the bits worth {worth}: {r}\u{a0}=\u{a0}{in_row} and {c}\u{a0}=\u{a0}{in_column}.",
                    "자릿값이 {worth}인 비트를 읽습니다: {r}\u{a0}=\u{a0}{in_row}, {c}\u{a0}=\u{a0}{in_column}."
                );
                (
                    Board { split: Some(Split { test, ..Split::of(frame) }), ..cue.within(frame) },
                    sentence,
                    Moment::Read,
                    String::new(),
                )
            }
            2 => {
                let (pair, name) = (
                    cue.coloured(chosen, &format!("{row}{column}₂ = {digit}")),
                    voice.the_quadrant(chosen.quadrant()),
                );
                let split = Some(Split { captions: Some(Captions::Bits), ..Split::of(frame) });
                let sentence = tr!(
                    voice,
                    "Side by side they make {pair}: {name}.",
                    "나란히 붙이면 {pair}, 곧 {name}입니다."
                );
                (
                    Board { live: chosen, outline: Some(chosen), split, ..cue.within(frame) },
                    sentence,
                    Moment::Digit,
                    digit.to_string(),
                )
            }
            _ if cue.is_end => {
                (cue.solved(cue.problem.grid()), cue.verdict(), Moment::Count, index.to_string())
            }
            _ => {
                let term = level.term();
                let sentence = tr!(
                    voice,
                    "In base 4 that digit is worth {term}, which makes *{index}* so far.",
                    "4진수에서 이 자리의 값은 {term}입니다. 지금까지 합은 *{index}*입니다."
                );
                (
                    Board { rulers: None, ..level.count().0 },
                    sentence,
                    Moment::Count,
                    index.to_string(),
                )
            }
        };
        let mut figure =
            cue.figure(board, sentence, moment, value, self.call(cue, cue.problem.grid()));
        figure.marked.hue = Tone::hue(cue.problem.depth_of(frame));
        let notes = [
            ("loop", format!("k = {}", chosen.level())),
            ("row", row.to_string()),
            ("column", column.to_string()),
            ("digit", digit.to_string()),
            ("found", index.to_string()),
        ];
        figure
            .marked
            .notes
            .extend(notes.into_iter().take(2 + cue.beat.min(2) as usize + usize::from(cue.is_end)));
        figure
    }
}

/// The target's row or column in binary, with the bit that picks `chosen` marked. Only that bit's
/// near neighbours are written out.
fn binary(cue: &Cue, axis: Axis, chosen: Block) -> String {
    let mut text = String::new();
    for level in (0..cue.problem.n()).rev() {
        let bit = axis.of(cue.target()) >> level & 1;
        match level.abs_diff(chosen.level()) {
            0 => text += &format!("*t|{bit}*"),
            1..5 if cue.shows_target() => text += &bit.to_string(),
            1..6 if !text.ends_with('…') => text += "…",
            _ => {}
        }
    }
    text + "₂"
}
