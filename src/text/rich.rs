//! Text with emphasis that a page, a canvas, an SVG and a terminal can all show.

use std::fmt::Display;

use serde::{Serialize, Serializer};

keywords! {
    Tone for "tone" {
        Plain = "plain",
        Strong = "strong",
        Target = "target",
        Hue0 = "hue0",
        Hue1 = "hue1",
        Hue2 = "hue2",
        Hue3 = "hue3",
    }
}

impl Tone {
    /// The four hues take turns.
    pub fn hue(turn: u32) -> Tone {
        [Tone::Hue0, Tone::Hue1, Tone::Hue2, Tone::Hue3][turn as usize % 4]
    }
}

/// Words marked up as `*strong*`, `*t|the target*` or `*2|in hue 2*`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(type = "[Tone, string][]"))]
pub struct Rich(pub String);

/// The markup for `text` in one of the hues.
pub fn hued(turn: u32, text: &dyn Display) -> String {
    format!("*{}|{text}*", turn % 4)
}

impl Rich {
    pub fn runs(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.0.split('*').enumerate().map(|(i, run)| match (run.as_bytes(), run.get(2..)) {
            _ if i % 2 == 0 => (Tone::Plain, run),
            ([b't', b'|', ..], Some(text)) => (Tone::Target, text),
            (&[digit @ b'0'..=b'3', b'|', ..], Some(text)) => {
                (Tone::hue((digit - b'0').into()), text)
            }
            _ => (Tone::Strong, run),
        })
    }

    pub fn plain(&self) -> String {
        self.runs().map(|(_, run)| run).collect()
    }
}

impl Serialize for Rich {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.runs())
    }
}
