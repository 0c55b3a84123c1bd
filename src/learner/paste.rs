//! Code as it is copied from a blog or a chat.

use serde::Serialize;

/// Text that only a program in that language has, by its name in Check's menu. Kotlin comes before
/// Java, whose library it uses.
const SIGNS: [(&str, &[&str]); 7] = [
    ("cpp", &["#include", "using namespace std"]),
    ("kotlin", &["fun main("]),
    ("java", &["static void main(", "System.out."]),
    ("rust", &["fn main("]),
    ("other", &["Console.Write", "package main", "readLine()!", "gets.split"]),
    ("javascript", &["console.log(", "require(", "process.std", "readFileSync("]),
    ("python", &["input()", "sys.std", "open(0)", "\ndef ", "\nprint(", "\nimport sys"]),
];

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Paste {
    pub source: String,
    /// Set if it is plainly not in the language that was chosen.
    pub language: Option<&'static str>,
}

pub fn read_paste(text: &str, chosen: &str) -> Paste {
    let plain = text.replace(['\u{a0}', '\u{3000}'], " ").replace(['\u{feff}', '\u{200b}'], "");
    let source = unindented(unfenced(plain.split('\n').collect())).join("\n");
    let code = uncommented(&source);
    let seen = SIGNS.iter().filter(|(_, signs)| signs.iter().any(|sign| code.contains(sign)));
    let seen: Vec<&str> = seen.map(|(language, _)| *language).collect();
    // Another language may have a function called `input` or `require`, but has no `main` of the wrong kind.
    let has_own_main = seen.first().is_some_and(|&first| !matches!(first, "javascript" | "python"));
    let stays = !has_own_main && seen.contains(&chosen);
    Paste { source, language: seen.first().copied().filter(|&first| first != chosen && !stays) }
}

fn unfenced(lines: Vec<&str>) -> Vec<&str> {
    let is_fence = |line: &&str| ["```", "~~~"].iter().any(|fence| line.trim().starts_with(fence));
    let mut filled = lines.iter().copied().filter(|line| !line.trim().is_empty());
    let (first, last) = (filled.next(), filled.next_back());
    // A fence that is neither first nor last is inside a string or a comment.
    if !first.iter().chain(&last).any(is_fence) {
        return lines;
    }
    let parts: Vec<&[&str]> = lines.split(is_fence).collect();
    let is_opened = parts.len() > 2 || first.as_ref().is_some_and(is_fence);
    parts[usize::from(is_opened)].to_vec()
}

fn unindented(lines: Vec<&str>) -> Vec<&str> {
    let indent = |line: &&str| line.len() - line.trim_ascii_start().len();
    let shared = lines.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    lines.into_iter().map(|line| line.get(shared..).unwrap_or_default()).collect()
}

/// Learners keep an earlier try in another language in a comment. Each line follows a line break.
fn uncommented(source: &str) -> String {
    let mut code = format!("\n{source}");
    for (open, close) in
        [("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/"), ("//", "\n"), ("# ", "\n")]
    {
        let (mut kept, mut rest) = (String::new(), code.as_str());
        while let Some((before, after)) = rest.split_once(open) {
            kept += before;
            kept.push('\n');
            rest = after.split_once(close).map_or("", |(_, rest)| rest);
        }
        code = kept + rest;
    }
    code
}
