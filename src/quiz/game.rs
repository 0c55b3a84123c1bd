//! A round in progress.

use super::concept::Concept;
use super::moves::Move;
use super::question::{Difficulty, Question};
use super::round::round;
use super::slip::Slip;
use crate::figure::{Figure, Part, Style, Voice};
use crate::input::{Fault, whole_number};
use crate::methods::{Method, Trace};
use crate::order::Problem;
use crate::text::{Keyword, Rich, Set, num};

/// What the last move led to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reply {
    #[default]
    Opening,
    Right(Question),
    Shown(Question),
    Wrong(Slip),
    Hint,
    NotANumber,
}

/// The state of a round. It follows from the moves alone, so replaying them restores it.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    /// Tells this round from all others.
    pub key: String,
    pub difficulty: Difficulty,
    /// As they are stored.
    pub moves: Vec<String>,
    /// The round is the first `count` of these.
    problems: [Problem; 3],
    count: usize,
    run: Run,
}

/// One time through a round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Run {
    /// Which problem the learner is on, and which of its questions.
    at: (usize, usize),
    reply: Reply,
    concepts: Set<Concept>,
    /// Whether the present question has had a wrong move or a hint.
    helped: bool,
    /// Whether any answer of the present problem was shown.
    was_shown: bool,
    asked: usize,
    unaided: usize,
}

impl Quiz {
    /// The round that `seed` generates, or else one of `problem` alone.
    pub fn new(seed: Option<u64>, problem: Problem, difficulty: Difficulty) -> Quiz {
        let name = seed.map_or(problem.to_string(), |seed| seed.to_string());
        let (problems, count) = match seed.map(round) {
            Some([_, middle, _]) if difficulty == Difficulty::Short => ([middle; 3], 1),
            Some(problems) => (problems, 3),
            None => ([problem; 3], 1),
        };
        let key = format!("{}:{name}", difficulty.name());
        Quiz { key, difficulty, moves: vec![], problems, count, run: Run::default() }
    }

    pub fn problem(&self) -> Problem {
        self.problems[self.run.at.0]
    }

    /// `None` once the problem is finished.
    pub fn question(&self) -> Option<Question> {
        Question::after(self.run.at.1, self.problem(), self.difficulty)
    }

    pub fn reply(&self) -> Reply {
        self.run.reply
    }

    pub fn is_over(&self) -> bool {
        self.question().is_none() && self.run.at.0 + 1 == self.count
    }

    pub fn play(&mut self, made: Move) {
        self.moves.push(made.to_string());
        let (question, is_over, run) = (self.question(), self.is_over(), &mut self.run);
        run.reply = match (&made, question) {
            (Move::Continue, None) if is_over => {
                self.moves.clear();
                *run = Run::default();
                return;
            }
            (Move::Continue, None) => {
                (run.at, run.was_shown) = ((run.at.0 + 1, 0), false);
                Reply::Opening
            }
            (Move::Continue, _) | (_, None) => return,
            (Move::Hint, _) => Reply::Hint,
            (Move::Show, Some(question)) => {
                run.concepts = run.concepts.with(question.general_slip().concept());
                (run.helped, run.was_shown) = (true, true);
                Reply::Shown(question)
            }
            (Move::Answer(text), Some(question)) => match whole_number(text) {
                Ok(given) => question.mark(given).map_or(Reply::Right(question), Reply::Wrong),
                // A negative number is a real attempt.
                Err(Fault::OutOfRange) => Reply::Wrong(question.slip_below_zero()),
                Err(_) => Reply::NotANumber,
            },
        };
        match run.reply {
            Reply::Right(_) | Reply::Shown(_) => {
                run.unaided += usize::from(!run.helped);
                (run.asked, run.helped, run.at.1) = (run.asked + 1, false, run.at.1 + 1);
            }
            Reply::Wrong(slip) => {
                (run.concepts, run.helped) = (run.concepts.with(slip.concept()), true)
            }
            Reply::Hint => run.helped = true,
            Reply::Opening | Reply::NotANumber => {}
        }
    }

    /// What to revisit, each as its section of the lesson and its title.
    pub fn concepts(&self, voice: &Voice) -> Vec<(&'static str, String)> {
        let concepts = self.run.concepts.members();
        concepts.map(|concept| (concept.section(), concept.title(voice).into())).collect()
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
        let (number, count) = (self.run.at.0 + 1, self.count);
        if count == 1 {
            return String::new();
        }
        tr!(voice, "Problem {number} of {count}", "문제 {number} / {count}")
    }

    pub fn prompt(&self, voice: &Voice) -> Rich {
        if let Some(question) = self.question() {
            return Rich(question.prompt(voice));
        }
        let (cell, index) = (voice.place(self.problem().target()), num(self.problem().answer()));
        let done = if self.run.was_shown {
            voice.pick("Shown", "답을 보았습니다")
        } else {
            voice.pick("Solved", "풀었습니다")
        };
        let mut text = tr!(
            voice,
            "{done}: *t|{cell}* has index *{index}*.",
            "{done}. *t|{cell}*의 방문 순서는 *{index}*입니다."
        );
        let Run { asked, unaided, was_shown, .. } = self.run;
        // A round that was only shown, as on a slide, has no score.
        if self.is_over() && (unaided > 0 || !was_shown) {
            text += &tr!(
                voice,
                " You made *{unaided} of {asked}* moves unaided.",
                " *{asked}문항 중 {unaided}개*를 도움 없이 맞혔습니다."
            );
        }
        Rich(text)
    }

    pub fn feedback(&self, voice: &Voice) -> Rich {
        let lead = match self.run.reply {
            Reply::Right(_) => voice.pick("*Right.* ", "*맞았습니다.* "),
            Reply::Wrong(_) => voice.pick("*Not quite.* ", "*아닙니다.* "),
            Reply::Shown(_) | Reply::Hint => "",
            Reply::NotANumber => voice.pick(
                "Type a whole number. That wasn’t counted.",
                "정수를 입력하세요. 틀린 것으로 세지 않았습니다.",
            ),
            Reply::Opening => voice.pick(
                "You make each move. Rows, columns and indices count from 0.",
                "한 단계씩 직접 정해 보세요. 행, 열, 방문 순서는 0부터 셉니다.",
            ),
        };
        let reason = match (self.run.reply, self.question()) {
            (Reply::Right(question) | Reply::Shown(question), _) => question.working(voice),
            (Reply::Wrong(slip), Some(question)) => slip.explain(question, voice),
            (Reply::Hint, Some(question)) => question.general_slip().explain(question, voice),
            _ => String::new(),
        };
        Rich(String::from(lead) + &reason)
    }
}
