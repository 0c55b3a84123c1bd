//! What the panels beside the picture show, as data.

use serde::Serialize;

use crate::text::Rich;

keywords! {
    Panel for "panels" {
        Code = "code",
        Calls = "calls",
        Tree = "tree",
        Bits = "bits",
    }
}

keywords! {
    /// The part that an entry plays in its table.
    Role for "role" {
        Plain = "plain",
        Heading = "heading",
        /// What this step is about.
        Now = "now",
        /// Over and done with.
        Done = "done",
        /// A call in progress.
        Open = "open",
        /// Not reached, or not yet.
        Later = "later",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Entry {
    pub text: Rich,
    pub role: Role,
    /// Where a click on it leads.
    pub step: Option<u64>,
}

impl Entry {
    pub fn new(text: String, role: Role, step: Option<u64>) -> Entry {
        Entry { text: Rich(text), role, step }
    }

    pub fn heading(text: &str) -> Entry {
        Entry::new(text.into(), Role::Heading, None)
    }
}

/// The calls, the tree and the bits are each one of these, row by row.
pub type Table = Vec<Vec<Entry>>;

/// Says that the lines of a listing that end in `@name` run, and what value goes beside them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Mark {
    pub name: &'static str,
    pub value: String,
}

pub fn mark(name: &'static str, value: &dyn std::fmt::Display) -> Mark {
    Mark { name, value: value.to_string() }
}
