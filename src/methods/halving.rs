//! The three beats of a level: which quadrant, how many cells come first, and the smaller problem.

use super::cue::Cue;
use crate::figure::{Axis, Board, Curve, Figure, Part, Split, Test};
use crate::order::Block;
use crate::text::{num, square};

/// The level that goes into `chosen`.
pub struct Halving<'a> {
    pub cue: &'a Cue<'a>,
    pub chosen: Block,
}

impl Halving<'_> {
    pub fn frame(&self) -> Block {
        self.chosen.parent()
    }

    pub fn which(&self) -> (Board, String) {
        let Halving { cue, chosen } = *self;
        let (voice, local) = (cue.voice(), self.frame().local(cue.target()));
        let [row, column] = Axis::BOTH.map(|axis| voice.test(axis.of(local), chosen.size));
        let [r, c] = Axis::BOTH.map(|axis| voice.variable(axis));
        let name = voice.the_quadrant(chosen.quadrant());
        let mut split = cue.split(self.frame());
        let mut sentence = tr!(voice, "Take {name}.", "다음은 {name}입니다.");
        if cue.shows_target() {
            sentence = tr!(
                voice,
                "Row *t|{r} = {row}* and column *t|{c} = {column}*, so {name}.",
                "*t|{r} = {row}*, *t|{c} = {column}*이므로 {name}입니다.",
            );
            split.test = Some(Test::Half);
        }
        let board = Board {
            live: chosen,
            outline: Some(chosen),
            split: Some(split),
            ..self.with_rulers(self.frame())
        };
        (board, sentence)
    }

    /// The sentence is left open, for the method to say what it does with the term.
    pub fn count(&self) -> (Board, String) {
        let Halving { cue, chosen } = *self;
        let (voice, digit) = (cue.voice(), chosen.quadrant().digit());
        let first = match digit {
            0 => voice.pick("Nothing comes first", "앞에 오는 사분면이 없습니다"),
            1 => {
                voice.pick("One whole quadrant comes first", "앞의 사분면 하나를 통째로 건너뜁니다")
            }
            2 => voice.pick("Two whole quadrants come first", "앞의 사분면 둘을 통째로 건너뜁니다"),
            _ => {
                voice.pick("Three whole quadrants come first", "앞의 사분면 셋을 통째로 건너뜁니다")
            }
        };
        let Board { shown, rulers, .. } = self.with_rulers(self.frame());
        let board = Board { shown, rulers, split: Some(Split::of(shown)), ..cue.within(chosen) };
        (board, format!("{first}: {}.", self.term()))
    }

    pub fn shrink(&self) -> (Board, String) {
        let Halving { cue, chosen } = *self;
        let (voice, size) = (cue.voice(), square(chosen.size));
        let (before, after) = (self.frame().local(cue.target()), chosen.local(cue.target()));
        // The working of long numbers would bury the result.
        let from = if chosen.size < 1000 { before } else { after };
        let [row, column] = Axis::BOTH.map(|axis| voice.shift(axis.of(from), axis.of(after)));
        let [r, c] = Axis::BOTH.map(|axis| voice.variable(axis));
        let sentence = match cue.shows_target() {
            true => tr!(
                voice,
                "The same problem, smaller: in this {size}, *t|{r} = {row}* and *t|{c} = {column}*.",
                "크기만 작아진 같은 문제입니다. 이 {size}에서는 *t|{r} = {row}*, *t|{c} = {column}*입니다.",
            ),
            false => tr!(
                voice,
                "The same problem, smaller: this {size}.",
                "이제 {size}에서 푸는 같은 문제입니다."
            ),
        };
        (Board { curve: Curve::Inside(chosen), ..self.with_rulers(chosen) }, sentence)
    }

    /// "3 × 16", in the level's colour.
    pub fn term(&self) -> String {
        let term = format!("{} × {}", self.chosen.quadrant().digit(), num(self.chosen.area()));
        self.cue.coloured(self.chosen, &term)
    }

    /// Notes the half and the area beside their lines.
    pub fn noted(&self, mut figure: Figure) -> Figure {
        figure.marked.notes.push(("half", num(self.chosen.size).to_string()));
        figure.marked.notes.push(("area", num(self.chosen.area()).to_string()));
        figure
    }

    /// The grid's own rulers serve the whole grid.
    pub fn with_rulers(&self, block: Block) -> Board {
        let has_own = block != self.cue.problem.grid() && self.cue.style.shows(Part::Shift);
        Board { rulers: has_own.then_some(block), ..self.cue.within(block) }
    }
}
