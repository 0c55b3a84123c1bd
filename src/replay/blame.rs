//! The line to point at. A visit that went wrong is set beside those that went right in the same situation:
//! if they ran other statements, the test where they part is at fault, and otherwise the statement that
//! gave the bad value.

use std::cmp::Ordering;

use super::fault::{Astray, Fault, first_slip};
use super::meaning::{Meaning, Placed};
use super::visits::{Edge, Statement, Visit};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Situation {
    /// Whether the block comes before the target, holds it, or comes after.
    relation: Ordering,
    /// The quadrant that holds the target, if the block can be divided.
    quadrant: Option<u64>,
    is_last_level: bool,
    /// How many children have returned.
    stretch: usize,
}

/// What ran in visits that are known to be right.
#[derive(Default)]
pub struct Habits(Vec<(Situation, Vec<Statement>)>);

impl Habits {
    pub fn learn(&mut self, placed: &Placed, meaning: &Meaning) {
        let run = placed.run;
        let good = first_slip(placed, meaning).map_or(run.order.len(), |astray| astray.at);
        for &(edge, visit) in &run.order[..good] {
            let stretch = match edge {
                Edge::Enter => leading_to(&run.visits, visit),
                Edge::Exit => {
                    Some((visit, run.visits[visit].children.len())).filter(|_| run.is_right())
                }
            };
            if let Some(habit) = stretch.and_then(|stretch| habit(placed, meaning, stretch))
                && !self.0.contains(&habit)
            {
                self.0.push(habit);
            }
        }
    }

    pub fn blame(
        &self,
        placed: &Placed,
        meaning: &Meaning,
        Astray { fault, visit, .. }: Astray,
    ) -> Option<u32> {
        let (run, this) = (placed.run, &placed.run.visits[visit]);
        let (leading, ending) =
            (leading_to(&run.visits, visit), Some((visit, this.children.len())));
        let counter: Vec<&str> =
            meaning.counter.iter().map(|counter| counter.name.as_str()).collect();
        let place: Vec<&str> = meaning.place.names().iter().map(String::as_str).collect();
        let last_test = this.stretches.iter().flatten().rfind(|statement| statement.is_test);
        let (stretches, source) = match fault {
            Fault::WrongGrid => (vec![], this.variables.get(meaning.size.names()[0])?.line),
            Fault::NotHalved => (vec![], source(placed, visit, &meaning.size.names())),
            Fault::Endless => {
                let outer = this.parent.map(|parent| &run.visits[parent].stretches[0]);
                let base_case = outer
                    .and_then(|statements| statements.iter().find(|statement| statement.is_test));
                (
                    vec![],
                    base_case
                        .filter(|_| !this.arguments.is_empty())
                        .map_or(this.from, |test| test.line),
                )
            }
            Fault::NotQuadrant | Fault::LostTarget => {
                (vec![leading], source(placed, visit, &misplaced(placed, visit, &place)))
            }
            Fault::Repeated | Fault::OutOfOrder => (vec![], source(placed, visit, &place)),
            Fault::Miscounted { .. } => {
                // In a walk, it is the call before this one that should have counted its block.
                let previous = &run.visits[visit - 1];
                let is_untouched =
                    counter.iter().all(|name| this.value(name) == previous.value(name));
                let passed = Some((visit - 1, 0)).filter(|_| previous.children.is_empty());
                let skipping = passed.filter(|_| is_untouched).map(|_| previous.last_line());
                (vec![passed, leading], skipping.unwrap_or(source(placed, visit, &counter)))
            }
            Fault::Misreturned { .. } => (vec![ending], this.last_line()),
            Fault::GaveUp if this.is_after_loop => (vec![], this.from),
            Fault::GaveUp | Fault::PrintedElsewhere => {
                (vec![ending], last_test.map_or(this.from, |test| test.line))
            }
            Fault::Misprinted => {
                let change = counter
                    .first()
                    .and_then(|name| run.last.get(*name))
                    .filter(|held| held.time > this.time);
                let print = run.print.map(|(line, _)| line).or(last_test.map(|test| test.line));
                (vec![ending], change.map(|held| held.line).or(print)?)
            }
        };
        let parting = |stretch| self.parting(&habit(placed, meaning, stretch)?);
        Some(stretches.into_iter().flatten().find_map(parting).unwrap_or(source))
    }

    fn parting(&self, (situation, ran): &(Situation, Vec<Statement>)) -> Option<u32> {
        let usual = self.0.iter().filter(|(other, _)| other == situation).map(|(_, usual)| usual);
        let shared = |usual: &Vec<Statement>| {
            usual.iter().zip(ran).take_while(|(one, other)| one == other).count()
        };
        let length = usual.map(shared).max().filter(|&length| length < ran.len())?;
        ran[..length].last().filter(|statement| statement.is_test).map(|test| test.line)
    }
}

/// The parent, and which of its stretches ends in this visit.
pub fn leading_to(visits: &[Visit], visit: usize) -> Option<(usize, usize)> {
    let parent = visits[visit].parent?;
    Some((parent, visits[parent].children.iter().position(|&child| child == visit)?))
}

fn habit(
    placed: &Placed,
    meaning: &Meaning,
    (visit, stretch): (usize, usize),
) -> Option<(Situation, Vec<Statement>)> {
    let (block, problem) = (placed.block(visit)?, placed.run.problem);
    let holds = block.holds(problem.target());
    let situation = Situation {
        relation: if holds { Ordering::Equal } else { block.first().cmp(&problem.answer()) },
        quadrant: (holds && block.size() > 1)
            .then(|| block.toward(problem.target()).quadrant().digit()),
        is_last_level: f64::from(block.size()) <= meaning.last_side,
        stretch,
    };
    Some((situation, placed.run.visits[visit].stretches[stretch].clone()))
}

/// Of the row's and the column's variables, those that put the block off the target's quadrant.
fn misplaced<'a>(placed: &Placed, visit: usize, names: &[&'a str]) -> Vec<&'a str> {
    let (square, target) = (placed.squares[visit], placed.run.problem.target());
    let is_off = |start: f64, at: u32| start != (f64::from(at) / square.side).floor() * square.side;
    let off = [is_off(square.top, target.r), is_off(square.left, target.c)];
    names.iter().zip(off).filter(|(_, is_off)| *is_off).map(|(name, _)| *name).collect()
}

/// Where one of these variables was last given a value since the visit before, or else the line that led here.
pub fn source(placed: &Placed, visit: usize, names: &[&str]) -> u32 {
    let (visits, this) = (&placed.run.visits, &placed.run.visits[visit]);
    let since = visits[visit.saturating_sub(1)].time;
    let changes =
        names.iter().filter_map(|name| this.variables.get(*name)).filter(|held| held.time > since);
    let led_here = leading_to(visits, visit).and_then(|(parent, stretch)| {
        visits[parent].stretches[stretch].iter().rfind(|statement| statement.line != this.from)
    });
    let unchanged =
        led_here.filter(|_| this.arguments.is_empty()).map_or(this.from, |last| last.line);
    changes.max_by_key(|held| held.time).map_or(unchanged, |held| held.line)
}
