use proptest::prelude::*;

use super::oracle;
use super::support::seeded;
use crate::quiz::round;
use crate::text::Lang;
use crate::worksheet::Worksheet;

fn problems(sheet: &Worksheet) -> Vec<String> {
    sheet
        .exercises
        .iter()
        .map(|one| format!("{} {} {}", one.n, one.target.r, one.target.c))
        .collect()
}

#[test]
fn a_seed_always_gives_the_same_sheet() {
    assert_eq!(
        problems(&Worksheet::new("1074", Lang::En).unwrap()),
        ["2 0 3", "3 4 7", "4 14 12", "3 4 2"]
    );
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_key_agrees_with_the_walk_and_no_problem_comes_twice(seed: u32) {
        let sheet = Worksheet::new(&seed.to_string(), Lang::Ko).unwrap();
        for exercise in &sheet.exercises {
            let (r, c) = (exercise.target.r, exercise.target.c);
            prop_assert_eq!(oracle::walk(exercise.n)[exercise.index as usize], (r, c));
            let sums = exercise.levels.iter().fold((0, 0, 0), |(index, r, c), level| {
                (index + level.skipped, r + level.corner.r, c + level.corner.c)
            });
            prop_assert_eq!(sums, (exercise.index, r, c));
        }
        let mut all = problems(&sheet);
        all.extend(round(seed.into()).map(|problem| problem.to_string()));
        prop_assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), 7);
    }
}

#[test]
fn every_row_and_column_of_an_empty_grid_has_its_number() {
    let grid = &Worksheet::new("1074", Lang::En).unwrap().exercises[2].empty_grid;
    for index in 0..16 {
        assert_eq!(grid.matches(&format!(">{index}</text>")).count(), 2, "{index}");
    }
}
