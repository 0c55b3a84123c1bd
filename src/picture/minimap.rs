//! The whole grid in small, beside the strip, with the camera's window on it.

use super::camera::Camera;
use super::geometry::Rect;
use super::scene::Shape;
use super::sketch::Sketch;
use crate::figure::Part;
use crate::order::Block;

pub fn is_needed(sketch: &Sketch) -> bool {
    let layout = sketch.layout;
    let stays_whole =
        layout.closest_level == sketch.figure.problem().n() && sketch.motion.following;
    !stays_whole && layout.surface.encloses(&layout.minimap)
}

pub fn draw(sketch: &mut Sketch) {
    if !is_needed(sketch) {
        return;
    }
    let (figure, palette, map) = (sketch.figure, sketch.palette, sketch.layout.minimap);
    let grid = figure.problem().grid();
    let overview = Camera::on(grid, grid);
    sketch.fill_in(map, map, palette.paper);
    for block in figure.passed().into_iter().take_while(|block| block.size >= grid.size / 32) {
        sketch.fill_in(
            map,
            overview.project(map, block),
            palette.quadrant(block.quadrant()).faded(0.45),
        );
    }
    sketch.outline_in(map, map, 1.0, palette.muted.faded(0.6));

    let (camera, scale) = (sketch.motion.camera, overview.scale(map));
    let centre =
        super::Point::new(map.x + camera.centre.x * scale, map.y + camera.centre.y * scale);
    let side = (camera.side * scale).max(9.0);
    sketch.outline_in(map, Rect::around(centre, side, side).pushed_into(&map), 1.5, palette.ink);
    if figure.shows(Part::Target) {
        let target = overview.project(map, Block::around(figure.target(), 0)).centre();
        sketch.mark(Shape::Pill(Rect::around(target, 4.0, 4.0), palette.target));
    }
}
