//! What to do about each finding.

use super::findings::Finding;
use crate::figure::Voice;
use crate::order::Mistake;

pub(super) fn on(finding: Finding, voice: &Voice) -> &'static str {
    match finding {
        Finding::Formula(mistake) => advice(mistake, voice),
        Finding::ReadsAFile => voice.pick(
            "It reads a local file, but a judge has none: the input comes on standard input. Remove the freopen, or read standard input in place of the file.",
            "로컬 파일을 읽고 있습니다. 채점 서버에는 그 파일이 없고, 입력은 표준 입력으로 주어집니다. freopen을 지우거나 파일 대신 표준 입력을 읽으세요.",
        ),
        Finding::NeverReads => voice.pick(
            "It never reads its standard input, which is where a judge gives N, r and c. Is it reading a local file (freopen, open), or is a test value still written into the code?",
            "표준 입력을 전혀 읽지 않습니다. N, r, c는 표준 입력으로 주어집니다. 로컬 파일을 읽거나(freopen, open) 테스트용 값이 코드에 남아 있지 않나요?",
        ),
        Finding::AlwaysZero => voice.pick(
            "It prints 0 whatever the input, so the count never gets to the output. Is the total passed by value, or a call’s result dropped? Is the input read into the variables that are used?",
            "입력과 상관없이 0을 출력합니다. 센 값이 출력까지 전달되지 않습니다. 합계를 값으로 넘기거나 호출 결과를 버리지 않았는지, 입력받은 변수를 실제로 쓰는지 확인하세요.",
        ),
        Finding::AlwaysTheSame => voice.pick(
            "It prints the same thing whatever the input. Follow N, r and c from where they are read to what is printed: is a fixed value used on the way?",
            "입력과 상관없이 같은 값을 출력합니다. N, r, c를 입력받는 곳부터 출력하는 곳까지 따라가며, 중간에 고정된 값을 쓰지 않는지 확인하세요.",
        ),
        Finding::IgnoresTarget => voice.pick(
            "Its output changes with N, but not with r or c. Are they ever compared with anything, and does the count stop at the target?",
            "출력이 N에 따라서만 바뀌고 r, c와는 상관이 없습니다. r과 c를 비교하는 곳이 있는지, 목표 칸에서 세기를 멈추는지 확인하세요.",
        ),
        Finding::ExtraOutput => voice.pick(
            "It prints more than the answer, and a judge compares all of it. Remove the debug prints and input prompts, and print once.",
            "답 말고 다른 것도 출력합니다. 채점은 출력 전체를 비교합니다. 디버깅용 출력과 입력 안내 문구를 지우고, 답을 한 번만 출력하세요.",
        ),
        Finding::PrintsAResultToo => voice.pick(
            "The last thing printed is the result of a function that returns nothing. If the function prints the answer itself, call it without printing its result.",
            "맨 끝에 출력된 것은 아무것도 반환하지 않는 함수의 결과입니다. 함수 안에서 답을 출력한다면, 그 결과를 또 출력하지 말고 호출만 하세요.",
        ),
        Finding::MissingReturn => voice.pick(
            "A value is missing where a number should be, as when a function ends without return. Check that every branch returns, and that each recursive call has return before it.",
            "숫자가 있어야 할 자리에 값이 없습니다. 함수가 return 없이 끝나면 이렇게 됩니다. 모든 분기가 값을 반환하는지, 재귀 호출 앞에 return이 있는지 확인하세요.",
        ),
        Finding::FloatOutput => voice.pick(
            "It prints a floating-point number, and a judge compares text: 11.0 is not 11, nor 1.04858e+06 1048575. Keep to integers: // for / in Python, and 1 << n for pow.",
            "실수를 출력합니다. 채점은 문자열로 비교하므로 11.0은 11이 아니고, 1.04858e+06은 1048575가 아닙니다. 파이썬에서는 / 대신 //를, pow 대신 1 << n을 써서 정수로만 계산하세요.",
        ),
        Finding::NeverReached => voice.pick(
            "It has an answer for some cells and none for others, so the search never gets to those. Do the four calls cover the whole block, each from its parent’s corner, and is the base case met at every N?",
            "어떤 칸은 답이 나오고 어떤 칸은 나오지 않습니다. 탐색이 그 칸에 닿지 못한 것입니다. 네 번의 호출이 부모 블록의 모서리를 기준으로 블록 전체를 덮는지, 모든 N에서 종료 조건에 닿는지 확인하세요.",
        ),
        Finding::VisitsEveryCell => voice.pick(
            "It visits every cell: its work grows about 4× with each N, to a billion cells at N = 15. A quadrant without the target needn’t be entered: add its half × half cells in one go.",
            "모든 칸을 방문하는 완전 탐색입니다. 시간 복잡도가 O(4^N)이라 N이 1 커질 때마다 할 일이 약 4배로 늘고, N = 15에서는 10억 칸이 됩니다. 목표가 없는 사분면은 들어가지 말고 절반 × 절반 칸을 한꺼번에 더하세요.",
        ),
    }
}

/// What a wrong formula does, and how to put it right.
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
