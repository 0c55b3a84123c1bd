//! Attributes as values. A bad one reads as its default, and the first such is remembered.

use super::attributes::Attributes;
use super::schema::Attribute;
use crate::input::{Error, Limit};
use crate::text::{Keyword, Set, position_of, words_of};

pub struct Reading<'a> {
    given: &'a Attributes,
    error: Option<Error>,
}

impl<'a> Reading<'a> {
    pub fn new(given: &'a Attributes) -> Reading<'a> {
        Reading { given, error: None }
    }

    /// Fails if anything that was read was bad.
    pub fn finish(self) -> Result<(), Error> {
        self.error.map_or(Ok(()), Err)
    }

    pub fn keep<T>(&mut self, read: Result<T, Error>) -> Option<T> {
        read.map_err(|error| self.error.get_or_insert(error)).ok()
    }

    pub fn text(&self, attribute: Attribute) -> Option<&'a str> {
        self.given.get(attribute)
    }

    pub fn flag(&self, attribute: Attribute) -> bool {
        self.text(attribute).is_some_and(|text| text != "false" && text != "0")
    }

    pub fn number(&mut self, attribute: Attribute, min: u64, max: u64) -> Option<u64> {
        self.keep(Limit::new(attribute.name(), min, max).parse(self.text(attribute)?))
    }

    pub fn word<K: Keyword>(&mut self, attribute: Attribute) -> K {
        K::ALL[self.position(self.text(attribute).unwrap_or(K::NAMES[0]), K::OPTION, K::NAMES)]
    }

    pub fn list<K: Keyword + Default>(&mut self, attribute: Attribute) -> Set<K> {
        let words = words_of(self.text(attribute).unwrap_or_default());
        words.fold(Set::default(), |set, word| {
            set.with(K::ALL[self.position(word, K::OPTION, K::NAMES)])
        })
    }

    fn position(&mut self, word: &str, option: &'static str, names: &'static [&str]) -> usize {
        self.keep(position_of(word, option, names).map_err(Error::from)).unwrap_or(0)
    }
}
