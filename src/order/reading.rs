//! The one parser for `N r c`.

use std::str::FromStr;

use super::problem::{Field, Problem};
use crate::input::{Error, Fault, Limit, MAX_INPUT_BYTES, is_grouped, words};
use crate::text::Keyword;

impl FromStr for Problem {
    type Err = Error;

    /// Reads `2 3 1`, `(2, 3, 1)`, `c=1 r=3 N=2`, `15 12,345 23,456` and the like.
    fn from_str(text: &str) -> Result<Problem, Error> {
        Problem::parse_from(text, 0)
    }
}

impl Problem {
    /// Here and below, `origin` is what the text calls the first row and column.
    fn parse_from(text: &str, origin: u32) -> Result<Problem, Error> {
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
            let text = labelled(field).next().or(unlabelled).map_or("", |value| &value.text);
            field.parse_within(limit, text, origin)
        })
    }

    /// This problem after `text` is typed into one field, which takes a number or a whole `N r c`.
    pub(crate) fn edited(self, field: Field, text: &str, origin: u32) -> Result<Problem, Error> {
        let values = values(text)?;
        let alone = match &values[..] {
            [value] => self.with(value.label.unwrap_or(field), &value.text, origin),
            _ => self.with(field, text, origin),
        };
        match alone {
            // `10,511,511` is too large for this field, but it may be a whole problem.
            Err(Error::Value(_, Fault::OutOfRange)) if values.len() == 3 => {
                Problem::parse_from(text, origin).or(alone)
            }
            Err(Error::Value(_, Fault::NotWhole)) if values.len() > 1 => {
                Problem::parse_from(text, origin)
            }
            _ => alone,
        }
    }

    /// This problem with one value replaced. A smaller N keeps the target's place in its block.
    pub(crate) fn with(self, field: Field, text: &str, origin: u32) -> Result<Problem, Error> {
        let mut values = [self.n(), self.target().r, self.target().c];
        values[field as usize] = field.parse_within(field.limit(self.n()), text, origin)? as u32;
        Ok(Problem::wrapping(values[0], values[1], values[2]))
    }
}

impl Field {
    fn parse_within(self, limit: Limit, text: &str, origin: u32) -> Result<u64, Error> {
        let offset = if self == Field::N { 0 } else { origin.into() };
        Ok(Limit { min: limit.min + offset, max: limit.max + offset, ..limit }.parse(text)?
            - offset)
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
