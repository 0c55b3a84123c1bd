//! `z-descent check`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{process, unless_unread};
use crate::figure::Board;
use crate::judge::{Judge, Report, Verdict};
use crate::order::Problem;
use crate::text::Lang;
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Enough for a JVM on a cold disk. In milliseconds.
const STARTUP_ALLOWANCE: f64 = 4_000.0;

const EXAMPLES: &str =
    if cfg!(windows) { "`py main.py` or `.\\main.exe`" } else { "`python3 main.py` or `./a.out`" };

#[derive(Args)]
pub struct CheckArgs {
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[arg(required = true, trailing_var_arg = true)]
    #[arg(help = format!("The command that runs your program, such as {EXAMPLES}"))]
    command: Vec<String>,
}

impl CheckArgs {
    pub fn check(&self, out: &mut impl Write, lang: Lang) -> io::Result<ExitCode> {
        let report = match self.judge(lang) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {
                return Ok(ExitCode::from(130));
            }
            outcome => outcome?,
        };
        let written = match self.json {
            true => writeln!(out, "{}", serde_json::to_string(&report)?),
            false => write_report(out, &report, lang),
        };
        // The verdict stands even if nobody reads it.
        unless_unread(written)?;
        Ok(if report.verdict == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn judge(&self, lang: Lang) -> io::Result<Report> {
        // The program is in a session of its own, which these signals don't reach.
        let interrupted = Arc::new(AtomicBool::new(false));
        let hang_up = [
            #[cfg(unix)]
            signal_hook::consts::SIGHUP,
        ];
        for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&hang_up) {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        let style = ProgressStyle::with_template("{bar:30} {msg}").map_err(io::Error::other)?;
        let bar = ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear);
        let mut judge = Judge::new(STARTUP_ALLOWANCE);
        while let Some(trial) = judge.trial() {
            bar.set_position((100.0 * judge.progress()) as u64);
            bar.set_message(trial.problem.to_string());
            judge.record(process::run(&self.command, trial, &interrupted).map_err(|error| {
                let program = &self.command[0];
                io::Error::new(
                    error.kind(),
                    tr!(
                        lang,
                        "Can’t start `{program}`: {error}",
                        "`{program}` 명령을 시작할 수 없습니다: {error}"
                    ),
                )
            })?);
        }
        Ok(judge.report(&lang.into()))
    }
}

fn write_report(out: &mut impl Write, report: &Report, lang: Lang) -> io::Result<()> {
    match report.findings.join(", ").as_str() {
        "" => writeln!(out, "{}", report.headline),
        findings => writeln!(out, "{} ({findings})", report.headline),
    }?;
    let labels = [
        lang.pick("input   ", "입력"),
        lang.pick("expected", "정답"),
        lang.pick("got     ", "출력"),
    ];
    for (label, value) in labels.into_iter().zip([&report.input, &report.expected, &report.got]) {
        if let Some(value) = value {
            writeln!(out, "  {label}  {}", harmless(&value.replace('\n', "⏎")))?;
        }
    }
    for paragraph in report.explanation.iter().chain(&report.error) {
        writeln!(out, "\n{}", harmless(paragraph))?;
    }
    report.grid.as_ref().map_or(Ok(()), |board| write_grid(out, board, lang))
}

/// A program's output must not be able to drive the terminal.
fn harmless(text: &str) -> String {
    text.replace('\r', "").replace(
        |character: char| character.is_control() && !matches!(character, '\n' | '\t'),
        "\u{fffd}",
    )
}

fn write_grid(out: &mut impl Write, board: &Board, lang: Lang) -> io::Result<()> {
    let title = lang.pick(
        "Its order, with * on wrong cells | the right order",
        "내 코드의 순서(*는 틀린 칸) | 올바른 순서",
    );
    writeln!(out, "\n{title}")?;
    let claims = board.claims();
    let text = |cell: &Problem| {
        claims[cell.answer() as usize].map_or("?".into(), |claim| claim.to_string())
    };
    let cells: Vec<Problem> = Problem::every_cell(board.problem.n()).collect();
    let width = cells.iter().map(|cell| text(cell).len()).max().unwrap_or(0) + 1;
    for row in cells.chunks(board.problem.grid().size as usize) {
        let mark = |cell: &Problem| if text(cell) == cell.answer().to_string() { ' ' } else { '*' };
        let theirs: String =
            row.iter().map(|cell| format!("{:>width$}{}", text(cell), mark(cell))).collect();
        let right: String = row.iter().map(|cell| format!("{:>3}", cell.answer())).collect();
        writeln!(out, " {theirs} |{right}")?;
    }
    Ok(())
}
