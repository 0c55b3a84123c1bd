//! What a learner can do in a round, and how that is stored.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// As typed. A quadrant is its digit.
    Answer(String),
    Hint,
    Show,
    /// On to the next problem or, after the last, back to the first.
    Continue,
}

impl Move {
    /// Reads what `Display` writes, which is version 1 of a stored round.
    pub fn from_stored(text: &str) -> Option<Move> {
        match text {
            "hint" => Some(Move::Hint),
            "show" => Some(Move::Show),
            "continue" => Some(Move::Continue),
            _ => text.strip_prefix('=').map(|answer| Move::Answer(answer.into())),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Answer(text) => write!(f, "={text}"),
            Move::Hint => f.write_str("hint"),
            Move::Show => f.write_str("show"),
            Move::Continue => f.write_str("continue"),
        }
    }
}
