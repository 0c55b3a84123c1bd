//! The sum under the grid. It starts as blanks, and each skipped block's area flies into its term.

use super::areas::{added, area_label};
use super::geometry::{Point, Rect, lerp, ramp};
use super::scene::{Label, text_width};
use super::sketch::Sketch;
use crate::figure::Part;
use crate::text::num;

const LARGEST: f64 = 24.0;

/// Terms that would be smaller than this give way to the row of digits.
const SMALLEST_TERMS: f64 = 13.0;

/// In ems: the room round a term, and the room for the + after it.
const PADDING: f64 = 0.9;
const PLUS: f64 = 1.15;

pub fn draw(sketch: &mut Sketch) {
    let (board, room) = (sketch.board, sketch.layout.sum);
    if room.height == 0.0 {
        return;
    }
    if board.calls.is_some() {
        let label = Label::new(
            board.sum(sketch.voice),
            room.centre(),
            sketch.text_size(16.0),
            sketch.palette.ink,
        );
        return sketch.write(label.bold().fitted(room.width));
    }
    let colour = if board.shows(Part::Target) { sketch.palette.target } else { sketch.palette.ink };
    let answer = Label::new(format!("= {}", board.answer()), room.centre(), LARGEST, colour).bold();
    // Room for the longest answer, so that nothing moves when the ring does.
    let answer_ems =
        1.05 * text_width(&format!("= {}", num(board.problem.grid().area() - 1))) + 0.4;
    let term_ems = |level| 1.05 * text_width(&term(sketch, level, 0)) + PADDING;
    let ems =
        (0..board.problem.n()).map(|level| term_ems(level) + PLUS).sum::<f64>() - PLUS + answer_ems;
    let size = ((room.width - 4.0) / ems).min(sketch.text_size(20.0)).floor();
    if size < SMALLEST_TERMS {
        return digits(sketch, answer, answer_ems);
    }

    let (mut x, y) = (room.centre().x - size * ems / 2.0, room.centre().y);
    let slots: Vec<f64> = (0..board.problem.n()).map(|level| size * term_ems(level)).collect();
    for (level, width) in (0..).zip(slots) {
        if level > 0 {
            sketch.write(
                Label::new(
                    "+".into(),
                    Point::new(x + size * PLUS / 2.0, y),
                    size,
                    sketch.palette.ink,
                )
                .bold(),
            );
            x += size * PLUS;
        }
        slot(sketch, level, Rect::new(x, y - 0.85 * size, width, 1.7 * size), size, term);
        x += width;
    }
    starting_at(sketch, Label { size, ..answer }, x + 0.4 * size);
}

fn term(sketch: &Sketch, level: u32, digit: u64) -> String {
    format!("{digit} × {}", num(sketch.board.term(level).1))
}

/// One base-4 digit for each level, with the running total under them.
fn digits(sketch: &mut Sketch, answer: Label, answer_ems: f64) {
    let (board, room, n) = (sketch.board, sketch.layout.sum, f64::from(sketch.board.problem.n()));
    let size = sketch.text_size(14.0).floor();
    let is_one_line = room.width - size * answer_ems > 13.0 * n;
    let beside = if is_one_line { size * answer_ems } else { 0.0 };
    let pitch = ((room.width - beside - 10.0) / n).min(24.0);
    let (left, y) = (room.centre().x - (pitch * n + beside) / 2.0, room.y + 15.0);
    for level in 0..board.problem.n() {
        let rect = Rect::new(left + f64::from(level) * pitch, y - 11.0, 0.9 * pitch, 22.0);
        slot(sketch, level, rect, size.min(pitch), |_, _, digit| digit.to_string());
    }

    let voice = sketch.voice;
    let total =
        num(if board.pending > 0 { board.value.unwrap_or(board.counted) } else { board.counted });
    let is_partial = board.terms > 0 && (board.value.is_none() || board.pending > 0);
    let caption = match is_partial {
        true => tr!(voice, "{total} so far", "지금까지 {total}"),
        false => tr!(voice, "in base 4, a digit for each level", "분할마다 4진수 한 자리"),
    };
    let caption = Label::new(caption, Point::new(0.0, y + 22.0), 12.0, sketch.palette.muted);
    let answer = match is_one_line {
        true => Label { centre: Point::new(0.0, y), size, ..answer },
        false => Label { centre: caption.centre, size, ..answer }.fitted(room.width / 2.0),
    };
    let end = left + pitch * n;
    let start = if is_one_line { end + 0.3 * size } else { end - answer.length() };
    starting_at(sketch, caption.fitted(start - left - 4.0), left);
    starting_at(sketch, answer, start);
}

fn starting_at(sketch: &mut Sketch, label: Label, x: f64) {
    sketch.write(Label { centre: Point::new(x + label.length() / 2.0, label.centre.y), ..label });
}

/// A level's place in the sum. Its digit goes up as each quadrant's area arrives.
fn slot(
    sketch: &mut Sketch,
    level: u32,
    rect: Rect,
    size: f64,
    text: fn(&Sketch, u32, u64) -> String,
) {
    let (board, palette) = (sketch.board, sketch.palette);
    let own: Vec<_> =
        sketch.skipped.iter().filter(|skipped| skipped.level == level).copied().collect();
    let arrived = own.iter().filter(|skipped| skipped.sent == 1.0).count() as u64;
    let filled = match own.is_empty() {
        _ if level >= board.terms => 0.0,
        _ if level < sketch.before.terms || arrived > 0 => 1.0,
        true => sketch.during(0.2, 0.6),
        false => 0.0,
    };
    let (radius, solid) = (0.3 * rect.height, filled * added(sketch, level));
    if solid < 1.0 {
        let edge = match filled > 0.0 {
            true => palette.hue(level).faded(0.5 * (1.0 - solid)),
            false => palette.muted.faded(0.3),
        };
        sketch.rounded(rect, radius, edge);
        sketch.rounded(rect.grown(-1.0), radius - 1.0, palette.background);
    }
    sketch.rounded(rect, radius, palette.tint(level).faded(solid));
    sketch.write(
        Label::new(
            text(sketch, level, arrived),
            rect.centre(),
            size,
            palette.hue(level).faded(filled),
        )
        .bold(),
    );

    for skipped in own {
        // A term that had to wait goes to the ring, where the call's value is.
        let (goal, gone) = match skipped.sent {
            1.0 => (sketch.project_cell(board.problem.target()).centre(), added(sketch, level)),
            sent => (rect.centre(), sent),
        };
        if 0.0 < gone && gone < 1.0 {
            let left = area_label(sketch, skipped);
            let centre = left.centre.toward(goal, gone);
            // It shows once it is clear of the label that stays behind.
            let opacity = ramp(centre.distance(left.centre), left.size, 1.5 * left.size);
            let label = Label::new(
                left.text,
                centre,
                lerp(left.size, size, gone),
                left.colour.faded(opacity),
            )
            .bold();
            if sketch.layout.surface.encloses(&label.bounds()) {
                sketch.write(label);
            }
        }
    }
}
