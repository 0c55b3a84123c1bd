//! A block seen as four quadrants: its halves, the large Z through them, and what is asked.

use super::areas::{area_label, has_area_labels};
use super::formula::terms;
use super::geometry::{Point, Rect, limited};
use super::ring::ring_radius;
use super::scene::{Label, text_width};
use super::sketch::Sketch;
use crate::figure::{Axis, Captions, Split, Test};
use crate::order::Block;
use crate::text::num;

const DASH: f64 = 9.0;

pub fn lines(sketch: &mut Sketch) {
    let (before, after) = (sketch.before.split, sketch.board.split);
    let is_same = before.map(|split| split.block) == after.map(|split| split.block);
    if let Some(split) = before.filter(|_| !is_same) {
        large_z(sketch, split.block, sketch.leaving);
    }
    if let Some(split) = after {
        let opacity = if is_same { 1.0 } else { sketch.during(0.0, 0.2) };
        large_z(sketch, split.block, opacity);
        // The halves have done their work once the count begins.
        let is_counting = |terms| terms > sketch.board.problem.depth_of(split.block);
        let left = if is_counting(sketch.before.terms) { 0.0 } else { sketch.leaving };
        halves(sketch, split.block, if is_counting(sketch.board.terms) { left } else { opacity });
    }
}

fn halves(sketch: &mut Sketch, block: Block, opacity: f64) {
    let (rect, colour) = (sketch.project(block), sketch.palette.ink.faded(opacity));
    let (Some(seen), middle, width) =
        (rect.intersection(&sketch.layout.grid), rect.centre(), sketch.thickness(1.5))
    else {
        return;
    };
    for dash in 0..(seen.width.max(seen.height) / DASH) as u32 + 1 {
        let along = f64::from(dash) * DASH;
        sketch.fill_in(
            seen,
            Rect::new(seen.x + along, middle.y - width / 2.0, 0.6 * DASH, width),
            colour,
        );
        sketch.fill_in(
            seen,
            Rect::new(middle.x - width / 2.0, seen.y + along, width, 0.6 * DASH),
            colour,
        );
    }
}

/// It takes the level's colour as far as the count has come, and stops short of what is written on it.
fn large_z(sketch: &mut Sketch, block: Block, opacity: f64) {
    let (board, quadrants) = (sketch.board, block.children());
    let skipped =
        |quadrant: Block| sketch.skipped.iter().find(|skipped| skipped.block == quadrant).copied();
    let has_captions = board.split.is_some_and(|split| split.captions.is_some());
    let width = limited(sketch.project(block).width / 45.0, 2.5, 9.0);
    let gap = |quadrant: Block, is_level: bool| match skipped(quadrant)
        .filter(|_| has_area_labels(board))
    {
        Some(skipped) => {
            let label = area_label(sketch, skipped);
            skipped.filled * (width + if is_level { label.length() / 2.0 } else { label.size })
        }
        None if has_captions => {
            let ems = if is_level {
                text_width(&sketch.voice.label(quadrant.quadrant())) / 2.0
            } else {
                0.0
            };
            width + caption_size(sketch, quadrant) * ems.max(1.0)
        }
        None => 0.0,
    };
    let (mut ahead, mut behind) = (Vec::new(), Vec::new());
    for pair in quadrants.windows(2) {
        let (from, to) = (sketch.project(pair[0]).centre(), sketch.project(pair[1]).centre());
        let (length, is_level) = (from.distance(to), pair[0].r == pair[1].r);
        let (start, end) = (gap(pair[0], is_level) / length, 1.0 - gap(pair[1], is_level) / length);
        let is_behind = skipped(pair[0]).is_some_and(|skipped| skipped.filled > 0.5);
        if end - start > 0.1 {
            sketch.clip_into(
                if is_behind { &mut behind } else { &mut ahead },
                from.toward(to, start),
                from.toward(to, end),
            );
        }
    }
    sketch.lines(ahead, width, sketch.palette.muted.faded(0.2 * opacity));
    sketch.lines(
        behind,
        width,
        sketch.palette.hue(board.level_of(quadrants[0])).faded(0.3 * opacity),
    );
}

/// The row's number leaves its ruler along a line to the ring, and then the column's.
pub fn tests(sketch: &mut Sketch) {
    let (before, board) = (sketch.before, sketch.board);
    let has_tests = |split: &Split| split.test.is_some();
    let (split, is_leaving) = match (before.split.filter(has_tests), board.split.filter(has_tests))
    {
        (_, Some(split)) => (split, false),
        (Some(split), None) if sketch.acted < 1.0 => (split, true),
        _ => return,
    };
    let is_new = before.split != Some(split);
    let (window, palette) = (sketch.layout.grid, sketch.palette);
    let (ring, radius) =
        (sketch.project_cell(board.problem.target()).centre(), ring_radius(sketch.cell));
    let frame = sketch.project(split.block).intersection(&window).unwrap_or(window);
    let ruler = if board.rulers.is_some() { frame } else { window };
    // Bits that make a digit go on to the quadrant that it names.
    let joins = is_leaving && board.split.is_some_and(|split| split.captions.is_some());
    let (joined, meeting) = (sketch.during(0.0, 0.7), sketch.project(board.live).centre());

    for axis in Axis::BOTH {
        let (value, half) =
            (axis.of(split.block.local(board.problem.target())), split.block.size / 2);
        let text = match split.test {
            Some(Test::Bit) => num(value / half).to_string(),
            _ if board.is_formula() => {
                let (name, sign) = (sketch.voice.variable(axis), sketch.voice.sign(value >= half));
                format!("{name} {sign} {}", terms(board, sketch.voice).half)
            }
            _ => sketch.voice.test(value, half),
        };
        let start = axis.pick(0.1, 0.5);
        let come = if is_new { sketch.during(start, start + 0.3) } else { 1.0 };
        let line = if is_leaving { sketch.leaving } else { limited(4.0 * come, 0.0, 1.0) };
        let opacity = if joins { 1.0 - sketch.during(0.7, 0.9) } else { line };
        let at = |along: f64| axis.pick(Point::new(along, ring.y), Point::new(ring.x, along));
        let (edge, end) = (axis.pick(ruler.x, ruler.y), axis.pick(ring.x, ring.y));
        let mut guide = Vec::new();
        sketch.clip_into(&mut guide, at(edge), at(edge).toward(at((end - radius).max(edge)), come));
        sketch.lines(guide, 1.5, palette.target.faded(line));

        let label = Label::new(
            text.clone(),
            ring,
            sketch.text_size(13.0),
            palette.background.faded(opacity),
        )
        .bold();
        let reach = axis.pick(label.pill().width, label.pill().height) / 2.0;
        let near = axis.pick(frame.x, frame.y);
        let place = |along| {
            Rect::around(at(along), label.pill().width, label.pill().height)
                .pushed_into(&window.grown(-2.0))
        };
        let places = [
            near + 14.0 + reach,
            near - 14.0 - reach,
            end + radius + 4.0 + reach,
            end + 30.0 + reach,
        ]
        .map(place);
        let rest = places
            .iter()
            .find(|place| sketch.is_free(place, &window))
            .unwrap_or(&places[0])
            .centre();
        let centre = match joins {
            true => rest.toward(meeting.moved(axis.pick(-reach, reach), 0.0), joined),
            false => at(edge).toward(rest, come),
        };
        if opacity > 0.0 {
            sketch.pill(Label { centre, ..label }, palette.target.faded(opacity));
        }
    }
}

fn caption_size(sketch: &Sketch, quadrant: Block) -> f64 {
    limited(8.0 + 0.08 * sketch.project(quadrant).width, 10.0, 26.0)
}

pub fn captions(sketch: &mut Sketch) {
    let Some(split @ Split { captions: Some(captions), .. }) = sketch.board.split else { return };
    let opacity = if sketch.before.split == Some(split) { 1.0 } else { sketch.during(0.6, 1.0) };
    for quadrant in split.block.children() {
        let text = match captions {
            Captions::Labels => sketch.voice.label(quadrant.quadrant()),
            Captions::Bits => quadrant.quadrant().bits().into(),
        };
        let (rect, size) = (sketch.project(quadrant), caption_size(sketch, quadrant));
        let is_chosen = quadrant == sketch.board.live;
        let colour = if is_chosen {
            sketch.palette.hue(sketch.board.level_of(quadrant))
        } else {
            sketch.palette.muted
        };
        // The ring may have the middle.
        for lift in [0.0, 0.3, -0.3] {
            let label = Label::new(
                text.clone(),
                rect.centre().moved(0.0, -lift * rect.height),
                size,
                colour.faded(opacity),
            );
            if sketch.label(label.bold().fitted(0.9 * rect.width), sketch.layout.grid) {
                break;
            }
        }
    }
}
