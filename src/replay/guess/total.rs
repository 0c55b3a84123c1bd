//! How the program keeps its total: in a counter, or in what its calls return.

use super::score::{USUAL, ranked, share, share_of_visits};
use crate::replay::meaning::{Counter, Returns};
use crate::replay::placed::Placed;
use crate::replay::visits::Visit;

/// The likeliest, if it is in step with the cells on at least this share of the visits.
pub fn counter<'a>(
    placed: &[Placed],
    names: impl Iterator<Item = &'a String>,
    least: f64,
) -> Option<Counter> {
    let scored = |counter| {
        let score = share_of_visits(placed, |one, visit| is_in_step(&counter, one, visit));
        (score >= least).then_some((counter, score))
    };
    let counters = names.flat_map(|name| candidates(name));
    ranked(counters.filter(|counter| starts_and_moves(counter, placed)).filter_map(scored)).next()
}

fn candidates(name: &str) -> [Counter; 4] {
    let counter = |(start, is_scaled)| Counter { name: name.into(), start, is_scaled };
    [(0.0, false), (0.0, true), (1.0, false), (-1.0, false)].map(counter)
}

fn starts_and_moves(counter: &Counter, placed: &[Placed]) -> bool {
    let is_at_start = |visit: &Visit| visit.value(&counter.name) == Some(counter.start);
    placed.iter().filter_map(|one| one.run.visits.first()).all(is_at_start)
        && !placed.iter().flat_map(|one| &one.run.visits).all(is_at_start)
}

/// By what it gained since the visit before, so that one bad addition doesn't count against the rest.
fn is_in_step(counter: &Counter, one: &Placed, visit: usize) -> Option<bool> {
    let surplus = |visit: usize| {
        let block = one.block(visit).filter(|block| block.first() <= one.run.problem.answer())?;
        Some(counter.count(&one.run.visits[visit], block)? - block.first() as f64)
    };
    Some(surplus(visit)? == surplus(visit - 1)?)
}

/// Nothing, unless what the outermost call returns is what gets printed, give or take 1.
pub fn returns(placed: &[Placed]) -> Option<Returns> {
    let is_printed = |one: &Placed| {
        let result = one.run.visits.first()?.result()?;
        Some(one.run.printed.is_none_or(|printed| (printed - result).abs() <= 1.0))
    };
    let results: Vec<bool> = placed.iter().filter_map(is_printed).collect();
    if results.len() < placed.len() / 4 || share(results) < USUAL {
        return None;
    }
    let handed_up = share_of_visits(placed, |one, visit| {
        let this = &one.run.visits[visit];
        let is_same = this.result()? == one.run.visits[this.parent?].result()?;
        one.holds_target(visit).then_some(is_same)
    });
    Some(if handed_up >= USUAL { Returns::Answer } else { Returns::Index })
}
