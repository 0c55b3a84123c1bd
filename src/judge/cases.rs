//! Which cells are tried at each N.

use oorandom::Rand32;

use crate::order::{Problem, SAMPLES};

/// Every cell is tried up to this N, since a diagnosis needs the whole pattern.
pub const EXHAUSTIVE_N: u32 = 3;

pub const TYPICAL_PER_N: usize = 18;

const RANDOM_PER_N: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub problem: Problem,
    /// It may be left out to save time.
    pub optional: bool,
}

/// How many cases a program's start-up leaves time for.
#[derive(Clone, Copy, PartialEq)]
pub enum Breadth {
    Required,
    Probes,
    EveryCell,
}

pub fn for_n(n: u32, breadth: Breadth) -> Vec<Case> {
    if n <= EXHAUSTIVE_N - u32::from(breadth == Breadth::Required) {
        return Problem::every_cell(n).map(|problem| Case { problem, optional: false }).collect();
    }
    let (last, half, quarter) = ((1 << n) - 1, 1 << (n - 1), 1 << (n - 2));
    // In the second, r and c differ in every bit, and take turns to have it.
    let mut problems = vec![Problem::last_cell(n), Problem::wrapping(n, last / 3, !(last / 3))];
    problems.extend(
        SAMPLES.iter().filter(|&&sample| sample.n() == n && sample != Problem::last_cell(n)),
    );
    let required = problems.len();

    let corners = [(0, 0), (0, last), (last, 0)];
    let at_the_half = [(half - 1, half - 1), (half - 1, half), (half, half - 1), (half, half)];
    let at_the_next_half = [(quarter - 1, half + quarter), (half + quarter, quarter - 1)];
    let mut random = Rand32::new(n.into());
    let drawn = [(); RANDOM_PER_N].map(|()| (random.rand_u32(), random.rand_u32()));
    let probes = [&corners[..], &at_the_half, &at_the_next_half, &drawn].concat();
    let probes = probes.into_iter().map(|(r, c)| Problem::wrapping(n, r, c));
    let optional = match breadth {
        Breadth::Required => vec![],
        Breadth::Probes => probes.collect(),
        Breadth::EveryCell => Problem::every_cell(n).collect(),
    };
    for problem in optional {
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }
    problems
        .into_iter()
        .enumerate()
        .map(|(i, problem)| Case { problem, optional: i >= required })
        .collect()
}
