//! The first thing that is wrong in a run.

use super::meaning::{Counter, Meaning, Returns};
use super::placed::Placed;
use super::visits::Edge;
use crate::order::Block;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Its first block isn't the grid.
    WrongGrid,
    NotHalved,
    /// It keeps dividing a single cell.
    Endless,
    NotQuadrant,
    LostTarget,
    Repeated,
    OutOfOrder,
    /// The counter gained `added` while `cells` went by.
    Miscounted {
        added: f64,
        cells: f64,
    },
    /// With what the call inside it gave back, if there was one.
    Misreturned {
        value: Option<f64>,
        inner: Option<f64>,
    },
    /// It goes no further into a block that holds the target.
    GaveUp,
    PrintedElsewhere,
    /// Every visit was right, and the output isn't.
    Misprinted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Astray {
    pub fault: Fault,
    pub visit: usize,
    /// How many of the run's edges came before it.
    pub at: usize,
}

/// A fault in a visit. The output isn't looked at.
pub fn first_slip(placed: &Placed, meaning: &Meaning) -> Option<Astray> {
    placed.run.order.iter().enumerate().find_map(|(at, &(edge, visit))| {
        let fault = match edge {
            Edge::Enter => on_entry(placed, meaning, visit),
            Edge::Exit => on_exit(placed, meaning, visit),
        };
        Some(Astray { fault: fault?, visit, at })
    })
}

/// Only a run that fails is ever faulted.
pub fn first_fault(placed: &Placed, meaning: &Meaning) -> Option<Astray> {
    let run = placed.run;
    if run.is_right() && !run.has_printed_more {
        return None;
    }
    first_slip(placed, meaning).or_else(|| {
        let (innermost, at) =
            (placed.innermost().filter(|_| !run.is_cut && !run.is_right())?, run.order.len());
        let block = placed.block(innermost)?;
        let elsewhere = run.print.and_then(|(_, visit)| visit).filter(|&visit| {
            meaning.is_branching && !placed.holds_target(visit) && !placed.is_below_cell(visit)
        });
        let has_printed_in = |visit| run.print.is_some_and(|(_, place)| place == Some(visit));
        let (fault, visit) = match elsewhere {
            Some(visit) => (Fault::PrintedElsewhere, visit),
            None if stopped_short(placed, block, run.printed) => (Fault::GaveUp, innermost),
            None if is_undivided(placed, meaning, innermost) && !has_printed_in(innermost) => {
                (Fault::GaveUp, innermost)
            }
            None => (Fault::Misprinted, innermost),
        };
        Some(Astray { fault, visit, at })
    })
}

/// Whether `result` is the first cell of a block that had still to be divided.
fn stopped_short(placed: &Placed, block: Block, result: Option<f64>) -> bool {
    result == Some(block.first() as f64) && block.first() != placed.run.problem.answer()
}

fn is_undivided(placed: &Placed, meaning: &Meaning, visit: usize) -> bool {
    meaning.is_branching && placed.squares[visit].side > meaning.last_side
}

fn on_entry(placed: &Placed, meaning: &Meaning, visit: usize) -> Option<Fault> {
    let visits = &placed.run.visits;
    let Some(parent) = visits[visit].parent else {
        return (placed.block(visit) != Some(placed.run.problem.grid()))
            .then_some(Fault::WrongGrid);
    };
    if placed.is_below_cell(visit) {
        let goes_on = visits[visit].children.iter().any(|&child| !visits[child].is_after_loop);
        return goes_on.then_some(Fault::Endless);
    }
    if placed.squares[visit].side != placed.squares[parent].side / 2.0 {
        return Some(Fault::NotHalved);
    }
    let Some(block) = placed.block(visit).filter(|_| placed.is_quadrant(visit)) else {
        return Some(Fault::NotQuadrant);
    };
    let siblings = &visits[parent].children;
    if siblings.iter().any(|&other| other < visit && placed.block(other) == Some(block)) {
        return Some(Fault::Repeated);
    }
    if !meaning.is_branching && !placed.holds_target(visit) {
        return Some(Fault::LostTarget);
    }
    // A later quadrant that comes first has had no count for the ones before it.
    let jumps_ahead = siblings.iter().any(|&other| {
        other > visit && placed.block(other).is_some_and(|other| other.first() < block.first())
    });
    on_count(placed, meaning.counter.as_ref()?, visit, jumps_ahead)
}

fn on_count(placed: &Placed, counter: &Counter, visit: usize, jumps_ahead: bool) -> Option<Fault> {
    let (visits, answer) = (&placed.run.visits, placed.run.problem.answer());
    let previous = (0..visit).rfind(|&other| !placed.is_below_cell(other))?;
    let (before, block) = (placed.block(previous)?, placed.block(visit)?);
    let added = counter.count(&visits[visit], block)? - counter.count(&visits[previous], before)?;
    let cells = block.first() as f64 - before.first() as f64;
    // Once the target is behind it, a program may count as it likes.
    if added == cells || before.first() > answer {
        None
    } else if jumps_ahead {
        Some(Fault::OutOfOrder)
    } else {
        (block.first() <= answer).then_some(Fault::Miscounted { added, cells })
    }
}

fn on_exit(placed: &Placed, meaning: &Meaning, visit: usize) -> Option<Fault> {
    let (visits, answer) = (&placed.run.visits, placed.run.problem.answer());
    let block = placed
        .block(visit)
        .filter(|_| placed.holds_target(visit) && !placed.is_below_cell(visit))?;
    let value = |visit: usize| visits[visit].result();
    let inner = visits[visit].children.iter().copied().find(|&child| placed.holds_target(child));
    let wanted = meaning.returns.map(|returns| match returns {
        Returns::Index => (answer - block.first()) as f64,
        Returns::Answer => answer as f64,
    });
    if wanted.is_some() && wanted == value(visit) {
        return None;
    }
    let is_short =
        meaning.returns == Some(Returns::Answer) && stopped_short(placed, block, value(visit));
    // A block that begins at the target needs no dividing.
    if inner.is_none()
        && (is_short || is_undivided(placed, meaning, visit) && block.first() != answer)
    {
        return Some(Fault::GaveUp);
    }
    wanted.map(|_| Fault::Misreturned { value: value(visit), inner: inner.and_then(value) })
}
