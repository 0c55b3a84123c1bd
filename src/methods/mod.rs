//! The five methods. Each works out any of its steps directly, without running the ones before,
//! and has its own sentences, table and code marks.

mod algorithm;
mod bits;
mod brute;
mod descend;
mod phrases;
mod prune;
mod recurse;
mod tables;
mod trace;

pub use trace::{Method, Trace};
