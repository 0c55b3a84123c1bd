//! Each trace against an ordinary recursion that logs what it does.

use crate::compare::{tally, worst_cases};
use crate::text::Keyword;
use crate::{Event, Method, Problem, Trace};
use proptest::prelude::*;

use super::oracle;
use super::support::*;

type Arguments = (u32, u32, u32);

#[derive(Default)]
struct Log {
    stack: Vec<Arguments>,
    /// The stack and the count at each step.
    steps: Vec<(Vec<Arguments>, u64)>,
    calls: u64,
    count: u64,
    found: bool,
}

impl Log {
    fn call<T>(&mut self, arguments: Arguments, body: impl FnOnce(&mut Log) -> T) -> T {
        self.calls += 1;
        self.stack.push(arguments);
        let result = body(self);
        self.stack.pop();
        result
    }

    fn step(&mut self, count: u64) {
        self.steps.push((self.stack.clone(), count));
    }
}

fn split(n: u32, r: u32, c: u32) -> (u64, u32, u32) {
    let half = 1 << (n - 1);
    (u64::from((r / half * 2 + c / half) * half * half), r % half, c % half)
}

fn corners(n: u32, top: u32, left: u32) -> [(u32, u32); 4] {
    let half = 1 << (n - 1);
    [(top, left), (top, left + half), (top + half, left), (top + half, left + half)]
}

fn descend(log: &mut Log, n: u32, r: u32, c: u32, base: u64) {
    log.call((n, r, c), |log| {
        log.step(base);
        if n > 0 {
            let (skipped, r, c) = split(n, r, c);
            descend(log, n - 1, r, c, base + skipped);
        }
    })
}

fn recurse(log: &mut Log, n: u32, r: u32, c: u32) -> u64 {
    log.call((n, r, c), |log| {
        log.step(0);
        let (skipped, r, c) = split(n, r, c);
        let value = skipped + if n == 1 { 0 } else { recurse(log, n - 1, r, c) };
        log.step(value);
        value
    })
}

fn prune(log: &mut Log, n: u32, top: u32, left: u32, (r, c): (u32, u32)) {
    log.call((n, top, left), |log| {
        let size = 1 << n;
        let holds = (top..top + size).contains(&r) && (left..left + size).contains(&c);
        log.found |= (top, left) == (r, c);
        if !log.found && !holds {
            log.count += u64::from(size * size);
        }
        log.step(log.count);
        if !log.found && holds {
            corners(n, top, left)
                .into_iter()
                .for_each(|(top, left)| prune(log, n - 1, top, left, (r, c)));
        }
    })
}

fn brute(log: &mut Log, n: u32, top: u32, left: u32, target: (u32, u32)) -> bool {
    log.call((n, top, left), |log| {
        log.step(log.count);
        if n == 0 {
            log.count += 1;
            return (top, left) == target;
        }
        corners(n, top, left).into_iter().any(|(top, left)| brute(log, n - 1, top, left, target))
    })
}

fn bits(log: &mut Log, n: u32, r: u32, c: u32) {
    log.call((n, r, c), |log| {
        log.step(0);
        for k in (0..n).rev() {
            log.count += u64::from(2 * (r >> k & 1) + (c >> k & 1)) << (2 * k);
            log.step(log.count);
        }
    })
}

#[test]
fn every_step_matches_an_instrumented_recursion() {
    for problem in (1..=4).flat_map(Problem::every_cell) {
        let (n, r, c) = (problem.n(), problem.target().r, problem.target().c);
        for &method in Method::ALL {
            let mut log = Log::default();
            match method {
                Method::Descend => descend(&mut log, n, r, c, 0),
                Method::Recurse => _ = recurse(&mut log, n, r, c),
                Method::Prune => prune(&mut log, n, 0, 0, (r, c)),
                Method::Brute => _ = brute(&mut log, n, 0, 0, (r, c)),
                Method::Bits => bits(&mut log, n, r, c),
            }
            let trace = Trace::new(problem, method);
            let steps = trace.steps().map(|step| {
                (step.stack.iter().map(|call| (call.n, call.r, call.c)).collect(), step.count)
            });
            assert_eq!(steps.collect::<Vec<_>>(), log.steps, "{method:?} {problem}");
            assert_eq!(trace.calls(), log.calls, "{method:?} {problem}");
        }
    }
}

#[test]
fn recurse_shows_what_waits_and_what_returns() {
    let stack = Trace::new(problem("3 5 6"), Method::Recurse).at(3).unwrap().stack;
    let values: Vec<_> = stack.iter().map(|call| (call.pending, call.returns)).collect();
    assert_eq!(values, [(Some(48), None), (Some(4), None), (None, Some(2))]);
}

#[test]
fn the_worst_cases_follow_their_formulas() {
    assert_eq!(worst_cases()[14], [1_431_655_765, 61, 16]);
    assert_eq!(worst_cases()[25], [(4u64.pow(27) - 1) / 3, 105, 27]);
}

#[test]
fn a_race_counts_calls_cells_and_blocks_apart() {
    let at_end = |method| {
        let tally = tally(Trace::new(problem("3 5 6"), method), u64::MAX);
        (tally.calls, tally.visited, tally.skipped)
    };
    assert_eq!(
        [Method::Brute, Method::Prune, Method::Descend].map(at_end),
        [(74, 55, 0), (13, 1, 6), (4, 1, 6)]
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn all_five_end_at_the_answer((trace, _) in any_step()) {
        let target = trace.problem.target();
        prop_assert_eq!(trace.at(trace.last()).unwrap().count, oracle::index(target.r, target.c));
        prop_assert!(trace.at(trace.length()).unwrap_err().to_string().starts_with("step is out of range"));
    }

    #[test]
    fn each_block_of_the_descent_holds_the_target(problem in any_problem()) {
        let target = problem.target();
        for step in Trace::new(problem, Method::Descend).steps() {
            let block = step.block;
            prop_assert_eq!(block.size, 1 << (problem.n() - step.k as u32));
            prop_assert!((block.r..block.r + block.size).contains(&target.r));
            prop_assert!((block.c..block.c + block.size).contains(&target.c));
            prop_assert_eq!(step.count, oracle::index(block.r, block.c));
        }
    }

    #[test]
    fn a_block_leads_back_to_its_step((trace, k) in any_step()) {
        let step = trace.at(k).unwrap();
        prop_assume!(step.event != Event::Return);
        prop_assert_eq!(trace.step_of(step.block), k);
    }
}
