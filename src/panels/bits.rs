//! r, c and the index in binary, one column for each level.

use super::now;
use crate::figure::Figure;

pub fn rows(figure: &Figure) -> Vec<String> {
    let (lang, problem) = (figure.lang, figure.problem());
    let (index, base4) = (lang.pick("index", "번호"), lang.pick("base 4", "4진수"));
    let mut columns =
        vec![format!("<div class=names><i>r</i><i>c</i><i>{index}</i><i>{base4}</i></div>")];
    for block in (1..=problem.n()).map(|depth| problem.block_at(depth)) {
        let digit = block.quadrant().digit();
        let (r, c) = (digit / 2, digit % 2);
        let is_known = block.holds(figure.reached.corner()) && block.size >= figure.reached.size;
        let class = match is_known {
            true => format!("q{digit} {}", now(figure.chosen == Some(block))),
            false => String::new(),
        };
        let joined = match is_known {
            true => format!("<i>{r}{c}</i><i>{digit}</i>"),
            false => "<i>··</i><i>·</i>".into(),
        };
        let k = figure.trace.step_of(block);
        columns.push(format!(
            "<div class=\"{class}\" data-step={k}><i>{r}</i><i>{c}</i>{joined}</div>"
        ));
    }
    columns
}
