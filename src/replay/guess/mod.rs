//! Which meanings the values support. Names are never read.
//!
//! The first visit of each run is of the whole grid, so a meaning must fit all of those exactly. A wrong
//! program breaks some of the later ones, so those are only scored.

mod place;
mod score;
mod size;
mod total;

use super::meaning::{Meaning, Place, Returns, Size};
use super::placed::Placed;
use super::visits::{Run, Visit};
use crate::order::Cell;
use score::USUAL;

/// A wrong program's counter may be in step as seldom as this, if other variables show the descent.
const SOMETIMES: f64 = 0.15;

/// The likeliest first.
pub fn meanings(runs: &[Run]) -> Vec<Meaning> {
    let names = varying(runs);
    let Some(size) = size::likeliest(runs, &names) else { return vec![] };
    // If the row or the column moves in a way that isn't understood, a wrong program can't be placed.
    let is_sure =
        runs.iter().all(Run::is_right) || !names.iter().any(|name| is_moving_target(runs, name));
    let around = (!is_branching(runs) && is_sure).then_some(Place::Around);
    let places = place::likely(runs, &size, &names).into_iter().chain(around);
    places.filter_map(|place| complete(runs, &names, &size, place)).collect()
}

/// The variables that change within a run, arguments first.
pub fn varying(runs: &[Run]) -> Vec<String> {
    let Some((_, first)) = roots(runs).next() else { return vec![] };
    let is_other = |name: &&String| !first.arguments.contains(name) && changes(runs, name);
    first.arguments.iter().chain(first.variables.keys().filter(is_other)).cloned().collect()
}

/// Adds how the program keeps its total.
fn complete(runs: &[Run], names: &[String], size: &Size, place: Place) -> Option<Meaning> {
    let placed = place_all(runs, size, &place)?;
    let returns = total::returns(&placed);
    let returns_index = returns == Some(Returns::Index);
    let taken = [size.names(), place.names()].concat();
    let free = names.iter().filter(|name| !taken.contains(&name.as_str()));
    let is_only_depth = matches!((&place, size), (Place::Around, Size::Depth(..)));
    let least = if is_only_depth || returns_index { USUAL } else { SOMETIMES };
    let counter = total::counter(&placed, free, least);
    // With nothing that moves, only a total shows that this is a descent at all.
    if place == Place::Around && counter.is_none() && !returns_index {
        return None;
    }
    let (is_branching, last_side) = (is_branching(runs), last_side(&placed)?);
    Some(Meaning { size: size.clone(), place, counter, returns, is_branching, last_side })
}

fn is_branching(runs: &[Run]) -> bool {
    runs.iter().flat_map(|run| &run.visits).any(|visit| visit.children.len() > 1)
}

/// A third of the runs go down at least this far.
fn last_side(placed: &[Placed]) -> Option<f64> {
    let smallest = |one: &Placed| one.inner().map(|visit| one.squares[visit].side).reduce(f64::min);
    let mut sides: Vec<f64> = placed.iter().filter_map(smallest).collect();
    sides.sort_by(f64::total_cmp);
    sides.get(sides.len() / 3).copied()
}

fn is_moving_target(runs: &[Run], name: &str) -> bool {
    let starts_as = |of: fn(Cell) -> u32| {
        roots(runs).all(|(run, root)| root.value(name) == Some(of(run.problem.target()).into()))
    };
    (starts_as(|cell| cell.r) || starts_as(|cell| cell.c)) && changes(runs, name)
}

fn changes(runs: &[Run], name: &str) -> bool {
    runs.iter()
        .any(|run| run.visits.iter().any(|visit| visit.value(name) != run.visits[0].value(name)))
}

/// The visits that should be of the whole grid.
fn roots(runs: &[Run]) -> impl Iterator<Item = (&Run, &Visit)> {
    let visits = runs.iter().flat_map(|run| run.visits.iter().map(move |visit| (run, visit)));
    visits.filter(|(_, visit)| visit.parent.is_none() && !visit.is_after_loop)
}

fn place_all<'a>(runs: &'a [Run], size: &Size, place: &Place) -> Option<Vec<Placed<'a>>> {
    runs.iter().map(|run| Placed::new(run, size, place)).collect()
}
