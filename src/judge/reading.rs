//! What a program meant as its answer, under any debug prints and whatever the number's form.

use super::outcome::Outcome;
use crate::order::{Mistake, Problem};
use crate::text::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Whole(u64),
    /// JavaScript's `11n`.
    BigInt(u64),
    /// `11.0`.
    WholeFloat(u64),
    /// `1.04858e+06`, which has lost its last digits.
    Rounded,
    Fraction,
    MinusOne,
    Negative,
    /// `None`, `undefined` and the like.
    NoValue,
    NotANumber,
    Blank,
    Other,
}

impl Word {
    pub fn read(text: &str) -> Word {
        let whole = |text: &str| text.parse::<u64>().ok();
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
        match (text, text.split_once('.').filter(|(before, _)| is_digits(before))) {
            ("", _) => Word::Blank,
            ("-1", _) => Word::MinusOne,
            ("None" | "undefined" | "null" | "nil", _) => Word::NoValue,
            ("NaN" | "nan" | "-nan", _) => Word::NotANumber,
            (_, Some((before, after))) if is_digits(after) => match whole(after) {
                Some(0) => whole(before).map_or(Word::Rounded, Word::WholeFloat),
                _ => Word::Fraction,
            },
            (_, Some((_, after)))
                if after.split(['e', 'E', '+']).all(|it| it.is_empty() || is_digits(it))
                    && !after.is_empty() =>
            {
                Word::Rounded
            }
            _ if text.strip_prefix('-').is_some_and(is_digits) => Word::Negative,
            _ => (whole(text).map(Word::Whole))
                .or_else(|| whole(text.strip_suffix('n')?).map(Word::BigInt))
                .unwrap_or(Word::Other),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub problem: Problem,
    pub word: Word,
}

impl Answer {
    pub fn value(&self) -> Option<u64> {
        match self.word {
            Word::Whole(value) | Word::BigInt(value) | Word::WholeFloat(value) => Some(value),
            _ => None,
        }
    }

    /// `None` is the right formula.
    pub fn fits(&self, formula: Option<Mistake>) -> bool {
        self.value() == Some(formula.map_or(self.problem.answer(), |it| it.output(self.problem)))
    }
}

/// The answer of each run that finished. Among several words it is always the last or always the
/// first, whichever follows a known formula more often. If neither mostly does, there is no telling.
pub fn answers(outcomes: &[Outcome]) -> Vec<Answer> {
    let finished = || outcomes.iter().filter(|outcome| outcome.is_finished());
    let read = |is_last: bool| -> Vec<Answer> {
        let answer = |outcome: &Outcome| {
            let mut words = outcome.words().map(Word::read).filter(|&word| word != Word::NoValue);
            let word = if is_last { words.next_back() } else { words.next() };
            let lack = if outcome.printed().is_empty() { Word::Blank } else { Word::NoValue };
            Answer { problem: outcome.problem, word: word.unwrap_or(lack) }
        };
        finished().map(answer).collect()
    };
    let is_plain = |outcome: &Outcome| {
        outcome.words().filter(|word| Word::read(word) != Word::NoValue).nth(1).is_none()
    };
    if finished().all(is_plain) {
        return read(true);
    }
    let agreement = |answers: &Vec<Answer>| {
        let formulas = Mistake::ALL.iter().copied().map(Some).chain([None]);
        formulas
            .map(|it| answers.iter().filter(|answer| answer.fits(it)).count())
            .max()
            .unwrap_or(0)
    };
    let best = [false, true].map(read).into_iter().max_by_key(agreement);
    best.filter(|answers| 2 * agreement(answers) > answers.len()).unwrap_or_default()
}
