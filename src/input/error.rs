//! What can be wrong with a request, and how that is put to the user.

use std::fmt;

use super::typed::{Fault, MAX_INPUT_BYTES, whole_number};
use crate::text::{Lang, UnknownWord, num};

/// The whole numbers that a named value may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub name: &'static str,
    pub min: u64,
    pub max: u64,
    /// The N that `max` follows from, if it does.
    pub n: Option<u32>,
}

impl Limit {
    pub const fn new(name: &'static str, min: u64, max: u64) -> Limit {
        Limit { name, min, max, n: None }
    }

    pub fn check(self, value: u64) -> Result<u64, Error> {
        if (self.min..=self.max).contains(&value) {
            Ok(value)
        } else {
            Err(Error::Value(self, Fault::OutOfRange))
        }
    }

    /// Checks a JavaScript number.
    pub fn check_float(self, value: f64) -> Result<u64, Error> {
        if value.trunc() != value {
            Err(Error::Value(self, Fault::NotWhole))
        } else {
            self.check(if value < 0.0 { u64::MAX } else { value as u64 })
        }
    }

    /// Reads one number as people type it.
    pub fn parse(self, text: &str) -> Result<u64, Error> {
        self.check(whole_number(text).map_err(|fault| Error::Value(self, fault))?)
    }
}

/// Why input was refused. It displays as a sentence that names the value and what is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    NoInput,
    TooLong,
    #[non_exhaustive]
    TooManyValues {
        count: usize,
        commas: bool,
    },
    #[non_exhaustive]
    Value(Limit, Fault),
    #[non_exhaustive]
    UnknownWord(UnknownWord),
    /// With its message in English and in Korean.
    #[non_exhaustive]
    Malformed(&'static str, &'static str),
}

impl From<UnknownWord> for Error {
    fn from(word: UnknownWord) -> Error {
        Error::UnknownWord(word)
    }
}

impl Error {
    pub(crate) fn message(self, lang: Lang) -> String {
        let expected = lang.pick(
            "Expected three numbers, N r c, such as 2 3 1.",
            "2 3 1처럼 N r c 정수 세 개를 입력하세요.",
        );
        match self {
            Error::NoInput => tr!(lang, "No input. {expected}", "입력이 없습니다. {expected}"),
            Error::TooLong => {
                let limit = MAX_INPUT_BYTES / 1024;
                tr!(
                    lang,
                    "The input is too long: the limit is {limit} KB. {expected}",
                    "입력이 너무 깁니다(최대 {limit} KB). {expected}",
                )
            }
            Error::TooManyValues { count, commas } => {
                let advice = match commas {
                    true => lang.pick(
                        " If commas group digits, put spaces between the values.",
                        " 쉼표로 자릿수를 구분했다면 값 사이는 띄어 쓰세요.",
                    ),
                    false => "",
                };
                tr!(
                    lang,
                    "Too many values: found {count}. {expected}{advice}",
                    "값이 너무 많습니다({count}개). {expected}{advice}",
                )
            }
            Error::Malformed(en, ko) => lang.pick(en, ko).into(),
            Error::Value(limit, fault) => value_message(limit, fault, lang),
            Error::UnknownWord(UnknownWord { option, allowed }) => {
                let allowed = allowed.join(", ");
                tr!(
                    lang,
                    "Unknown {option} value. Allowed: {allowed}.",
                    "{option} 값을 알 수 없습니다. 가능한 값: {allowed}.",
                )
            }
        }
    }
}

fn value_message(Limit { name, min, max, n }: Limit, fault: Fault, lang: Lang) -> String {
    // Other names are typed as they stand, in an attribute or an option.
    let name = if name == "index" { lang.pick(name, "방문 순서") } else { name };
    let fault = match fault {
        Fault::Missing => lang.pick("is missing", "이 없습니다"),
        Fault::NotWhole => lang.pick("is not a whole number", "은 정수여야 합니다"),
        Fault::OutOfRange => lang.pick("is out of range", "이 범위를 벗어났습니다"),
        Fault::Repeated => lang.pick("is given twice", "이 중복되었습니다"),
    };
    let when = n.map_or(String::new(), |n| tr!(lang, " when N is {n}", "N = {n}일 때 "));
    let counting = match name {
        "r" if min == 0 => lang.pick(" Rows count from 0.", " 행은 0부터 셉니다."),
        "c" if min == 0 => lang.pick(" Columns count from 0.", " 열은 0부터 셉니다."),
        _ => "",
    };
    let (min, max) = (num(min), num(max));
    tr!(
        lang,
        "{name} {fault}: it must be {min} to {max}{when}.{counting}",
        "{name} 값{fault}. {when}{min}부터 {max}까지 가능합니다.{counting}",
    )
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
