//! The areas of the grid: the block in play, those that were skipped, and the base cell.

use super::formula::{subject, terms};
use super::geometry::{Point, Rect, lerp, limited};
use super::scene::Label;
use super::sketch::{SMALLEST_TEXT, Sketch, Skipped};
use crate::figure::{Board, General, Labels};
use crate::order::{Block, Cell};
use crate::text::num;

/// The base cell never gets smaller than this, so that it can be found at any zoom.
const SMALLEST_BASE: f64 = 9.0;

pub fn fills(sketch: &mut Sketch) {
    let (board, palette) = (sketch.board, sketch.palette);
    sketch.fill(sketch.project(board.problem.grid()), palette.idle);
    sketch.fill(moving(sketch, sketch.before.live, board.live), palette.live);
    for Skipped { block, level, filled, .. } in sketch.skipped.clone() {
        let rect = sketch.project(block);
        let tint = palette.tint(if board.calls.is_some() { 0 } else { level });
        let swept = Rect { width: rect.width * filled, ..rect };
        sketch.fill(swept, palette.idle);
        sketch.fill(swept, tint.faded(lerp(0.45, 1.0, added(sketch, level))));
    }
}

/// 0 while a level's term waits for a call to return, and 1 once it has been added.
pub fn added(sketch: &Sketch, level: u32) -> f64 {
    match (level < sketch.before.pending, level < sketch.board.pending) {
        (_, true) => 0.0,
        (true, false) => sketch.during(0.0, 0.6),
        (false, false) => 1.0,
    }
}

/// The gaps that tell one skipped block from the next.
pub fn seams(sketch: &mut Sketch) {
    for Skipped { block, filled, .. } in sketch.skipped.clone() {
        let rect = sketch.project(block);
        if sketch.board.calls.is_none() && rect.width > 3.0 {
            sketch.outline(
                rect,
                limited(rect.width / 20.0, 1.0, 2.0),
                sketch.palette.background.faded(filled),
            );
        }
    }
    let window = sketch.project(sketch.board.problem.grid()).intersection(&sketch.layout.grid);
    sketch.outline(window.unwrap_or_default(), 1.0, sketch.palette.muted.faded(0.4));
}

pub fn outline(sketch: &mut Sketch) {
    let (before, board) = (sketch.before, sketch.board);
    let grid = board.problem.grid();
    let (rect, opacity) = match (before.outline, board.outline) {
        (from, Some(to)) => (
            moving(sketch, from.unwrap_or(grid), to),
            if from.is_some() { 1.0 } else { sketch.during(0.2, 0.4) },
        ),
        (Some(from), None) => (sketch.project(from), sketch.leaving),
        (None, None) => return,
    };
    sketch.outline(rect, limited(rect.width / 12.0, 1.0, 2.5), sketch.palette.ink.faded(opacity));
}

/// A comparison keeps a half by the row, and then a half of that by the column.
fn moving(sketch: &Sketch, from: Block, to: Block) -> Rect {
    let is_tested = sketch.board.split.is_some_and(|split| split.test.is_some());
    let (across, down) = match is_tested {
        true => (sketch.during(0.78, 1.0), sketch.during(0.35, 0.57)),
        false => (sketch.during(0.0, 0.6), sketch.during(0.0, 0.6)),
    };
    sketch.project(from).toward(&sketch.project(to), across, down)
}

/// What a skipped block adds, at the size that it has on the block.
pub fn area_label(sketch: &Sketch, Skipped { block, level, .. }: Skipped) -> Label {
    let rect = sketch.project(block);
    let size = (7.0 + 0.13 * rect.width).min(0.55 * rect.width).min(38.0);
    let (board, is_current) = (sketch.board, block.parent() == subject(sketch.board));
    let is_general = board.is_formula()
        && board.value.is_none()
        && (is_current || board.general == General::Corners);
    let area =
        if is_general { terms(board, sketch.voice).area } else { num(block.area()).to_string() };
    Label::new(format!("+{area}"), rect.centre(), size, sketch.palette.hue(level))
        .bold()
        .fitted(0.86 * rect.width)
}

pub fn has_area_labels(board: &Board) -> bool {
    board.calls.is_none() && board.labels != Labels::Numbers
}

pub fn labels(sketch: &mut Sketch) {
    for skipped in sketch.skipped.clone() {
        let rect = sketch.project(skipped.block);
        if has_area_labels(sketch.board)
            && rect.width > SMALLEST_TEXT
            && sketch.layout.grid.contains(rect.centre())
        {
            let label = area_label(sketch, skipped);
            let opacity = skipped.filled * lerp(0.7, 1.0, added(sketch, skipped.level));
            sketch
                .label(Label { colour: label.colour.faded(opacity), ..label }, sketch.layout.grid);
        }
    }
}

/// It hops to the start of the next quadrant as each one fills, and its number goes up.
pub fn base(sketch: &mut Sketch) {
    let (before, board, palette) = (sketch.before, sketch.board, sketch.palette);
    let opacity = match (before.has_base, board.has_base) {
        (false, false) => return,
        (true, true) => 1.0,
        (false, true) => sketch.during(0.0, 0.1),
        (true, false) => sketch.leaving,
    };
    let at = |index| sketch.project_cell(Cell::at(index));
    let (index, cell) = match sketch.skipped.iter().find(|skipped| skipped.filled < 1.0) {
        Some(&Skipped { block, filled, .. }) => (
            block.first(),
            at(block.first()).toward(&at(block.first() + block.area()), filled, filled),
        ),
        None => (board.counted, at(board.counted)),
    };
    let side = cell.width.max(SMALLEST_BASE);
    let rect = Rect { width: side, height: side, ..cell };
    sketch.fill(rect, palette.base.faded(opacity));
    if !board.has_base || !sketch.layout.grid.contains(rect.centre()) {
        return;
    }

    let (text, is_ringed) = (num(index).to_string(), index == board.problem.answer());
    // A block's rulers reach into its first cell.
    let inset =
        if board.rulers.is_some() && !is_ringed { (18.0 - 0.25 * side).max(0.0) } else { 0.0 };
    let inside = Label::new(
        text.clone(),
        rect.centre().moved(inset / 2.0, inset / 2.0),
        limited(0.38 * side, 10.0, 26.0),
        palette.on_base,
    )
    .bold();
    let inside = inside.fitted(side * if is_ringed { 0.56 } else { 0.86 } - inset);
    if inside.size >= SMALLEST_TEXT {
        sketch.take(if index == board.counted { rect.grown(-2.0) } else { Rect::default() });
        return sketch.write(inside);
    }
    if index != board.counted {
        return;
    }
    // Beside the cell or under it, clear of the rulers along the block's edges.
    let beside = Label::new(text, Point::default(), sketch.text_size(12.0), palette.ink).bold();
    let (reach, drop) = (beside.pill().width / 2.0, (side / 2.0).max(22.0));
    let places = [
        (side.max(11.0) + reach, drop),
        (11.0 + reach, side.max(11.0) + 12.0),
        (11.0 + reach, side.max(11.0) + 46.0),
        (-reach - 11.0, drop),
        (11.0 + reach, -22.0),
    ];
    for (right, down) in places {
        let label = Label { centre: Point::new(rect.x + right, rect.y + down), ..beside.clone() };
        if sketch.is_free(&label.pill(), &sketch.layout.grid) {
            return sketch.pill(label, palette.live.faded(0.85));
        }
    }
}
