//! The block on show, unrolled in visit order. A skipped quadrant is one unbroken run of it.

use super::camera::framed;
use super::geometry::{Point, Rect, lerp, limited};
use super::scene::Label;
use super::sketch::{Sketch, Skipped};
use crate::figure::Part;
use crate::text::{num, square};

const HEIGHT: f64 = 12.0;

pub fn draw(sketch: &mut Sketch) {
    let (board, palette, room) = (sketch.board, sketch.palette, sketch.layout.strip);
    if room.height == 0.0 {
        return;
    }
    // It zooms with the camera.
    let (from, to) = (framed(sketch.before), framed(board));
    let (near, far) = (sketch.tween.from.side, sketch.tween.to.side);
    let zoomed = if near == far {
        1.0
    } else {
        (sketch.camera.side.powi(2) - near * near) / (far * far - near * near)
    };
    let first = lerp(from.first() as f64, to.first() as f64, zoomed);
    let scale = room.width / lerp(from.area() as f64, to.area() as f64, zoomed);
    let x = |index: u64| room.x + (index as f64 - first) * scale;

    let track = Rect { y: room.y + 10.0, height: HEIGHT, ..room };
    sketch.fill_in(track, track, palette.muted.faded(0.16));
    for Skipped { block, level, filled, .. } in sketch.skipped.clone() {
        let is_walked = board.calls.is_some();
        let length = block.area() as f64 * scale;
        let gap = if length > 3.0 && !is_walked { 1.0 } else { 0.0 };
        let colour = palette
            .hue(if is_walked { 0 } else { level })
            .faded(if level < board.pending { 0.35 } else { 0.8 });
        sketch.fill_in(
            track,
            Rect { x: x(block.first()), width: length * filled - gap, ..track },
            colour,
        );
    }
    let ring = Point::new(x(board.problem.answer()) + scale / 2.0, track.centre().y);
    if !board.conceals && board.shows(Part::Target) && track.grown(0.5).contains(ring) {
        let ring = Point { x: limited(ring.x, track.x + 3.0, track.right() - 3.0), ..ring };
        sketch.rounded(Rect::around(ring, HEIGHT, HEIGHT), HEIGHT, palette.paper);
        sketch.ring(ring, 4.5, 2.0, palette.target);
    }

    let shown = if zoomed < 0.5 { from } else { to };
    let (voice, size) = (sketch.voice, square(shown.size));
    let caption = match shown == board.problem.grid() {
        true => tr!(voice, "the same cells, in visit order", "같은 칸을 방문 순서대로"),
        false => tr!(voice, "this {size}", "이 {size}"),
    };
    let (line, y) = (Rect { y: track.bottom(), height: 18.0, ..room }, track.bottom() + 9.0);
    let ends =
        [shown.first(), shown.first() + shown.area() - 1].map(|index| num(index).to_string());
    let [start, end] = ends;
    for (text, x) in [(start, line.x), (end, line.right()), (caption, line.centre().x)] {
        let label = Label::new(text, Point::new(x, y), sketch.text_size(10.5), palette.muted);
        sketch.label(Label { centre: label.bounds().pushed_into(&line).centre(), ..label }, line);
    }
}
