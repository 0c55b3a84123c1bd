//! The order that some other program gives the cells, with the wrong ones marked.

use super::geometry::Rect;
use super::lattice::number_size;
use super::scene::Label;
use super::sketch::Sketch;
use crate::order::{Block, Cell};
use crate::text::{Num, num};

/// `claims` has the program's number for each cell, in the right visit order.
pub fn draw(sketch: &mut Sketch, claims: &[Option<u64>]) {
    let palette = sketch.palette;
    let place =
        |sketch: &Sketch, index: usize| sketch.project(Block::around(Cell::at(index as u64), 0));
    for (index, &claim) in claims.iter().enumerate() {
        let (rect, is_wrong) = (place(sketch, index), claim != Some(index as u64));
        if is_wrong {
            sketch.fill(rect, palette.target.faded(0.16));
        }
        let Some(size) = number_size(sketch) else { continue };
        let mut label = Label {
            bold: is_wrong,
            ..Label::new(
                claim.map_or(Num::HIDDEN, num).to_string(),
                rect.centre(),
                size,
                palette.ink,
            )
        };
        label.size = size.min((0.9 * size * rect.width / label.length()).floor());
        let bounds = label.bounds();
        // Underlined, so that colour isn't the only sign.
        if sketch.label(label, 0.0, sketch.layout.grid) && is_wrong {
            sketch.fill(Rect { y: bounds.bottom(), height: 2.0, ..bounds }, palette.target);
        }
    }

    let only_cell_with = |number: u64| {
        let mut holders = (0..claims.len()).filter(|&index| claims[index] == Some(number));
        holders.next().filter(|_| holders.next().is_none())
    };
    let mut pieces = Vec::new();
    for number in 0..claims.len() as u64 {
        if let (Some(from), Some(to)) = (only_cell_with(number), only_cell_with(number + 1)) {
            sketch.clear_pieces(
                place(sketch, from).centre(),
                place(sketch, to).centre(),
                4.0,
                &mut pieces,
            );
        }
    }
    sketch.lines(pieces, 2.0, palette.muted.faded(0.6));
}
