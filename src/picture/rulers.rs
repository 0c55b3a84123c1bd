//! The rows and columns: the grid's own along the window's edges, and a block's along its own.

use super::geometry::{Point, Rect, lerp};
use super::layout::LANE;
use super::scene::Label;
use super::sketch::{SMALLEST_TEXT, Sketch};
use crate::figure::{Axis, General, Part};
use crate::order::{Block, Cell};

/// Rows that are closer together than this are not all numbered.
const SPACING: f64 = 17.0;

/// The same where no target is shown, so that the reader has to find a row by its number.
const CLOSE_SPACING: f64 = 12.0;

pub fn draw(sketch: &mut Sketch) {
    for axis in Axis::BOTH {
        grid_ruler(sketch, axis);
    }
    let (before, after) = (sketch.before.rulers, sketch.board.rulers);
    for axis in Axis::BOTH {
        if let Some(block) = before.filter(|_| before != after && sketch.leaving > 0.0) {
            block_ruler(sketch, axis, block, sketch.leaving, None);
        }
        if let Some(block) = after {
            // A smaller block's ruler comes from the one that was in use.
            let source = before.unwrap_or(sketch.board.problem.grid());
            let opacity = if before == after { 1.0 } else { sketch.during(0.6, 1.0) };
            block_ruler(sketch, axis, block, opacity, (source.size > block.size).then_some(source));
        }
    }
}

/// The point in line with a row or column, on a ruler that lies at `edge`.
fn place(sketch: &Sketch, axis: Axis, index: u32, edge: f64) -> Point {
    let centre = sketch.project_cell(Cell { r: index, c: index }).centre();
    axis.pick(Point::new(edge, centre.y), Point::new(centre.x, edge))
}

fn grid_ruler(sketch: &mut Sketch, axis: Axis) {
    let (board, window, palette) = (sketch.board, sketch.layout.grid, sketch.palette);
    let (voice, last) = (sketch.voice, board.problem.grid().size - 1);
    let lane = axis.pick(
        Rect { x: window.x - LANE, width: LANE, ..window },
        Rect { y: window.y - LANE, height: LANE, ..window },
    );
    let is_long = last > 99;
    let is_close =
        !is_long && !board.shows(Part::Target) && (CLOSE_SPACING..SPACING).contains(&sketch.cell);
    let size = match sketch.cell {
        cell if is_close => (0.68 * cell).max(SMALLEST_TEXT),
        ..24.0 => 11.0,
        _ => sketch.text_size(12.0),
    };
    let write = |sketch: &mut Sketch, index, text: String, is_target| {
        let centre = place(sketch, axis, index, axis.pick(lane.centre().x, lane.centre().y));
        let colour = if is_target { palette.target } else { palette.muted };
        let mut label = Label {
            bold: is_target,
            turned: is_long && axis == Axis::Row,
            ..Label::new(text, centre, size, colour)
        };
        if lane.contains(centre) {
            label.centre = label.bounds().pushed_into(&lane).centre();
            if sketch.is_free(
                &label.bounds().grown(if is_long { 5.0 } else { 0.5 }),
                &sketch.layout.surface.grown(LANE),
            ) {
                sketch.label(label, lane);
            }
        }
    };
    if board.shows(Part::Target) {
        let target = axis.of(board.problem.target());
        // Where a call takes a corner, the author's r and c are not the target's.
        let name = if is_long && board.general != General::Corners {
            format!("{} = ", voice.variable(axis))
        } else {
            String::new()
        };
        write(sketch, target, format!("{name}{}", voice.coordinate(target)), true);
    }
    // Long numbers would be clutter: two give the scale, where the target's doesn't give the place.
    let (mut first, mut last) = (0, last);
    if is_long
        && !lane.contains(place(
            sketch,
            axis,
            axis.of(board.problem.target()),
            axis.pick(lane.x, lane.y),
        ))
    {
        let (start, end) = sketch.visible();
        let margin = (axis.of(end) - axis.of(start)).div_ceil(8);
        (first, last) = (axis.of(start) + margin, axis.of(end) - margin);
    }
    let spacing = if is_close { CLOSE_SPACING } else { SPACING };
    let stride =
        if is_long { last.saturating_sub(first).max(1) } else { 1 << sketch.level_of(spacing) };
    for index in (first..last + 1).step_by(stride as usize) {
        write(sketch, index, voice.coordinate(index).to_string(), false);
    }
}

fn block_ruler(sketch: &mut Sketch, axis: Axis, block: Block, opacity: f64, source: Option<Block>) {
    let (board, window, palette) = (sketch.board, sketch.layout.grid, sketch.palette);
    let edge_of = |block| {
        let rect = sketch.project(block);
        axis.pick(rect.x.max(window.x), rect.y.max(window.y))
    };
    let (voice, edge, source_edge) =
        (sketch.voice, edge_of(block), edge_of(source.unwrap_or(block)));
    let (first, target) = (axis.of(block.corner()), axis.of(board.problem.target()));
    let size = sketch.text_size(11.0);
    if block.size <= 16 && sketch.cell > 1.9 * size {
        for index in (first..first + block.size)
            .filter(|&index| index != target || !board.shows(Part::Target))
        {
            let centre = place(sketch, axis, index, edge);
            let label = Label::new(
                voice.coordinate(index - first).to_string(),
                centre,
                size,
                palette.ink.faded(opacity),
            );
            if window.grown(1.0).contains(centre) {
                sketch.rounded(
                    label.pill().grown(1.0),
                    f64::MAX,
                    palette.muted.faded(0.7 * opacity),
                );
                sketch.pill(label, palette.paper.faded(opacity));
            }
        }
    }

    // The target's number travels to the new ruler, and has the half taken off on the way.
    let is_travelling = source.is_some() && sketch.acted < 0.9;
    let old =
        target - source.filter(|_| is_travelling).map_or(first, |source| axis.of(source.corner()));
    let centre = place(sketch, axis, target, lerp(source_edge, edge, sketch.during(0.1, 0.7)));
    let opacity = if source.is_some() { 1.0 } else { opacity };
    let mut label = Label::new(
        voice.shift(old, target - first),
        centre,
        size,
        palette.background.faded(opacity),
    )
    .bold();
    label.turned = axis == Axis::Row && target - first > 99;
    if board.shows(Part::Target) && window.grown(1.0).contains(centre) {
        label.centre = label
            .pill()
            .pushed_into(&window.grown(label.size))
            .pushed_into(&sketch.layout.surface)
            .centre();
        // A ring on the edge stays in sight.
        let outward =
            if sketch.cell < 2.5 * size && !sketch.is_free(&label.pill(), &sketch.layout.surface) {
                -1.1 * size
            } else {
                0.0
            };
        label.centre = label.centre.moved(axis.pick(outward, 0.0), axis.pick(0.0, outward));
        sketch.pill(label, palette.target.faded(opacity));
    }
}
