//! The step in words, with its real numbers.

use crate::figure::{Figure, Part};
use crate::text::{Lang, Num, Rich, cells, joined, num, place, square};
use crate::{Block, Event, Method, Quadrant};

pub fn sentence(figure: &Figure) -> Rich {
    if let Some(claims) = &figure.claims {
        return Rich(claimed(figure, claims));
    }
    let clauses = match (figure.chosen, figure.method()) {
        (None, _) => opening(figure),
        (Some(chosen), Method::Descend) => descend(figure, chosen),
        (Some(chosen), Method::Recurse) => recurse(figure, chosen),
        (Some(chosen), Method::Prune) => prune(figure, chosen),
        (Some(_), Method::Brute) => brute(figure),
        (Some(chosen), Method::Bits) => bits(figure, chosen),
    };
    Rich(joined(&clauses, " "))
}

fn claimed(figure: &Figure, claims: &[Option<u64>]) -> String {
    let (target, answer) = (place(figure.target(), figure.lang), figure.problem().answer());
    let (claim, answer, all) =
        (claims[answer as usize].map_or(Num::HIDDEN, num), num(answer), claims.len());
    let wrong = figure.wrong_claims();
    tr!(
        figure.lang,
        "For *t|{target}* this code gives *{claim}*, and the right answer is *{answer}*. It gets {wrong} of the {all} cells wrong.",
        "*t|{target}*에서 이 코드의 출력은 *{claim}*, 정답은 *{answer}*입니다. {all}칸 중 {wrong}칸을 틀립니다.",
    )
}

fn opening(figure: &Figure) -> Vec<String> {
    let lang = figure.lang;
    let [first, second, third, fourth] = Quadrant::ALL.map(|q| q.colour(&q.digit()));
    let mut clauses = vec![tr!(
        lang,
        "The walk draws a Z through quadrants {first}, {second}, {third}, {fourth}, and the same Z inside each.",
        "사분면을 {first}, {second}, {third}, {fourth}번 순서로 Z자를 그리며 방문하고, 각 사분면 안에서도 똑같이 합니다.",
    )];
    if !figure.shows(Part::Target) {
        return clauses;
    }
    let (grid, target) = (square(figure.frame.size), place(figure.target(), lang));
    clauses.push(tr!(
        lang,
        "In which turn does it reach *t|{target}* of this {grid}?",
        "이 {grid}에서 *t|{target}*은 몇 번째로 방문할까요?",
    ));
    let plan = match figure.method() {
        Method::Descend if can_stop(figure) => stop_early(lang),
        Method::Descend => lang.pick(
            "We keep the block’s first index, its *base*, and narrow down.",
            "블록의 첫 번호인 *base*를 기억하면서 범위를 좁혀 갑니다.",
        ),
        Method::Recurse => lang.pick(
            "Each call hands a smaller question to the next, and waits.",
            "각 호출은 더 작은 문제를 다음 호출에 맡기고 답을 기다립니다.",
        ),
        Method::Prune => lang.pick(
            "We call all four quadrants, with one counter for them all.",
            "카운터 하나를 두고 네 사분면을 차례로 모두 호출합니다.",
        ),
        Method::Brute => {
            lang.pick("We walk, and count every cell.", "한 칸씩 직접 가 보며 셉니다.")
        }
        Method::Bits => lang.pick(
            "We read r and c in binary, from the top bit down.",
            "r과 c를 이진수로 쓰고 맨 앞 비트부터 읽습니다.",
        ),
    };
    clauses.push(if figure.is_last() { verdict(figure) } else { plan.into() });
    clauses
}

fn descend(figure: &Figure, chosen: Block) -> Vec<String> {
    let lang = figure.lang;
    let (before, after) = (figure.total(figure.frame.first()), figure.total(chosen.first()));
    let (skipped, amount) = (num(chosen.skipped()), cells(num(chosen.skipped()), lang));
    let skip = match chosen.skipped() {
        0 => tr!(
            lang,
            "Nothing to skip: base stays *{after}*.",
            "건너뛸 칸이 없어 base는 그대로 *{after}*입니다."
        ),
        _ => tr!(
            lang,
            "Skip the {amount} before it: *{before} + {skipped} = {after}*.",
            "앞의 {amount}을 건너뜁니다: *{before} + {skipped} = {after}*.",
        ),
    };
    let mut clauses = vec![comparison(figure, chosen), skip, what_remains(figure, chosen)];
    if can_stop(figure) {
        clauses.push(stop_early(lang).into());
    }
    clauses
}

fn recurse(figure: &Figure, chosen: Block) -> Vec<String> {
    let lang = figure.lang;
    let (skipped, value) = (num(chosen.skipped()), figure.total(figure.step.count));
    let (outer, inner) = (square(figure.frame.size), square(chosen.size));
    let mut clauses = match figure.step.event {
        Event::Return if chosen.size == 1 => {
            let local = place(figure.frame.local(figure.target()), lang);
            let quadrant = chosen.quadrant().coloured_name(lang);
            vec![tr!(
                lang,
                "The base case: a 2×2 needs no more calls. The target, {local}, is {quadrant}, so this call returns *{value}*.",
                "기저 사례입니다. 2×2에서는 더 호출할 필요가 없습니다. {local}은 {quadrant}이므로 반환값은 *{value}*입니다.",
            )]
        }
        Event::Return => {
            let result = figure.total(figure.step.count - chosen.skipped());
            vec![tr!(
                lang,
                "The {inner} answered {result}. The call that was waiting in this {outer} fills in its blank and returns *{skipped} + {result} = {value}*.",
                "{inner}의 답은 {result}입니다. 이 {outer}에서 기다리던 호출이 빈칸을 채워 반환합니다: *{skipped} + {result} = {value}*.",
            )]
        }
        _ => {
            let wait = tr!(
                lang,
                "The call waits with *{skipped} + ?*.",
                "이 호출은 *{skipped} + ?* 상태로 기다립니다."
            );
            vec![comparison(figure, chosen), wait, what_remains(figure, chosen)]
        }
    };
    if figure.is_last() {
        clauses.push(verdict(figure));
    }
    clauses
}

fn prune(figure: &Figure, chosen: Block) -> Vec<String> {
    let lang = figure.lang;
    let size = square(chosen.size);
    let outcome = match figure.step.event {
        Event::Skip => {
            let (before, area) = (figure.total(chosen.first()), num(chosen.area()));
            let after = figure.total(figure.step.count);
            tr!(
                lang,
                "The target isn’t here, so add size² to the counter and return: *{before} + {area} = {after}*.",
                "여기에는 목표가 없으므로 칸 수만 더하고 돌아갑니다: *{before} + {area} = {after}*.",
            )
        }
        Event::Found => {
            let answer = figure.answer();
            tr!(
                lang,
                "It starts exactly at the target, so record the counter as the answer: *{answer}*.",
                "첫 칸이 바로 목표이므로 지금의 카운터를 답으로 기록합니다: *{answer}*.",
            )
        }
        Event::RunOut => tr!(
            lang,
            "The answer is already recorded, so this call returns without changing it.",
            "답을 이미 기록했으므로 이 호출은 아무것도 바꾸지 않고 돌아갑니다.",
        ),
        _ => {
            let target = place(figure.target(), lang);
            tr!(
                lang,
                "It holds *t|{target}*, so go in: the same problem in this {size}.",
                "*t|{target}*이 이 안에 있으므로 들어갑니다. 이제 {size}에서 푸는 같은 문제입니다.",
            )
        }
    };
    let mut clauses = vec![call_on(chosen, lang), outcome];
    if figure.is_last() {
        clauses.push(verdict(figure));
    }
    clauses
}

fn brute(figure: &Figure) -> Vec<String> {
    let lang = figure.lang;
    let count = figure.total(figure.step.count);
    let outcome = match figure.step.event {
        Event::Visit => tr!(
            lang,
            "It isn’t the target. It takes number *{count}*, and the counter goes up by one.",
            "목표가 아닙니다. 이 칸은 *{count}*번이고, 카운터를 1 올립니다.",
        ),
        Event::Found => {
            let (calls, verdict) = (num(figure.trace.calls()), verdict(figure));
            tr!(
                lang,
                "It is the target, after {calls} calls. {verdict}",
                "{calls}번째 호출에서 목표에 닿았습니다. {verdict}",
            )
        }
        _ => tr!(
            lang,
            "The walk never asks whether the target is inside: it goes in and calls all four quadrants.",
            "안에 목표가 있는지 따지지 않고 들어가서 네 사분면을 모두 호출합니다.",
        ),
    };
    vec![call_on(figure.step.block, lang), outcome]
}

fn bits(figure: &Figure, chosen: Block) -> Vec<String> {
    let (lang, quadrant) = (figure.lang, chosen.quadrant());
    let (r, c, digit) = (quadrant.digit() / 2, quadrant.digit() % 2, quadrant.digit());
    let (pair, name) = (quadrant.colour(&format!("{r}{c}")), quadrant.coloured_name(lang));
    let (before, after) = (figure.total(figure.frame.first()), figure.total(chosen.first()));
    let (bit, worth) = (num(chosen.size), num(chosen.area()));
    let joined = tr!(
        lang,
        "The bit worth {bit} is {r} in the row and {c} in the column. Side by side they make {pair}, the base-4 digit for {name}. Put it in its place: *{before} + {digit} × {worth} = {after}*.",
        "자릿값이 {bit}인 비트는 행이 {r}, 열이 {c}입니다. 나란히 붙인 {pair}, 곧 4진수 한 자리가 {name}입니다. 자릿값을 곱해 더합니다: *{before} + {digit} × {worth} = {after}*.",
    );
    vec![joined, what_remains(figure, chosen)]
}

/// How comparing with the half picks the quadrant.
fn comparison(figure: &Figure, chosen: Block) -> String {
    let (lang, quadrant) = (figure.lang, chosen.quadrant());
    let (size, half) = (square(figure.frame.size), num(chosen.size));
    let local = place(figure.frame.local(figure.target()), lang);
    let row = if quadrant.is_bottom() {
        lang.pick("bottom", "아래쪽")
    } else {
        lang.pick("top", "위쪽")
    };
    let column = if quadrant.is_right() {
        lang.pick("right", "오른쪽")
    } else {
        lang.pick("left", "왼쪽")
    };
    let name = quadrant.coloured_name(lang);
    tr!(
        lang,
        "In this {size} the target is {local}. Split at the half ({half}): the row falls in the {row} and the column on the {column}, so {name}.",
        "이 {size} 안에서 목표는 {local}입니다. 절반({half})과 비교하면 행은 {row}, 열은 {column}이므로 {name}입니다.",
    )
}

fn what_remains(figure: &Figure, chosen: Block) -> String {
    let lang = figure.lang;
    if chosen.size == 1 {
        return tr!(lang, "One cell is left. ", "이제 한 칸만 남았습니다. ") + &verdict(figure);
    }
    let (size, local) = (square(chosen.size), place(chosen.local(figure.target()), lang));
    tr!(
        lang,
        "Now it’s the same problem, smaller: *t|{local}* of this {size}.",
        "이제 {size}에서 *t|{local}*을 찾는 같은 문제입니다.",
    )
}

fn call_on(block: Block, lang: Lang) -> String {
    let (name, corner) = (block.quadrant().coloured_name(lang), place(block.corner(), lang));
    let size = square(block.size);
    match block.size {
        1 => tr!(
            lang,
            "Call {name}: the cell at {corner}.",
            "{name}, {corner}의 한 칸을 호출합니다."
        ),
        _ => tr!(
            lang,
            "Call {name}: the {size} that starts at {corner}.",
            "{name}, {corner}에서 시작하는 {size} 블록을 호출합니다.",
        ),
    }
}

fn verdict(figure: &Figure) -> String {
    let answer = figure.answer();
    tr!(
        figure.lang,
        "The visit order, counted from 0, is *{answer}*.",
        "0부터 센 방문 순서는 *{answer}*입니다.",
    )
}

fn can_stop(figure: &Figure) -> bool {
    figure.step.block.corner() == figure.target() && !figure.is_last() && !figure.conceals()
}

fn stop_early(lang: Lang) -> &'static str {
    lang.pick(
        "The target is the base cell, so code could stop here.",
        "목표가 base 칸이라 코드는 여기서 멈춰도 됩니다.",
    )
}
