use proptest::prelude::*;

use super::picture::texts;
use super::support::*;
use crate::figure::{Panel, Part, Style, Voice};
use crate::text::{Keyword, Lang, num};
use crate::{Method, Trace};

fn sentence(query: &str) -> String {
    figure(query).sentence.plain()
}

fn table(query: &str, panel: Panel) -> Vec<String> {
    let settings = settings(query);
    let rows = settings.subject.trace().table(panel, settings.position, &settings.style).unwrap();
    rows.iter()
        .map(|row| row.iter().map(|entry| entry.text.plain()).collect::<Vec<_>>().join(" | "))
        .collect()
}

/// Every word and number that a reader could see at a beat.
fn everything(trace: Trace, position: u64, style: &Style) -> String {
    let figure = trace.figure(position, style);
    let mut all = texts(&figure.board, 540.0);
    all.extend([
        figure.sentence.plain(),
        figure.board.sum(&style.voice),
        figure.board.alt_text(&style.voice),
        figure.marked.value,
    ]);
    all.extend(figure.marked.notes.into_iter().map(|(_, value)| value));
    let tables = Panel::ALL.iter().filter_map(|&panel| trace.table(panel, position, style));
    all.extend(tables.flatten().flatten().map(|entry| entry.text.plain()));
    all.join(" ").replace(',', "")
}

#[test]
fn a_level_is_told_in_three_beats() {
    assert_eq!(
        [1, 2, 3].map(|beat| sentence(&format!("step=2&beat={beat}"))),
        [
            "Row r = 1 < 2 and column c = 2 ≥ 2, so the top right quadrant.",
            "One whole quadrant comes first: 1 × 4. Now base is 52.",
            "The same problem, smaller: in this 2×2, r = 1 and c = 2 − 2 = 0."
        ]
    );
    assert_eq!(
        sentence("step=1&beat=1&lang=ko-KR"),
        "r = 5 ≥ 4, c = 6 ≥ 4이므로 오른쪽 아래 사분면입니다."
    );
}

#[test]
fn the_sum_fills_in() {
    assert_eq!(
        ["", "step=2&beat=1", "step=3"].map(|query| figure(query).board.sum(&Voice::default())),
        ["… = 54", "3 × 16 + … = 54", "3 × 16 + 1 × 4 + 2 × 1 = 54"]
    );
}

#[test]
fn the_tables_hold_only_calls_that_are_made() {
    assert_eq!(
        table("step=3", Panel::Calls)[1..],
        [
            "z(3, 5, 6, 0) | ",
            "z(2, 1, 2, 48) | 3 × 16",
            "z(1, 1, 0, 52) | 1 × 4",
            "z(0, 0, 0, 54) | 2 × 1"
        ]
    );
    assert_eq!(table("step=3&beat=2", Panel::Calls).len(), 4);
    assert_eq!(
        table("method=recurse&step=4", Panel::Calls)[1..],
        ["z(3, 5, 6) | 48 + ?", "z(2, 1, 2) | 4 + 2 = 6", "z(1, 1, 0) | 2"]
    );
    assert_eq!(
        table("method=recurse&step=3", Panel::Tree),
        ["8×8", "+16 | +16 | +16 | 4×4", "+4 | 2×2 |  | "]
    );
    assert_eq!(table("method=bits&step=3", Panel::Tree), ["8×8"]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_position_is_one_beat_of_one_step((trace, position) in any_beat()) {
        let (step, beat) = trace.step_and_beat(position);
        prop_assert!((1..=trace.beats(step)).contains(&beat) && trace.position(step, beat) == position);
    }

    #[test]
    fn the_finished_sum_adds_up(problem in any_problem(), method in prop::sample::select(&[Method::Descend, Method::Recurse, Method::Prune, Method::Bits][..])) {
        let trace = Trace::new(problem, method);
        let line = trace.figure(trace.end_of(trace.last()), &Style::default()).board.sum(&Voice::default()).replace(',', "");
        let (terms, total) = line.split_once(" = ").unwrap();
        let product = |term: &str| term.split(" × ").map(|factor| factor.parse::<u64>().unwrap()).product::<u64>();
        let answer = super::oracle::index(problem.target().r, problem.target().c);
        prop_assert_eq!((terms.split(" + ").map(product).sum::<u64>(), total.parse().unwrap()), (answer, answer));
    }

    #[test]
    fn a_hidden_answer_appears_only_once_it_has_been_counted((trace, position) in any_beat(), lang in prop::sample::select(Lang::ALL)) {
        // A small answer can't be told from a row or a size that happens to equal it.
        let answer = trace.problem.answer();
        prop_assume!(answer > 4 * u64::from(trace.problem.grid().size) && answer > 999 && answer % 4 != 3);
        let style = Style::from(Voice::from(lang)).without(&[Part::Answer]);
        let step = trace.nearest(trace.step_and_beat(position).0);
        let is_counted = trace.figure(position, &style).board.counted == answer;
        prop_assume!(!is_counted && step.k + 1 != answer && step.count + 1 != answer);
        prop_assert!(!everything(trace, position, &style).contains(&answer.to_string()));
        prop_assert!(everything(trace, trace.end_of(trace.last()), &style).contains(&answer.to_string()));
    }

    #[test]
    fn a_hidden_target_is_never_named(method in prop::sample::select(Method::ALL), share in 0.0..0.5) {
        let trace = Trace::new(problem("15 12345 23457"), method);
        let position = (trace.end_of(trace.last()) as f64 * share) as u64;
        let all = everything(trace, position, &Style::default().without(&[Part::Target]));
        prop_assert!(!all.split(|c: char| !c.is_ascii_digit()).any(|word| ["12345", "23457", "7073"].contains(&word)), "{all}");
        prop_assert!(!all.contains(&num(trace.problem.answer()).to_string().replace(',', "")));
    }
}

#[test]
fn an_authors_notation_reaches_sentences_calls_and_the_picture() {
    let post = "names=n=N r=y c=x z=position&origin=1&call=n c r base&quadrants=좌상단 우상단 좌하단 우하단&lang=ko&r=3&c=4";
    let at = |place: &str| format!("{post}&{place}");
    assert_eq!(sentence(&at("step=1&beat=1")), "y = 4 ≤ 4, x = 5 > 4이므로 우상단입니다.");
    assert!(sentence(&at("step=1")).contains("y = 4, x = 5 − 4 = 1"));
    assert_eq!(
        table(&at("step=1"), Panel::Calls)[1..],
        ["position(3, 5, 4, 0) | ", "position(2, 1, 4, 16) | 1 × 16"]
    );
    assert!(figure(post).board.alt_text(settings(post).voice()).contains("4행 5열"));
    let pruned = "method=prune&call=size r c&names=z=visit count=numbering&step=1";
    assert_eq!(
        table(pruned, Panel::Calls),
        ["call | numbering", "visit(8, 0, 0) | 0", "visit(4, 0, 0) | 16"]
    );
    assert!(sentence("quadrants=2 1 3 4&step=1&beat=1").ends_with("so quadrant 4."));
}

#[test]
fn bad_notation_gets_a_message() {
    for query in [
        "names=r",
        "names=r=1x",
        "names=r=<b>",
        "names=r=x c=x",
        "names=q=x",
        "call=r r",
        "call=side",
        "origin=2",
        "quadrants=1 2 3",
        "quadrants=a b c *",
    ] {
        let attribute = query.split('=').next().unwrap();
        assert!(try_settings(query).unwrap_err().to_string().contains(attribute), "{query}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn counting_from_1_every_comparison_is_true(problem in any_problem(), share in 0.0..1.0) {
        let (n, target) = (problem.n(), problem.target());
        let step = 1 + (f64::from(n) * share) as u32;
        let told = sentence(&format!("n={n}&r={}&c={}&origin=1&step={step}&beat=1", target.r, target.c)).replace(',', "");
        let half = 1 << (n - step);
        for (name, value) in [("r", target.r), ("c", target.c)] {
            let local = value % (2 * half) + 1;
            let sign = if local > half { ">" } else { "≤" };
            prop_assert!(told.contains(&format!("{name} = {local} {sign} {half} ")), "{told}");
        }
    }
}
