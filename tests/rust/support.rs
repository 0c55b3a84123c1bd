use crate::figure::Figure;
use crate::settings::{Attribute, Attributes, Change, Settings};
use crate::text::{Keyword, Lang};
use crate::{Error, Method, Problem, Trace};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1074),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn problem(text: &str) -> Problem {
    text.parse().unwrap()
}

pub fn any_problem() -> impl Strategy<Value = Problem> {
    (1..=26u32)
        .prop_flat_map(|n| (Just(n), 0..1u32 << n, 0..1u32 << n))
        .prop_map(|(n, r, c)| Problem::new(n, r, c).unwrap())
}

/// A trace, and the position of one of its beats.
pub fn any_beat() -> impl Strategy<Value = (Trace, u64)> {
    any_step().prop_flat_map(|(trace, k)| (Just(trace), trace.position(k, 1)..=trace.end_of(k)))
}

pub fn any_step() -> impl Strategy<Value = (Trace, u64)> {
    (any_problem(), prop::sample::select(Method::ALL)).prop_flat_map(|(problem, method)| {
        let trace = Trace::new(problem, method);
        (Just(trace), 0..trace.length())
    })
}

/// Attributes from text such as `n=3&hide=answer`.
pub fn changes(query: &str) -> Vec<Change> {
    let pairs = query.split_terminator('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.map(|(name, value)| (Attribute::parse(name).unwrap(), Some(value.into()))).collect()
}

pub fn try_settings(query: &str) -> Result<Settings, Error> {
    Settings::read(&Attributes::default().with(&changes(query)), Lang::En)
}

pub fn settings(query: &str) -> Settings {
    try_settings(query).unwrap()
}

pub fn figure(query: &str) -> Figure {
    settings(query).figure(settings(query).position)
}
