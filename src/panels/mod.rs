//! The panels beside the picture, as HTML that holds only the product's own words and numbers.
//!
//! A panel is a list of rows, so that a front end can replace just those that change. An element
//! with `data-step` leads to that step, and the class `now` marks the current one.

mod bits;
mod calls;
mod code;
mod tree;

pub use code::{CodeLang, Note, notes};

use crate::Quadrant;
use crate::figure::Figure;

keywords! {
    Panel for "panels" {
        Calls = "calls",
        Bits = "bits",
        Tree = "tree",
        Code = "code",
    }
}

impl Panel {
    /// The code panel's rows are the listing's lines, annotated by [`notes`].
    pub fn rows(self, figure: &Figure) -> Vec<String> {
        match self {
            Panel::Calls => calls::rows(figure),
            Panel::Bits => bits::rows(figure),
            Panel::Tree => tree::rows(figure),
            Panel::Code => notes(figure).iter().map(Note::to_string).collect(),
        }
    }
}

/// "2 ↙": short, and not told apart by colour alone.
fn badge(quadrant: Quadrant) -> String {
    // The variation selector stops phones from drawing the arrows as emoji.
    let arrow = ["↖", "↗", "↙", "↘"][quadrant.digit() as usize];
    format!("{} {arrow}\u{fe0e}", quadrant.digit())
}

fn now(is_current: bool) -> &'static str {
    if is_current { "now" } else { "" }
}
