//! One beat as a reader meets it. The methods make figures and the picture draws their boards,
//! and neither knows the other.

mod board;
mod notation;
mod panel;
mod style;
mod voice;

pub use board::{Board, Captions, Curve, General, Split, Test, blocks_before};
pub use notation::{Argument, Notation, Origin, Variable};
pub use panel::{Entry, Marked, Moment, Panel, Role, Table};
pub use style::{Labels, Part, Style};
pub use voice::{Axis, Voice};

use crate::text::Rich;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub board: Board,
    pub sentence: Rich,
    pub marked: Marked,
}

impl Figure {
    /// One that has no code to mark.
    pub fn new(board: Board, sentence: String) -> Figure {
        Figure { board, sentence: Rich(sentence), marked: Marked::default() }
    }
}
