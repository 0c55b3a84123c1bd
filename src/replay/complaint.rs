//! Says what is wrong, in the program's own terms, and leaves the fix to its author.

use super::fault::{Astray, Fault};
use super::meaning::{Meaning, Place, Returns};
use super::placed::Placed;
use super::story::plain;
use crate::figure::Voice;
use crate::text::{num, square};

pub fn complaint(
    placed: &Placed,
    meaning: &Meaning,
    Astray { fault, visit, .. }: Astray,
    voice: &Voice,
) -> String {
    let (run, this) = (placed.run, &placed.run.visits[visit]);
    let side = placed.squares[visit].side;
    let (size, outer) =
        (square(side as u32), square(placed.squares[this.parent.unwrap_or(0)].side as u32));
    let values = |names: &[&str]| {
        let pairs = names
            .iter()
            .filter_map(|name| Some(format!("{} = {}", plain(name), this.value(name)?)));
        pairs.collect::<Vec<_>>().join(", ")
    };
    let place = values(&meaning.place.names());
    let position = placed.block(visit).map_or("", |block| voice.position(block.quadrant()));
    let answer = num(run.problem.answer());
    match fault {
        Fault::WrongGrid => {
            let (sizes, grid) = (values(&meaning.size.names()), square(run.problem.grid().size()));
            tr!(
                voice,
                "It starts with *{sizes}*, but the grid is *{grid}*.",
                "*{sizes}*에서 시작하는데, 격자는 *{grid}*입니다."
            )
        }
        Fault::NotHalved => {
            let sizes = values(&meaning.size.names());
            tr!(
                voice,
                "*{sizes}* makes a block of side {side}, which is no quadrant of the {outer}.",
                "*{sizes}*이면 한 변이 {side}칸인 블록이라, {outer} 블록의 사분면이 아닙니다."
            )
        }
        Fault::Endless => tr!(
            voice,
            "The block was already one cell, and it *keeps dividing*.",
            "이미 한 칸까지 내려왔는데도 *계속 나누고 있습니다*."
        ),
        Fault::NotQuadrant | Fault::LostTarget => match outside(placed, meaning, visit, voice) {
            Some(sentence) => sentence,
            None if fault == Fault::LostTarget => tr!(
                voice,
                "With *{place}* it goes into the {position} {size}, which *doesn’t hold the target*.",
                "*{place}*이면 {position} {size} 블록인데, 여기에는 *목표가 없습니다*."
            ),
            None => tr!(
                voice,
                "With *{place}*, this {size} *isn’t one of the four quadrants* of the {outer}.",
                "*{place}*이면 이 {size} 블록은 {outer} 블록의 *어느 사분면과도 맞지 않습니다*."
            ),
        },
        Fault::Repeated => tr!(
            voice,
            "The {position} {size} is *called twice*, both times with {place}.",
            "{position} {size} 블록을 *두 번 호출합니다*. 두 번 다 {place}입니다."
        ),
        Fault::OutOfOrder => tr!(
            voice,
            "With {place}, the {position} {size} is called *before its turn* in the Z.",
            "{place}인 {position} {size} 블록을 Z 순서에서 *제 차례보다 먼저* 호출합니다."
        ),
        Fault::Miscounted { added, cells } => {
            let name =
                meaning.counter.as_ref().map_or(String::new(), |counter| plain(&counter.name));
            let cells = voice.cells(num(cells as u64));
            tr!(
                voice,
                "*{added}* was added to {name} for the *{cells}* skipped.",
                "건너뛴 것은 *{cells}*인데 {name}에 더한 값은 *{added}*입니다."
            )
        }
        Fault::Misreturned { value: None, .. } => tr!(
            voice,
            "This {size} holds the target, and its call *returns no number*.",
            "이 {size} 블록에 목표가 있는데, 호출이 *수를 반환하지 않습니다*."
        ),
        Fault::Misreturned { value: Some(value), inner } => {
            let block = placed.block(visit).unwrap_or(run.problem.grid());
            let index = num(run.problem.answer() - block.first());
            match (meaning.returns, inner.filter(|_| block.size() > 1)) {
                (Some(Returns::Index), Some(inner)) => {
                    let cells = voice.cells(num(block.toward(run.problem.target()).skipped()));
                    let added = value - inner;
                    tr!(
                        voice,
                        "*{added}* was added to the inner call’s {inner}, for the *{cells}* skipped.",
                        "건너뛴 것은 *{cells}*인데, 안쪽 호출의 결과({inner})에 더한 값은 *{added}*입니다."
                    )
                }
                (Some(Returns::Index), None) => tr!(
                    voice,
                    "It returns *{value}*, but the target’s index in this {size} is *t|{index}*.",
                    "반환값은 *{value}*인데, 이 {size} 블록에서 목표는 *t|{index}*번 칸입니다."
                ),
                _ => tr!(
                    voice,
                    "It returns *{value}*, but the target’s index is *t|{answer}*.",
                    "반환값은 *{value}*인데, 목표는 *t|{answer}*번 칸입니다."
                ),
            }
        }
        Fault::GaveUp => tr!(
            voice,
            "This {size} holds the target, but it *goes no further in*.",
            "이 {size} 블록에 목표가 있는데 *더 들어가지 않습니다*."
        ),
        Fault::PrintedElsewhere => tr!(
            voice,
            "It prints from the {size} at {place}, which *doesn’t hold the target*.",
            "{place}인 {size} 블록에서 출력하는데, 여기에는 *목표가 없습니다*."
        ),
        Fault::Misprinted => match run.printed {
            Some(printed) => tr!(
                voice,
                "It reaches the target’s {size}, but prints *{printed}* where the index is *t|{answer}*.",
                "목표가 있는 {size} 블록까지 왔지만, 출력은 *{printed}*, 정답은 *t|{answer}*입니다."
            ),
            None => tr!(
                voice,
                "It reaches the target’s {size}, but *prints no number*.",
                "목표가 있는 {size} 블록까지 왔지만 *수를 출력하지 않습니다*."
            ),
        },
    }
}

/// For a program that goes by the target's place in the block, if that place isn't in it.
fn outside(placed: &Placed, meaning: &Meaning, visit: usize, voice: &Voice) -> Option<String> {
    let Place::Within(names, first) = &meaning.place else { return None };
    let last = first + placed.squares[visit].side - 1.0;
    let axes = [voice.pick("row", "행"), voice.pick("column", "열")];
    names.iter().zip(axes).find_map(|(name, axis)| {
        let value = placed.run.visits[visit].value(name).filter(|value| !(*first..=last).contains(value))?;
        let name = plain(name);
        Some(if *first == last {
            tr!(
                voice,
                "The {axis} is *{name} = {value}*, in a block that has only {axis} {first}.",
                "{first}{axis}뿐인 블록인데 *{name} = {value}*입니다. 목표가 블록 밖에 있습니다."
            )
        } else {
            tr!(
                voice,
                "The {axis} is *{name} = {value}*, in a block whose {axis}s are {first} to {last}.",
                "{first}{axis}부터 {last}{axis}까지인 블록인데 *{name} = {value}*입니다. 목표가 블록 밖에 있습니다."
            )
        })
    })
}
