//! A recording seen from one function or one loop: each call or turn is a visit to some block.

use std::collections::BTreeMap;

use super::recording::{Act, Recording};
use crate::order::Problem;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    /// With its name and the line that defines it.
    Function(String, u32),
    Loop(u32),
}

impl Site {
    pub fn of(act: &Act) -> Option<Site> {
        match act {
            Act::Call(name, line, _) => Some(Site::Function(name.clone(), *line)),
            Act::Turn(line) => Some(Site::Loop(*line)),
            _ => None,
        }
    }

    pub fn line(&self) -> u32 {
        let (Site::Function(_, line) | Site::Loop(line)) = self;
        *line
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub value: f64,
    /// Where it got that value, and in which act.
    pub line: u32,
    pub time: usize,
}

pub type Variables = BTreeMap<String, Held>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub line: u32,
    pub is_test: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// A turn is the child of the turn before it.
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub time: usize,
    pub arguments: Vec<String>,
    /// All that it can see as it begins.
    pub variables: Variables,
    /// The line of the call, or of the loop.
    pub from: u32,
    /// What it runs before each child, and then after the last.
    pub stretches: Vec<Vec<Statement>>,
    /// The value, and the line of the `return`.
    pub returned: Option<(Option<f64>, u32)>,
    /// What follows a loop's last turn counts as one more.
    pub is_after_loop: bool,
}

impl Visit {
    pub fn value(&self, name: &str) -> Option<f64> {
        self.variables.get(name).map(|held| held.value)
    }

    pub fn last_line(&self) -> u32 {
        self.stretches.iter().flatten().next_back().map_or(self.from, |last| last.line)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Enter,
    Exit,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub problem: Problem,
    /// The last word of the output, so that a debug print hides nothing.
    pub printed: Option<f64>,
    pub has_printed_more: bool,
    pub is_cut: bool,
    pub visits: Vec<Visit>,
    pub order: Vec<(Edge, usize)>,
    /// The line of the last print, and the visit that was running.
    pub print: Option<(u32, Option<usize>)>,
    /// The last value of each variable, wherever it lived.
    pub last: Variables,
}

#[derive(Default)]
struct Frame {
    site: Option<Site>,
    variables: Variables,
    line: u32,
    /// The visit that this frame's statements belong to, which a helper takes from its caller.
    visit: Option<usize>,
    is_looping: bool,
}

impl Run {
    pub fn new(recording: &Recording, site: &Site) -> Option<Run> {
        let printed = recording.output.split_whitespace().next_back();
        let mut run = Run {
            problem: recording.input.parse().ok()?,
            printed: printed.and_then(|word| word.trim_end_matches('n').parse().ok()),
            has_printed_more: recording.output.split_whitespace().count() > 1,
            is_cut: recording.is_cut,
            visits: vec![],
            order: vec![],
            print: None,
            last: Variables::new(),
        };
        let mut stack = vec![Frame::default()];
        for (time, act) in recording.events.iter().enumerate() {
            run.follow(act, time, site, &mut stack)?;
        }
        Some(run)
    }

    pub fn is_right(&self) -> bool {
        self.printed == Some(self.problem.answer() as f64)
    }

    /// From the outermost visit down to this one.
    pub fn lineage(&self, visit: usize) -> Vec<usize> {
        let upward = std::iter::successors(Some(visit), |&one| self.visits[one].parent);
        upward.collect::<Vec<_>>().into_iter().rev().collect()
    }

    fn follow(
        &mut self,
        act: &Act,
        time: usize,
        site: &Site,
        stack: &mut Vec<Frame>,
    ) -> Option<()> {
        let depth = stack.len();
        let top = stack.last_mut()?;
        match act {
            Act::Line(line) | Act::Test(line) | Act::Print(line) => {
                top.line = *line;
                let statement = Statement { line: *line, is_test: matches!(act, Act::Test(_)) };
                if let Some(visit) = top.visit {
                    self.visits[visit].stretches.last_mut()?.push(statement);
                }
                if let Act::Print(_) = act {
                    self.print = Some((*line, top.visit));
                }
            }
            Act::Set(name, value) | Act::Share(name, value) => {
                let held = Held { value: *value, line: top.line, time };
                self.last.insert(name.clone(), held);
                let owners = if let Act::Set(..) = act { depth - 1 } else { 0 };
                let mut holders: Vec<_> = stack[owners..]
                    .iter_mut()
                    .filter_map(|frame| frame.variables.get_mut(name))
                    .collect();
                holders.iter_mut().for_each(|holder| **holder = held);
                if holders.is_empty() {
                    stack[owners].variables.insert(name.clone(), held);
                }
            }
            Act::Call(_, _, arguments) => {
                // An argument that the caller changed first and passed as it was comes from that change.
                let began = top.visit.map_or(usize::MAX, |visit| self.visits[visit].time);
                let pass = |(name, value): &(String, f64)| {
                    let own = top
                        .variables
                        .get(name)
                        .filter(|own| own.value == *value && own.time > began);
                    (
                        name.clone(),
                        Held { value: *value, line: own.map_or(top.line, |own| own.line), time },
                    )
                };
                let (variables, from, visit) =
                    (arguments.iter().map(pass).collect(), top.line, top.visit);
                stack.push(Frame {
                    site: Site::of(act),
                    variables,
                    line: from,
                    visit,
                    is_looping: false,
                });
                if Site::of(act).as_ref() == Some(site) {
                    let arguments = arguments.iter().map(|(name, _)| name.clone()).collect();
                    self.enter(
                        Visit { parent: visit, arguments, from, time, ..Visit::default() },
                        stack,
                    );
                }
            }
            Act::Return(value) if depth > 1 => {
                let frame = stack.pop()?;
                if let Some(visit) = frame.visit.filter(|_| frame.site.as_ref() == Some(site)) {
                    self.visits[visit].returned = Some((*value, frame.line));
                    self.order.push((Edge::Exit, visit));
                }
            }
            Act::Turn(line) | Act::Leave(line) if *site == Site::Loop(*line) => {
                let is_after_loop = matches!(act, Act::Leave(_));
                let parent = top.visit.filter(|_| top.is_looping);
                top.is_looping = !is_after_loop;
                self.enter(
                    Visit { parent, from: *line, time, is_after_loop, ..Visit::default() },
                    stack,
                );
            }
            _ => {}
        }
        Some(())
    }

    fn enter(&mut self, visit: Visit, stack: &mut [Frame]) {
        let (index, Some((top, outer))) = (self.visits.len(), stack.split_last_mut()) else {
            return;
        };
        let in_sight = outer.iter().filter(|frame| frame.site != top.site).chain([&*top]);
        let variables = in_sight.flat_map(|frame| frame.variables.clone()).collect();
        if let Some(parent) = visit.parent {
            self.visits[parent].children.push(index);
            self.visits[parent].stretches.push(vec![]);
        }
        top.visit = Some(index);
        self.visits.push(Visit { variables, stretches: vec![vec![]], ..visit });
        self.order.push((Edge::Enter, index));
    }
}
