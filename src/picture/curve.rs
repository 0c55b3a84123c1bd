//! The path of the walk.

use super::geometry::{lerp, limited};
use super::sketch::Sketch;
use crate::figure::{Curve, Part};
use crate::order::{Block, Cell};

/// Up to this N the curve goes through every cell. Past it, it joins blocks, 16 to a side.
const TRUE_CURVE_N: u32 = 5;

pub fn draw(sketch: &mut Sketch) {
    let (before, after) = (sketch.before.curve, sketch.board.curve);
    if !sketch.board.shows(Part::Curve) {
        return;
    }
    match (before, after) {
        (Curve::UpTo(from), Curve::UpTo(to)) => {
            trace(sketch, after, lerp(from as f64, to as f64, sketch.acted), 1.0)
        }
        _ if before == after => trace(sketch, after, 0.0, 1.0),
        _ => {
            let reach = |curve| if let Curve::UpTo(index) = curve { index as f64 } else { 0.0 };
            trace(sketch, before, reach(before), sketch.leaving);
            trace(sketch, after, reach(after), sketch.during(0.5, 1.0));
        }
    }
}

/// Strong as far as the index `reach`, and faint after it.
fn trace(sketch: &mut Sketch, curve: Curve, reach: f64, opacity: f64) {
    let (problem, window) = (sketch.board.problem, sketch.layout.grid);
    let (within, coarsest) = match curve {
        Curve::UpTo(_) if opacity > 0.0 => (problem.grid(), sketch.level_of(window.width / 19.0)),
        Curve::Inside(block) if opacity > 0.0 => {
            (block, block.level().saturating_sub(3).max(sketch.level_of(window.width / 38.0)))
        }
        _ => return,
    };
    let level = if problem.n() <= TRUE_CURVE_N { 0 } else { coarsest };
    let centre = |index| sketch.project(Block::around(Cell::at(index), level)).centre();
    let (stride, end) = (1u64 << (2 * level), within.first() + within.area());
    let (mut strong, mut faint) = (Vec::new(), Vec::new());
    for block in sketch.visible_blocks(level) {
        let index = block.first();
        // A stroke that comes in from outside the window has no block here to start it.
        let arrives = index > within.first() && !window.contains(centre(index - 1));
        for start in [arrives.then(|| index - stride), Some(index)].into_iter().flatten() {
            if start >= within.first() && start + stride < end {
                let (from, to) = (centre(start), centre(start + stride));
                let walked = limited((reach - start as f64) / stride as f64, 0.0, 1.0);
                // Between blocks, the strong part stops at the block that holds the ring.
                let walked = if level > 0 && sketch.acted == 1.0 { walked.floor() } else { walked };
                if walked > 0.0 {
                    sketch.clip_into(&mut strong, from, from.toward(to, walked));
                }
                if walked < 1.0 {
                    sketch.clip_into(&mut faint, from, to);
                }
            }
        }
    }
    let (start, palette) = (centre(0), sketch.palette);
    let width = limited(sketch.cell * f64::from(1u32 << level) / 20.0, 1.25, 2.5);
    sketch.lines(faint, 0.75 * width, palette.muted.faded(0.32 * opacity));
    sketch.lines(strong, width, palette.hue(0).faded(0.85 * opacity));
    if within == problem.grid() && window.contains(start) && !sketch.board.has_base {
        sketch.ring(start, width, 2.0 * width, palette.hue(0).faded(opacity));
    }
}
