//! The general case: a block's measures and where its quadrants start, in symbols.

use super::geometry::{Point, Rect};
use super::scene::Label;
use super::sketch::Sketch;
use crate::figure::{Axis, Board, General, Variable, Voice};
use crate::order::{Block, Quadrant};

/// How far outside the block its dimension lines lie.
const OFFSET: f64 = 11.0;

pub struct Terms {
    pub side: String,
    pub half: String,
    /// Of a quadrant or, where each gets a call, of the block that was called.
    pub area: String,
}

pub fn terms(board: &Board, voice: &Voice) -> Terms {
    let (own_half, has_corners) =
        (voice.notation.own_name(Variable::Half), board.general == General::Corners);
    if voice.goes_by_side() {
        let half: String = own_half.unwrap_or("size/2").into();
        let area = if has_corners {
            "size²".into()
        } else {
            format!("{}²", own_half.unwrap_or("(size/2)"))
        };
        return Terms { side: "size".into(), half, area };
    }
    let (whole, less): (String, String) = match voice.name(Variable::N) {
        "n" => ("ⁿ".into(), "ⁿ⁻¹".into()),
        "N" => ("ᴺ".into(), "ᴺ⁻¹".into()),
        name => (format!("^{name}"), format!("^({name}−1)")),
    };
    Terms {
        side: format!("2{whole}"),
        half: own_half.map_or(format!("2{less}"), String::from),
        area: format!("4{}", if has_corners { whole } else { less }),
    }
}

/// The block that the symbols are about: the one whose call is running.
pub fn subject(board: &Board) -> Block {
    let called = board.outline.filter(|_| board.general == General::Corners);
    called.or(board.split.map(|split| split.block)).unwrap_or(board.shown)
}

pub fn draw(sketch: &mut Sketch) {
    let (board, block) = (sketch.board, subject(sketch.board));
    if board.value.is_some() {
        return;
    }
    let opacity = if subject(sketch.before) == block { 1.0 } else { sketch.during(0.6, 1.0) };
    let (rect, Terms { side, half, area }) = (sketch.project(block), terms(board, sketch.voice));
    let corner = Point::new(rect.x, rect.y);
    dimension(sketch, corner.moved(-OFFSET, 0.0), Axis::Row, rect.width, &side, opacity);
    // A block that is skipped whole is never split.
    let is_split = block.size > 1 && block.first() + block.area() > board.counted;
    for &quadrant in &Quadrant::ALL[..if is_split { 4 } else { 1 }] {
        let inner = if is_split { sketch.project(block.child(quadrant)) } else { rect };
        if is_split && !quadrant.is_bottom() {
            dimension(
                sketch,
                Point::new(inner.x, inner.y - OFFSET),
                Axis::Column,
                inner.width,
                &half,
                opacity,
            );
        }
        let text = start(board.general, sketch.voice, quadrant, &half, &area);
        start_cell(sketch, inner, text, opacity);
    }
}

/// Where a quadrant starts.
fn start(general: General, voice: &Voice, quadrant: Quadrant, half: &str, area: &str) -> String {
    let times = ["", "", "2·", "3·"][quadrant.digit() as usize];
    let along = |axis, is_past| match is_past {
        true => format!("{} + {half}", voice.corner(axis)),
        false => voice.corner(axis).into(),
    };
    match (general, quadrant.digit()) {
        (General::Bases, 0) => voice.name(Variable::Base).into(),
        (General::Bases, _) => format!("{} + {times}{area}", voice.name(Variable::Base)),
        (General::Offsets, 0) => "0".into(),
        (General::Offsets, _) => format!("{times}{area}"),
        (General::Corners, _) => format!(
            "({}, {})",
            along(Axis::Row, quadrant.is_bottom()),
            along(Axis::Column, quadrant.is_right())
        ),
    }
}

fn start_cell(sketch: &mut Sketch, quadrant: Rect, text: String, opacity: f64) {
    let (palette, side) = (sketch.palette, (quadrant.width / 8.0).max(6.0));
    sketch.fill(Rect { width: side, height: side, ..quadrant }, palette.base.faded(opacity));
    let label =
        Label::new(text, quadrant.centre(), sketch.text_size(14.0), palette.ink.faded(opacity));
    let label = label.bold().fitted(quadrant.width - 6.0);
    // Beside the cell or, failing that, under it.
    for (right, down) in
        [(side + 4.0, side / 2.0 + 2.0), (3.0, side + label.size), (3.0, side + 3.0 * label.size)]
    {
        let centre = Point::new(quadrant.x + right + label.length() / 2.0, quadrant.y + down);
        if sketch.label(Label { centre, ..label.clone() }, quadrant) {
            break;
        }
    }
}

/// A line with a tick at each end, and its length written on it.
fn dimension(sketch: &mut Sketch, start: Point, axis: Axis, length: f64, text: &str, opacity: f64) {
    let (ink, surface) =
        (sketch.palette.ink.faded(opacity), sketch.layout.grid.grown(2.0 * OFFSET));
    let along =
        |share: f64| start.moved(axis.pick(0.0, share * length), axis.pick(share * length, 0.0));
    for (share, breadth, span) in [(0.0, 9.0, 1.0), (0.5, 1.0, length), (1.0, 9.0, 1.0)] {
        sketch.fill_in(
            surface,
            Rect::around(along(share), axis.pick(breadth, span), axis.pick(span, breadth)),
            ink,
        );
    }
    let label = Label::new(text.into(), along(0.5), 13.0, ink).bold();
    let label = Label { turned: axis == Axis::Row && text.chars().count() > 2, ..label };
    if sketch.is_free(&label.pill(), &surface.grown(OFFSET)) {
        sketch.pill(label, sketch.palette.background.faded(opacity));
    }
}
