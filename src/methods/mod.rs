//! The five methods. Each works out any of its steps directly, without running the ones before,
//! and has its own sentences, table and code marks.

mod algorithm;
mod beats;
mod bits;
mod brute;
mod cue;
mod descend;
mod halving;
mod prune;
mod recurse;
mod tables;
mod trace;

pub use algorithm::Gait;
pub use trace::{Method, Trace};
