//! A learner's own run, worked out from what it did and played on the grid.
//!
//! recordings → visits → a guess at what the variables mean → the first fault, and its line → beats

mod beat;
mod blame;
mod complaint;
mod fault;
mod follower;
mod guess;
mod meaning;
mod own_figure;
mod picture;
mod placed;
mod recording;
mod story;
mod study;
mod viewer;
mod visits;

#[cfg(test)]
pub use beat::{Beat, Replay, Square};
pub use beat::{Happening, OwnFigure};
#[cfg(test)]
pub use recording::Act;
pub use recording::{MOST_EVENTS, Recording, inputs_to_study};
pub use study::Study;
pub use viewer::{Viewer, input_to_replay};
