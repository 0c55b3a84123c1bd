use crate::figure::Figure;
use crate::picture::{Label, Layout, Motion, Palette, Point, Scene, Shape, Viewport, compose};
use crate::text::Lang;
use crate::text::{Keyword, Set};
use proptest::prelude::*;

use super::support::*;

fn viewport(width: f64) -> Viewport {
    Viewport { width, height: width + 58.0, ratio: 1.25 }
}

pub fn still(figure: &Figure, width: f64) -> Scene {
    compose(figure, viewport(width), &Palette::LIGHT, Motion::still(figure, viewport(width), None))
}

pub fn labels(scene: &Scene) -> Vec<&Label> {
    scene
        .shapes
        .iter()
        .filter_map(|shape| if let Shape::Text(label) = shape { Some(label) } else { None })
        .collect()
}

pub fn texts(figure: &Figure, width: f64) -> Vec<String> {
    labels(&still(figure, width)).iter().map(|label| label.text.clone()).collect()
}

/// Any step, at any size, from the following camera or from anywhere the reader could steer it.
fn any_scene() -> impl Strategy<Value = (Scene, Viewport)> {
    let steering = prop::option::of((-300.0..300.0, -28.0..28.0f64));
    (any_step(), 170.0..900.0, steering, prop::sample::select(Lang::ALL), 0.0..2.0f64).prop_map(
        |((trace, k), width, steering, lang, reveal)| {
            let (figure, viewport) =
                (trace.figure(k, &lang.into(), Set::default()), viewport(width));
            let (window, followed) = (
                Layout::new(&figure, viewport).grid,
                Motion::still(&figure, viewport, None).camera,
            );
            let view = steering.map(|(x, zoom)| {
                followed.steered(window, Point::new(x, -x), zoom.exp2(), None, trace.problem.grid())
            });
            let motion = Motion {
                reveal: reveal.min(1.0),
                hover: view.map(|_| figure.frame.corner()),
                ..Motion::still(&figure, viewport, view)
            };
            (compose(&figure, viewport, &Palette::DARK, motion), viewport)
        },
    )
}

#[test]
fn draws_the_coordinate_shift_and_what_is_skipped() {
    let shown = texts(&figure("n=3&r=5&c=6&step=1"), 540.0);
    for wanted in ["5 − 4 = 1", "6 − 4 = 2", "half = 4", "base", "48", "54"] {
        assert!(shown.iter().any(|text| text == wanted), "{wanted} in {shown:?}");
    }
    assert_eq!(shown.iter().filter(|text| *text == "+16").count(), 3);
}

#[test]
fn prune_keeps_absolute_rulers() {
    assert!(!texts(&figure("method=prune&step=6"), 540.0).iter().any(|text| text.contains('−')));
}

#[test]
fn a_small_grid_shows_every_number_at_every_step() {
    for (width, step) in
        [288.0, 360.0, 540.0].into_iter().flat_map(|width| (0..4).map(move |step| (width, step)))
    {
        let shown = texts(&figure(&format!("n=3&r=7&c=3&step={step}")), width);
        let missing: Vec<_> = (8..64).filter(|index| !shown.contains(&index.to_string())).collect();
        assert!(missing.is_empty(), "{missing:?} at width {width}, step {step}");
    }
}

#[test]
fn the_deepest_cells_are_numbered_even_on_a_phone() {
    let shown = texts(&figure("n=26&r=67108863&c=67108863&step=26"), 288.0);
    assert!(
        shown.contains(&"4,503,599,".into()) && shown.contains(&"627,370,495".into()),
        "{shown:?}"
    );
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn shapes_are_bounded_and_on_the_surface((scene, viewport) in any_scene()) {
        let strokes: usize = scene.shapes.iter().map(|shape| if let Shape::Lines { segments, .. } = shape { segments.len() } else { 1 }).sum();
        prop_assert!(!scene.shapes.is_empty() && strokes < 5_000, "{strokes}");
        for shape in &scene.shapes {
            if let Shape::Fill(rect, _) | Shape::Pill(rect, _) = shape {
                prop_assert!(rect.x >= -2.0 && rect.y >= -2.0 && rect.right() <= viewport.width + 2.0 && rect.bottom() <= viewport.height + 2.0, "{rect:?}");
            }
        }
    }
}
