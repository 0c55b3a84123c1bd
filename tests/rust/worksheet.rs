use proptest::prelude::*;

use super::oracle;
use super::support::seeded;
use crate::quiz::round;
use crate::text::Lang;
use crate::worksheet::{Worksheet, problems};

#[test]
fn a_seed_always_gives_the_same_sheet() {
    let set: Vec<_> = problems(1074).iter().map(ToString::to_string).collect();
    assert_eq!(set, ["2 0 3", "3 4 7", "4 14 12", "3 4 2"]);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_key_agrees_with_the_walk_and_no_problem_comes_twice(seed: u32) {
        let sheet = Worksheet::new(&seed.to_string(), Lang::Ko).unwrap();
        let mut all = problems(seed.into());
        for (exercise, problem) in sheet.exercises.iter().zip(&all) {
            let (r, c) = (problem.target().r, problem.target().c);
            let index = oracle::walk(problem.n()).iter().position(|&cell| cell == (r, c)).unwrap();
            let totals: Vec<_> = exercise.sums.iter().map(|sum| sum.total).collect();
            let is_backwards = exercise.question.contains("거꾸로");
            prop_assert_eq!(totals, if is_backwards { vec![r.into(), c.into()] } else { vec![index as u64] });
            for sum in exercise.sums.iter().filter(|sum| !sum.terms.is_empty()) {
                prop_assert_eq!(sum.terms.iter().sum::<u64>(), sum.total);
            }
        }
        all.extend(round(seed.into()));
        prop_assert_eq!(all.iter().map(ToString::to_string).collect::<std::collections::HashSet<_>>().len(), 7);
    }
}

#[test]
fn every_row_and_column_of_an_empty_grid_has_its_number() {
    let grid = &Worksheet::new("1074", Lang::En).unwrap().exercises[2].empty_grid;
    for index in 0..16 {
        assert_eq!(grid.matches(&format!(">{index}</text>")).count(), 2, "{index}");
    }
}
