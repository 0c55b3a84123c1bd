//! The recursion tree, one row for each level. A subtree that is skipped or finished is one node.

use super::{badge, now};
use crate::figure::Figure;
use crate::text::{num, square};
use crate::{Block, Event};

pub fn rows(figure: &Figure) -> Vec<String> {
    let grid = figure.problem().grid();
    let class = now(figure.chosen.is_none());
    let mut rows = vec![format!(
        "<div class=root><i class=\"open {class}\" data-step=0>{}</i></div>",
        square(grid.size)
    )];
    for entered in figure.reached.path(grid.level()).skip(1) {
        let nodes: String =
            entered.parent().children().iter().map(|&block| node(figure, block, entered)).collect();
        rows.push(format!("<div>{nodes}</div>"));
    }
    rows
}

fn node(figure: &Figure, block: Block, entered: Block) -> String {
    let quadrant = block.quadrant();
    let is_counted =
        block == figure.step.block && matches!(figure.step.event, Event::Skip | Event::Visit);
    let (state, content) = if quadrant < entered.quadrant() || is_counted {
        ("passed", format!("+{}", compact(block.area(), 4, block.level())))
    } else if block == entered {
        let side = compact(block.size.into(), 2, block.level());
        (if block == figure.reached { "leaf" } else { "open" }, format!("{side}×{side}"))
    } else {
        ("later", String::new())
    };
    // The trace never gets to most nodes after the target, so they lead nowhere.
    let leads =
        block.first() <= figure.problem().answer() || figure.method() == crate::Method::Prune;
    let link =
        if leads { format!(" data-step={}", figure.trace.step_of(block)) } else { String::new() };
    let (digit, badge, now) =
        (quadrant.digit(), badge(quadrant), now(figure.chosen == Some(block)));
    format!("<i class=\"q{digit} {state} {now}\"{link}><small>{badge}</small> {content}</i>")
}

/// A power, written out while it is short.
fn compact(value: u64, base: u32, exponent: u32) -> String {
    match value < 10u64.pow(base) {
        true => num(value).to_string(),
        false => format!("{base}<sup>{exponent}</sup>"),
    }
}
