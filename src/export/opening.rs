//! The page's first picture, for its HTML.

use super::Image;
use super::card::moved;
use crate::figure::{Board, Curve, Part, Style};
use crate::methods::{Method, Trace};
use crate::order::Problem;
use crate::picture::{Layout, Palette, Shape, Tween, Viewport, compose};

/// The example's grid as it is before the Z draws itself. It has no text, so that it can take any size.
pub fn opening(palette: &Palette) -> Image {
    let style = Style::default().without(&[Part::Strip, Part::Sum]);
    let start = Trace::new(Problem::EXAMPLE, Method::Descend).figure(0, &style).board;
    let board = Board { curve: Curve::UpTo(0), ..start };
    let viewport = Viewport { width: 460.0, height: 480.0, ratio: 1.0 };
    let grid = Layout::new(&board, viewport).grid;
    let scene = compose(&Tween::still(board, None), 1.0, viewport, &style.voice, palette, None);
    let shapes = scene.shapes.into_iter().filter(|shape| !matches!(shape, Shape::Text(_)));
    let shapes = shapes.map(|shape| moved(shape, -grid.x, -grid.y)).collect();
    Image::new(shapes, (grid.width, grid.height), 1.0, palette, String::new())
}
