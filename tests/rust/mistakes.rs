use crate::order::Mistake;
use crate::order::Problem;
use crate::text::Keyword;

use super::support::*;

#[test]
fn each_mistake_first_fails_where_it_is_known_to() {
    for (name, smallest, got) in [
        ("transposed", "1 0 1", 2),
        ("last-block-transposed", "1 0 1", 2),
        ("n1-unhandled", "1 0 1", 0),
        ("side-squared", "1 0 1", 0),
        ("weight-side", "3 0 4", 8),
        ("weight-half", "2 0 2", 2),
        ("strict-compare", "1 0 1", 0),
        ("no-shift", "2 0 2", 5),
        ("last-level-dropped", "1 0 1", 0),
        ("one-based", "1 0 0", 1),
        ("clockwise", "1 1 0", 3),
        ("row-major", "2 0 2", 2),
    ] {
        let mistake = Mistake::parse(name).unwrap();
        let first = (1..=3)
            .flat_map(Problem::every_cell)
            .find(|&case| mistake.output(case) != case.answer());
        assert_eq!(
            (first, mistake.output(problem(smallest))),
            (Some(problem(smallest)), got),
            "{name}"
        );
    }
}
