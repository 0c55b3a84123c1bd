//! The stack: a table with a row for each call.

use super::{badge, now};
use crate::figure::Figure;
use crate::text::{Rich, joined, num};
use crate::{Block, Call, Event, JUDGE_MAX_N, Method};

pub fn rows(figure: &Figure) -> Vec<String> {
    let lang = figure.lang;
    let (call, quadrant) = (lang.pick("call", "호출"), lang.pick("quadrant", "사분면"));
    let returns = lang.pick("returns", "반환값");
    let headings: &[&str] = match figure.method() {
        Method::Descend => &[call, quadrant, lang.pick("skipped", "건너뜀"), "base"],
        Method::Recurse => &[call, quadrant, returns],
        Method::Prune | Method::Brute => &[call, quadrant, "count"],
        Method::Bits => &[call, returns],
    };
    let mut rows = vec![format!("<tr><th>{}</tr>", joined(headings, "<th>"))];

    // `recurse` keeps its finished calls in view, so that the blanks are seen to fill in.
    let (trace, step) = (figure.trace, &figure.step);
    let stack = match step.event {
        Event::Return => trace.nearest(trace.calls() - 1).stack,
        _ => step.stack.clone(),
    };
    for (depth, call) in stack.into_iter().enumerate() {
        let block = Block::around(figure.reached.corner(), call.n);
        let is_top = depth + 1 == step.stack.len();
        let block = if is_top && figure.method() != Method::Bits { step.block } else { block };
        let class = if depth >= step.stack.len() { "finished" } else { now(is_top) };
        let cells: Vec<String> = cells(figure, call, block).iter().map(Rich::html).collect();
        let (k, cells) = (trace.step_of(block), joined(&cells, "<td>"));
        rows.push(format!("<tr class=\"{class}\" data-step={k}><td>{cells}</tr>"));
    }
    if figure.method() == Method::Descend && figure.is_last() {
        let answer = figure.answer();
        let note = tr!(
            lang,
            "Every call returns <b>{answer}</b>.",
            "모든 호출의 반환값은 <b>{answer}</b>입니다."
        );
        rows.push(format!("<tr><td colspan=4>{note}</tr>"));
    }
    rows
}

fn cells(figure: &Figure, Call { n, r, c, returns, .. }: Call, block: Block) -> Vec<Rich> {
    let is_grid = block == figure.problem().grid();
    let signature = format!("z({n}, {r}, {c})");
    let coloured = |block: Block| block.quadrant().colour(&badge(block.quadrant()));
    let entered_by = if is_grid { String::new() } else { coloured(block) };
    let first = figure.total(block.first());
    let cells = match figure.method() {
        Method::Descend if is_grid => {
            vec![signature, entered_by, String::new(), format!("*{first}*")]
        }
        Method::Descend => {
            let (skipped, before) =
                (figure.total(block.skipped()), figure.total(block.parent().first()));
            // The row above has it too, and two numbers of 16 digits don't fit.
            let before = if figure.problem().n() > JUDGE_MAX_N {
                String::new()
            } else {
                format!("{before} ")
            };
            vec![signature, entered_by, format!("+{skipped}"), format!("{before}→ *{first}*")]
        }
        Method::Recurse if block.size == figure.reached.size => {
            vec![signature, String::new(), "?".into()]
        }
        Method::Recurse => {
            let inner = block.toward(figure.target());
            vec![signature, coloured(inner), returned(figure, inner)]
        }
        Method::Prune | Method::Brute => {
            let count = match figure.step.event {
                Event::Skip if block == figure.step.block => {
                    format!("{first} → *{}*", figure.total(figure.step.count))
                }
                Event::Visit if block.size == 1 => {
                    format!("{first} → *{}*", figure.total(block.first() + 1))
                }
                Event::RunOut if block == figure.step.block => figure.answer().to_string(),
                _ => first.to_string(),
            };
            vec![signature, entered_by, count]
        }
        Method::Bits => {
            vec![signature, returns.map_or("?".into(), |value| format!("*{}*", num(value)))]
        }
    };
    cells.into_iter().map(Rich).collect()
}

/// `48 + ?`, then `48 + 6 = 54`: the value of the call that goes into `inner`.
fn returned(figure: &Figure, inner: Block) -> String {
    let skipped = figure.total(inner.skipped());
    let result = figure.problem().answer() - inner.first();
    let value = figure.total(inner.skipped() + result);
    match inner.size {
        _ if figure.is_pending(inner) => format!("{skipped} + *?*"),
        1 => format!("*{value}*"),
        _ => format!("{skipped} + {} = *{value}*", figure.total(result)),
    }
}
