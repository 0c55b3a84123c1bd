//! Pretend programs that record themselves. Real ones, and the rates, are in `tests/js/replay-rates.test.js`.

use crate::Problem;
use crate::replay::{Act, Happening, Recording, Replay, Study, inputs_to_study};
use crate::text::Lang;

type Program<'a> = &'a dyn Fn(&mut Vec<Act>, i64, i64, i64) -> i64;

fn record(program: Program, problem: Problem) -> Recording {
    let (mut events, cell) = (vec![Act::Print(20)], problem.target());
    let output = program(&mut events, problem.n().into(), cell.r.into(), cell.c.into()).to_string();
    Recording { input: problem.to_string(), output, events, is_cut: false }
}

fn study(program: Program) -> Study {
    Study::new(&inputs_to_study().into_iter().map(|one| record(program, one)).collect::<Vec<_>>())
}

fn replay(program: Program, input: &str, is_slow: bool) -> Replay {
    study(program)
        .replay(&record(program, input.parse().unwrap()), is_slow, &Lang::En.into())
        .unwrap()
}

fn ending(program: Program, input: &str) -> (Option<u32>, String) {
    let replay = replay(program, input, false);
    (replay.line, replay.beats.last().unwrap().sentence.plain())
}

fn call(acts: &mut Vec<Act>, arguments: &[(&str, i64)]) {
    let arguments = arguments.iter().map(|&(name, value)| (name.into(), value as f64));
    acts.push(Act::Call("f".into(), 1, arguments.collect()));
}

/// Counts from 1, and its names mislead: `row` is the column, and `n` the row.
#[derive(Clone, Copy)]
struct Descent {
    is_past: fn(i64, i64) -> bool,
    area: fn(i64) -> i64,
}

const DESCENT: Descent = Descent { is_past: |at, half| at > half, area: |half| half * half };

impl Descent {
    fn run(self) -> impl Fn(&mut Vec<Act>, i64, i64, i64) -> i64 {
        move |acts, n, r, c| self.go(acts, c + 1, 1 << n, r + 1, 0)
    }

    fn go(self, acts: &mut Vec<Act>, x: i64, side: i64, y: i64, base: i64) -> i64 {
        call(acts, &[("row", x), ("k", side), ("n", y), ("acc", base)]);
        acts.push(Act::Test(2));
        let value = if side == 1 {
            acts.push(Act::Line(3));
            base
        } else {
            let half = side / 2;
            let (down, right) = (i64::from((self.is_past)(y, half)), i64::from(x > half));
            acts.extend([Act::Test(5), Act::Line(6 + (2 * down + right) as u32)]);
            self.go(
                acts,
                x - right * half,
                half,
                y - down * half,
                base + (2 * down + right) * (self.area)(half),
            )
        };
        acts.push(Act::Return(Some(value as f64)));
        value
    }
}

/// Four calls and a shared counter. `corners` are those of the calls, in halves.
fn walk(corners: [(i64, i64); 4], prunes: bool) -> impl Fn(&mut Vec<Act>, i64, i64, i64) -> i64 {
    move |acts, n, r, c| {
        let (mut count, mut found, mut open) = (0, -1, vec![(n, 0, 0, 0)]);
        acts.push(Act::Set("seen".into(), 0.0));
        while let Some((level, top, left, next)) = open.pop() {
            let side = 1 << level;
            let holds = (top..top + side).contains(&r) && (left..left + side).contains(&c);
            if next == 0 {
                call(acts, &[("a", left), ("b", top), ("e", level)]);
                acts.push(Act::Test(2));
            }
            if level == 0 || prunes && !holds {
                found = if holds { count } else { found };
                count += side * side;
                acts.extend([
                    Act::Line(3),
                    Act::Share("seen".into(), count as f64),
                    Act::Return(None),
                ]);
            } else if let Some((down, right)) = corners.get(next) {
                acts.push(Act::Line(5 + next as u32));
                open.push((level, top, left, next + 1));
                open.push((level - 1, top + down * side / 2, left + right * side / 2, 0));
            } else {
                acts.push(Act::Return(None));
            }
        }
        found
    }
}

const Z: [(i64, i64); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

#[test]
fn meanings_come_from_values_and_not_from_names() {
    let shown = replay(&DESCENT.run(), "3 5 6", false);
    let squares =
        shown.beats.last().unwrap().squares.iter().map(|one| (one.top, one.left, one.side));
    assert_eq!(
        squares.collect::<Vec<_>>(),
        [(0., 0., 8.), (4., 4., 4.), (4., 6., 2.), (5., 6., 1.)]
    );
    assert_eq!(
        shown.beats.iter().map(|beat| beat.counted).collect::<Vec<_>>(),
        [0, 48, 52, 54, 54]
    );
    assert_eq!(shown.beats[1].stack[1], "f(row=3, k=4, n=2, acc=48)");
    assert_eq!((shown.origin, shown.line), (1, None));
}

#[test]
fn a_right_program_gives_share_its_method_names_and_lines() {
    let figure = study(&DESCENT.run()).own_figure().unwrap();
    let values: Vec<&str> = figure.attributes.iter().map(|(_, value)| value.as_str()).collect();
    assert_eq!(values, ["descend", "r=n c=row base=acc z=f", "1", "c size r base"]);
    for mark in
        [("call", vec![1]), ("which", vec![5]), ("count", vec![6, 7, 8, 9]), ("found", vec![3])]
    {
        assert!(figure.marks.contains(&mark), "{mark:?} in {:?}", figure.marks);
    }
    for (prunes, method) in [(true, "prune"), (false, "brute")] {
        let figure = study(&walk(Z, prunes)).own_figure().unwrap();
        assert_eq!(
            (&*figure.attributes[0].1, &*figure.attributes[1].1),
            (method, "n=e r=b c=a count=seen z=f")
        );
    }
}

#[test]
fn a_wrong_program_is_stopped_at_its_first_fault_in_its_own_terms() {
    let late = Descent { is_past: |at, half| at > half + 1, ..DESCENT };
    assert_eq!(
        ending(&late.run(), "2 2 0"),
        (Some(5), "The row is n = 3, in a block whose rows are 1 to 2.".into())
    );
    let by_side = Descent { area: |half| 2 * half, ..DESCENT };
    assert_eq!(
        ending(&by_side.run(), "3 0 4"),
        (Some(7), "8 was added to acc for the 16 cells skipped.".into())
    );
    assert_eq!(
        ending(&walk([Z[0], Z[1], Z[1], Z[3]], true), "1 1 0"),
        (Some(7), "The top right 1×1 is called twice, both times with b = 0, a = 1.".into())
    );
}

#[test]
fn a_walk_shows_its_calls_inside_blocks_without_the_target() {
    let wasted = |prunes| {
        let beats = replay(&walk(Z, prunes), "2 3 3", true).beats;
        beats.iter().filter(|beat| beat.happening == Happening::Waste).count()
    };
    assert_eq!((wasted(false), wasted(true)), (12, 0));
}

#[test]
fn calls_that_are_no_descent_are_listed_and_not_drawn() {
    fn from_the_lowest_bit(acts: &mut Vec<Act>, n: i64, r: i64, c: i64) -> i64 {
        call(acts, &[("n", n), ("r", r), ("c", c)]);
        acts.push(Act::Line(2));
        let value = if n == 0 {
            0
        } else {
            4 * from_the_lowest_bit(acts, n - 1, r / 2, c / 2) + r % 2 * 2 + c % 2
        };
        acts.push(Act::Return(Some(value as f64)));
        value
    }
    let listed = replay(&from_the_lowest_bit, "3 5 6", false);
    assert!(!listed.is_drawn && listed.beats.iter().all(|beat| beat.squares.is_empty()));
    assert_eq!(listed.beats[1].sentence.plain(), "f(n=2, r=2, c=3)");
}
