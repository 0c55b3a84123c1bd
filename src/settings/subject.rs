//! What a figure is of. The screen, `shown`, Share and every export ask this one value.

use crate::figure::{Figure, Part, Voice};
use crate::methods::{Method, Trace};
use crate::order::{Mistake, Problem};
use crate::quiz::Quiz;
use crate::text::{Num, Rich, Set, num};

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

    pub fn figure(&self, step: u64, voice: &Voice, hide: Set<Part>) -> Figure {
        match self {
            Subject::Trace(trace) => trace.figure(step, voice, hide),
            Subject::Mistake(problem, mistake) => {
                Figure::claimed(*problem, voice, hide, &|cell| Some(mistake.output(cell)))
            }
            Subject::Round(quiz) => quiz.figure(voice),
        }
    }

    pub fn sentence(&self, figure: &Figure) -> Rich {
        match self {
            Subject::Trace(trace) => trace.sentence(figure),
            Subject::Mistake(..) => {
                Rich(claimed(figure, figure.claims.as_deref().unwrap_or_default()))
            }
            Subject::Round(quiz) => quiz.prompt(&figure.voice),
        }
    }

    pub fn sum(&self, figure: &Figure) -> Rich {
        match self {
            Subject::Trace(trace) => trace.method.story().sum(figure),
            _ => Rich::default(),
        }
    }
}

fn claimed(figure: &Figure, claims: &[Option<u64>]) -> String {
    let (target, answer) = (figure.voice.place(figure.target()), figure.problem().answer());
    let (claim, answer, all) =
        (claims[answer as usize].map_or(Num::HIDDEN, num), num(answer), claims.len());
    let wrong = figure.wrong_claims();
    tr!(
        figure.voice,
        "For *t|{target}* this code gives *{claim}*, and the right answer is *{answer}*. It gets {wrong} of the {all} cells wrong.",
        "*t|{target}*에서 이 코드의 출력은 *{claim}*, 정답은 *{answer}*입니다. {all}칸 중 {wrong}칸을 틀립니다.",
    )
}
