use proptest::prelude::*;

use super::support::*;
use crate::export::{Export, Format};
use crate::figure::{Board, Style, Voice};
use crate::picture::{
    Camera, Label, Layout, Palette, Point, Rect, Scene, Shape, Tween, Viewport, compose,
};

fn viewport(width: f64) -> Viewport {
    Viewport { width, height: width + 88.0, ratio: 1.25 }
}

pub fn still(board: &Board, width: f64) -> Scene {
    compose(
        &Tween::still(*board, None),
        1.0,
        viewport(width),
        &Voice::default(),
        &Palette::LIGHT,
        None,
    )
}

fn labels(scene: Scene) -> Vec<Label> {
    let label = |shape| if let Shape::Text(label) = shape { Some(label) } else { None };
    scene.shapes.into_iter().filter_map(label).collect()
}

pub fn texts(board: &Board, width: f64) -> Vec<String> {
    labels(still(board, width)).into_iter().map(|label| label.text).collect()
}

fn shows(query: &str, text: &str) -> usize {
    texts(&figure(query).board, 540.0).iter().filter(|shown| *shown == text).count()
}

/// Any moment of any beat, at any size, from the following camera or from anywhere it can be steered.
fn any_scene() -> impl Strategy<Value = (Scene, Viewport)> {
    let steering = prop::option::of((-300.0..300.0, -28.0..28.0f64));
    (any_beat(), 170.0..900.0, steering, 0.0..2.0f64).prop_map(
        |((trace, position), width, steering, progress)| {
            let [before, after] = [position.saturating_sub(1), position]
                .map(|at| trace.figure(at, &Style::default()).board);
            let window = Layout::new(&after, viewport(width)).grid;
            let view = steering.map(|(x, zoom)| {
                Camera::following(&after).steered(
                    window,
                    Point::new(x, -x),
                    zoom.exp2(),
                    None,
                    trace.problem.grid(),
                )
            });
            let hover = view.map(|_| after.shown.corner());
            let scene = compose(
                &Tween::new(before, after, view),
                progress.min(1.0),
                viewport(width),
                &Voice::default(),
                &Palette::DARK,
                hover,
            );
            (scene, viewport(width))
        },
    )
}

/// After a change that is meant, look at the files that `UPDATE_GOLDEN=1 cargo test` writes.
#[test]
fn the_pinned_pictures_are_unchanged() {
    for (name, query) in [
        ("question", ""),
        ("which", "step=1&beat=1"),
        ("count", "step=2&beat=2&lang=ko&theme=dark"),
        ("returning", "method=recurse&step=4"),
        ("end", "n=15&r=12345&c=23456&step=15"),
    ] {
        let svg = Export::new(settings(query), Format::Svg, None).unwrap().still().svg();
        let path = format!("{}/tests/golden/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            std::fs::write(&path, &svg).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap() == svg, "{name}.svg has changed");
    }
}

#[test]
fn nothing_appears_before_its_beat() {
    let seen =
        |text| ["", "step=1&beat=1", "step=1&beat=2", "step=1", "step=3"].map(|at| shows(at, text));
    assert_eq!(seen("5 ≥ 4"), [0, 1, 0, 0, 0]);
    assert_eq!(seen("+16"), [0, 0, 3, 3, 3]);
    assert_eq!(seen("3 × 16"), [0, 0, 1, 1, 1]);
    assert_eq!(seen("48"), [1, 0, 1, 1, 0]);
    assert_eq!(seen("= 54"), [1; 5]);
}

#[test]
fn the_top_left_still_answers() {
    assert_eq!(shows("r=1&c=2&step=1&beat=2", "0 × 16"), 1);
}

#[test]
fn a_number_travels_from_its_block_to_the_sum() {
    let [before, after] = ["step=2&beat=1", "step=2&beat=2"].map(|query| figure(query).board);
    let tween = Tween::new(before, after, None);
    let lowest = |progress| {
        let scene =
            compose(&tween, progress, viewport(540.0), &Voice::default(), &Palette::LIGHT, None);
        labels(scene)
            .iter()
            .filter(|label| label.text == "+4")
            .map(|label| label.centre.y)
            .fold(0.0, f64::max)
    };
    let heights = [0.29, 0.45, 0.55, 0.68].map(lowest);
    assert!(
        heights.is_sorted() && heights[3] > Layout::new(&tween.after, viewport(540.0)).sum.y,
        "{heights:?}"
    );
}

#[test]
fn the_curve_is_the_true_one_up_to_n_5() {
    for n in 1..=5 {
        let board = figure(&format!("n={n}&hide=target")).board;
        let (grid, side) = (Layout::new(&board, viewport(300.0)).grid, f64::from(1u32 << n));
        let cell = |point: Point| {
            (
                ((point.y - grid.y) / grid.width * side) as u32,
                ((point.x - grid.x) / grid.width * side) as u32,
            )
        };
        let strokes = still(&board, 300.0).shapes.into_iter().flat_map(|shape| match shape {
            Shape::Lines { segments, .. } => segments,
            _ => vec![],
        });
        let mut drawn: Vec<_> = strokes.map(|(from, to)| [cell(from), cell(to)]).collect();
        let mut walked: Vec<_> =
            super::oracle::walk(n).windows(2).map(|pair| [pair[0], pair[1]]).collect();
        drawn.sort();
        walked.sort();
        assert_eq!(drawn, walked);
    }
}

#[test]
fn labels_numbers_keeps_every_cell_numbered() {
    for (width, step) in
        [320.0, 540.0].into_iter().flat_map(|width| (0..4).map(move |step| (width, step)))
    {
        let shown = texts(&figure(&format!("r=7&c=3&step={step}&labels=numbers")).board, width);
        let missing: Vec<_> = (8..64).filter(|index| !shown.contains(&index.to_string())).collect();
        assert!(missing.is_empty(), "{missing:?} at width {width}, step {step}");
    }
}

#[test]
fn with_the_answer_hidden_what_was_counted_still_shows() {
    let query = "n=10&r=512&c=512&step=1&beat=2&hide=answer";
    assert!(figure(query).sentence.plain().ends_with("base is 786,432."));
    assert_eq!((shows(query, "= ?"), shows(query, "= 786,432")), (1, 0));
    assert_eq!(shows("hide=answer", "53") + shows("hide=answer&labels=numbers&step=2", "53"), 0);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn shapes_are_bounded_and_on_the_surface((scene, viewport) in any_scene()) {
        let strokes: usize = scene.shapes.iter().map(|shape| if let Shape::Lines { segments, .. } = shape { segments.len() } else { 1 }).sum();
        prop_assert!(!scene.shapes.is_empty() && strokes < 3_000, "{strokes}");
        let surface = Rect::new(0.0, 0.0, viewport.width, viewport.height).grown(2.0);
        for shape in &scene.shapes {
            if let Shape::Fill(rect, _) = shape {
                prop_assert!(surface.encloses(rect), "{rect:?}");
            }
        }
    }

    #[test]
    fn a_beat_ends_on_its_still_picture((trace, position) in any_beat()) {
        let [before, after] = [position.saturating_sub(1), position].map(|at| trace.figure(at, &Style::default()).board);
        let moved = compose(&Tween::new(before, after, None), 1.0, viewport(540.0), &Voice::default(), &Palette::LIGHT, None);
        prop_assert_eq!(labels(moved), labels(still(&after, 540.0)));
    }
}
