//! The picture: a pure function from a figure, a viewport, a palette and a camera to shapes.

mod blocks;
mod camera;
mod claims;
mod curve;
mod geometry;
mod lattice;
mod layout;
mod marks;
mod minimap;
mod motion;
mod palette;
mod rulers;
mod scene;
mod sketch;
mod strip;

pub use camera::Camera;
#[cfg(test)]
pub use camera::Flight;
pub use geometry::{Point, Rect};
pub use layout::{Layout, Viewport};
pub use motion::{Motion, Transition};
pub use palette::{Colour, FONT, Palette};
pub use scene::{Label, Scene, Shape, text_width};

use crate::figure::Figure;
use sketch::Sketch;

/// Labels give way to those placed before them and strokes to all labels, so the order matters.
pub fn compose(figure: &Figure, viewport: Viewport, palette: &Palette, motion: Motion) -> Scene {
    let mut sketch = Sketch::new(figure, viewport, palette, motion);
    if sketch.layout.grid.width < 1.0 {
        return Scene::default();
    }
    marks::hover(&mut sketch);
    marks::target(&mut sketch);
    sketch.fill(sketch.project(figure.problem().grid()), palette.paper);
    if let Some(numbers) = &figure.claims {
        lattice::lines(&mut sketch);
        rulers::draw(&mut sketch);
        claims::draw(&mut sketch, numbers);
        return sketch.finish();
    }
    blocks::fills(&mut sketch);
    marks::base(&mut sketch);
    lattice::lines(&mut sketch);
    blocks::outlines(&mut sketch);
    marks::hover_outline(&mut sketch);
    blocks::labels(&mut sketch);
    rulers::draw(&mut sketch);
    lattice::numbers(&mut sketch);
    rulers::half_lines(&mut sketch);
    curve::draw(&mut sketch);
    strip::draw(&mut sketch);
    minimap::draw(&mut sketch);
    sketch.finish()
}
