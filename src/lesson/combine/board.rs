//! The painted grid, its cuts, and the Z along which four answers are collected.

use super::{Moment, colours};
use crate::lesson::pen::{Pen, quarters};
use crate::lesson::quadtree::Node;
use crate::picture::{Colour, Label, Point, eased, limited, ramp};

pub fn draw(pen: &mut Pen, moment: &Moment, root: &Node) {
    let palette = pen.palette;
    for leaf in &moment.leaves {
        pen.fill(moment.place(leaf).grown(0.25), 0.0, colours(leaf, palette).0);
    }
    pen.lattice(moment.board, root.block.size, 1.0);
    let mut mixed: Vec<_> = root.all().into_iter().filter(|node| !node.is_leaf()).collect();
    // A larger block's cut lies over the ends of the smaller ones.
    mixed.sort_by_key(|node| node.block.size);
    for node in &mixed {
        let (rect, cut) = (moment.place(node), eased(moment.split(node), 0.0, 0.3));
        let (centre, reach) = (rect.centre(), cut * (rect.width / 2.0 - 1.0));
        let arms =
            [(reach, 0.0), (0.0, reach)].map(|(x, y)| (centre.moved(-x, -y), centre.moved(x, y)));
        let opacity = ramp(cut, 0.0, 0.1);
        pen.lines(arms.into(), 5.0, palette.background.faded(opacity));
        pen.lines(arms.into(), 2.0, palette.hue(node.depth()).faded(opacity));
    }
    for node in mixed {
        let (rect, hue) = (moment.place(node), palette.hue(node.depth()));
        // The Z stays until the next level takes over.
        let since = moment.time - f64::from(2 * moment.levels - node.depth());
        let opacity = ramp(moment.combined(node), 0.0, 0.15) * (1.0 - ramp(since, 0.0, 0.15));
        let corners = quarters(rect).map(|quarter| quarter.centre());
        route(pen, &corners, ramp(moment.combined(node), 0.3, 0.85), hue, opacity);
        pen.outline(rect, 3.0, hue.faded(opacity));
    }
    let centres: Vec<_> = moment.leaves.iter().map(|leaf| moment.place(leaf).centre()).collect();
    route(pen, &centres, moment.read(), palette.hue(0), 1.0);

    for leaf in &moment.leaves {
        let (rect, (ground, ink)) = (moment.place(leaf), colours(leaf, palette));
        let opacity = ramp(moment.called(leaf), 0.25, 0.4);
        let size = limited(7.0 + 0.16 * rect.width, 0.0, 28.0);
        pen.dot(rect.centre(), 0.62 * size, ground.faded(opacity));
        pen.write(Label::new(leaf.to_string(), rect.centre(), size, ink.faded(opacity)).bold());
    }
    if let Some(leaf) = moment.reading() {
        pen.outline(moment.place(leaf), 4.0, palette.hue(0));
    }
}

/// A line with a rim, to show on both colours of cell.
fn route(pen: &mut Pen, points: &[Point], drawn: f64, colour: Colour, opacity: f64) {
    pen.path(points, drawn, 5.0, pen.palette.background.faded(0.85 * opacity));
    pen.path(points, drawn, 2.5, colour.faded(opacity));
}
