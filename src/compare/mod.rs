//! What the methods cost: counted in a race, charted against N, and really run.

mod chart;
pub mod run;

pub use chart::chart;

use serde::Serialize;

use crate::figure::blocks_before;
use crate::methods::{Gait, Method, Trace};
use crate::order::{Event, MAX_N, Problem};

/// The methods whose steps are exactly their calls.
pub const RACERS: [Method; 3] = [Method::Brute, Method::Prune, Method::Descend];

/// The work that a method has done after some ticks of one call each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Tally {
    pub step: u64,
    pub calls: u64,
    /// Cells reached one at a time, the target included.
    pub visited: u64,
    /// Blocks counted without going in.
    pub skipped: u64,
    pub finished: bool,
}

pub fn tally(trace: Trace, tick: u64) -> Tally {
    let step = trace.outline(tick);
    let (visited, skipped) = match trace.gait() {
        Gait::Cells => (step.count + u64::from(step.block.size == 1), 0),
        _ => (
            matches!(step.event, Event::Found | Event::RunOut).into(),
            blocks_before(step.count, trace.problem.n()).len(),
        ),
    };
    Tally {
        step: step.k,
        calls: step.k + 1,
        visited,
        skipped: skipped as u64,
        finished: step.k == trace.last(),
    }
}

/// The calls that each racer makes for the last cell, for N from 1 up.
pub fn worst_cases() -> Vec<[u64; 3]> {
    (1..=MAX_N)
        .map(|n| RACERS.map(|method| Trace::new(Problem::last_cell(n), method).calls()))
        .collect()
}
