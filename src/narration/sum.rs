//! The running sum under the picture: `32 + 12 + 3 = 47`.

use crate::figure::Figure;
use crate::text::{Rich, cells, joined, num};
use crate::{Block, Event, Method};

/// Past this many characters, the earliest terms are shown added up.
const ROOM: usize = 48;

pub fn sum(figure: &Figure) -> Rich {
    let (lang, step) = (figure.lang, &figure.step);
    let total = figure.total(step.count);
    let mut blocks: Vec<Block> = figure.reached.path(figure.problem().n()).skip(1).collect();
    let label = match figure.method() {
        Method::Brute => {
            let (counted, calls) = (cells(total, lang), num(step.k + 1));
            return Rich(tr!(
                lang,
                "*{counted}* counted · call {calls}",
                "{calls}번째 호출 · 지금까지 *{counted}*"
            ));
        }
        Method::Recurse if !figure.is_last() => {
            blocks.retain(|&block| figure.is_pending(block));
            let inner = if step.event == Event::Return { total.to_string() } else { "?".into() };
            let plus = if blocks.is_empty() { "" } else { " + " };
            return fit(
                figure,
                &blocks,
                lang.pick("answer = ", "답 = "),
                &format!("{plus}*{inner}*"),
            );
        }
        _ if figure.is_last() && blocks.len() > 1 => "",
        Method::Descend => "base = ",
        Method::Prune => "count = ",
        Method::Recurse | Method::Bits => "index = ",
    };
    Rich(match (blocks.len(), step.event) {
        (0, _) => format!("{label}*{total}*"),
        (_, Event::Skip) => {
            let area = step.block.quadrant().colour(&num(step.block.area()));
            format!("{label}{} + {area} = *{total}*", figure.total(step.block.first()))
        }
        (1, _) => format!("{label}{}", blocks[0].quadrant().colour(&total)),
        _ => return fit(figure, &blocks, label, &format!(" = *{total}*")),
    })
}

/// What going into each of `blocks` skipped, in as many separate terms as there is room for.
fn fit(figure: &Figure, blocks: &[Block], before: &str, after: &str) -> Rich {
    let mut merged = 0;
    loop {
        let subtotal = blocks[..merged].last().map(|block| figure.total(block.first()).to_string());
        let rest = blocks[merged..].iter().map(|b| b.quadrant().colour(&figure.total(b.skipped())));
        let terms: Vec<String> = subtotal.into_iter().chain(rest).collect();
        let line = Rich(format!("{before}{}{after}", joined(&terms, " + ")));
        if merged + 1 >= blocks.len() || line.plain().len() <= ROOM {
            return line;
        }
        // More than six terms are never worth reading, so they are not tried one by one.
        merged = (merged + 1).max(blocks.len().saturating_sub(6));
    }
}
