//! Which two variables place the block: they start on the grid, and lead to quadrants round the target.

use std::collections::BTreeSet;

use super::score::{USUAL, pairs, ranked, share_of_visits};
use super::{place_all, roots};
use crate::replay::beat::Square;
use crate::replay::meaning::{Place, Size};
use crate::replay::placed::Placed;
use crate::replay::visits::Run;

/// Top-left quadrants alone agree with almost any meaning a quarter of the time.
const LIKELY: f64 = 0.45;

/// As a share and an offset: the first cell from 0 or 1, just past the end, the last cell, and the centre.
const POINTS: [(f64, f64); 5] = [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, -1.0), (0.5, 0.0)];

/// The likeliest first.
pub fn likely(runs: &[Run], size: &Size, names: &[String]) -> Vec<Place> {
    let starts_on_grid = |place: &Place| {
        roots(runs).all(|(run, root)| {
            let grid = Square::from(run.problem.grid());
            place.square(root, grid.side, run.problem.target()) == Some(grid)
        })
    };
    let scored = |place| score(&place_all(runs, size, &place)?, &place).map(|score| (place, score));
    ranked(pairs(names).flat_map(candidates).filter(starts_on_grid).filter_map(scored)).collect()
}

fn candidates(names: [String; 2]) -> impl Iterator<Item = Place> {
    let within = [0.0, 1.0].map(|origin| Place::Within(names.clone(), origin));
    let corner = |(share, offset)| Place::Corner { names: names.clone(), share, offset };
    within.into_iter().chain(POINTS.map(corner))
}

fn score(placed: &[Placed], place: &Place) -> Option<f64> {
    let quadrants = share_of_visits(placed, |one, visit| {
        let parent = one.run.visits[visit].parent?;
        (parent == 0 || one.is_quadrant(parent)).then(|| one.is_quadrant(visit))
    });
    // Rows and columns look alike until the target tells them apart, by where the program digs and stops.
    let aimed = share_of_visits(placed, |one, visit| {
        let is_pursued = !one.run.visits[visit].children.is_empty() || one.is_last(visit);
        is_pursued.then(|| one.holds_target(visit))
    });
    // Where it digs everywhere, the order of the Z does.
    let ordered = share_of_visits(placed, |one, visit| {
        let blocks = one.block(visit - 1).zip(one.block(visit));
        Some(blocks.is_some_and(|(before, block)| before.first() <= block.first()))
    });
    let blocks = placed.iter().flat_map(|one| one.inner().filter_map(|visit| one.block(visit)));
    let corners: BTreeSet<_> = blocks.map(|block| block.corner()).collect();
    // What starts as r and c and then moves is the target's place, however badly it is moved.
    let is_target = matches!(place, Place::Within(names, _) if is_shifted(placed, names));
    (is_target || corners.len() > 2 && quadrants >= LIKELY)
        .then_some(quadrants + aimed + ordered / 4.0)
}

/// Whether they move, and by none of the rules that other right programs follow: staying, dropping the lowest
/// bit, pushing out the highest, or shifting a call late.
fn is_shifted(placed: &[Placed], names: &[String; 2]) -> bool {
    let rules: [fn(f64, f64) -> f64; 4] =
        [|at, _| at, |at, _| (at / 2.0).floor(), |at, _| at * 2.0, |at, side| at % side];
    rules.iter().all(|rule| {
        let follows = |one: &Placed, visit: usize| {
            let (visits, parent) = (&one.run.visits, one.run.visits[visit].parent?);
            let moved =
                |name: &String| Some(rule(visits[parent].value(name)?, one.squares[parent].side));
            Some(names.iter().all(|name| moved(name) == visits[visit].value(name)))
        };
        share_of_visits(placed, follows) < USUAL
    })
}
