//! Predict: a round in which the learner makes each move.

mod concept;
mod game;
mod moves;
mod question;
mod round;
mod slip;

pub use game::{Quiz, Reply};
pub use moves::Move;
pub use question::Difficulty;
pub use round::round;
#[cfg(test)]
pub use {
    question::{Ask, Question},
    slip::Slip,
};
