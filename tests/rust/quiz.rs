use crate::quiz::{Ask, Difficulty, Move, Question, Quiz, Reply, Slip, round};
use crate::text::Keyword;
use crate::text::Lang;
use proptest::prelude::*;

use super::oracle;
use super::picture::texts;
use super::support::*;

/// Worked out apart from the crate, with division and remainders.
fn right_answer(Question { problem, depth, ask }: Question) -> u64 {
    let (target, size) = (problem.target(), 1u32 << (problem.n() - depth));
    let (r, c, half) = (target.r % size, target.c % size, (size / 2).max(1));
    let digit = u64::from(r / half * 2 + c / half);
    match ask {
        Ask::Quadrant | Ask::QuadrantOfIndex => digit,
        Ask::Skipped => digit * u64::from(half).pow(2),
        Ask::Shifted { row } => u64::from(if row { r } else { c } % half),
        Ask::Remainder => oracle::index(r % half, c % half),
        Ask::Located { row } => if row { target.r } else { target.c }.into(),
    }
}

#[test]
fn each_kind_of_wrong_move_gets_its_own_feedback() {
    let (row, column) = (Ask::Shifted { row: true }, Ask::Shifted { row: false });
    let mut feedback = Vec::new();
    for (text, depth, ask, given, slip) in [
        ("3 1 6", 0, Ask::Quadrant, 2, Slip::Crossed),
        ("3 4 1", 0, Ask::Quadrant, 0, Slip::OnTheHalf),
        ("3 5 6", 0, column, 6, Slip::Unshifted),
        ("3 5 6", 0, Ask::Skipped, 12, Slip::SideForArea),
        ("3 5 6", 0, Ask::Skipped, 192, Slip::WholeBlock),
        ("3 5 6", 0, Ask::Skipped, 64, Slip::OwnQuadrant),
        ("3 5 6", 1, Ask::Skipped, 52, Slip::RunningTotal),
        ("3 5 6", 0, Ask::Skipped, 49, Slip::OneBased),
        ("3 5 6", 0, Ask::QuadrantOfIndex, 2, Slip::Clockwise),
        ("3 1 6", 3, Ask::Located { row: true }, 2, Slip::RowMajor),
        ("3 5 6", 0, Ask::Quadrant, 0, Slip::Comparing),
        ("3 5 6", 0, Ask::Skipped, 7, Slip::Counting),
        ("3 5 6", 0, row, 3, Slip::Shifting),
        ("3 5 6", 0, Ask::Remainder, 54, Slip::Dividing),
        ("3 5 6", 3, Ask::Located { row: false }, 0, Slip::Adding),
    ] {
        let question = Question { problem: problem(text), depth, ask };
        assert_eq!(question.mark(given), Some(slip), "{question:?} {given}");
        for &lang in Lang::ALL {
            let explanation = slip.explain(question, given, &lang.into());
            assert!(!feedback.contains(&explanation), "{explanation}");
            feedback.push(explanation);
        }
    }
    assert!(feedback.contains(&"4 is the side; a quadrant holds 4 × 4 cells.".into()));
    assert_eq!(
        Question { problem: problem("3 1 6"), depth: 0, ask: row }.slip_below_zero(),
        Slip::NeedlessShift
    );
}

#[test]
fn the_summary_counts_unaided_moves_and_ignores_text_that_is_no_number() {
    let mut quiz = Quiz::new(None, problem("3 4 1"), Difficulty::Tap);
    for text in ["0", "2", "zero"] {
        quiz.play(Move::Answer(text.into()));
    }
    assert_eq!(quiz.reply(), Reply::NotANumber);
    for text in [" ０ ", "1"] {
        quiz.play(Move::Answer(text.into()));
    }
    assert_eq!(
        quiz.prompt(&Lang::En.into()).plain(),
        "Solved: row 4, column 1 has index 33. You made 2 of 3 moves unaided. To revisit: comparing with the half"
    );
}

#[test]
fn a_seed_always_gives_the_same_round() {
    assert_eq!(
        round(1074).iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["2 1 2", "3 4 5", "4 13 1"]
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn rounds_favour_the_cases_that_catch_errors(seed: u32) {
        let problems = round(seed.into());
        prop_assert!(problems.iter().all(|problem| problem.target().r != problem.target().c));
        prop_assert!([problems[1].target().r, problems[1].target().c].contains(&4));
    }

    #[test]
    fn a_right_move_is_never_corrected(problem in any_problem(), difficulty in prop::sample::select(Difficulty::ALL)) {
        let mut quiz = Quiz::new(None, problem, difficulty);
        while let Some(question) = quiz.question() {
            prop_assert!(question.mark(right_answer(question) + 1).is_some());
            quiz.play(Move::Answer(right_answer(question).to_string()));
            prop_assert_eq!(quiz.reply(), Reply::Right(question));
        }
        prop_assert!(quiz.is_over() && !quiz.prompt(&Lang::En.into()).plain().contains("revisit"));
    }
}

#[test]
fn the_picture_is_the_same_wherever_the_target_is() {
    for &difficulty in Difficulty::ALL {
        let opening = |problem| {
            let figure = Quiz::new(None, problem, difficulty).figure(&Default::default()).board;
            super::picture::still(&figure, 540.0)
        };
        assert!(
            crate::Problem::every_cell(3).all(|other| opening(other) == opening(problem("3 5 6")))
        );
    }
    let mut quiz = Quiz::new(None, problem("3 5 6"), Difficulty::Numbers);
    quiz.play(Move::Answer("3".into()));
    assert!(
        !texts(&quiz.figure(&Default::default()).board, 540.0)
            .iter()
            .any(|text| text.contains("16") || text.contains("48"))
    );
}
