//! The order that some other program gives the cells, with the wrong ones marked.

use super::geometry::{Rect, limited};
use super::scene::Label;
use super::sketch::Sketch;
use crate::figure::Part;
use crate::order::Cell;
use crate::text::{Num, num};

/// Wrong cells take the warmest of the hues, since crimson is the target's.
const WRONG: u32 = 3;

pub fn fills(sketch: &mut Sketch) {
    for (index, &claim) in (0..).zip(sketch.board.claims()) {
        if claim != Some(index) {
            sketch.fill(sketch.project_cell(Cell::at(index)), sketch.palette.tint(WRONG));
        }
    }
}

pub fn draw(sketch: &mut Sketch) {
    let (claims, palette) = (sketch.board.claims(), sketch.palette);
    let centre = |index: usize| sketch.project_cell(Cell::at(index as u64)).centre();
    let only_cell_with = |number: u64| {
        let mut holders = (0..claims.len()).filter(|&index| claims[index] == Some(number));
        holders.next().filter(|_| holders.next().is_none())
    };
    // Here the numbers are the point, so the path stops short of each.
    let mut path = Vec::new();
    for number in (0..claims.len() as u64).filter(|_| sketch.board.shows(Part::Curve)) {
        if let (Some(from), Some(to)) = (only_cell_with(number), only_cell_with(number + 1)) {
            let (from, to) = (centre(from), centre(to));
            let gap = (0.3 * sketch.cell).min(22.0) / from.distance(to);
            sketch.clip_into(&mut path, from.toward(to, gap), to.toward(from, gap));
        }
    }
    sketch.lines(path, 1.5, palette.muted.faded(0.4));

    for (index, &claim) in (0..).zip(claims).filter(|_| sketch.board.shows(Part::Numbers)) {
        let (rect, is_wrong) = (sketch.project_cell(Cell::at(index)), claim != Some(index));
        let (size, colour) = (
            limited(0.34 * rect.width, 11.0, 26.0),
            if is_wrong { palette.hue(WRONG) } else { palette.ink },
        );
        let label =
            Label::new(claim.map_or(Num::HIDDEN, num).to_string(), rect.centre(), size, colour);
        let label = Label { bold: is_wrong, ..label }.fitted(0.9 * rect.width);
        let bounds = label.bounds();
        // Underlined, so that colour isn't the only sign.
        if sketch.label(label, sketch.layout.grid) && is_wrong {
            sketch.fill(Rect { y: bounds.bottom(), height: 2.0, ..bounds }, colour);
        }
    }
}
