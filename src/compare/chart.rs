//! Worst-case calls against N, on a log scale, as SVG that the page's style sheet colours.

use super::{RACERS, worst_cases};
use crate::order::JUDGE_MAX_N;
use crate::text::{Keyword, Lang};

const HEIGHT: u32 = 240;
const DECADES: u32 = 10;
const LEFT: u32 = 40;
const TOP: u32 = 10;
const BOTTOM: u32 = HEIGHT - 24;

/// What contestants reckon with, and the chart too until the walk has been timed.
const RULE_OF_THUMB_CALLS_A_SECOND: f64 = 1e8;

/// The chart, `width` wide, with the time limit on it. `limit` is in milliseconds, and so is `walk`:
/// what the walk took on the hardest input, once that is known.
pub fn chart(width: u32, lang: Lang, limit: f64, walk: Option<f64>) -> String {
    let right = width.max(2 * LEFT) - 12;
    let x = |n: u32| LEFT + (right - LEFT) * (n - 1) / (JUDGE_MAX_N - 1);
    let y = |calls: u64| {
        let height = ((calls as f64).log10() / f64::from(DECADES)).clamp(0.0, 1.0);
        BOTTOM - (height * f64::from(BOTTOM - TOP)) as u32
    };
    let calls = &worst_cases()[..JUDGE_MAX_N as usize];
    let allowed = match walk {
        Some(walk) => calls[calls.len() - 1][0] as f64 * limit / walk,
        None => RULE_OF_THUMB_CALLS_A_SECOND * limit / 1000.0,
    } as u64;
    let (label, line) = (limit_label(calls, allowed, walk.is_some(), lang), y(allowed));
    let title = lang.pick("Calls against N, on a log scale", "N에 따른 호출 횟수(로그 눈금)");
    let mut svg = format!(
        r#"<svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label="{title}. {label}"><path class="over" d="M{LEFT} 0H{right}V{line}H{LEFT}"/><path class="limit" d="M{LEFT} {line}H{right}"/><text class="limit" x="{LEFT}" y="{line}" dx="6" dy="-7">{label}</text>"#
    );

    for decade in (0..=DECADES).step_by(2) {
        let (y, x) = (y(10u64.pow(decade)), LEFT - 8);
        let label = if decade == 0 {
            "1".into()
        } else {
            format!(r#"10<tspan dy="-5" font-size="10">{decade}</tspan>"#)
        };
        if y > line {
            svg += &format!(r#"<path class="rule" d="M{LEFT} {y}H{right}"/>"#);
        }
        svg += &format!(r#"<text x="{x}" y="{y}" dy="4" text-anchor="end">{label}</text>"#);
    }
    for tick in [1, 5, 10, JUDGE_MAX_N] {
        let name = if tick == 1 { "N = " } else { "" };
        svg += &format!(
            r#"<text x="{}" y="{}" text-anchor="middle">{name}{tick}</text>"#,
            x(tick),
            BOTTOM + 20
        );
    }
    for (i, method) in RACERS.into_iter().enumerate() {
        let points: Vec<String> =
            (1..).zip(calls).map(|(n, row)| format!("{},{}", x(n), y(row[i]))).collect();
        svg += &format!(r#"<polyline class="{}" points="{}"/>"#, method.name(), points.join(" "));
    }
    svg + "</svg>"
}

fn limit_label(calls: &[[u64; 3]], allowed: u64, is_measured: bool, lang: Lang) -> String {
    if !is_measured {
        return lang
            .pick("The limit, at 10⁸ calls a second", "시간 제한(1초에 1억 번 기준)")
            .into();
    }
    match ((1..).zip(calls).find(|(_, [walk, ..])| *walk > allowed), lang) {
        (Some((n, _)), Lang::En) => format!("Over the limit here from N = {n}"),
        (Some((n, _)), Lang::Ko) => format!("이 기기에서는 N = {n}부터 시간 초과"),
        (None, _) => lang.pick("The limit on this device", "이 기기에서의 시간 제한").into(),
    }
}

#[test]
fn the_limit_is_where_the_measured_walk_runs_out_of_time() {
    let drawn = |walk| chart(400, Lang::En, 500.0, walk);
    // Each step of N takes four times as long.
    assert!(drawn(Some(1900.0)).contains("from N = 15"));
    assert!(drawn(Some(2100.0)).contains("from N = 14"));
    assert!(drawn(Some(400.0)).contains("The limit on this device"));
    assert!(drawn(None).contains("10⁸ calls a second"));
}
