//! The one parser for `N r c`, as people type and paste it.

use std::str::FromStr;

use crate::keyword::Keyword;
use crate::{Error, Fault, Field, Problem};

/// Longer input is refused unread.
pub const MAX_INPUT_BYTES: usize = 4096;

impl FromStr for Problem {
    type Err = Error;

    /// Reads `2 3 1`, `(2, 3, 1)`, `c=1 r=3 N=2`, `15 12,345 23,456` and the like.
    fn from_str(text: &str) -> Result<Problem, Error> {
        let values = values(text)?;
        if values.is_empty() {
            return Err(Error::NoInput);
        }
        if values.len() > 3 {
            return Err(Error::TooManyValues { count: values.len(), commas: text.contains(',') });
        }
        let labelled = |field| values.iter().filter(move |value| value.label == Some(field));
        Problem::read(&|field, limit| {
            if labelled(field).count() > 1 {
                return Err(Error::Value(limit, Fault::Repeated));
            }
            // Values without a label fill the remaining fields in order.
            let earlier = Field::ALL[..field as usize].iter();
            let turn = earlier.filter(|&&other| labelled(other).next().is_none()).count();
            let unlabelled = values.iter().filter(|value| value.label.is_none()).nth(turn);
            limit.parse(labelled(field).next().or(unlabelled).map_or("", |value| &value.text))
        })
    }
}

impl Problem {
    /// This problem after `text` is typed into one field, which takes a number or a whole `N r c`.
    pub fn edited(self, field: Field, text: &str) -> Result<Problem, Error> {
        let values = values(text)?;
        let alone = match &values[..] {
            [value] => self.with(value.label.unwrap_or(field), &value.text),
            _ => self.with(field, text),
        };
        match alone {
            // `10,511,511` is too large for this field, but it may be a whole problem.
            Err(Error::Value(_, Fault::OutOfRange)) if values.len() == 3 => text.parse().or(alone),
            Err(Error::Value(_, Fault::NotWhole)) if values.len() > 1 => text.parse(),
            _ => alone,
        }
    }

    /// This problem with one value replaced. A smaller N keeps the target's place in its block.
    pub(crate) fn with(self, field: Field, text: &str) -> Result<Problem, Error> {
        let mut values = [self.n(), self.target().r, self.target().c];
        values[field as usize] = field.limit(self.n()).parse(text)? as u32;
        Ok(Problem::wrapping(values[0], values[1], values[2]))
    }
}

struct Value {
    label: Option<Field>,
    text: String,
}

fn values(text: &str) -> Result<Vec<Value>, Error> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(Error::TooLong);
    }
    let words = words(text);
    // With nothing else between the values, commas must be what separates them.
    let commas_group_digits = words.len() > 1;
    let mut values = Vec::new();
    let mut label = None;
    for word in &words {
        if let Some(Ok(field)) = word.strip_suffix('=').map(Field::parse) {
            if label.is_some() {
                values.push(Value { label, text: String::new() });
            }
            label = Some(field);
            continue;
        }
        let whole = commas_group_digits && is_grouped(word);
        for part in word.split(|character| character == ',' && !whole) {
            values.push(Value { label: label.take(), text: part.into() });
        }
    }
    Ok(values)
}

/// Splits into labels (`r=`) and runs of anything else, keeping only commas that sit in a number.
fn words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut characters = text.chars().filter_map(plain).peekable();
    let mut after_gap = false;
    while let Some(character) = characters.next() {
        let in_number = !after_gap && characters.peek().is_some_and(char::is_ascii_digit);
        if character == ' ' || character == ',' && !in_number {
            after_gap = true;
            continue;
        }
        if after_gap && character != '=' {
            words.push(String::new());
        }
        after_gap = character == '=';
        if let Some(word) = words.last_mut().filter(|word| !word.is_empty() || character != ',') {
            word.push(character);
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// What a character stands for, if anything: full-width forms become ASCII, and all that only
/// separates or encloses values becomes a space.
fn plain(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0).and_then(plain),
        '\u{2212}' => Some('-'),
        ':' => Some('='),
        '(' | ')' | '[' | ']' | '{' | '}' | ';' | '"' | '\'' | '`' | '“' | '”' => Some(' '),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

pub(crate) fn is_list_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

/// Whether any commas in `number` stand between groups of three digits.
fn is_grouped(number: &str) -> bool {
    let mut groups = number.as_bytes().split(|&byte| byte == b',');
    let first = groups.next().unwrap_or_default();
    let may_lead = matches!(first, [b'1'..=b'9'] | [b'1'..=b'9', _] | [b'1'..=b'9', _, _]);
    groups.all(|group| may_lead && group.len() == 3)
}

/// Reads one number. Anything too large to hold becomes `u64::MAX`, which no limit allows.
pub(crate) fn whole_number(text: &str) -> Result<u64, Fault> {
    let text: String = text.chars().filter_map(plain).collect();
    let text = text.trim_ascii();
    if text.is_empty() {
        return Err(Fault::Missing);
    }
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.is_empty() || !is_grouped(digits) {
        return Err(Fault::NotWhole);
    }
    let mut value: u64 = 0;
    for character in digits.chars().filter(|&character| character != ',') {
        let digit = character.to_digit(10).ok_or(Fault::NotWhole)?;
        value = value.saturating_mul(10).saturating_add(digit.into());
    }
    if text.starts_with('-') && value > 0 { Err(Fault::OutOfRange) } else { Ok(value) }
}
