//! A learner's own run, worked out from what it did and played on the grid.

mod beat;
mod recording;

pub use beat::{Beat, Happening, OwnFigure, Replay, Square};
pub use recording::{Act, MOST_EVENTS, Recording, inputs_to_study};
