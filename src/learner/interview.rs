//! Finds a counterexample for a program that the learner runs, by asking about one input at a time.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::counterexamples::{HARDEST, LARGE, small_problems, smallest_failure};
use crate::figure::Voice;
use crate::input::whole_number;
use crate::judge::{Verdict, advice};
use crate::order::{Mistake, Problem};
use crate::text::Keyword;

const MOST_QUESTIONS: usize = 6;

/// One match with a formula may be chance.
const MATCHES_TO_NAME: usize = 2;

/// For a program that fits no formula, or seems right: the last level, the halves, and then size.
const PROBES: [Problem; 5] = [
    Problem::wrapping(1, 0, 1),
    Problem::wrapping(2, 2, 1),
    Problem::wrapping(5, 16, 15),
    LARGE,
    HARDEST,
];

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Printed(String),
    Crashed,
    Slow,
}

impl Reply {
    /// The last word, since a debug print may come before it.
    fn number(&self) -> Option<u64> {
        let Reply::Printed(text) = self else { return None };
        let word = text.split_whitespace().next_back()?;
        whole_number(word.strip_suffix(".0").unwrap_or(word)).ok()
    }

    fn is_right(&self, problem: Problem) -> bool {
        matches!(self, Reply::Printed(text) if whole_number(text) == Ok(problem.answer()))
    }
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Interview {
    /// For each reply: the right answer, and whether the reply was that.
    pub marks: Vec<(u64, bool)>,
    /// The next input to run. `None` once the rest is filled in.
    pub ask: Option<String>,
    /// `unchecked` if nothing was found, since so few inputs prove nothing.
    pub verdict: Option<Verdict>,
    pub headline: String,
    /// The smallest input seen to fail.
    pub counterexample: Option<String>,
    pub mistakes: Vec<Mistake>,
    /// Whether it likely visits every cell.
    pub walks: bool,
    pub explanation: Vec<String>,
}

type Told = (Problem, Reply);

pub fn interview(told: &[Told], voice: &Voice) -> Interview {
    let marks = told.iter().map(|(problem, reply)| (problem.answer(), reply.is_right(*problem)));
    let failures = told.iter().filter(|(problem, reply)| !reply.is_right(*problem));
    let failure = failures.min_by_key(|(problem, reply)| (*reply == Reply::Slow, *problem));
    let ask = next_question(told, failure).filter(|_| told.len() < MOST_QUESTIONS);
    let marks = marks.collect();
    match ask {
        Some(ask) => Interview { marks, ask: Some(ask.to_string()), ..Interview::default() },
        None => Interview { marks, ..conclude(told, failure, voice) },
    }
}

/// The formulas that give every number that was printed.
fn fitting(told: &[Told]) -> Vec<Mistake> {
    let fits = |mistake: Mistake, (problem, reply): &Told| {
        !matches!(reply, Reply::Printed(_)) || reply.number() == Some(mistake.output(*problem))
    };
    Mistake::ALL.iter().copied().filter(|&one| told.iter().all(|told| fits(one, told))).collect()
}

fn next_question(told: &[Told], failure: Option<&Told>) -> Option<Problem> {
    let is_new = |problem: &Problem| told.iter().all(|(asked, _)| asked != problem);
    let has_stopped = |size: Problem| {
        told.iter().any(|(problem, reply)| !matches!(reply, Reply::Printed(_)) && *problem <= size)
    };
    let usable = |problem: &Problem| is_new(problem) && !has_stopped(*problem);
    let suspects = fitting(told);
    let outputs = |problem: &Problem| {
        let wrong = suspects.iter().map(|mistake| mistake.output(*problem));
        wrong.chain([problem.answer()]).collect::<BTreeSet<u64>>().len()
    };
    let most_telling = small_problems().filter(usable).min_by_key(|one| Reverse(outputs(one)));
    let most_telling = most_telling.filter(|problem| outputs(problem) > 1);
    match (&suspects[..], failure) {
        (&[only], Some(_)) => smallest_failure(only)
            .filter(usable)
            .or(most_telling.filter(|_| wrong_numbers(told) < MATCHES_TO_NAME)),
        (_, _) if most_telling.is_some() => most_telling,
        (_, None) => PROBES.into_iter().find(usable),
        (_, Some((failed, _))) => PROBES.into_iter().filter(usable).find(|probe| probe < failed),
    }
}

fn wrong_numbers(told: &[Told]) -> usize {
    let is_wrong = |(problem, reply): &&Told| reply.number().is_some_and(|n| n != problem.answer());
    told.iter().filter(is_wrong).count()
}

fn conclude(told: &[Told], failure: Option<&Told>, voice: &Voice) -> Interview {
    let Some((problem, reply)) = failure else {
        let count = told.len();
        return Interview {
            verdict: Some(Verdict::Unchecked),
            headline: tr!(voice, "No counterexample found", "반례를 찾지 못했습니다"),
            explanation: vec![tr!(
                voice,
                "These {count} inputs catch the common mistakes, but don’t prove a program right. If a judge still refuses it, look for extra output, and at how much memory N = 15 takes.",
                "흔한 실수는 이 입력 {count}개로 걸러지지만, 맞는 코드라는 증명은 아닙니다. 그래도 틀린다면 불필요한 출력이 없는지, N = 15에서 메모리를 얼마나 쓰는지 확인하세요."
            )],
            ..Interview::default()
        };
    };
    let mistakes = if wrong_numbers(told) >= MATCHES_TO_NAME { fitting(told) } else { vec![] };
    let likely = |&mistake: &Mistake| {
        let advice = advice(mistake, voice);
        tr!(voice, "Likely, though not proven: {advice}", "확실하지는 않지만 유력한 원인: {advice}")
    };
    let mut explanation: Vec<String> = mistakes.iter().map(likely).collect();
    if explanation.is_empty() {
        explanation.push(remark(*problem, reply, voice).into());
    }
    Interview {
        verdict: Some(match reply {
            Reply::Printed(_) => Verdict::Wrong,
            Reply::Crashed => Verdict::Crashed,
            Reply::Slow => Verdict::Slow,
        }),
        headline: tr!(voice, "Counterexample: {problem}", "반례: {problem}"),
        counterexample: Some(problem.to_string()),
        mistakes,
        walks: *reply == Reply::Slow && *problem >= LARGE,
        explanation,
        ..Interview::default()
    }
}

fn remark(problem: Problem, reply: &Reply, voice: &Voice) -> &'static str {
    let is_large = problem >= LARGE;
    match reply {
        Reply::Slow if is_large => voice.pick(
            "It likely visits every cell. A quadrant without the target needn’t be entered: add its half × half cells in one go.",
            "모든 칸을 방문하는 것으로 보입니다. 목표가 없는 사분면은 들어가지 말고 절반 × 절반 칸을 한꺼번에 더하세요.",
        ),
        Reply::Slow => voice.pick(
            "At so small an N, that is likely a loop or a recursion that never ends.",
            "N이 이렇게 작은데도 끝나지 않으니, 무한 루프나 끝나지 않는 재귀로 보입니다.",
        ),
        Reply::Crashed if is_large => voice.pick(
            "It may be making the whole grid, which at N = 15 is a billion cells.",
            "격자 전체를 배열로 만들고 있지 않나요? N = 15이면 10억 칸이 넘습니다.",
        ),
        Reply::Crashed => voice.pick(
            "The error message should name the line. Start there.",
            "에러 메시지에 나온 줄부터 살펴보세요.",
        ),
        _ if reply.number() == Some(problem.answer()) => voice.pick(
            "The value is right, but a judge compares text. Print the whole number and nothing else.",
            "값은 맞지만 채점은 문자열로 비교합니다. 정수 하나만 출력하세요.",
        ),
        _ => voice.pick(
            "It fits none of the common mistakes. Follow this input through your code, beside the right descent.",
            "흔한 실수와는 다른 양상입니다. 올바른 풀이 과정과 비교하면서 이 입력으로 코드를 따라가 보세요.",
        ),
    }
}
