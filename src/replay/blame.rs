//! The line to point at. A visit that went wrong is set beside those that went right in the same situation:
//! if they ran other statements, the test where they part is at fault, and otherwise the statement that
//! gave the bad value.

use std::cmp::Ordering;

use super::fault::{Astray, Fault, first_slip};
use super::meaning::Meaning;
use super::placed::Placed;
use super::visits::{Edge, Statement, Stretch};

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
                Edge::Enter => run.stretch_before(visit),
                Edge::Exit => run.is_right().then(|| run.last_stretch(visit)),
            };
            if let Some(habit) = stretch.and_then(|stretch| habit(placed, meaning, stretch))
                && !self.0.contains(&habit)
            {
                self.0.push(habit);
            }
        }
    }

    pub fn blame(&self, placed: &Placed, meaning: &Meaning, astray: Astray) -> Option<u32> {
        let suspect = suspect(placed, meaning, astray)?;
        let parting = |stretch| self.parting(&habit(placed, meaning, stretch)?);
        Some(deciding(placed, astray).into_iter().flatten().find_map(parting).unwrap_or(suspect))
    }

    /// The test after which these statements leave those of the likest right visit.
    fn parting(&self, (situation, ran): &(Situation, Vec<Statement>)) -> Option<u32> {
        let usual = self.0.iter().filter(|(other, _)| other == situation).map(|(_, usual)| usual);
        let shared = |usual: &Vec<Statement>| {
            usual.iter().zip(ran).take_while(|(one, other)| one == other).count()
        };
        let length = usual.map(shared).max().filter(|&length| length < ran.len())?;
        ran[..length].last().filter(|statement| statement.is_test).map(|test| test.line)
    }
}

/// The stretches in which a wrong branch would have led to this fault.
fn deciding(placed: &Placed, Astray { fault, visit, .. }: Astray) -> Vec<Option<Stretch>> {
    let run = placed.run;
    match fault {
        Fault::NotQuadrant | Fault::LostTarget => vec![run.stretch_before(visit)],
        Fault::Miscounted { .. } => {
            vec![passed_before(placed, visit).map(|passed| (passed, 0)), run.stretch_before(visit)]
        }
        Fault::GaveUp if run.visits[visit].is_after_loop => vec![],
        Fault::Misreturned { .. } | Fault::GaveUp | Fault::PrintedElsewhere | Fault::Misprinted => {
            vec![Some(run.last_stretch(visit))]
        }
        Fault::WrongGrid
        | Fault::NotHalved
        | Fault::Endless
        | Fault::Repeated
        | Fault::OutOfOrder => vec![],
    }
}

/// The line to blame if every branch was the usual one.
fn suspect(placed: &Placed, meaning: &Meaning, Astray { fault, visit, .. }: Astray) -> Option<u32> {
    let (run, this) = (placed.run, &placed.run.visits[visit]);
    let (size, place, counter) =
        (meaning.size.names(), meaning.place.names(), meaning.counter_names());
    Some(match fault {
        Fault::WrongGrid => this.variables.get(size[0])?.line,
        Fault::NotHalved => source(placed, visit, &size),
        Fault::Endless => {
            let caller = this.parent.filter(|_| !this.arguments.is_empty());
            let opening = caller.map_or(&[][..], |caller| run.statements((caller, 0)));
            let base_case = opening.iter().find(|statement| statement.is_test);
            base_case.map_or(this.from, |test| test.line)
        }
        Fault::NotQuadrant | Fault::LostTarget => {
            source(placed, visit, &misplaced(placed, visit, &place))
        }
        Fault::Repeated | Fault::OutOfOrder => source(placed, visit, &place),
        Fault::Miscounted { .. } => match passed_before(placed, visit)
            .map(|passed| &run.visits[passed])
        {
            Some(passed) if counter.iter().all(|name| this.value(name) == passed.value(name)) => {
                passed.last_line()
            }
            _ => source(placed, visit, &counter),
        },
        Fault::Misreturned { .. } => this.last_line(),
        Fault::GaveUp if this.is_after_loop => this.from,
        Fault::GaveUp | Fault::PrintedElsewhere => this.last_test().unwrap_or(this.from),
        Fault::Misprinted => {
            let count = counter.first().and_then(|name| run.last.get(*name));
            let late_change = count.filter(|held| held.time > this.time).map(|held| held.line);
            late_change.or(run.print.map(|(line, _)| line)).or(this.last_test())?
        }
    })
}

/// In a walk, the call before this one went no deeper, and should have counted its block.
fn passed_before(placed: &Placed, visit: usize) -> Option<usize> {
    visit.checked_sub(1).filter(|&previous| placed.run.visits[previous].children.is_empty())
}

fn habit(
    placed: &Placed,
    meaning: &Meaning,
    (visit, stretch): Stretch,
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
    let led_here = placed.run.stretch_before(visit).and_then(|stretch| {
        placed.run.statements(stretch).iter().rfind(|statement| statement.line != this.from)
    });
    let unchanged =
        led_here.filter(|_| this.arguments.is_empty()).map_or(this.from, |last| last.line);
    changes.max_by_key(|held| held.time).map_or(unchanged, |held| held.line)
}
