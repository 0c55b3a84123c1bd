//! A replay's picture and its playing, on beats made by hand.

use crate::order::Problem;
use crate::picture::{Palette, Rect, Shape, Viewport};
use crate::replay::{Beat, Happening, Replay, Square, Viewer};
use crate::text::{Lang, Rich};

const VIEWPORT: Viewport = Viewport { width: 360.0, height: 280.0, ratio: 2.0 };

fn going_astray_at(square: Square) -> Replay {
    let problem = Problem::EXAMPLE;
    let beat = |happening, squares| Beat {
        happening,
        line: None,
        stack: vec![],
        sentence: Rich::default(),
        squares,
        counted: 0,
    };
    let grid = problem.grid().into();
    let beats =
        vec![beat(Happening::Enter, vec![grid]), beat(Happening::Astray, vec![grid, square])];
    Replay { problem, beats, is_drawn: true, line: None, origin: 0 }
}

#[test]
fn the_camera_holds_the_grid_and_a_square_that_falls_off_it() {
    for (top, left, side) in [(8.0, 0.0, 4.0), (-4.0, -4.0, 4.0), (0.0, 0.0, 16.0), (6.5, 7.0, 3.0)]
    {
        let camera = going_astray_at(Square { top, left, side }).tween(1).to;
        let seen = Rect::around(camera.centre, camera.side, camera.side);
        assert!(seen.encloses(&Rect::new(left, top, side, side)), "{top} {left} {side}");
        assert!(seen.encloses(&Rect::new(0.0, 0.0, 8.0, 8.0)));
    }
}

#[test]
fn no_square_is_drawn_outside_the_picture() {
    let surface = Rect::new(0.0, 0.0, VIEWPORT.width, VIEWPORT.height);
    for (top, side) in
        [(1e18, 1.0), (0.0, 1e18), (2.0, 0.0), (2.0, -4.0), (f64::NAN, f64::INFINITY)]
    {
        let replay = going_astray_at(Square { top, left: 0.0, side });
        for time in [0.3, 1.0] {
            for shape in replay.scene(time, VIEWPORT, Lang::En, &Palette::LIGHT).shapes {
                if let Shape::Fill(rect, _) = shape {
                    assert!(surface.encloses(&rect), "{top} {side}: {rect:?}");
                }
            }
        }
    }
}

#[test]
fn it_opens_at_the_fault_and_plays_from_the_start_back_to_it() {
    let mut viewer = Viewer::new(going_astray_at(Square { top: 8.0, left: 0.0, side: 4.0 }));
    assert_eq!(viewer.beat().happening, Happening::Astray);
    viewer.toggle();
    assert_eq!(viewer.beat().happening, Happening::Enter);
    assert!((0..500).any(|_| !viewer.advance(16.0, true)));
    assert_eq!((viewer.playhead.time, viewer.is_playing()), (1.0, false));
}
