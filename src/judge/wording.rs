//! What the judge says.

use super::advice;
use super::evidence::Evidence;
use super::findings::Finding;
use super::hints;
use super::outcome::{Ending, MAX_OUTPUT_BYTES, Outcome, Verdict, quote};
use crate::figure::Voice;
use crate::order::SAMPLES;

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

/// Paragraphs, in the order to fix things.
pub(super) fn explain(evidence: &Evidence, findings: &[Finding], voice: &Voice) -> Vec<String> {
    let mut paragraphs = Vec::new();
    let mut findings = findings;
    if evidence.without_file.is_some() {
        paragraphs.push(advice::on(Finding::ReadsAFile, voice).into());
        paragraphs.extend(with_the_file(evidence, voice));
        findings = &findings[1..];
    }
    let Some(failure) = evidence.failure().filter(|failure| failure.was_judged()) else {
        return paragraphs;
    };
    let (walk, faults): (Vec<Finding>, Vec<Finding>) =
        findings.iter().partition(|&&finding| finding == Finding::VisitsEveryCell);
    let advise = |finding: &Finding| String::from(advice::on(*finding, voice));

    paragraphs.extend(on_the_limits(failure, voice));
    paragraphs.extend(faults.iter().map(advise));
    if faults.iter().all(|finding| finding.is_about_form()) {
        paragraphs.extend(hints::on_the_output(evidence, faults.is_empty(), voice));
    }
    paragraphs.extend(hints::on_the_ending(failure, voice));
    if failure.is_finished() && !failure.is_right() {
        paragraphs.extend(on_the_samples(&evidence.outcomes, voice));
    }
    paragraphs.extend(evidence.later_stop().and_then(|later| also(later, voice)));
    paragraphs.extend(walk.iter().map(advise));
    paragraphs
}

fn with_the_file(evidence: &Evidence, voice: &Voice) -> Option<String> {
    let Some(failure) = evidence.failure() else {
        return Some(tr!(
            voice,
            "The rest is right: with the input in that file, it passed every case tried.",
            "나머지는 맞습니다. 그 파일에 입력을 넣어 주니 실행한 케이스를 모두 통과했습니다.",
        ));
    };
    let input = failure.problem;
    failure.was_judged().then(|| {
        tr!(
            voice,
            "That isn’t all: with the input in that file, it still fails on {input}.",
            "그것만이 아닙니다. 그 파일에 입력을 넣어 줘도 입력 {input}에서 실패합니다.",
        )
    })
}

fn on_the_limits(failure: &Outcome, voice: &Voice) -> Option<String> {
    let limit = MAX_OUTPUT_BYTES / 1024;
    Some(match failure.run.ending {
        Ending::TimedOut => tr!(
            voice,
            "It was still running 0.5 s after its start-up, more than once.",
            "시작하는 데 드는 시간을 빼고도 0.5초를 넘겼고, 다시 실행해도 마찬가지였습니다.",
        ),
        Ending::Flooded => tr!(
            voice,
            "It printed more than {limit} KB. Print the answer alone.",
            "출력이 {limit} KB를 넘었습니다. 답 하나만 출력하세요."
        ),
        _ if failure.is_right() => tr!(
            voice,
            "Its answers are right, and it ended in time on this machine. On a slower one, such as a judge’s, it may not.",
            "답은 맞고 이 컴퓨터에서는 제시간에 끝났지만, 더 느린 채점 서버에서는 시간 초과가 날 수 있습니다.",
        ),
        _ => return None,
    })
}

fn also(later: &Outcome, voice: &Voice) -> Option<String> {
    let (input, limit) = (later.problem, MAX_OUTPUT_BYTES / 1024);
    Some(match &later.run.ending {
        Ending::TimedOut => tr!(
            voice,
            "It also runs out of time on {input}.",
            "입력 {input}에서는 시간 초과도 납니다."
        ),
        Ending::Crashed(_) => {
            tr!(voice, "It also crashes on {input}.", "입력 {input}에서는 런타임 에러도 납니다.")
        }
        Ending::Flooded => tr!(
            voice,
            "On {input} it prints more than {limit} KB, which ended the check.",
            "입력 {input}에서는 출력이 {limit} KB를 넘어 채점을 멈췄습니다."
        ),
        _ => return None,
    })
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
        return (got.split_whitespace().count() == 1).then(|| {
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
