//! Which variable is the block's size: it starts as the grid's, and is halved.

use super::roots;
use super::score::{pairs, ranked, share};
use crate::replay::meaning::Size;
use crate::replay::visits::Run;

/// More of the evidence than this must fit.
const CHANCE: f64 = 0.25;

pub fn likeliest(runs: &[Run], names: &[String]) -> Option<Size> {
    let scored = candidates(names).filter_map(|size| score(runs, &size).map(|score| (size, score)));
    ranked(scored).next()
}

fn candidates(names: &[String]) -> impl Iterator<Item = Size> {
    let alone = |name: &String| {
        let exponents = [0.0, 1.0, -1.0].map(|k| Size::Exponent(name.clone(), k));
        let sides = [1.0, 2.0].map(|k| Size::Side(name.clone(), k));
        let areas = [1.0, 4.0].map(|k| Size::Area(name.clone(), k));
        let depths = [0.0, 1.0].map(|k| Size::Depth(name.clone(), k));
        exponents.into_iter().chain(sides).chain(areas).chain(depths)
    };
    let spans =
        |[from, to]: [String; 2]| [0.0, 1.0].map(|k| Size::Span(from.clone(), to.clone(), k));
    names.iter().flat_map(alone).chain(pairs(names).flat_map(spans))
}

fn score(runs: &[Run], size: &Size) -> Option<f64> {
    let starts = share(roots(runs).map(|(run, root)| {
        size.side(root, run.problem.n()) == Some(run.problem.grid().size().into())
    }));
    let halvings: Option<Vec<_>> = runs.iter().map(|run| halvings(run, size)).collect();
    let halves = share(halvings?.concat());
    // A side that is always halved is still the side if it starts as 2 × N or N².
    let starts_wrong = matches!(size, Size::Side(_, 1.0)) && starts > CHANCE && halves == 1.0;
    (starts == 1.0 && halves > CHANCE || starts_wrong).then_some(starts + halves)
}

/// Whether each step halves the side. What lies under a bad step is left out, since it may be endless.
fn halvings(run: &Run, size: &Size) -> Option<Vec<bool>> {
    let sides = size.sides(run)?;
    let (mut halvings, mut is_sound) = (Vec::new(), Vec::new());
    for (visit, side) in run.visits.iter().zip(&sides) {
        let divided = visit.parent.filter(|&parent| is_sound[parent] && sides[parent] > 1.0);
        let half = divided.map(|parent| sides[parent] / 2.0);
        let is_half = half.map(|half| [half, half.floor()].contains(side));
        is_sound.push(visit.parent.is_none() || is_half == Some(true));
        halvings.extend(is_half.filter(|_| !visit.is_after_loop));
    }
    Some(halvings)
}
