use proptest::prelude::*;

use super::support::seeded;
use crate::lesson::{Bitmap, Stepper, Topic};
use crate::picture::{Palette, Rect, Scene, Shape};
use crate::text::{Keyword, Lang};

/// Independent of the crate, and the other way up: it merges four equal answers.
fn compress(rows: [u8; 8], top: usize, left: usize, size: usize) -> String {
    if size == 1 {
        return format!("{:08b}", rows[top])[left..=left].into();
    }
    let half = size / 2;
    let parts = [(0, 0), (0, half), (half, 0), (half, half)]
        .map(|(down, right)| compress(rows, top + down, left + right, half));
    match parts.concat().as_str() {
        "0000" => "0".into(),
        "1111" => "1".into(),
        mixed => format!("({mixed})"),
    }
}

/// Rectangles laid over each other, since noise has no large block of one colour.
fn any_rows() -> impl Strategy<Value = [u8; 8]> {
    prop::collection::vec((0..8usize, 1..=8usize, 0..8u32, 0..8u32), 0..8).prop_map(|patches| {
        let mut rows = [0; 8];
        for (top, height, left, right) in patches {
            rows.iter_mut().skip(top).take(height).for_each(|row| *row ^= 255 >> left << right);
        }
        rows
    })
}

fn scene(stepper: &Stepper) -> Scene {
    stepper.scene(360.0, 420.0, Lang::En, &Palette::LIGHT)
}

fn finished(mut stepper: Stepper) -> Stepper {
    while stepper.step(1) {}
    stepper.advance(f64::INFINITY);
    stepper
}

fn labels(scene: Scene) -> impl Iterator<Item = crate::picture::Label> {
    scene.shapes.into_iter().filter_map(|shape| match shape {
        Shape::Text(label) => Some(label),
        _ => None,
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_quadtree_tells_and_draws_the_text_of_a_plain_recursion(rows in any_rows()) {
        let (expected, mut stepper) = (compress(rows, 0, 0, 8), finished(Stepper::new(Topic::Quadtree)));
        stepper.repaint(|_| Bitmap(u64::from_be_bytes(rows)));
        let sentence = stepper.sentence(Lang::Ko).plain();
        prop_assert_eq!(sentence.rsplit(' ').next(), Some(expected.as_str()));

        let board = stepper.easel(2000.0, 400.0).unwrap();
        let scene = stepper.scene(2000.0, 400.0, Lang::En, &Palette::DARK);
        let mut top_row: Vec<_> = labels(scene)
            .filter(|label| label.centre.x > board.right() && label.centre.y < board.y + 30.0)
            .collect();
        top_row.sort_by(|a, b| a.centre.x.total_cmp(&b.centre.x));
        prop_assert_eq!(top_row.into_iter().map(|label| label.text).collect::<String>(), expected);
    }
}

#[test]
fn the_sample_picture_gives_the_sample_text() {
    assert_eq!(Bitmap::SAMPLE.tree().to_string(), "((110(0101))(0010)1(0001))");
}

#[test]
fn the_tree_of_calls_ends_on_the_sum_of_its_levels() {
    assert_eq!((0..=15).map(|level| 4u64.pow(level)).sum::<u64>(), 1_431_655_765);
    let drawn: Vec<_> = labels(scene(&finished(Stepper::new(Topic::Calls)))).collect();
    for text in ["+1,073,741,824", "1,431,655,765 calls", "16 calls", "O(4ᴺ)", "O(N)"] {
        assert!(drawn.iter().any(|label| label.text == text), "{text}");
    }
}

#[test]
fn presses_in_mid_motion_all_count_and_text_stays_in_the_picture() {
    for &topic in Topic::ALL {
        let mut stepper = Stepper::new(topic);
        let (start, end) = (scene(&stepper), scene(&finished(Stepper::new(topic))));
        for (by, goal) in [(1, end), (-1, start)] {
            for _ in 0..stepper.last() {
                assert!(stepper.step(by) && stepper.advance(40.0));
            }
            assert!(!stepper.step(by));
            while stepper.advance(40.0) {
                for label in labels(scene(&stepper)) {
                    assert!(
                        Rect::new(0.0, 0.0, 360.0, 420.0).encloses(&label.bounds()),
                        "{label:?}"
                    );
                }
            }
            assert_eq!(scene(&stepper), goal);
        }
    }
}
