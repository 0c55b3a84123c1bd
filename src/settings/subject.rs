//! What a figure is of. The screen, `shown`, Share and every export ask this one value.

use crate::figure::{Board, Figure, Part, Style};
use crate::methods::{Method, Trace};
use crate::order::{Mistake, Problem};
use crate::quiz::Quiz;
use crate::text::num;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Trace(Trace),
    /// The numbering that a wrong formula gives.
    Mistake(Problem, Mistake),
    Round(Quiz),
}

impl Subject {
    /// The run that the figure shows, or that it is measured against.
    pub fn trace(&self) -> Trace {
        match self {
            Subject::Trace(trace) => *trace,
            Subject::Mistake(problem, _) => Trace::new(*problem, Method::Descend),
            Subject::Round(quiz) => Trace::new(quiz.problem(), Method::Descend),
        }
    }

    /// The last step that a reader can go to. Only a trace has any but the first.
    pub fn last(&self) -> u64 {
        if let Subject::Trace(trace) = self { trace.last() } else { 0 }
    }

    /// The position of the last beat.
    pub fn end(&self) -> u64 {
        self.trace().end_of(self.last())
    }

    pub fn figure(&self, position: u64, style: &Style) -> Figure {
        match self {
            Subject::Trace(trace) => trace.figure(position, style),
            Subject::Mistake(problem, mistake) => mistaken(*problem, *mistake, style),
            Subject::Round(quiz) => quiz.figure(style),
        }
    }
}

fn mistaken(problem: Problem, mistake: Mistake, style: &Style) -> Figure {
    let board = Board::claimed(problem, style, &|cell| Some(mistake.output(cell)));
    let (voice, wrong, all) = (&style.voice, board.wrong_claims(), board.claims().len());
    let mut sentence = tr!(
        voice,
        "This code gets {wrong} of the {all} cells wrong.",
        "이 코드는 {all}칸 중 {wrong}칸을 틀립니다."
    );
    if style.shows(Part::Target) {
        let (claim, answer) = (num(mistake.output(problem)), board.answer());
        sentence += &tr!(
            voice,
            " At the ring it gives *{claim}*, and the right answer is *t|{answer}*.",
            " 동그라미에서 출력은 *{claim}*, 정답은 *t|{answer}*입니다."
        );
    }
    Figure::new(board, sentence)
}
