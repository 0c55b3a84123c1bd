//! What the panels beside the picture show, as data.

use serde::Serialize;

use crate::text::{Rich, Tone};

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

keywords! {
    /// A kind of beat, and so a place in a method's code.
    Moment for "moment" {
        Call = "call",
        Which = "which",
        Count = "count",
        Shrink = "shrink",
        Return = "return",
        Read = "read",
        Digit = "digit",
        Enter = "enter",
        Skip = "skip",
        Visit = "visit",
        Done = "done",
        Found = "found",
    }
}

/// The place in the code that a beat runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Marked {
    pub moment: Moment,
    /// Where the code has a branch for each.
    pub quadrant: u64,
    pub hue: Tone,
    /// What goes beside that place.
    pub value: String,
    /// What goes beside other lines, by their names.
    pub notes: Vec<(&'static str, String)>,
}
