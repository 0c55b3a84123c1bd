//! What can be said without knowing the cause: only what the runs themselves show.

use super::evidence::Evidence;
use super::outcome::{Ending, Outcome};
use super::reading::{Answer, Word, answers};
use crate::figure::Voice;
use crate::order::Cell;
use crate::text::{num, square};

/// With `is_unexplained`, nothing has been found about the output's form.
pub fn on_the_output(evidence: &Evidence, is_unexplained: bool, voice: &Voice) -> Option<String> {
    let failure = evidence.failure().filter(|it| it.is_finished() && !it.is_right())?;
    let answers = answers(&evidence.outcomes);
    let answer = answers.iter().find(|answer| answer.problem == failure.problem);
    let text = match answer.map(|answer| answer.word) {
        Some(Word::Blank) => voice.pick(
            "It printed nothing. Is the function called, and is its result printed?",
            "아무것도 출력하지 않았습니다. 함수를 호출하고 그 결과를 출력했는지 확인하세요.",
        ),
        Some(Word::BigInt(_)) => voice.pick(
            "The n at the end is how console.log shows a BigInt. Print String(answer).",
            "끝에 붙은 n은 console.log가 BigInt를 표시하는 방식입니다. String(answer)로 바꿔서 출력하세요.",
        ),
        Some(Word::NotANumber) => voice.pick(
            "NaN comes of arithmetic on what isn’t a number: the result of a call with no return, a variable never set, or input that wasn’t split into three numbers.",
            "NaN은 숫자가 아닌 것으로 계산할 때 나옵니다. return이 없는 호출의 결과, 값을 넣지 않은 변수, 숫자 세 개로 나누지 못한 입력을 확인하세요.",
        ),
        Some(Word::MinusOne) => voice.pick(
            "No cell has the number −1. If that is your “not found” or a counter’s first value, the target was never met or counted. Otherwise, look for a 1 taken off too often.",
            "−1번 칸은 없습니다. ‘못 찾음’을 뜻하는 값이나 카운터의 초깃값이라면 목표 칸을 만나지 못했거나 세지 않은 것입니다. 아니라면 1을 더 빼는 곳이 없는지 확인하세요.",
        ),
        Some(Word::Negative) => voice.pick(
            "No cell has a negative number. Look for a half taken off a row or column that hadn’t reached it, or for an overflow.",
            "음수 번호인 칸은 없습니다. 절반보다 작은 행이나 열에서 절반을 빼지 않는지, 오버플로가 나지 않는지 확인하세요.",
        ),
        _ => match answer.and_then(|answer| on_a_wrong_number(answer, &answers, voice)) {
            Some(text) => return Some(text),
            None if !is_unexplained => return on_what_is_left(&answers, voice),
            None => voice.pick("The output should be one whole number and nothing else.", "출력은 정수 하나여야 합니다."),
        },
    };
    Some(text.into())
}

fn on_a_wrong_number(answer: &Answer, answers: &[Answer], voice: &Voice) -> Option<String> {
    let claim = answer.value().filter(|_| !answer.fits(None))?;
    let (problem, Cell { r, c }) = (answer.problem, answer.problem.target());
    let (grid, gap) = (square(problem.grid().size), num(claim.abs_diff(problem.answer())));
    let way = match claim > problem.answer() {
        true => voice.pick("too many", "큽니다"),
        false => voice.pick("too few", "작습니다"),
    };
    let mut text = tr!(
        voice,
        "For row {r}, column {c} of the {grid}, its count is {gap} {way}.",
        "{grid} 격자의 {r}행 {c}열에서 출력이 정답보다 {gap}만큼 {way}.",
    );
    let twin = answers.iter().find(|other| {
        other.problem.n() == problem.n() && other.problem != problem && other.value() == Some(claim)
    });
    if claim >= problem.grid().area() {
        let last = num(problem.grid().area() - 1);
        text += &tr!(
            voice,
            " The numbers there only go up to {last}.",
            " 이 격자에는 {last}번 칸까지만 있습니다."
        );
    } else if let Some(Cell { r, c }) = twin.map(|twin| twin.problem.target()) {
        text += &tr!(
            voice,
            " It gives the same number to row {r}, column {c}.",
            " {r}행 {c}열에도 같은 번호를 출력합니다."
        );
    }
    Some(text)
}

/// Whether the numbers are right, once their form is.
fn on_what_is_left(answers: &[Answer], voice: &Voice) -> Option<String> {
    let wrong = answers.iter().filter(|answer| answer.value().is_some() && !answer.fits(None));
    if let Some(input) = wrong.map(|answer| answer.problem).min() {
        return Some(tr!(
            voice,
            "That isn’t all: on {input}, the number itself is wrong.",
            "그것만이 아닙니다. 입력 {input}에서는 값 자체도 틀립니다.",
        ));
    }
    (!answers.is_empty() && answers.iter().all(|answer| answer.fits(None))).then(|| {
        tr!(
            voice,
            "Apart from that, each answer that it gave is right.",
            "그 밖에는 출력한 답이 모두 맞습니다."
        )
    })
}

pub fn on_the_ending(failure: &Outcome, voice: &Voice) -> Option<String> {
    let too_deep =
        ["RecursionError", "call stack", "too much recursion", "StackOverflow", "stack overflow"];
    let text = match failure.run.ending {
        Ending::TimedOut if failure.prints(failure.problem.answer()) => voice.pick(
            "It had printed the right answer, but went on running. Stop as soon as you have it.",
            "정답을 출력한 뒤에도 계속 실행됐습니다. 답을 찾으면 바로 끝내세요.",
        ),
        Ending::TimedOut if failure.problem.grid().area() == 4 && failure.problem.answer() == 0 => voice.pick(
            "This is the smallest input, and it was given several seconds. Either something never ends, or a long set-up is done whatever the input.",
            "가장 작은 입력인데도 몇 초 동안 끝나지 않았습니다. 끝나지 않는 부분이 있거나, 입력과 상관없는 전처리가 너무 깁니다.",
        ),
        Ending::TimedOut if failure.problem.n() <= 5 => voice.pick(
            "At so small an N, that points to a loop or a recursion that never ends.",
            "N이 이렇게 작은데도 끝나지 않으니, 무한 루프나 끝나지 않는 재귀를 의심해 보세요.",
        ),
        _ if failure.crashed_with(&too_deep) => voice.pick(
            "The recursion never reached its base case. Does every call make the problem smaller, and are its coordinates and its half measured from the same corner?",
            "재귀가 종료 조건(기저 사례)에 닿지 못했습니다. 호출할 때마다 문제가 작아지는지, 좌표와 절반을 같은 모서리 기준으로 재는지 확인하세요.",
        ),
        _ => return None,
    };
    Some(text.into())
}
