//! The walk, the pruned walk and the descent as ordinary recursions, to be timed.

use std::hint::black_box;

use crate::order::{Cell, Problem};

/// Each run is done `times` times, since one may be too quick for any clock.
pub fn walk(problem: Problem, times: u32) -> u64 {
    fn visit(size: u32, top: u32, left: u32, target: Cell, count: &mut u64) -> bool {
        if size == 1 {
            let is_target = Cell { r: top, c: left } == target;
            *count += u64::from(!is_target);
            return is_target;
        }
        let half = size / 2;
        visit(half, top, left, target, count)
            || visit(half, top, left + half, target, count)
            || visit(half, top + half, left, target, count)
            || visit(half, top + half, left + half, target, count)
    }
    count_with(visit, problem, times)
}

/// The walk, with the lines that the page adds to its listing.
pub fn prune(problem: Problem, times: u32) -> u64 {
    fn visit(size: u32, top: u32, left: u32, target: Cell, count: &mut u64) -> bool {
        if !(top..top + size).contains(&target.r) || !(left..left + size).contains(&target.c) {
            *count += u64::from(size).pow(2);
            return false;
        }
        let half = size / 2;
        size == 1
            || visit(half, top, left, target, count)
            || visit(half, top, left + half, target, count)
            || visit(half, top + half, left, target, count)
            || visit(half, top + half, left + half, target, count)
    }
    count_with(visit, problem, times)
}

fn count_with(
    visit: impl Fn(u32, u32, u32, Cell, &mut u64) -> bool,
    problem: Problem,
    times: u32,
) -> u64 {
    (0..times).fold(0, |_, _| {
        let mut count = 0;
        visit(black_box(problem.grid().size), 0, 0, problem.target(), &mut count);
        black_box(count)
    })
}

pub fn descend(problem: Problem, times: u32) -> u64 {
    fn z(n: u32, r: u32, c: u32, base: u64) -> u64 {
        if n == 0 {
            return base;
        }
        let half = 1 << (n - 1);
        let quadrant = 2 * u64::from(r >= half) + u64::from(c >= half);
        z(n - 1, r % half, c % half, base + quadrant * u64::from(half).pow(2))
    }
    let Cell { r, c } = problem.target();
    (0..times).fold(0, |_, _| black_box(z(black_box(problem.n()), black_box(r), black_box(c), 0)))
}
