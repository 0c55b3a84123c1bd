//! The painted grid, and the cuts that open on the way down and close on the way back.

use super::{Moment, colours};
use crate::lesson::pen::{Pen, between, place_cell};
use crate::lesson::quadtree::{Bitmap, Node};
use crate::picture::{Label, eased, lerp, limited, ramp};

pub fn draw(pen: &mut Pen, moment: &Moment, root: &Node) {
    let palette = pen.palette;
    pen.fill(moment.board, 0.0, palette.live);
    pen.lattice(moment.board, root.block.size, 1.0);
    for leaf in &moment.leaves {
        let (first, ground) = (leaf.block.first(), colours(leaf, palette).0);
        for index in first..first + leaf.block.area() {
            pen.fill(place_cell(index, Bitmap::N, moment.board).grown(-0.4), 0.0, ground);
        }
        // Once it has answered, a block is one piece.
        pen.fill(moment.place(leaf).grown(-0.4), 0.0, ground.faded(answered(moment, leaf)));
    }
    let mut mixed: Vec<_> = root.all().into_iter().filter(|node| !node.is_leaf()).collect();
    // A larger block's cut lies over the ends of the smaller ones.
    mixed.sort_by_key(|node| node.block.size);
    mixed.iter().for_each(|node| cut(pen, moment, node));
    mixed.iter().for_each(|node| collect(pen, moment, node));

    let centres: Vec<_> = moment.leaves.iter().map(|leaf| moment.place(leaf).centre()).collect();
    // The rim makes it show on both colours of cell.
    pen.path(&centres, moment.read(), 4.5, palette.background.faded(0.85));
    pen.path(&centres, moment.read(), 2.5, palette.hue(0));
    for leaf in &moment.leaves {
        let (rect, (ground, ink)) = (moment.place(leaf), colours(leaf, palette));
        let (opacity, size) = (answered(moment, leaf), limited(7.0 + 0.16 * rect.width, 0.0, 28.0));
        pen.dot(rect.centre(), 0.62 * size, ground.faded(opacity));
        pen.write(Label::new(leaf.to_string(), rect.centre(), size, ink.faded(opacity)).bold());
    }
    if let Some(leaf) = moment.reading() {
        pen.outline(moment.place(leaf), 4.0, palette.hue(0));
    }
}

fn answered(moment: &Moment, leaf: &Node) -> f64 {
    ramp(moment.called(leaf), 0.25, 0.4)
}

fn cut(pen: &mut Pen, moment: &Moment, node: &Node) {
    let (rect, cut) = (moment.place(node), eased(moment.split(node), 0.0, 0.3));
    let (centre, reach) = (rect.centre(), cut * (rect.width / 2.0 - 1.0));
    let arms =
        [(reach, 0.0), (0.0, reach)].map(|(x, y)| (centre.moved(-x, -y), centre.moved(x, y)));
    let (begun, open) = (ramp(cut, 0.0, 0.1), 1.0 - eased(moment.combined(node), 0.8, 1.0));
    pen.lines(arms.into(), lerp(1.5, 6.0, open), pen.palette.background.faded(begun));
    pen.lines(arms.into(), 1.0, pen.palette.muted.faded(0.5 * begun));
    pen.lines(arms.into(), 2.0, pen.palette.hue(node.depth()).faded(begun * open));
}

/// A frame visits the four quadrants as their answers rise, and then opens out round them all.
fn collect(pen: &mut Pen, moment: &Moment, node: &Node) {
    let combined = moment.combined(node);
    let stops = node.children.iter().skip(1).chain([node]);
    let frame = (1..).zip(stops).fold(moment.place(&node.children[0]), |frame, (turn, stop)| {
        let start = Moment::departure(turn);
        between(frame, moment.place(stop), eased(combined, start - 0.03, start + 0.09))
    });
    // It stays until the next level takes over.
    let since = moment.time - f64::from(2 * moment.levels - node.depth());
    let opacity = ramp(combined, 0.0, 0.12) * (1.0 - ramp(since, 0.0, 0.12));
    let hue = pen.palette.hue(node.depth());
    pen.fill(frame, 0.0, hue.faded(0.22 * opacity));
    pen.outline(frame, 3.5, hue.faded(opacity));
}
