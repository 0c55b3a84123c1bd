//! The Z order, the problem that is asked about it, and what a run on it consists of.

mod grid;
mod mistake;
mod problem;
mod reading;
mod step;

pub use grid::{Block, Cell, Quadrant};
pub use mistake::Mistake;
pub use problem::{Field, JUDGE_MAX_N, MAX_N, Problem, SAMPLES, locate, solve};
pub use step::{Call, Event, Step};
