use crate::picture::{Camera, Flight, Point, Rect};
use proptest::prelude::*;

use super::support::*;

const WINDOW: Rect = Rect { x: 40.0, y: 40.0, width: 500.0, height: 500.0 };

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn flights_are_finite_and_reach_both_ends(a in any_problem(), b in any_problem(), from in 0..27u32, to in 0..27u32) {
        let camera = |problem: crate::Problem, depth: u32| Camera::on(problem.block_at(depth.min(problem.n())), problem.grid());
        for (from, to) in [(camera(a, from), camera(b, to)), (camera(a, from), camera(a, to))] {
            let flight = Flight::new(from, to);
            for i in 0..=20 {
                let Camera { centre, side } = flight.at(f64::from(i) / 20.0);
                prop_assert!(centre.x.is_finite() && centre.y.is_finite() && side > 0.5 && side < 1e9);
            }
            let is_nested = from.centre.distance(to.centre) < from.side.max(to.side);
            for (t, end) in [(1.0 - 1e-12, to)].into_iter().chain(is_nested.then_some((0.0, from))) {
                let near = flight.at(t);
                prop_assert!(near.centre.distance(end.centre) < 0.01 * end.side && (near.side / end.side - 1.0).abs() < 0.01);
            }
        }
    }

    #[test]
    fn a_projected_cell_is_found_again(problem in any_problem()) {
        let camera = Camera::on(problem.block_at(problem.n() - 1), problem.grid());
        let on_screen = camera.project(WINDOW, problem.block_at(problem.n()));
        prop_assert_eq!(camera.cell_at(WINDOW, on_screen.centre()), Some(problem.target()));
    }

    #[test]
    fn a_steered_camera_survives_a_link(problem in any_problem(), x in -900.0..900.0, magnify in 0.1..1e8) {
        let grid = problem.grid();
        let camera = Camera::on(grid, grid).steered(WINDOW, Point::new(x, 7.0), magnify, Some(Point::new(99.0, 400.0)), grid);
        prop_assert_eq!(Camera::parse(&camera.to_string(), grid), Ok(camera));
    }
}
