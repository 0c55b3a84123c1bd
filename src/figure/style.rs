//! How an author wants a figure told, whatever it is of.

use super::voice::Voice;
use crate::text::Set;

keywords! {
    /// Something that can be left out of a figure.
    Part for "hide" {
        Answer = "answer",
        Target = "target",
        Numbers = "numbers",
        Curve = "curve",
        Strip = "strip",
        Inputs = "inputs",
        Controls = "controls",
        Sentence = "sentence",
        Sum = "sum",
        /// The blocks' own rulers, which leaves the grid's.
        Shift = "shift",
    }
}

keywords! {
    /// What is written on the grid.
    Labels for "labels" {
        /// Each skipped block's area.
        Area = "area",
        /// Each cell's number, at every step.
        Numbers = "numbers",
        /// The general case, in terms of n and base.
        Formula = "formula",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    pub voice: Voice,
    pub hide: Set<Part>,
    pub labels: Labels,
}

impl Style {
    pub fn shows(&self, part: Part) -> bool {
        !self.hide.has(part)
    }

    pub fn without(&self, parts: &[Part]) -> Style {
        Style { hide: parts.iter().fold(self.hide, |hide, &part| hide.with(part)), ..self.clone() }
    }
}

impl From<Voice> for Style {
    fn from(voice: Voice) -> Style {
        Style { voice, ..Style::default() }
    }
}
