//! Worst-case calls against N, on a log scale, as SVG that the page's style sheet colours.

use super::{RACERS, worst_cases};
use crate::order::MAX_N;
use crate::text::Keyword;
use crate::text::{Lang, num};

const HEIGHT: u32 = 300;
const DECADES: u32 = 16;
const LEFT: u32 = 44;
const TOP: u32 = 12;
const BOTTOM: u32 = HEIGHT - 40;

/// The chart, `width` wide, with the values for `n` marked.
pub fn chart(n: u32, width: u32, lang: Lang) -> String {
    let right = width.max(2 * LEFT) - 12;
    let x = |n: u32| LEFT + (right - LEFT) * (n - 1) / (MAX_N - 1);
    let y = |calls: u64| {
        BOTTOM - ((calls as f64).log10() / f64::from(DECADES) * f64::from(BOTTOM - TOP)) as u32
    };
    let title = lang.pick("Calls against N, on a log scale", "N에 따른 호출 횟수(로그 눈금)");
    let mut svg =
        format!(r#"<svg viewBox="0 0 {width} {HEIGHT}" role="img" aria-label="{title}">"#);

    for decade in (0..=DECADES).step_by(4) {
        let (y, x) = (y(10u64.pow(decade)), LEFT - 8);
        let label = if decade == 0 {
            "1".into()
        } else {
            format!(r#"10<tspan dy="-5" font-size="10">{decade}</tspan>"#)
        };
        svg += &format!(
            r#"<path class="rule" d="M{LEFT} {y}H{right}"/><text x="{x}" y="{y}" dy="4" text-anchor="end">{label}</text>"#
        );
    }
    for tick in [1, 5, 10, 15, 20, MAX_N] {
        svg += &format!(
            r#"<text x="{}" y="{}" text-anchor="middle">{tick}</text>"#,
            x(tick),
            BOTTOM + 18
        );
    }
    svg += &format!(
        r#"<text x="{}" y="{}" text-anchor="middle">N</text>"#,
        (LEFT + right) / 2,
        HEIGHT - 4
    );
    svg += &format!(r#"<path class="chosen" d="M{} {TOP}V{BOTTOM}"/>"#, x(n));

    let calls = worst_cases();
    for (i, method) in RACERS.into_iter().enumerate() {
        let points: Vec<String> =
            (1..).zip(&calls).map(|(n, row)| format!("{},{}", x(n), y(row[i]))).collect();
        let (name, marked) = (method.name(), calls[n as usize - 1][i]);
        svg += &format!(r#"<polyline class="{name}" points="{}"/>"#, points.join(" "));
        svg += &format!(
            r#"<circle cx="{}" cy="{}" r="4"><title>{}</title></circle>"#,
            x(n),
            y(marked),
            num(marked)
        );
    }
    svg + "</svg>"
}
