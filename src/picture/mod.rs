//! The picture: a pure function from two boards, how far along between them, and a viewport, to shapes.

mod areas;
mod camera;
mod claims;
mod curve;
mod formula;
mod geometry;
mod lattice;
mod layout;
mod palette;
mod ring;
mod rulers;
mod scene;
mod sketch;
mod split;
mod strip;
mod sum;
mod tween;

pub use camera::Camera;
#[cfg(test)]
pub use camera::Flight;
pub use geometry::{Point, Rect, eased, lerp, limited, ramp};
pub use layout::{Layout, Viewport};
pub use palette::{Colour, FONT, Palette};
pub use ring::ring_radius;
pub use scene::{Label, Scene, Shape, text_width};
pub use tween::Tween;

use crate::figure::Voice;
use crate::order::Cell;
use sketch::Sketch;

/// Labels give way to those placed before them, so the order matters.
pub fn compose(
    tween: &Tween,
    progress: f64,
    viewport: Viewport,
    voice: &Voice,
    palette: &Palette,
    hover: Option<Cell>,
) -> Scene {
    let mut sketch = Sketch::new(tween, progress, viewport, voice, palette);
    if sketch.layout.grid.width < 1.0 {
        return Scene::default();
    }
    areas::fills(&mut sketch);
    claims::fills(&mut sketch);
    lattice::lines(&mut sketch);
    areas::seams(&mut sketch);
    curve::draw(&mut sketch);
    split::lines(&mut sketch);
    claims::draw(&mut sketch);
    ring::reserve(&mut sketch);
    if sketch.board.is_formula() {
        formula::draw(&mut sketch);
        split::tests(&mut sketch);
    } else {
        rulers::draw(&mut sketch);
        split::tests(&mut sketch);
        areas::base(&mut sketch);
    }
    areas::outline(&mut sketch);
    areas::labels(&mut sketch);
    split::captions(&mut sketch);
    lattice::numbers(&mut sketch);
    ring::draw(&mut sketch);
    strip::draw(&mut sketch);
    sum::draw(&mut sketch);
    ring::hover(&mut sketch, hover);
    sketch.finish()
}
