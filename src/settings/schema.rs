//! Every attribute, declared once. The element's properties and their types, the page's query
//! parameters, Share, the options of `render` and the flags of `z-descent svg` all follow from here.

use serde::Serialize;

use super::choices::{CodeLang, Mode, Speed, Theme};
use crate::figure::{Argument, Labels, Origin, Panel, Part};
use crate::methods::Method;
use crate::order::Mistake;
use crate::quiz::Difficulty;
use crate::text::{Keyword, Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase", tag = "kind", content = "words")]
pub enum Kind {
    Number,
    /// Present or absent.
    Flag,
    /// One of these.
    Word(&'static [&'static str]),
    /// Any of these.
    List(&'static [&'static str]),
    Text,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Declaration {
    pub name: Attribute,
    pub takes: Kind,
    /// Whether it bears on an exported picture, and not only on a live figure.
    pub drawn: bool,
    pub about: &'static str,
}

macro_rules! attributes {
    (drawn { $($drawn:tt)* } live { $($live:tt)* }) => {
        attributes!(@all [true: $($drawn)*] [false: $($live)*]);
    };
    (@all $([$drawn:literal: $(#[doc = $about:literal] $variant:ident = $name:literal: $kind:expr,)*])*) => {
        keywords! { Attribute for "attribute" { $($($variant = $name,)*)* } }

        pub const SCHEMA: &[Declaration] = &[$($(Declaration {
            name: Attribute::$variant,
            takes: $kind,
            drawn: $drawn,
            about: $about.trim_ascii(),
        },)*)*];
    };
}

// An attribute's limits may depend only on those above it.
attributes! {
    drawn {
        /// The grid's side is 2^N, for N from 1 to 26
        N = "n": Kind::Number,
        /// The target's row, from 0
        R = "r": Kind::Number,
        /// The target's column, from 0
        C = "c": Kind::Number,
        /// How to reach the answer
        Method = "method": Kind::Word(Method::NAMES),
        /// The first step that plays
        From = "from": Kind::Number,
        /// The last step that plays
        To = "to": Kind::Number,
        /// The step on show
        Step = "step": Kind::Number,
        /// The beat of that step, from 1 to 3
        Beat = "beat": Kind::Number,
        /// The language of sentences and messages
        Lang = "lang": Kind::Word(Lang::NAMES),
        /// The colours
        Theme = "theme": Kind::Word(Theme::NAMES),
        /// What to leave out
        Hide = "hide": Kind::List(Part::NAMES),
        /// What is written on the grid
        Labels = "labels": Kind::Word(Labels::NAMES),
        /// Your identifiers for any of n r c base half count z, as in "r=y c=x z=position"
        Names = "names": Kind::Text,
        /// The first row and column, as drawn and told
        Origin = "origin": Kind::Word(Origin::NAMES),
        /// The arguments that a call shows, in order
        Call = "call": Kind::List(Argument::NAMES),
        /// Four short names in Z order, as in "2 1 3 4"
        Quadrants = "quadrants": Kind::Text,
        /// Where the reader has zoomed to
        View = "view": Kind::Text,
        /// Whether the reader watches the moves or makes them
        Mode = "mode": Kind::Word(Mode::NAMES),
        /// What Predict asks for
        Difficulty = "difficulty": Kind::Word(Difficulty::NAMES),
        /// In Predict, picks a round of generated problems
        Seed = "seed": Kind::Number,
        /// A wrong formula whose numbering is drawn, for N up to 3
        Mistake = "mistake": Kind::Word(Mistake::NAMES),
    }
    live {
        /// The panels beside the picture
        Panels = "panels": Kind::List(Panel::NAMES),
        /// The language of the listing
        Code = "code": Kind::Word(CodeLang::NAMES),
        /// Plays once it is in sight
        Autoplay = "autoplay": Kind::Flag,
        /// Starts again at the end
        Loop = "loop": Kind::Flag,
        /// How fast it plays
        Speed = "speed": Kind::Word(Speed::NAMES),
    }
}
