//! The attributes as text, just as they were written.

use super::schema::Attribute;
use crate::text::Keyword;

/// An attribute's new text, or `None` to remove it.
pub type Change = (Attribute, Option<String>);

pub fn set(attribute: Attribute, value: &dyn std::fmt::Display) -> Change {
    (attribute, Some(value.to_string()))
}

pub fn touches(changes: &[Change], attribute: Attribute) -> bool {
    changes.iter().any(|(changed, _)| *changed == attribute)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes([Option<String>; Attribute::ALL.len()]);

impl Attributes {
    pub fn get(&self, attribute: Attribute) -> Option<&str> {
        self.0[attribute.position()].as_deref()
    }

    pub fn with(mut self, changes: &[Change]) -> Attributes {
        for (attribute, text) in changes {
            self.0[attribute.position()].clone_from(text);
        }
        self
    }

    /// Those that are present.
    pub fn entries(&self) -> Vec<(Attribute, String)> {
        Attribute::ALL.iter().filter_map(|&name| Some((name, self.get(name)?.into()))).collect()
    }
}
