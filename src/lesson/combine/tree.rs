//! The tree of calls. Each stands under its own part of the final text, so answers rise straight
//! into the brackets of the call that waits for them.

use super::{Moment, colours};
use crate::lesson::pen::{Pen, between};
use crate::lesson::quadtree::{Bitmap, Node};
use crate::picture::{Label, Point, Rect, eased, lerp, ramp};

const HEIGHT: f64 = 30.0;

/// The width of a bracket, where a digit's is 1.
const BRACKET: f64 = 0.65;

pub fn draw(pen: &mut Pen, moment: &Moment, root: &Node, rect: Rect) {
    let digit = (rect.width / length(root)).min(26.0);
    let tree = Tree { moment, rect, digit };
    let left = rect.centre().x - digit * length(root) / 2.0;
    tree.branches(pen, root, left);
    tree.answer(pen, root, left, tree.home(root, left).centre());
}

/// Of its text, in digits.
fn length(node: &Node) -> f64 {
    if node.is_leaf() { 1.0 } else { 2.0 * BRACKET + node.children.iter().map(length).sum::<f64>() }
}

struct Tree<'a> {
    moment: &'a Moment<'a>,
    rect: Rect,
    digit: f64,
}

impl Tree<'_> {
    /// Where the answer of `node` is made.
    fn home(&self, node: &Node, left: f64) -> Rect {
        let pitch = (self.rect.height - HEIGHT) / f64::from(Bitmap::N);
        let depth = f64::from(node.depth());
        let row = Rect::new(left, self.rect.y + depth * pitch, self.digit * length(node), HEIGHT);
        let height = if node.is_leaf() { 18.0 } else { HEIGHT - 4.0 * depth };
        Rect::around(row.centre(), row.width, height)
    }

    /// Each with the left end of its text.
    fn children<'a>(&self, node: &'a Node, left: f64) -> Vec<(&'a Node, f64)> {
        let next = |x: &mut f64, child| {
            Some((child, std::mem::replace(x, *x + self.digit * length(child))))
        };
        node.children.iter().scan(left + self.digit * BRACKET, next).collect()
    }

    /// The calls stay behind, faintly, when their answers have gone up.
    fn branches(&self, pen: &mut Pen, node: &Node, left: f64) {
        let (from, hue) = (self.home(node, left).centre(), pen.palette.hue(node.depth()));
        let grown = eased(self.moment.split(node), 0.2, 0.6);
        let colour = hue.faded(lerp(0.8, 0.25, self.moment.combined(node)));
        for (child, left) in self.children(node, left) {
            let to = self.home(child, left).centre();
            pen.path(&[from, to], grown, 1.5, colour);
            pen.dot(to, 2.5, colour.faded(ramp(grown, 0.9, 1.0)));
            self.branches(pen, child, left);
        }
    }

    /// The answer of `node`, or its wait for one, carried to `centre`.
    fn answer(&self, pen: &mut Pen, node: &Node, left: f64, centre: Point) {
        let (home, called) = (self.home(node, left), self.moment.called(node));
        let rect = Rect::around(centre, home.width, home.height);
        if node.is_leaf() {
            return self.leaf(pen, node, rect);
        }
        let (hue, tint) = (pen.palette.hue(node.depth()), pen.palette.tint(node.depth()));
        let combined = self.moment.combined(node);
        let (opened, side) = (eased(combined, 0.0, 0.2), home.height * eased(called, 0.5, 0.7));
        let pill = between(Rect::around(centre, side.min(home.width), side), rect, opened);
        pen.fill(pill, lerp(side / 2.0, 6.0, opened), tint);
        let waiting = ramp(called, 0.6, 0.7) * (1.0 - ramp(opened, 0.0, 0.5));
        pen.write(Label::new("?".into(), centre, 15.0, hue.faded(waiting)).bold());
        let inset = 0.55 * BRACKET * self.digit;
        for (bracket, x) in [("(", pill.x + inset), (")", pill.right() - inset)] {
            let (at, size) = (Point::new(x, centre.y - 1.0), (1.4 * self.digit).min(19.0));
            pen.write(Label::new(bracket.into(), at, size, hue.faded(opened)).bold());
        }
        for (turn, (child, left)) in (0..).zip(self.children(node, left)) {
            let start = Moment::departure(turn);
            let from = self.home(child, left).centre();
            let y = lerp(from.y, centre.y, eased(combined, start, start + 0.24));
            self.answer(pen, child, left, Point { y, ..from });
        }
    }

    /// A block of one colour flies from the board, and is its own answer.
    fn leaf(&self, pen: &mut Pen, leaf: &Node, slot: Rect) {
        let (palette, called) = (pen.palette, self.moment.called(leaf));
        let start = 0.4 + 0.06 * leaf.block.quadrant().digit() as f64;
        let flown = eased(called, start, start + 0.4);
        let (rect, opacity) =
            (between(self.moment.place(leaf), slot, flown), ramp(flown, 0.0, 0.3));
        let (ground, ink) = colours(leaf, palette);
        if self.moment.reading().is_some_and(|read| read.block == leaf.block) {
            pen.fill(
                Rect::around(rect.centre(), rect.width + 3.0, HEIGHT + 6.0),
                4.0,
                palette.hue(0),
            );
        }
        let gap = (0.05 * self.digit).min(1.0);
        pen.fill(rect.grown(-gap), 3.0, palette.muted.faded(opacity));
        pen.fill(rect.grown(-gap - 0.75), 2.5, ground.faded(opacity));
        let size = (1.15 * rect.width).min(14.0);
        pen.write(Label::new(leaf.to_string(), rect.centre(), size, ink.faded(opacity)).bold());
    }
}
