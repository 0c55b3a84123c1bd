use crate::figure::{Panel, Part};
use crate::text::{Keyword, Set};
use crate::text::{Lang, num};
use crate::{Event, Method, Problem, Trace};
use proptest::prelude::*;

use super::picture::texts;
use super::support::*;

#[test]
fn a_step_of_the_descent_is_told_with_its_numbers() {
    assert_eq!(
        settings("").subject.sentence(&figure("step=2&lang=ko-KR")).plain(),
        "이 4×4 안에서 목표는 1행 2열입니다. 절반(2)과 비교하면 행은 위쪽, 열은 오른쪽이므로 오른쪽 위(1번)입니다. \
         앞의 4칸을 건너뜁니다: 48 + 4 = 52. 이제 2×2에서 1행 0열을 찾는 같은 문제입니다."
    );
}

#[test]
fn says_when_code_could_stop() {
    let says = |query| {
        settings(query).subject.sentence(&figure(query)).plain().contains("could stop here")
    };
    assert_eq!(
        ["r=4&c=4", "r=4&c=4&step=1", "r=4&c=4&step=3", "r=0&c=0"].map(says),
        [false, true, false, true]
    );
}

#[test]
fn the_sum_is_written_out() {
    let line = |query: &str| settings(query).subject.sum(&figure(query)).plain();
    assert_eq!(line("r=7&c=3&step=3"), "32 + 12 + 3 = 47");
    let returning = (1..6).map(|step| line(&format!("method=recurse&step={step}")));
    assert_eq!(
        returning.collect::<Vec<_>>(),
        [
            "answer = 48 + ?",
            "answer = 48 + 4 + ?",
            "answer = 48 + 4 + 2",
            "answer = 48 + 6",
            "48 + 4 + 2 = 54"
        ]
    );
}

#[test]
fn every_step_points_at_real_lines_in_all_30_listings() {
    for &method in Method::ALL {
        let folder = format!("{}/www/listings/{}", env!("CARGO_MANIFEST_DIR"), method.name());
        let read = |entry: std::io::Result<std::fs::DirEntry>| {
            std::fs::read_to_string(entry.unwrap().path()).unwrap()
        };
        let listings: Vec<String> = std::fs::read_dir(folder).unwrap().map(read).collect();
        assert_eq!(listings.len(), 6);
        for trace in
            (1..=2).flat_map(Problem::every_cell).map(|problem| Trace::new(problem, method))
        {
            for note in (0..trace.length()).flat_map(|k| {
                method.story().marks(&trace.figure(k, &Lang::En.into(), Set::default()))
            }) {
                let marked = |listing: &String| {
                    listing.lines().any(|line| line.ends_with(&format!(" @{}", note.name)))
                };
                assert!(listings.iter().all(marked), "{method:?} {note:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_sum_adds_up((trace, k) in any_step()) {
        let line = trace.method.story().sum(&trace.figure(k, &Lang::En.into(), Set::default())).plain().replace(',', "");
        let sides: Vec<&str> = line.split(" = ").collect();
        if let [.., terms, total] = sides[..] && terms.contains('+') {
            prop_assert_eq!(terms.split(" + ").map(|term| term.parse::<u64>().unwrap()).sum::<u64>().to_string(), total);
        }
    }

    #[test]
    fn a_hidden_answer_appears_nowhere_until_the_last_step((trace, k) in any_step(), lang in prop::sample::select(Lang::ALL)) {
        // A small answer can't be told from a row or a size that happens to equal it.
        let answer = trace.problem.answer();
        prop_assume!(answer > u64::from(trace.problem.grid().size) && !answer.is_power_of_two() && answer > 999);
        let figure = trace.figure(k, &lang.into(), Set::default().with(Part::Answer));
        let mut all = texts(&figure, 540.0);
        all.extend([trace.sentence(&figure).plain(), trace.method.story().sum(&figure).plain(), figure.answer().to_string()]);
        all.extend(Panel::ALL.iter().filter_map(|&panel| trace.table(panel, &figure)).flatten().flatten().map(|entry| entry.text.plain()));
        let is_call_number = trace.method == Method::Brute && figure.step.event != Event::Found && k + 1 == answer;
        prop_assert_eq!(all.join(" ").contains(&num(answer).to_string()), k == trace.last() || is_call_number);
    }
}
