//! A round in progress.

use super::moves::Move;
use super::question::{Difficulty, Question};
use super::round::round;
use super::slip::Slip;
use crate::figure::{Figure, Part, Style, Voice};
use crate::input::{Fault, whole_number};
use crate::methods::{Method, Trace};
use crate::order::Problem;
use crate::text::{Keyword, Lang, Rich, num};

/// What the last move led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Opening,
    Right(Question),
    Shown(Question),
    Wrong(Slip, u64),
    Hint,
    NotANumber,
}

/// The state of a round. It follows from the moves alone, so replaying them restores it.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    /// Tells this round from all others.
    pub key: String,
    pub difficulty: Difficulty,
    pub moves: Vec<Move>,
    problems: Vec<Problem>,
    /// Which problem the learner is on, and which of its questions.
    at: (usize, usize),
    reply: Reply,
    slips: Vec<Slip>,
    /// Whether the present question has had a wrong move or a hint.
    helped: bool,
    asked: u32,
    unaided: u32,
}

impl Quiz {
    /// The round that `seed` generates, or else one of `problem` alone.
    pub fn new(seed: Option<u64>, problem: Problem, difficulty: Difficulty) -> Quiz {
        let name = seed.map_or(problem.to_string(), |seed| seed.to_string());
        Quiz {
            key: format!("{}:{name}", difficulty.name()),
            moves: vec![],
            problems: seed.map_or(vec![problem], round),
            difficulty,
            at: (0, 0),
            reply: Reply::Opening,
            slips: vec![],
            helped: false,
            asked: 0,
            unaided: 0,
        }
    }

    pub fn problem(&self) -> Problem {
        self.problems[self.at.0]
    }

    /// `None` once the problem is solved.
    pub fn question(&self) -> Option<Question> {
        Question::all(self.problem(), self.difficulty).get(self.at.1).copied()
    }

    pub fn reply(&self) -> Reply {
        self.reply
    }

    pub fn is_over(&self) -> bool {
        self.question().is_none() && self.at.0 + 1 == self.problems.len()
    }

    pub fn play(&mut self, made: Move) {
        self.moves.push(made.clone());
        let Some(question) = self.question() else {
            if made == Move::Continue && !self.is_over() {
                (self.at, self.reply) = ((self.at.0 + 1, 0), Reply::Opening);
            }
            return;
        };
        self.reply = match &made {
            Move::Continue => return,
            Move::Hint => Reply::Hint,
            Move::Show => Reply::Shown(question),
            Move::Answer(text) => match whole_number(text) {
                Ok(given) => question
                    .mark(given)
                    .map_or(Reply::Right(question), |slip| Reply::Wrong(slip, given)),
                // A negative number is a real attempt.
                Err(Fault::OutOfRange) => Reply::Wrong(question.slip_below_zero(), 0),
                Err(_) => Reply::NotANumber,
            },
        };
        match self.reply {
            Reply::Right(_) | Reply::Shown(_) => {
                let was_shown = made == Move::Show;
                self.note(was_shown.then(|| question.general_slip()));
                self.unaided += u32::from(!self.helped && !was_shown);
                (self.asked, self.helped, self.at.1) = (self.asked + 1, false, self.at.1 + 1);
            }
            Reply::Wrong(slip, _) => {
                self.note(Some(slip));
                self.helped = true;
            }
            Reply::Hint => self.helped = true,
            Reply::Opening | Reply::NotANumber => {}
        }
    }

    fn note(&mut self, slip: Option<Slip>) {
        self.slips.extend(slip.filter(|slip| {
            !self
                .slips
                .iter()
                .any(|old| old.topic(&Lang::En.into()) == slip.topic(&Lang::En.into()))
        }));
    }

    /// The picture, with nothing in it that answers the question.
    pub fn figure(&self, style: &Style) -> Figure {
        let (trace, style) =
            (Trace::new(self.problem(), Method::Descend), style.without(&[Part::Strip]));
        let board = match self.question() {
            Some(question) => {
                question.board(trace, &style.without(&[Part::Answer, Part::Target, Part::Numbers]))
            }
            None => trace.figure(trace.end_of(trace.last()), &style).board,
        };
        Figure::new(board, self.prompt(&style.voice).0)
    }

    /// The halvings made so far.
    pub fn depth(&self) -> u32 {
        self.question().map_or(self.problem().n(), |question| question.depth)
    }

    pub fn progress(&self, voice: &Voice) -> String {
        let (number, count) = (self.at.0 + 1, self.problems.len());
        tr!(voice, "Problem {number} of {count}", "문제 {number} / {count}")
    }

    pub fn prompt(&self, voice: &Voice) -> Rich {
        if let Some(question) = self.question() {
            return Rich(question.prompt(voice));
        }
        let (cell, index) = (voice.place(self.problem().target()), num(self.problem().answer()));
        let mut text = tr!(
            voice,
            "Solved: *t|{cell}* has index *{index}*.",
            "풀었습니다. *t|{cell}*의 방문 순서는 *{index}*입니다."
        );
        if self.is_over() {
            let Quiz { asked, unaided, .. } = self;
            text += &tr!(
                voice,
                " You made *{unaided} of {asked}* moves unaided.",
                " *{asked}문항 중 {unaided}개*를 도움 없이 맞혔습니다."
            );
            for (i, slip) in self.slips.iter().enumerate() {
                text +=
                    if i == 0 { voice.pick(" To revisit: ", " 다시 볼 것: ") } else { " · " };
                text += slip.topic(voice);
            }
        }
        Rich(text)
    }

    pub fn feedback(&self, voice: &Voice) -> Rich {
        Rich(match (self.reply, self.question()) {
            (Reply::Right(question), _) => {
                tr!(voice, "*Right.* ", "*맞았습니다.* ") + &question.working(voice)
            }
            (Reply::Shown(question), _) => question.working(voice),
            (Reply::Wrong(slip, given), Some(question)) => {
                tr!(voice, "*Not quite.* ", "*아닙니다.* ") + &slip.explain(question, given, voice)
            }
            (Reply::Hint, Some(question)) => question.general_slip().explain(question, 0, voice),
            (Reply::NotANumber, _) => tr!(
                voice,
                "Type a whole number. That wasn’t counted.",
                "정수를 입력하세요. 틀린 것으로 세지 않았습니다."
            ),
            _ => tr!(
                voice,
                "You make each move. Rows, columns and indices count from 0.",
                "한 단계씩 직접 정해 보세요. 행, 열, 방문 순서는 0부터 셉니다."
            ),
        })
    }
}
