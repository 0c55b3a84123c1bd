//! The likely cause of a wrong move, worked out from the number given.

use super::concept::Concept;
use super::question::{Ask, Question, along, axis_name};
use crate::figure::Voice;
use crate::order::{Cell, Quadrant};
use crate::text::num;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Crossed,
    OnTheHalf,
    Unshifted,
    NeedlessShift,
    SideForArea,
    WholeBlock,
    Clockwise,
    OwnQuadrant,
    RunningTotal,
    OneBased,
    RowMajor,
    Local,
    // With no likelier cause, the learner gets the rule itself. These double as the hints.
    Comparing,
    Counting,
    Shifting,
    Dividing,
    Adding,
    Summing,
}

impl Question {
    /// `None` for the right answer.
    pub fn mark(self, given: u64) -> Option<Slip> {
        let (inner, local, right) = (self.inner(), self.local(), self.answer());
        let (half, area, digit) = (u64::from(inner.size), inner.area(), inner.quadrant().digit());
        let beyond = |cell: Cell, line: u32| Quadrant::new(cell.r >= line, cell.c >= line).digit();
        let crossed =
            Quadrant::new(inner.quadrant().is_right(), inner.quadrant().is_bottom()).digit();
        let target = self.problem.target();
        // What each slip would have led to, likeliest first.
        let candidates: &[(u64, Slip)] = match self.ask {
            Ask::Quadrant => &[
                (crossed, Slip::Crossed),
                (beyond(local, inner.size + 1), Slip::OnTheHalf),
                (beyond(target, inner.size), Slip::Unshifted),
            ],
            Ask::Skipped => &[
                (digit * half, Slip::SideForArea),
                (digit * half * 2, if half > 1 { Slip::SideForArea } else { Slip::WholeBlock }),
                (inner.first(), Slip::RunningTotal),
                (digit * area * 4, Slip::WholeBlock),
                (right + area, Slip::OwnQuadrant),
                (crossed * area, Slip::Crossed),
                (right + 1, Slip::OneBased),
            ],
            Ask::Shifted { row } => &[
                (along(local, row), Slip::Unshifted),
                (along(target, row), Slip::Unshifted),
                (along(inner.local(target), !row), Slip::Crossed),
                (right + 1, Slip::OneBased),
            ],
            Ask::QuadrantOfIndex => &[
                (local.index().saturating_sub(1) / area, Slip::OneBased),
                (crossed, Slip::Crossed),
                (digit ^ digit >> 1, Slip::Clockwise),
                (local.index() / half, Slip::SideForArea),
            ],
            Ask::Remainder => {
                &[(local.index() - digit * half, Slip::SideForArea), (right + 1, Slip::OneBased)]
            }
            Ask::Located { row } => {
                let (index, side) = (target.index(), u64::from(self.problem.grid().size));
                // Inside a smaller block, only the low bits of a row or column are left.
                let is_local = (1..self.problem.n()).any(|bits| given == right % (1 << bits));
                &[
                    (if is_local { given } else { right }, Slip::Local),
                    (along(target, !row), Slip::Crossed),
                    (if row { index / side } else { index % side }, Slip::RowMajor),
                    (right + 1, Slip::OneBased),
                ]
            }
            Ask::Total => &[(right + 1, Slip::OneBased)],
        };
        let likeliest = candidates.iter().find(|(outcome, _)| *outcome == given);
        (given != right).then(|| likeliest.map_or(self.general_slip(), |(_, slip)| *slip))
    }

    pub fn slip_below_zero(self) -> Slip {
        match self.ask {
            Ask::Shifted { .. } if self.term() == 0 => Slip::NeedlessShift,
            _ => self.general_slip(),
        }
    }

    pub fn general_slip(self) -> Slip {
        match self.ask {
            Ask::Quadrant => Slip::Comparing,
            Ask::Skipped => Slip::Counting,
            Ask::Shifted { .. } => Slip::Shifting,
            Ask::QuadrantOfIndex | Ask::Remainder => Slip::Dividing,
            Ask::Located { .. } => Slip::Adding,
            Ask::Total => Slip::Summing,
        }
    }
}

impl Slip {
    /// Says what went wrong without saying the answer.
    pub fn explain(self, question: Question, voice: &Voice) -> String {
        let inner = question.inner();
        let (half, area) = (num(inner.size), num(inner.area()));
        let fixed = match self {
            Slip::OnTheHalf => {
                let axis = axis_name(question.local().r == inner.size, voice);
                return tr!(
                    voice,
                    "Counting from 0, {axis} {half} is already in the second half. Compare with ≥, not >.",
                    "0부터 세므로 {half}{axis}은 이미 뒤쪽 절반입니다. > 말고 ≥로 비교하세요.",
                );
            }
            Slip::SideForArea => {
                return tr!(voice, "{half} is the side; a quadrant holds {half} × {half} cells.", "한 변이 {half}칸이면 사분면 하나는 {half} × {half}칸입니다.");
            }
            Slip::Comparing => {
                return tr!(
                    voice,
                    "Compare each with the half, {half}. A smaller row is at the top, and a smaller column is on the left.",
                    "r < {half}이면 위쪽, c < {half}이면 왼쪽입니다. 각각 절반과 비교하세요.",
                );
            }
            Slip::Dividing => {
                return tr!(
                    voice,
                    "Each quadrant is a run of {area}. Take off as many whole runs as fit.",
                    "사분면 하나가 {area}칸입니다. 앞에 통째로 들어가는 사분면만큼 빼 보세요.",
                );
            }
            Slip::RunningTotal => voice.pick(
                "That is the total so far. Count this step’s cells alone.",
                "지금까지의 합계입니다. 이번 단계의 칸만 세세요.",
            ),
            Slip::Local => voice.pick(
                "That counts inside a smaller block. Count in the whole grid.",
                "작은 블록 안에서 셌습니다. 전체 격자에서 세세요.",
            ),
            Slip::Summing => voice.pick("Add the cells skipped at each step.", "단계마다 건너뛴 칸을 모두 더합니다."),
            Slip::Crossed => voice.pick(
                "Rows and columns are crossed. The row says top or bottom, and the column left or right; quadrant 1 is top right.",
                "행과 열이 바뀌었습니다. 행은 위아래, 열은 좌우를 정하고, 1번 사분면은 오른쪽 위입니다.",
            ),
            Slip::Unshifted => voice.pick(
                "That goes by the old coordinates. Each block counts from 0 again at its own corner.",
                "옮기기 전의 좌표를 그대로 썼습니다. 블록마다 자기 모서리에서 다시 0부터 셉니다.",
            ),
            Slip::WholeBlock => voice.pick(
                "That goes by the whole block’s size. A quadrant has half its side.",
                "블록 전체의 크기로 셌습니다. 사분면의 한 변은 그 절반입니다.",
            ),
            Slip::Clockwise => voice.pick(
                "The walk doesn’t go round. After the top right, it crosses to the bottom left.",
                "시계 방향이 아닙니다. 오른쪽 위 다음은 왼쪽 아래입니다.",
            ),
            Slip::OwnQuadrant => voice.pick(
                "That counts the target’s own quadrant too. Skip only those before it.",
                "목표가 있는 사분면까지 셌습니다. 그 앞의 사분면만 건너뜁니다.",
            ),
            Slip::OneBased => voice.pick("That counts from 1. Here everything counts from 0.", "1부터 셌습니다. 여기서는 모두 0부터 셉니다."),
            Slip::RowMajor => voice.pick(
                "That counts row by row, but the walk goes quadrant by quadrant.",
                "한 줄씩 읽는 순서로 셌습니다. 방문은 사분면 단위입니다.",
            ),
            Slip::NeedlessShift => voice.pick(
                "That hadn’t reached the half, so nothing comes off it.",
                "절반보다 작은 좌표에서는 아무것도 빼지 않습니다.",
            ),
            Slip::Counting => voice.pick(
                "A quadrant’s digit says how many quadrants come before it. Each holds half × half cells.",
                "사분면 번호가 곧 그 앞에 있는 사분면의 개수이고, 하나는 절반 × 절반 칸입니다.",
            ),
            Slip::Shifting => voice.pick(
                "If it has reached the half, take the half off. If not, it stays.",
                "절반 이상이면 절반을 빼고, 아니면 그대로 둡니다.",
            ),
            Slip::Adding => voice.pick(
                "Each bottom quadrant adds its side to the row, and each right one adds its side to the column.",
                "아래쪽 사분면을 지날 때마다 행에, 오른쪽 사분면을 지날 때마다 열에 그 한 변을 더합니다.",
            ),
        };
        fixed.into()
    }

    pub fn concept(self) -> Concept {
        match self {
            Slip::Crossed => Concept::Axes,
            Slip::OnTheHalf | Slip::Comparing => Concept::Comparing,
            Slip::Unshifted | Slip::NeedlessShift | Slip::Shifting | Slip::Adding | Slip::Local => {
                Concept::Shifting
            }
            Slip::Clockwise | Slip::RowMajor => Concept::Order,
            Slip::OneBased => Concept::FromZero,
            _ => Concept::Skipping,
        }
    }
}
