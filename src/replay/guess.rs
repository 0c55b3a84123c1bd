//! Which meanings the values support. Names are never read.
//!
//! The first visit of each run is of the whole grid, so a meaning must fit all of those exactly. A wrong
//! program breaks some of the later ones, so those are only scored.

use std::collections::BTreeSet;

use super::beat::Square;
use super::meaning::{Counter, Meaning, Place, Placed, Returns, Size};
use super::visits::{Run, Visit};
use crate::order::Cell;

/// Top-left quadrants alone agree with almost any meaning a quarter of the time.
const LIKELY: f64 = 0.45;
const USUAL: f64 = 0.8;

/// The likeliest first.
pub fn meanings(runs: &[Run]) -> Vec<Meaning> {
    let names = varying(runs);
    let Some(size) = size(runs, &names) else { return vec![] };
    let is_branching =
        runs.iter().flat_map(|run| &run.visits).any(|visit| visit.children.len() > 1);
    let complete = |place: Place| {
        let placed = place_all(runs, &size, &place)?;
        let returns = returns(&placed);
        let is_free = |name: &&String| {
            !size.names().contains(&name.as_str()) && !place.names().contains(name)
        };
        let counter = counter(&placed, names.iter().filter(is_free));
        // With nothing that moves, only a total shows that this is a descent at all.
        let least = match (&place, &size) {
            (Place::Around, Size::Depth(..)) => USUAL,
            _ if returns == Some(Returns::Index) => USUAL,
            _ => 0.15,
        };
        let counter = counter.filter(|(_, score)| *score >= least).map(|(counter, _)| counter);
        let is_shown =
            place != Place::Around || counter.is_some() || returns == Some(Returns::Index);
        let smallest =
            |one: &Placed| one.inner().map(|visit| one.squares[visit].side).reduce(f64::min);
        let mut sides: Vec<f64> = placed.iter().filter_map(smallest).collect();
        sides.sort_by(f64::total_cmp);
        let last_side = *sides.get(sides.len() / 3)?;
        is_shown.then(|| Meaning {
            size: size.clone(),
            place,
            counter,
            returns,
            is_branching,
            last_side,
        })
    };
    // If the row or the column moves in a way that isn't understood, a wrong program can't be placed.
    let is_moving_target = |name: &String| {
        let starts_as = |of: fn(Cell) -> u32| {
            roots(runs).all(|(run, root)| root.value(name) == Some(of(run.problem.target()).into()))
        };
        (starts_as(|cell| cell.r) || starts_as(|cell| cell.c)) && changes(runs, name)
    };
    let is_sure = runs.iter().all(Run::is_right) || !names.iter().any(is_moving_target);
    let around = (!is_branching && is_sure).then_some(Place::Around);
    places(runs, &size, &names).into_iter().chain(around).filter_map(complete).collect()
}

fn roots(runs: &[Run]) -> impl Iterator<Item = (&Run, &Visit)> {
    let visits = runs.iter().flat_map(|run| run.visits.iter().map(move |visit| (run, visit)));
    visits.filter(|(_, visit)| visit.parent.is_none() && !visit.is_after_loop)
}

/// The variables that change within a run, arguments first.
pub fn varying(runs: &[Run]) -> Vec<String> {
    let Some((_, first)) = roots(runs).next() else { return vec![] };
    let is_other = |name: &&String| !first.arguments.contains(name) && changes(runs, name);
    first.arguments.iter().chain(first.variables.keys().filter(is_other)).cloned().collect()
}

fn changes(runs: &[Run], name: &str) -> bool {
    runs.iter()
        .any(|run| run.visits.iter().any(|visit| visit.value(name) != run.visits[0].value(name)))
}

fn share(results: impl Iterator<Item = bool>) -> f64 {
    let (good, all) =
        results.fold((0u32, 0u32), |(good, all), is_good| (good + u32::from(is_good), all + 1));
    f64::from(good) / f64::from(all.max(1))
}

/// Best first, and in their own order where they tie.
fn ranked<T>(scored: impl Iterator<Item = (T, f64)>) -> Vec<(T, f64)> {
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    scored
}

fn pairs(names: &[String]) -> impl Iterator<Item = [String; 2]> {
    let with = move |one: &String| {
        let one = one.clone();
        names.iter().map(move |other| [one.clone(), other.clone()])
    };
    names.iter().flat_map(with).filter(|[one, other]| one != other)
}

fn size(runs: &[Run], names: &[String]) -> Option<Size> {
    type Form = fn(String, f64) -> Size;
    let forms: [(Form, &[f64]); 4] = [
        (Size::Exponent, &[0.0, 1.0, -1.0]),
        (Size::Side, &[1.0, 2.0]),
        (Size::Area, &[1.0, 4.0]),
        (Size::Depth, &[0.0, 1.0]),
    ];
    let plain = names.iter().flat_map(|name| {
        forms.iter().flat_map(move |(form, constants)| {
            constants.iter().map(move |&k| form(name.clone(), k))
        })
    });
    let spans = pairs(names)
        .flat_map(|[from, to]| [0.0, 1.0].map(|k| Size::Span(from.clone(), to.clone(), k)));
    let score = |size: Size| {
        let is_grid = |(run, root): (&Run, &Visit)| {
            size.side(root, run.problem.n()) == Some(run.problem.grid().size().into())
        };
        let mut halvings = Vec::new();
        for run in runs {
            let sides = size.sides(run)?;
            let is_half = |visit: usize| {
                run.visits[visit].parent.is_none_or(|parent| {
                    [sides[parent] / 2.0, (sides[parent] / 2.0).floor()].contains(&sides[visit])
                })
            };
            // What lies under a bad step is no further evidence, and may be endless.
            let mut is_sound = Vec::new();
            for (index, visit) in run.visits.iter().enumerate() {
                let counts =
                    visit.parent.is_some_and(|parent| is_sound[parent] && sides[parent] > 1.0);
                is_sound.push(visit.parent.is_none() || counts && is_half(index));
                halvings.extend((counts && !visit.is_after_loop).then(|| is_half(index)));
            }
        }
        let (starts, halves) = (share(roots(runs).map(is_grid)), share(halvings.into_iter()));
        // A side that is always halved is still the side if it starts as 2 × N or N².
        let starts_wrong = matches!(size, Size::Side(_, 1.0)) && starts > 0.25 && halves == 1.0;
        (starts == 1.0 && halves > 0.25 || starts_wrong).then_some((size, starts + halves))
    };
    ranked(plain.chain(spans).filter_map(score)).into_iter().next().map(|(size, _)| size)
}

fn place_all<'a>(runs: &'a [Run], size: &Size, place: &Place) -> Option<Vec<Placed<'a>>> {
    runs.iter().map(|run| Placed::new(run, size, place)).collect()
}

fn places(runs: &[Run], size: &Size, names: &[String]) -> Vec<Place> {
    let points = [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, -1.0), (0.5, 0.0)];
    let readings = |names: [String; 2]| {
        let corners =
            points.map(|(share, offset)| Place::Corner { names: names.clone(), share, offset });
        [0.0, 1.0].map(|origin| Place::Within(names.clone(), origin)).into_iter().chain(corners)
    };
    let fits = |place: &Place| {
        roots(runs).all(|(run, root)| {
            let grid = Square::from(run.problem.grid());
            place.square(root, grid.side, run.problem.target()) == Some(grid)
        })
    };
    let score = |place: Place| {
        let placed = place_all(runs, size, &place)?;
        let inner = || placed.iter().flat_map(|one| one.inner().map(move |visit| (one, visit)));
        let corners: BTreeSet<_> =
            inner().filter_map(|(one, visit)| Some(one.block(visit)?.corner())).collect();
        let is_placed_well = |(one, visit): &(&Placed, usize)| {
            one.run.visits[*visit]
                .parent
                .is_some_and(|parent| parent == 0 || one.is_quadrant(parent))
        };
        let quadrants =
            share(inner().filter(is_placed_well).map(|(one, visit)| one.is_quadrant(visit)));
        // Rows and columns look alike until the target tells them apart, by where the program digs and stops.
        let is_pursued = |(one, visit): &(&Placed, usize)| {
            !one.run.visits[*visit].children.is_empty() || *visit + 1 == one.squares.len()
        };
        let aimed = share(inner().filter(is_pursued).map(|(one, visit)| one.holds_target(visit)));
        // Where it digs everywhere, by the order of the Z.
        let is_in_order = |(one, visit): (&Placed, usize)| {
            one.block(visit)
                .zip(one.block(visit - 1))
                .is_some_and(|(block, before)| before.first() <= block.first())
        };
        let ordered = share(inner().map(is_in_order));
        // What starts as r and c and then moves is the target's place, however badly it is moved.
        let is_target = matches!(&place, Place::Within(names, _) if is_shifted(&placed, names));
        (is_target || corners.len() > 2 && quadrants >= LIKELY)
            .then_some((place, quadrants + aimed + ordered / 4.0))
    };
    let scored = pairs(names).flat_map(readings).filter(fits).filter_map(score);
    ranked(scored).into_iter().map(|(place, _)| place).collect()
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
        share(placed.iter().flat_map(|one| one.inner().filter_map(|visit| follows(one, visit))))
            < USUAL
    })
}

fn counter<'a>(
    placed: &[Placed],
    names: impl Iterator<Item = &'a String>,
) -> Option<(Counter, f64)> {
    let readings =
        |name: &String| {
            [(0.0, false), (0.0, true), (1.0, false), (-1.0, false)]
                .map(|(start, is_scaled)| Counter { name: name.clone(), start, is_scaled })
        };
    let score = |counter: Counter| {
        let values = |one: &Placed| {
            one.run.visits.iter().map(|visit| visit.value(&counter.name)).collect::<Vec<_>>()
        };
        let starts = placed
            .iter()
            .all(|one| values(one).first().is_none_or(|first| *first == Some(counter.start)));
        let moves = placed.iter().flat_map(values).any(|value| value != Some(counter.start));
        // What it gains from one visit to the next, so that one bad addition doesn't count against the rest.
        let is_in_step = |one: &Placed, visit: usize| {
            let surplus = |visit: usize| {
                let block =
                    one.block(visit).filter(|block| block.first() <= one.run.problem.answer())?;
                Some(counter.count(&one.run.visits[visit], block)? - block.first() as f64)
            };
            Some(surplus(visit)? == surplus(visit - 1)?)
        };
        let steps =
            placed.iter().flat_map(|one| one.inner().filter_map(|visit| is_in_step(one, visit)));
        let score = share(steps);
        (starts && moves).then_some((counter, score))
    };
    ranked(names.flat_map(readings).filter_map(score)).into_iter().next()
}

fn returns(placed: &[Placed]) -> Option<Returns> {
    let value = |visit: &Visit| visit.returned.and_then(|(value, _)| value);
    let ended =
        placed.iter().filter_map(|one| Some((value(one.run.visits.first()?)?, one.run.printed)));
    let is_number: Vec<bool> = ended
        .map(|(returned, printed)| printed.is_none_or(|printed| (printed - returned).abs() <= 1.0))
        .collect();
    if is_number.len() < placed.len() / 4 || share(is_number.into_iter()) < USUAL {
        return None;
    }
    let handed_up = placed.iter().flat_map(|one| {
        let visits = &one.run.visits;
        let holding = one.inner().filter(|&visit| one.holds_target(visit));
        holding.filter_map(move |visit| {
            Some(value(&visits[visit])? == value(&visits[visits[visit].parent?])?)
        })
    });
    Some(if share(handed_up) >= USUAL { Returns::Answer } else { Returns::Index })
}
