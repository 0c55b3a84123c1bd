use z_descent::picture::Viewport;
use z_descent::viewer::Viewer;

use crate::support::*;

fn viewer(query: &str, animates: bool) -> Viewer {
    let mut viewer = Viewer::new(settings(query));
    viewer.fit(Viewport { width: 540.0, height: 600.0, ratio: 1.0 }, animates);
    viewer
}

/// Ticks when asked to, as a browser would. Returns the steps seen and the time taken.
fn run(viewer: &mut Viewer, limit: f64) -> (Vec<u64>, f64) {
    let (mut now, mut steps) = (0.0, vec![viewer.settings().step]);
    while let Some(wait) = viewer.tick(now).filter(|_| now < limit) {
        now += wait.max(16.0);
        steps.push(viewer.settings().step);
    }
    steps.push(viewer.settings().step);
    steps.dedup();
    (steps, now)
}

#[test]
fn plays_each_step_once_and_comes_to_rest() {
    let mut viewer = viewer("", true);
    viewer.play(true);
    assert_eq!(run(&mut viewer, 60_000.0).0, [0, 1, 2, 3]);
    assert_eq!((viewer.is_playing(), viewer.tick(1e6)), (false, None));
}

#[test]
fn loops_between_from_and_to() {
    let mut viewer = viewer("from=1&to=2&loop", true);
    viewer.play(false);
    assert_eq!(run(&mut viewer, 10_000.0).0[..5], [1, 2, 1, 2, 1]);
}

#[test]
fn the_longest_walks_finish_within_a_minute() {
    for query in ["n=3&r=7&c=7", "n=15&r=32767&c=32767", "n=26&r=67108863&c=67108863"] {
        let mut viewer = viewer(&format!("{query}&method=brute"), true);
        viewer.play(true);
        let (steps, _) = run(&mut viewer, 60_000.0);
        assert_eq!(steps[..3], [0, 1, 2]);
        assert!(viewer.figure().is_last() && !viewer.is_playing(), "{query}");
    }
}

#[test]
fn time_spent_off_screen_skips_no_steps() {
    let mut viewer = viewer("n=10", false);
    viewer.play(false);
    viewer.tick(0.0);
    viewer.tick(600_000.0);
    assert_eq!(viewer.settings().step, 1);
}

#[test]
fn reduced_motion_has_no_flights() {
    for (animates, wait) in [(true, Some(0.0)), (false, None)] {
        let mut viewer = viewer("n=15", animates);
        viewer.configure(settings("n=15&step=9"));
        assert_eq!(viewer.tick(0.0), wait);
    }
}
