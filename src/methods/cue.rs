//! The beat that a method is asked to tell, and the parts of the telling that all five share.

use crate::figure::{
    Argument, Board, Captions, Curve, Figure, Marked, Moment, Part, Split, Style, Variable, Voice,
};
use crate::order::{Block, Cell, Problem, Step};
use crate::text::{Rich, Tone, hued, num};

pub struct Cue<'a> {
    pub problem: Problem,
    pub step: Step,
    /// From 1.
    pub beat: u64,
    /// Whether it is the last beat of the last step.
    pub is_end: bool,
    pub style: &'a Style,
}

impl Cue<'_> {
    pub fn voice(&self) -> &Voice {
        &self.style.voice
    }

    pub fn target(&self) -> Cell {
        self.problem.target()
    }

    pub fn shows_target(&self) -> bool {
        self.style.shows(Part::Target)
    }

    /// Markup for `text` in the colour of the level that makes `block`.
    pub fn coloured(&self, block: Block, text: &dyn std::fmt::Display) -> String {
        hued(self.problem.depth_of(block).saturating_sub(1), text)
    }

    /// `z(2, 1, 2)`, for a method that passes the target's place in the block.
    pub fn local_call(&self, block: Block, has_base: bool) -> String {
        self.call(block, self.shows_target().then(|| block.local(self.target())), has_base)
    }

    /// `z(2, 4, 4)`, for a method that passes the block's corner.
    pub fn corner_call(&self, block: Block) -> String {
        self.call(block, Some(block.corner()), false)
    }

    fn call(&self, block: Block, cell: Option<Cell>, has_base: bool) -> String {
        let (voice, usual) =
            (self.voice(), [Argument::N, Argument::R, Argument::C, Argument::Base]);
        let own = &voice.notation.call[..];
        let mut text = format!("{}(", voice.name(Variable::Z));
        for (i, argument) in if own.is_empty() { &usual[..3 + usize::from(has_base)] } else { own }
            .iter()
            .enumerate()
        {
            let value = match argument {
                Argument::N => Some(block.level().into()),
                Argument::Size => Some(block.size.into()),
                Argument::R => cell.map(|cell| (cell.r + voice.origin()).into()),
                Argument::C => cell.map(|cell| (cell.c + voice.origin()).into()),
                Argument::Base => Some(block.first()),
            };
            text += if i > 0 { ", " } else { "" };
            text += &value.map_or("?".into(), |value: u64| value.to_string());
        }
        text + ")"
    }

    /// Quadrants that the author has named carry their names.
    pub fn split(&self, block: Block) -> Split {
        let is_named = !self.voice().notation.quadrants.is_empty();
        Split { captions: is_named.then_some(Captions::Labels), ..Split::of(block) }
    }

    /// The board once everything before `block` has been skipped, and `block` is in play.
    pub fn within(&self, block: Block) -> Board {
        Board {
            shown: block,
            live: block,
            outline: Some(block).filter(|&block| block != self.problem.grid()),
            counted: block.first(),
            terms: self.problem.depth_of(block),
            ..Board::new(self.problem, self.style)
        }
    }

    /// The board once the answer is known, seen from `shown`.
    pub fn solved(&self, shown: Block) -> Board {
        let cell = self.problem.block_at(self.problem.n());
        Board {
            shown,
            outline: None,
            value: Some(self.problem.answer()),
            conceals: false,
            ..self.within(cell)
        }
    }

    pub fn opening(&self, call: String) -> Figure {
        let mut board = Board { is_numbered: true, ..Board::new(self.problem, self.style) };
        let voice = self.voice();
        let mut sentence = tr!(
            voice,
            "The walk draws a Z, and the same Z in each quadrant.",
            "Z 모양으로 방문하고, 사분면 안에서도 같은 Z를 그립니다."
        );
        board.curve = Curve::UpTo(self.problem.grid().area() - 1);
        if board.is_formula() {
            (board.curve, board.is_numbered, board.split) =
                (Curve::None, false, Some(self.split(board.shown)));
            sentence = tr!(
                voice,
                "A block of any size is four quadrants, visited in Z order.",
                "어떤 크기의 블록이든 네 사분면으로 나뉘고, Z 순서로 방문합니다."
            );
        } else if self.shows_target() {
            board.curve = Curve::UpTo(self.problem.answer());
            sentence += voice.pick(
                " Counting from 0, when does it reach the *t|ring*?",
                " 0부터 세면 *t|동그라미*는 몇 번째일까요?",
            );
        }
        self.figure(board, sentence, Moment::Call, String::new(), call)
    }

    /// The last words of a method that skips.
    pub fn verdict(&self) -> String {
        let (voice, answer) = (self.voice(), num(self.problem.answer()));
        let digits = match self.problem.n() {
            ..6 => "",
            _ => voice.pick(
                " Each base-4 digit counts one level’s quadrants.",
                " 4진수 한 자리가 분할 한 번에 건너뛴 사분면 수입니다.",
            ),
        };
        tr!(
            voice,
            "The answer is the area that was skipped: *t|{answer}*.{digits}",
            "건너뛴 넓이가 곧 답입니다: *t|{answer}*.{digits}"
        )
    }

    /// `value` goes beside the marked place, and `call` beside the function's first line.
    pub fn figure(
        &self,
        board: Board,
        sentence: String,
        moment: Moment,
        value: String,
        call: String,
    ) -> Figure {
        let about = board.outline.unwrap_or(self.step.block);
        let (quadrant, hue) = (about.quadrant().digit(), Tone::hue(board.level_of(about)));
        Figure {
            board,
            sentence: Rich(sentence),
            marked: Marked { moment, quadrant, hue, value, notes: vec![("call", call)] },
        }
    }
}
