//! A learner's own run, worked out from what it did and played on the grid.

mod beat;
mod picture;
mod recording;
mod viewer;

pub use beat::{Beat, Happening, OwnFigure, Replay, Square};
pub use recording::{Event, MOST_EVENTS, Recording, inputs_to_study};
pub use viewer::{Viewer, input_to_replay};
