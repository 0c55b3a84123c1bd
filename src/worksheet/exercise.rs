//! What each kind of exercise asks, and its working.

use serde::Serialize;

use super::grids;
use crate::order::{Block, Problem};
use crate::text::{Lang, square};

#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Number every cell, and read off the target's.
    Walk,
    /// From a row and column to the index.
    Descend,
    /// From an index to its row and column.
    Locate,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Exercise {
    pub question: String,
    pub hint: &'static str,
    /// The table has a line for each of these, if there are any.
    pub blocks: Vec<String>,
    pub columns: Vec<Column>,
    /// How many columns of the first line are filled in on the sheet.
    pub given: usize,
    pub sums: Vec<Sum>,
    /// These two are SVG.
    pub empty_grid: String,
    pub solved_grid: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Column {
    pub heading: &'static str,
    pub values: Vec<u64>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Sum {
    pub name: &'static str,
    pub terms: Vec<u64>,
    pub total: u64,
}

impl Exercise {
    pub fn new(task: Task, problem: Problem, lang: Lang) -> Exercise {
        let (n, target, index) = (problem.n(), problem.target(), problem.answer());
        let (r, c) = (target.r, target.c);
        // Each line is about a block, and the quadrant of it that holds the target.
        let lines = || (0..n).map(|depth| (problem.block_at(depth), problem.block_at(depth + 1)));
        let column = |heading, value: &dyn Fn(Block, Block) -> u64| Column {
            heading,
            values: lines().map(|(block, inner)| value(block, inner)).collect(),
        };
        let sum = |name, column: &Column, total| Sum { name, terms: column.values.clone(), total };
        let (row_name, column_name) = (lang.pick("Row", "행"), lang.pick("Column", "열"));
        let index_name = lang.pick("Index", "방문 순서");
        let quadrant =
            column(lang.pick("Quadrant", "사분면 번호"), &|_, inner| inner.quadrant().digit());
        let area = column(lang.pick("Cells in a quadrant", "사분면의 칸 수"), &|_, inner| {
            inner.area()
        });
        let common = Exercise {
            question: tr!(
                lang,
                "N = {n}. What is the index of row {r}, column {c}?",
                "N = {n}. {r}행 {c}열의 방문 순서는?"
            ),
            blocks: lines().map(|(block, _)| square(block.size)).collect(),
            empty_grid: grids::empty(problem, lang),
            solved_grid: match task {
                Task::Walk => grids::walked(problem, lang),
                Task::Descend | Task::Locate => grids::skipped(problem, lang),
            },
            ..Exercise::default()
        };

        match task {
            Task::Walk => Exercise {
                hint: lang.pick(
                    "Write its index in every cell, and join the cells in order with one line.",
                    "모든 칸에 방문 순서를 쓰고, 순서대로 선을 이어 보세요.",
                ),
                blocks: vec![],
                sums: vec![Sum { name: index_name, terms: vec![], total: index }],
                ..common
            },
            Task::Descend => {
                let skipped = column(lang.pick("Cells skipped", "건너뛴 칸"), &|_, inner| {
                    inner.skipped()
                });
                Exercise {
                    hint: lang.pick(
                        "Shade the quadrants that you skip. Count each line’s row and column inside its block.",
                        "건너뛰는 사분면을 칠하세요. 행과 열은 그 줄의 블록 안에서 셉니다.",
                    ),
                    sums: vec![sum(index_name, &skipped, index)],
                    columns: vec![
                        column(row_name, &|block, _| block.local(target).r.into()),
                        column(column_name, &|block, _| block.local(target).c.into()),
                        quadrant,
                        area,
                        skipped,
                    ],
                    given: 2,
                    ..common
                }
            }
            Task::Locate => {
                let left = column(index_name, &|block, _| block.local(target).index());
                let down = column(lang.pick("Rows skipped", "건너뛴 행"), &|block, inner| {
                    (inner.r - block.r).into()
                });
                let across =
                    column(lang.pick("Columns skipped", "건너뛴 열"), &|block, inner| {
                        (inner.c - block.c).into()
                    });
                Exercise {
                    question: tr!(
                        lang,
                        "N = {n}. Backwards: which cell has index {index}?",
                        "N = {n}. 거꾸로: 방문 순서가 {index}인 칸은?"
                    ),
                    hint: lang.pick(
                        "How many whole quadrants fit before the index? What is left over is the next line’s index.",
                        "앞에 사분면이 통째로 몇 개 들어가나요? 나머지가 다음 줄의 방문 순서입니다.",
                    ),
                    sums: vec![sum(row_name, &down, r.into()), sum(column_name, &across, c.into())],
                    columns: vec![left, area, quadrant, down, across],
                    given: 1,
                    ..common
                }
            }
        }
    }
}
