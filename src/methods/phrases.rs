//! What several methods say and mark in the same way.

use crate::figure::{Figure, Mark, Part, Voice, mark};
use crate::order::{Block, Event, Quadrant};
use crate::text::{Rich, num, square};

/// Past this many characters, the earliest terms of a sum are shown added up.
const ROOM: usize = 48;

pub fn opening(figure: &Figure, plan: &str) -> Vec<String> {
    let voice = &figure.voice;
    let [first, second, third, fourth] = Quadrant::ALL.map(|q| q.colour(&q.digit()));
    let mut clauses = vec![tr!(
        voice,
        "The walk draws a Z through quadrants {first}, {second}, {third}, {fourth}, and the same Z inside each.",
        "사분면을 {first}, {second}, {third}, {fourth}번 순서로 Z자를 그리며 방문하고, 각 사분면 안에서도 똑같이 합니다.",
    )];
    if !figure.shows(Part::Target) {
        return clauses;
    }
    let (grid, target) = (square(figure.frame.size), voice.place(figure.target()));
    clauses.push(tr!(
        voice,
        "In which turn does it reach *t|{target}* of this {grid}?",
        "이 {grid}에서 *t|{target}*은 몇 번째로 방문할까요?",
    ));
    clauses.push(if figure.is_last() { verdict(figure) } else { plan.into() });
    clauses
}

/// How comparing with the half picks the quadrant.
pub fn comparison(figure: &Figure, chosen: Block) -> String {
    let (voice, quadrant) = (&figure.voice, chosen.quadrant());
    let (size, half) = (square(figure.frame.size), num(chosen.size));
    let local = voice.place(figure.frame.local(figure.target()));
    let row = if quadrant.is_bottom() {
        voice.pick("bottom", "아래쪽")
    } else {
        voice.pick("top", "위쪽")
    };
    let column = if quadrant.is_right() {
        voice.pick("right", "오른쪽")
    } else {
        voice.pick("left", "왼쪽")
    };
    let name = voice.coloured(quadrant);
    tr!(
        voice,
        "In this {size} the target is {local}. Split at the half ({half}): the row falls in the {row} and the column on the {column}, so {name}.",
        "이 {size} 안에서 목표는 {local}입니다. 절반({half})과 비교하면 행은 {row}, 열은 {column}이므로 {name}입니다.",
    )
}

pub fn what_remains(figure: &Figure, chosen: Block) -> String {
    let voice = &figure.voice;
    if chosen.size == 1 {
        return tr!(voice, "One cell is left. ", "이제 한 칸만 남았습니다. ") + &verdict(figure);
    }
    let (size, local) = (square(chosen.size), voice.place(chosen.local(figure.target())));
    tr!(
        voice,
        "Now it’s the same problem, smaller: *t|{local}* of this {size}.",
        "이제 {size}에서 *t|{local}*을 찾는 같은 문제입니다.",
    )
}

pub fn call_on(block: Block, voice: &Voice) -> String {
    let (name, corner) = (voice.coloured(block.quadrant()), voice.place(block.corner()));
    let size = square(block.size);
    match block.size {
        1 => tr!(
            voice,
            "Call {name}: the cell at {corner}.",
            "{name}, {corner}의 한 칸을 호출합니다."
        ),
        _ => tr!(
            voice,
            "Call {name}: the {size} that starts at {corner}.",
            "{name}, {corner}에서 시작하는 {size} 블록을 호출합니다.",
        ),
    }
}

pub fn verdict(figure: &Figure) -> String {
    let answer = figure.answer();
    tr!(
        figure.voice,
        "The visit order, counted from 0, is *{answer}*.",
        "0부터 센 방문 순서는 *{answer}*입니다.",
    )
}

/// The running sum, as `base = 32 + 12 = 44`.
pub fn sum(figure: &Figure, label: &str) -> Rich {
    let (step, total) = (&figure.step, figure.total(figure.step.count));
    let blocks: Vec<Block> = figure.reached.path(figure.problem().n()).skip(1).collect();
    let label = if figure.is_last() && blocks.len() > 1 { "" } else { label };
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
pub fn fit(figure: &Figure, blocks: &[Block], before: &str, after: &str) -> Rich {
    let mut merged = 0;
    loop {
        let subtotal = blocks[..merged].last().map(|block| figure.total(block.first()).to_string());
        let rest = blocks[merged..].iter().map(|b| b.quadrant().colour(&figure.total(b.skipped())));
        let terms: Vec<String> = subtotal.into_iter().chain(rest).collect();
        let line = Rich(format!("{before}{}{after}", terms.join(" + ")));
        if merged + 1 >= blocks.len() || line.plain().len() <= ROOM {
            return line;
        }
        // More than six terms are never worth reading, so they are not tried one by one.
        merged = (merged + 1).max(blocks.len().saturating_sub(6));
    }
}

/// The branch that calls `block`.
pub fn branch(block: Block) -> &'static str {
    ["go0", "go1", "go2", "go3"][block.quadrant().digit() as usize]
}

/// The call on `block`, in a method that passes the target's place in it.
pub fn local_call(figure: &Figure, block: Block) -> Mark {
    let local = block.local(figure.target());
    mark("call", &format!("n={} r={} c={}", block.level(), local.r, local.c))
}

/// The call on `block`, in a method that passes its corner.
pub fn corner_call(block: Block) -> Mark {
    mark("call", &format!("n={} top={} left={}", block.level(), block.r, block.c))
}

pub fn halving(figure: &Figure, chosen: Block, outcome: &str) -> Vec<Mark> {
    vec![
        local_call(figure, figure.frame),
        mark("half", &num(chosen.size)),
        mark("area", &num(chosen.area())),
        mark(branch(chosen), &outcome),
    ]
}

/// The marks of a method that calls all four quadrants.
pub fn calling_each(figure: &Figure) -> Vec<Mark> {
    let (step, block) = (&figure.step, figure.step.block);
    let (before, after) = (figure.total(block.first()), figure.total(block.first() + block.area()));
    let outcome = match step.event {
        Event::Skip | Event::Visit => mark("count", &format!("{before} → {after}")),
        Event::Found => mark("found", &figure.total(step.count)),
        Event::RunOut => mark("done", &""),
        _ => mark("half", &num(block.size / 2)),
    };
    let from = if figure.chosen.is_some() { branch(block) } else { "start" };
    vec![mark(from, &""), corner_call(block), outcome]
}

/// The quadrant and the counter, in the table of such a method.
pub fn counter_row(figure: &Figure, block: Block) -> Vec<String> {
    let first = figure.total(block.first());
    let count = match figure.step.event {
        Event::Skip | Event::Visit if block == figure.step.block => {
            format!("{first} → *{}*", figure.total(block.first() + block.area()))
        }
        Event::RunOut if block == figure.step.block => figure.answer().to_string(),
        _ => first.to_string(),
    };
    vec![entered_by(figure, block), count]
}

/// "2 ↙": short, and not told apart by colour alone.
pub fn entered_by(figure: &Figure, block: Block) -> String {
    let quadrant = block.quadrant();
    // The variation selector stops phones from drawing the arrows as emoji.
    let arrow = ["↖", "↗", "↙", "↘"][quadrant.digit() as usize];
    match block == figure.problem().grid() {
        true => String::new(),
        false => quadrant.colour(&format!("{} {arrow}\u{fe0e}", figure.voice.label(quadrant))),
    }
}
