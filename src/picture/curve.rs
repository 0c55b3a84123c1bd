//! The path of the walk: the fine Z curve, and the one large Z through a frame's quadrants.

use super::geometry::{Point, limited, ramp};
use super::lattice::number_size;
use super::palette::Colour;
use super::sketch::Sketch;
use crate::figure::Part;
use crate::order::{Block, Cell};

/// The curve joins the smallest blocks that are at least this long.
const FINEST: f64 = 22.0;

pub fn draw(sketch: &mut Sketch) {
    let figure = sketch.figure;
    if !figure.shows(Part::Curve) {
        return;
    }
    let whole = |block: Block| (block.first(), block.first() + block.area() - 1);
    match figure.chosen {
        _ if figure.manner.walks => fine(sketch, (0, figure.step.count), 0.8),
        None if figure.frame == figure.problem().grid() => fine(sketch, whole(figure.frame), 0.6),
        chosen => {
            large(sketch);
            if let Some(chosen) = chosen.filter(|_| number_size(sketch).is_none()) {
                fine(sketch, whole(chosen), 0.3 * sketch.motion.reveal);
            }
        }
    }
}

/// The curve from index `first` to index `last`, as deep as is legible.
fn fine(sketch: &mut Sketch, (first, last): (u64, u64), opacity: f64) {
    let frame = sketch.figure.frame;
    let level = sketch.level_of(FINEST).min(frame.level() - 1);
    let spacing = sketch.cell * f64::from(1u32 << level);
    if spacing < FINEST / 2.0 {
        return;
    }
    let width = limited(spacing / 26.0, 1.25, 2.5);
    let block_at = |index| Block::around(Cell::at(index), level);
    let window = sketch.layout.grid;
    // One list for each quadrant of the frame, and one for the rest.
    let mut pieces: [Vec<(Point, Point)>; 5] = Default::default();
    for block in sketch.visible_blocks(level) {
        let (index, centre) = (block.first(), sketch.project(block).centre());
        let tint = if frame.holds(block.corner()) {
            frame.toward(block.corner()).quadrant().digit()
        } else {
            4
        };
        let pieces = &mut pieces[tint as usize];
        if index >= first && index + block.area() <= last {
            let next = sketch.project(block_at(index + block.area())).centre();
            sketch.clear_pieces(centre, next, width + 1.5, pieces);
        }
        if index > first && index <= last {
            let previous = sketch.project(block_at(index - 1));
            if !previous.overlaps(&window) {
                sketch.clear_pieces(previous.centre(), centre, width + 1.5, pieces);
            }
        }
    }
    let opacity = opacity * (0.6 + 0.4 * ramp(spacing, FINEST, 1.5 * FINEST));
    for (tint, pieces) in pieces.into_iter().enumerate() {
        let colour: Colour = *sketch.palette.quadrants.get(tint).unwrap_or(&sketch.palette.muted);
        sketch.lines(pieces, width, colour.faded(opacity));
    }
}

fn large(sketch: &mut Sketch) {
    let frame = sketch.figure.frame;
    let width = limited(sketch.project(frame).width / 130.0, 1.5, 3.0);
    let corners = frame.children().map(|block| sketch.project(block).centre());
    let mut pieces = Vec::new();
    for pair in corners.windows(2) {
        sketch.clear_pieces(pair[0], pair[1], width + 2.0, &mut pieces);
    }
    // The last stroke points right, and its arrowhead goes wherever it ends up ending.
    let barb = 2.5 * width;
    if let Some(&(from, tip)) = pieces.last()
        && from.y == tip.y
        && tip.y == corners[3].y
        && tip.x - from.x > 2.0 * barb
    {
        sketch.clear_pieces(tip.moved(-barb, -barb), tip, 1.0, &mut pieces);
        sketch.clear_pieces(tip.moved(-barb, barb), tip, 1.0, &mut pieces);
    }
    sketch.lines(pieces, width, sketch.palette.ink.faded(0.32));
}
