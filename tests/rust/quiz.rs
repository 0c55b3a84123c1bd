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
        Ask::Total => oracle::index(target.r, target.c),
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
        ("3 5 6", 3, Ask::Located { row: false }, 3, Slip::Adding),
        ("4 13 1", 4, Ask::Located { row: true }, 1, Slip::Local),
        ("3 5 6", 3, Ask::Total, 50, Slip::Summing),
    ] {
        let question = Question { problem: problem(text), depth, ask };
        assert_eq!(question.mark(given), Some(slip), "{question:?} {given}");
        for &lang in Lang::ALL {
            let explanation = slip.explain(question, &lang.into());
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
        "Solved: row 4, column 1 has index 33. You made 2 of 3 moves unaided."
    );
    assert_eq!(quiz.concepts(&Lang::En.into()), [("descend", "comparing with the half".into())]);
}

#[test]
fn a_short_round_is_one_problem_and_ends_by_asking_for_its_answer() {
    let mut quiz = Quiz::new(Some(1074), problem("1 0 0"), Difficulty::Short);
    for text in ["3", "48", "0", "1", "0", "0", "0", "1", "1", "1"] {
        quiz.play(Move::Answer(text.into()));
    }
    let question = quiz.question().unwrap();
    assert_eq!(question, Question { problem: problem("3 4 5"), depth: 3, ask: Ask::Total });
    assert!(!texts(&quiz.figure(&Default::default()).board, 540.0).contains(&"49".into()));
    for (given, slip) in [(50, Slip::OneBased), (1, Slip::Summing)] {
        assert_eq!(question.mark(given), Some(slip));
    }
    quiz.play(Move::Answer("49".into()));
    assert!(quiz.is_over());
    assert_eq!(quiz.feedback(&Lang::En.into()).plain(), "Right. 48 + 0 + 1 = 49");
}

#[test]
fn a_problem_whose_answers_were_shown_is_not_called_solved_and_can_be_played_again() {
    let fresh = Quiz::new(None, problem("2 3 1"), Difficulty::Tap);
    let mut quiz = fresh.clone();
    quiz.play(Move::Show);
    quiz.play(Move::Show);
    assert_eq!(quiz.prompt(&Lang::En.into()).plain(), "Shown: row 3, column 1 has index 11.");
    quiz.play(Move::Continue);
    assert_eq!(quiz, fresh);
}

#[test]
fn the_row_of_the_whole_grid_is_asked_beside_the_whole_grid() {
    let mut quiz = Quiz::new(None, problem("4 13 1"), Difficulty::Backwards);
    while quiz.question().unwrap().ask != (Ask::Located { row: true }) {
        quiz.play(Move::Show);
    }
    let board = quiz.figure(&Default::default()).board;
    assert!(board.shown == quiz.problem().grid() && board.rulers.is_none());
    assert!(texts(&board, 540.0).contains(&"13".into()));
    for local in ["5", "1"] {
        quiz.play(Move::Answer(local.into()));
        assert_eq!(quiz.reply(), Reply::Wrong(Slip::Local));
    }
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
        prop_assert!(quiz.is_over() && quiz.concepts(&Lang::En.into()).is_empty());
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
