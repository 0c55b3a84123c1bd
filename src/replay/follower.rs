//! Follows a recording act by act, keeping the program's stack, to find its visits.

use super::recording::{Act, Recording};
use super::visits::{Edge, Held, Run, Site, Statement, Variables, Visit};

#[derive(Default)]
struct Frame {
    site: Option<Site>,
    variables: Variables,
    line: u32,
    /// The visit that this frame's statements belong to, which a helper takes from its caller.
    visit: Option<usize>,
    is_looping: bool,
}

struct Follower<'a> {
    site: &'a Site,
    run: Run,
    /// The running function's frame, and those that wait for it, with the globals first.
    top: Frame,
    callers: Vec<Frame>,
    /// The number of the act in progress.
    time: usize,
}

/// Nothing, if the recording's input is no problem.
pub fn follow(recording: &Recording, site: &Site) -> Option<Run> {
    let run = Run::before_visits(recording)?;
    let mut follower = Follower { site, run, top: Frame::default(), callers: vec![], time: 0 };
    for act in &recording.events {
        follower.take(act);
        follower.time += 1;
    }
    Some(follower.run)
}

impl Follower<'_> {
    fn take(&mut self, act: &Act) {
        match *act {
            Act::Line(line) => self.begin(Statement { line, is_test: false }),
            Act::Test(line) => self.begin(Statement { line, is_test: true }),
            Act::Print(line) => {
                self.begin(Statement { line, is_test: false });
                self.run.print = Some((line, self.top.visit));
            }
            Act::Set(ref name, value) => self.set(name, value),
            Act::Share(ref name, value) => self.share(name, value),
            Act::Call(_, _, ref arguments) => self.call(Site::of(act), arguments),
            Act::Return(value) => self.give_back(value),
            Act::Turn(line) => self.turn(line, false),
            Act::Leave(line) => self.turn(line, true),
        }
    }

    fn begin(&mut self, statement: Statement) {
        self.top.line = statement.line;
        let stretch = self.top.visit.and_then(|visit| self.run.visits[visit].stretches.last_mut());
        if let Some(stretch) = stretch {
            stretch.push(statement);
        }
    }

    fn hold(&mut self, name: &str, value: f64) -> Held {
        let held = Held { value, line: self.top.line, time: self.time };
        self.run.last.insert(name.into(), held);
        held
    }

    fn set(&mut self, name: &str, value: f64) {
        let held = self.hold(name, value);
        self.top.variables.insert(name.into(), held);
    }

    /// A recording doesn't say whose variable it is, so it is every frame's that has one, or else a global.
    fn share(&mut self, name: &str, value: f64) {
        let held = self.hold(name, value);
        let mut frames: Vec<_> = self.callers.iter_mut().chain([&mut self.top]).collect();
        if frames.iter().all(|frame| !frame.variables.contains_key(name)) {
            frames[0].variables.insert(name.into(), held);
        }
        for holder in frames.into_iter().filter_map(|frame| frame.variables.get_mut(name)) {
            *holder = held;
        }
    }

    fn call(&mut self, site: Option<Site>, arguments: &[(String, f64)]) {
        let Frame { line, visit, .. } = self.top;
        let pass = |(name, value): &(String, f64)| (name.clone(), self.passed(name, *value));
        let variables = arguments.iter().map(pass).collect();
        let frame = Frame { site, variables, line, visit, is_looping: false };
        self.callers.push(std::mem::replace(&mut self.top, frame));
        if self.is_in_site() {
            let arguments = arguments.iter().map(|(name, _)| name.clone()).collect();
            self.enter(Visit { parent: visit, arguments, from: line, ..Visit::default() });
        }
    }

    /// An argument that the caller changed first and passed as it was comes from that change.
    fn passed(&self, name: &str, value: f64) -> Held {
        let began = self.top.visit.map_or(usize::MAX, |visit| self.run.visits[visit].time);
        let own = self.top.variables.get(name).filter(|own| own.value == value && own.time > began);
        Held { value, line: own.map_or(self.top.line, |own| own.line), time: self.time }
    }

    fn give_back(&mut self, value: Option<f64>) {
        let Some(caller) = self.callers.pop() else { return };
        if let Some(visit) = self.top.visit.filter(|_| self.is_in_site()) {
            self.run.visits[visit].returned = Some((value, self.top.line));
            self.run.order.push((Edge::Exit, visit));
        }
        self.top = caller;
    }

    fn turn(&mut self, line: u32, is_after_loop: bool) {
        if *self.site == Site::Loop(line) {
            let parent = self.top.visit.filter(|_| self.top.is_looping);
            self.top.is_looping = !is_after_loop;
            self.enter(Visit { parent, from: line, is_after_loop, ..Visit::default() });
        }
    }

    fn is_in_site(&self) -> bool {
        self.top.site.as_ref() == Some(self.site)
    }

    fn enter(&mut self, visit: Visit) {
        let (Run { visits, order, .. }, top) = (&mut self.run, &mut self.top);
        let in_sight = self.callers.iter().filter(|frame| frame.site != top.site).chain([&*top]);
        let variables = in_sight.flat_map(|frame| frame.variables.clone()).collect();
        let index = visits.len();
        if let Some(parent) = visit.parent {
            visits[parent].children.push(index);
            visits[parent].stretches.push(vec![]);
        }
        top.visit = Some(index);
        visits.push(Visit { variables, stretches: vec![vec![]], time: self.time, ..visit });
        order.push((Edge::Enter, index));
    }
}
