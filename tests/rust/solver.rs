use crate::compare::run;
use crate::{Cell, locate, solve};
use proptest::prelude::*;

use super::oracle;
use super::support::*;
use crate::order::SAMPLES;

#[test]
fn gives_the_six_sample_answers() {
    assert_eq!(SAMPLES.map(|sample| sample.answer()), [11, 63, 0, 63, 262_143, 786_432]);
}

#[test]
fn agrees_with_a_plain_walk_on_every_cell_up_to_n_7() {
    for n in 1..=7 {
        for (index, (r, c)) in (0..).zip(oracle::walk(n)) {
            assert_eq!(solve(n, r, c), Ok(index));
            assert_eq!(locate(n, index), Ok(Cell { r, c }));
            assert_eq!(oracle::index(r, c), index);
        }
    }
}

#[test]
fn refuses_what_is_outside_the_grid() {
    for (n, r, c, name) in
        [(0, 0, 0, "N "), (27, 0, 0, "N "), (2, 4, 0, "r "), (2, 0, u32::MAX, "c ")]
    {
        assert!(solve(n, r, c).unwrap_err().to_string().starts_with(name));
    }
    assert_eq!(
        locate(2, 16).unwrap_err().to_string(),
        "index is out of range: it must be 0 to 15 when N is 2."
    );
    assert!(locate(40, 0).is_err());
}

#[test]
fn the_timed_recursions_are_right() {
    for problem in crate::Problem::every_cell(3) {
        for method in [run::walk, run::prune, run::descend] {
            assert_eq!(method(problem, 2), problem.answer());
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn round_trips_up_to_n_26(problem in any_problem()) {
        let target = problem.target();
        prop_assert_eq!(problem.answer(), oracle::index(target.r, target.c));
        prop_assert_eq!(locate(problem.n(), problem.answer()), Ok(target));
    }
}
