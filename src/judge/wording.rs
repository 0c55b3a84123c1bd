//! What the judge says.

use super::diagnosis::{Diagnosis, parting};
use super::outcome::{Ending, MAX_OUTPUT_BYTES, Outcome, Verdict, quote};
use crate::figure::Voice;
use crate::order::Mistake;
use crate::order::SAMPLES;
use crate::text::{num, square};

pub fn headline(verdict: Verdict, cases: usize, voice: &Voice) -> String {
    match verdict {
        Verdict::Accepted if cases == 1 => {
            tr!(voice, "Right on this input", "이 입력은 맞았습니다")
        }
        Verdict::Accepted => tr!(
            voice,
            "Accepted: right on all {cases} cases",
            "맞았습니다: 테스트 케이스 {cases}개 모두 통과"
        ),
        Verdict::Wrong => tr!(voice, "Wrong answer", "틀렸습니다"),
        Verdict::Slow => tr!(voice, "Too slow", "시간 초과"),
        Verdict::Crashed => tr!(voice, "Crashed", "런타임 에러"),
        Verdict::CompileError => tr!(voice, "Compile error", "컴파일 에러"),
        Verdict::Unchecked => tr!(voice, "Can’t be checked here", "여기서는 채점할 수 없습니다"),
    }
}

pub(super) fn explain(
    failure: &Outcome,
    diagnosis: Option<Diagnosis>,
    outcomes: &[Outcome],
    voice: &Voice,
) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if failure.run.ending == Ending::TimedOut {
        paragraphs.push(tr!(
            voice,
            "It was still running 0.5 s after its start-up, more than once.",
            "시작하는 데 드는 시간을 빼고도 0.5초를 넘겼고, 다시 실행해도 마찬가지였습니다.",
        ));
    }
    paragraphs.extend(
        diagnosis
            .map(|diagnosis| named(diagnosis, voice).into())
            .or_else(|| unnamed(failure, voice)),
    );
    if failure.run.ending == Ending::TimedOut && failure.prints(failure.problem.answer()) {
        paragraphs.push(tr!(
            voice,
            "It had printed the right answer, but went on running. Stop as soon as you have it.",
            "정답을 출력한 뒤에도 계속 실행됐습니다. 답을 찾으면 바로 끝내세요.",
        ));
    }
    if failure.is_finished() {
        paragraphs.extend(on_the_samples(outcomes, voice));
    }
    if let Some(last) = outcomes.last().filter(|last| last.problem != failure.problem) {
        let input = last.problem;
        paragraphs.extend(match last.run.ending {
            Ending::TimedOut => Some(tr!(
                voice,
                "It also runs out of time on {input}.",
                "입력 {input}에서는 시간 초과도 납니다."
            )),
            Ending::Crashed(_) => Some(tr!(
                voice,
                "It also crashes on {input}.",
                "입력 {input}에서는 런타임 에러도 납니다."
            )),
            _ => None,
        });
    }
    paragraphs
}

fn on_the_samples(outcomes: &[Outcome], voice: &Voice) -> Option<String> {
    let tried = SAMPLES.map(|sample| {
        outcomes.iter().find(|outcome| outcome.problem == sample && outcome.is_finished())
    });
    if let Some(failed) =
        tried.iter().flatten().find(|outcome| !outcome.is_right()).filter(|_| outcomes.len() > 1)
    {
        let (input, got, expected) =
            (failed.problem, quote(failed.printed()), failed.problem.answer());
        return (got == failed.last_word() && !got.is_empty()).then(|| {
            tr!(
                voice,
                "A sample shows it too: {input} gives {got}, not {expected}.",
                "예제 중에도 반례가 있습니다. {input}의 답은 {expected}인데 출력은 {got}입니다."
            )
        });
    }
    tried.iter().all(Option::is_some).then(|| {
        tr!(
            voice,
            "It passes all six samples, so they could never have shown you this.",
            "예제 여섯 개는 모두 통과합니다. 예제만으로는 찾을 수 없는 버그입니다.",
        )
    })
}

/// What can be said without knowing the cause.
fn unnamed(failure: &Outcome, voice: &Voice) -> Option<String> {
    let problem = failure.problem;
    let text = match (&failure.run.ending, failure.printed().parse::<u64>()) {
        (Ending::TimedOut, _) if problem.n() <= 5 => voice.pick(
            "At so small an N, that points to a loop or a recursion that never ends.",
            "N이 이렇게 작은데도 끝나지 않으니, 무한 루프나 끝나지 않는 재귀를 의심해 보세요.",
        ),
        (Ending::TimedOut | Ending::CompileError(_) | Ending::Unchecked(_), _) => return None,
        (Ending::Crashed(error), _) => return crash_advice(error, voice).map(String::from),
        (Ending::Flooded, _) => {
            let limit = MAX_OUTPUT_BYTES / 1024;
            return Some(tr!(voice, "It printed more than {limit} KB. Print the answer alone.", "출력이 {limit} KB를 넘었습니다. 답 하나만 출력하세요."));
        }
        _ if failure.printed().is_empty() => voice.pick(
            "It printed nothing. Is the function called, and is its result printed?",
            "아무것도 출력하지 않았습니다. 함수를 호출하고 그 결과를 출력했는지 확인하세요.",
        ),
        (_, Ok(claim)) if claim != problem.answer() => return Some(where_it_parts(failure, claim, voice)),
        _ if failure.printed() == format!("{}.0", problem.answer()) => voice.pick(
            "The value is right, but a judge compares text. Use whole-number division, or convert before printing.",
            "값은 맞지만 채점은 문자열로 비교합니다. 정수 나눗셈을 쓰거나 정수로 바꿔서 출력하세요.",
        ),
        _ => voice.pick("The output should be one whole number and nothing else.", "출력은 정수 하나여야 합니다."),
    };
    Some(text.into())
}

fn where_it_parts(failure: &Outcome, claim: u64, voice: &Voice) -> String {
    let problem = failure.problem;
    let Some((right, taken)) = parting(problem, claim) else {
        let (last, grid) = (num(problem.grid().area() - 1), square(problem.grid().size));
        return tr!(
            voice,
            "Its answer is off from the first level: the indices of this {grid} only go up to {last}.",
            "첫 번째 분할부터 정답과 달라집니다. {grid} 격자에는 {last}번 칸까지만 있습니다.",
        );
    };
    let (level, block) = (problem.depth_of(right), square(right.parent().size));
    let (taken, right) = (voice.quadrant(taken), voice.quadrant(right.quadrant()));
    tr!(
        voice,
        "Its answer parts from the right one at level {level}: in the {block}, it lands in {taken}, but the target is in {right}.",
        "{level}번째 분할부터 정답과 달라집니다. {block}에서 목표는 {right}에 있는데, 출력한 번호의 칸은 {taken}에 있습니다.",
    )
}

fn crash_advice(error: &str, voice: &Voice) -> Option<&'static str> {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| error.contains(sign));
    if mentions(&[
        "RecursionError",
        "call stack",
        "too much recursion",
        "StackOverflow",
        "stack overflow",
    ]) {
        return Some(voice.pick(
            "The recursion never reached its base case. Does every call make the problem smaller, and are its coordinates and its half measured from the same corner?",
            "재귀가 종료 조건(기저 사례)에 닿지 못했습니다. 호출할 때마다 문제가 작아지는지, 좌표와 절반을 같은 모서리 기준으로 재는지 확인하세요.",
        ));
    }
    mentions(&["ENOENT", "FileNotFound"]).then(|| {
        voice.pick(
            "It reads a file, but a judge gives the input on standard input.",
            "파일을 읽고 있습니다. 채점할 때 입력은 표준 입력으로 주어집니다.",
        )
    })
}

fn named(diagnosis: Diagnosis, voice: &Voice) -> &'static str {
    let mistake = match diagnosis {
        Diagnosis::Formula(mistake) => mistake,
        Diagnosis::ExtraOutput => {
            return voice.pick(
                "Extra output. The last thing printed is always right, so remove the debug prints and input prompts.",
                "불필요한 출력이 있습니다. 마지막 값은 항상 맞으니, 디버깅용 출력과 입력 안내 문구를 지우세요.",
            );
        }
        Diagnosis::IgnoresInput => {
            return voice.pick(
                "It prints the same thing whatever the input. Is a test value still written into the code?",
                "입력과 상관없이 같은 값을 출력합니다. 테스트용 값이 코드에 그대로 남아 있지 않나요?",
            );
        }
        Diagnosis::VisitsEveryCell => {
            return voice.pick(
                "It visits every cell. The answers are right, but the time grows about 4× with each N. A quadrant without the target needn’t be entered: add its half × half cells in one go.",
                "모든 칸을 방문하는 완전 탐색입니다. 답은 맞지만 시간 복잡도가 O(4^N)이라, N이 1 커질 때마다 시간이 약 4배로 늘어납니다. 목표가 없는 사분면은 들어가지 말고 절반 × 절반 칸을 한꺼번에 더하세요.",
            );
        }
    };
    advice(mistake, voice)
}

pub fn advice(mistake: Mistake, voice: &Voice) -> &'static str {
    match mistake {
        Mistake::Transposed => voice.pick(
            "Rows and columns are crossed. The input is N, the row, then the column. A row in the bottom half skips two quadrants, and a column in the right half skips one.",
            "행과 열이 바뀌었습니다. 입력은 N, 행, 열 순서입니다. 행이 아래쪽이면 사분면 두 개를, 열이 오른쪽이면 하나를 건너뜁니다.",
        ),
        Mistake::LastBlockTransposed => voice.pick(
            "Rows and columns are crossed in the last 2×2 only. There, row 0, column 1 is 1 and row 1, column 0 is 2. Look at your base case.",
            "마지막 2×2에서만 행과 열이 바뀌었습니다. 0행 1열이 1번 칸, 1행 0열이 2번 칸입니다. 종료 조건(기저 사례)을 확인하세요.",
        ),
        Mistake::N1Unhandled => voice.pick(
            "N = 1 isn’t handled: it always gives 0. Every larger N is right.",
            "N = 1을 처리하지 않아 항상 0을 출력합니다. 그보다 큰 N은 모두 맞습니다.",
        ),
        Mistake::SideSquared => voice.pick(
            "It takes the side to be N², but it is 2^N. That happens to work for N = 2, 3 and 4.",
            "한 변을 2^N이 아니라 N²으로 계산했습니다. N = 2, 3, 4에서는 우연히 답이 맞습니다.",
        ),
        Mistake::WeightSide => voice.pick(
            "For each quadrant skipped it adds the block’s side, but a quadrant holds half × half cells. The two agree only in a 4×4.",
            "건너뛴 사분면마다 블록의 한 변을 더하고 있습니다. 사분면 하나는 절반 × 절반 칸이고, 두 값은 4×4에서만 같습니다.",
        ),
        Mistake::WeightHalf => voice.pick(
            "Side for area: for each quadrant skipped it adds half, but a quadrant holds half × half cells.",
            "넓이 대신 한 변을 더했습니다. 사분면 하나는 절반 칸이 아니라 절반 × 절반 칸입니다.",
        ),
        Mistake::StrictCompare => voice.pick(
            "It compares with > where ≥ is needed. Counting from 0, a row or column equal to the half is already in the second half.",
            "≥로 비교해야 할 곳에 >를 썼습니다. 0부터 세므로 절반과 같은 행이나 열은 이미 뒤쪽 절반입니다.",
        ),
        Mistake::NoShift => voice.pick(
            "The coordinates never shift. On going into a bottom or right quadrant, take the half off the row or column.",
            "좌표를 옮기지 않았습니다. 아래쪽이나 오른쪽 사분면으로 들어갈 때는 행이나 열에서 절반을 빼야 합니다.",
        ),
        Mistake::LastLevelDropped => voice.pick(
            "It stops one level early, so all four cells of the last 2×2 get the same number.",
            "분할을 하나 덜 하고 멈춰서, 마지막 2×2의 네 칸이 모두 같은 번호가 됩니다.",
        ),
        Mistake::OneBased => voice.pick(
            "Every answer is one too many. The visit order counts from 0.",
            "모든 답이 1만큼 큽니다. 방문 순서는 0부터 셉니다.",
        ),
        Mistake::Clockwise => voice.pick(
            "It goes round clockwise. In a Z, bottom left (2) comes before bottom right (3).",
            "시계 방향으로 돌고 있습니다. Z 순서에서는 2번 사분면(왼쪽 아래)이 3번 사분면(오른쪽 아래)보다 먼저입니다.",
        ),
        Mistake::RowMajor => voice.pick(
            "It numbers the cells row by row. The Z finishes one quadrant before it starts the next.",
            "한 줄씩 차례로 번호를 매겼습니다. Z 순서는 사분면 하나를 다 돌고 나서 다음으로 넘어갑니다.",
        ),
    }
}
