//! The judge against pretend programs, whose times are exact. Real ones are in `tests/js`.

use crate::Problem;
use crate::judge::{Ending, Judge, Report, Run, Verdict};
use crate::text::Lang;

use super::oracle;

fn right(problem: Problem) -> u64 {
    oracle::index(problem.target().r, problem.target().c)
}

/// `program` gives the output and the time that it would take.
fn judge(mut program: impl FnMut(Problem) -> (String, f64)) -> Report {
    let mut judge = Judge::new(4_000.0);
    while let Some(trial) = judge.trial() {
        let (output, time) = program(trial.problem);
        judge.record(match output.as_str() {
            _ if time > trial.deadline => Run::new(Ending::TimedOut, String::new(), trial.deadline),
            "crash" => Run::new(Ending::Crashed("boom".into()), String::new(), time),
            _ => Run::new(Ending::Finished, output, time),
        });
    }
    judge.report(&Lang::En.into())
}

fn summary(report: &Report) -> (Verdict, Option<&str>, Option<&str>) {
    (report.verdict, report.input.as_deref(), report.mistake)
}

fn walking_time(problem: Problem) -> f64 {
    20.0 + right(problem) as f64 / 2_000.0
}

#[test]
fn a_slow_start_is_not_held_against_a_program_but_slow_work_is() {
    let taking = |work: f64| {
        judge(|case| {
            (format!(" {}\r\n", right(case)), 1_500.0 + if case.n() > 9 { work } else { 0.0 })
        })
    };
    assert_eq!(taking(450.0).verdict, Verdict::Accepted);
    assert_eq!(summary(&taking(550.0)), (Verdict::Slow, Some("10 1023 1023"), None));
}

#[test]
fn a_busy_machine_does_not_make_a_right_program_slow() {
    for stalls in [
        &[900.0][..],
        &[3_000.0, 2_000.0, 2_400.0, 2_000.0],
        &[700.0, 100.0, 900.0, 300.0, 1_200.0, 60.0],
    ] {
        let mut runs: usize = 0;
        let report = judge(|case| {
            runs += 1;
            (right(case).to_string(), *stalls.get(runs.wrapping_sub(100)).unwrap_or(&20.0))
        });
        assert_eq!(report.verdict, Verdict::Accepted, "{stalls:?}");
        assert!(report.cases > 250 && report.headline.contains(&report.cases.to_string()));
    }
}

#[test]
fn a_walk_is_named_and_found_in_a_few_seconds_of_work() {
    let mut work = 0.0;
    let report = judge(|case| {
        work += walking_time(case).min(520.0) - 20.0;
        (right(case).to_string(), walking_time(case))
    });
    assert_eq!(summary(&report), (Verdict::Slow, Some("10 1023 1023"), Some("visits-every-cell")));
    assert!(work < 2_000.0, "{work}");
}

#[test]
fn wrong_beats_slow_and_the_smallest_failure_is_reported() {
    let report = judge(|case| {
        (oracle::index(case.target().c, case.target().r).to_string(), walking_time(case))
    });
    assert_eq!(summary(&report), (Verdict::Wrong, Some("1 0 1"), Some("transposed")));
    assert!(report.explanation.last().unwrap().contains("also runs out of time"));
    let report = judge(|case| ((right(case) % 4096).to_string(), 1.0));
    assert_eq!(summary(&report), (Verdict::Wrong, Some("7 0 127"), None));
}

#[test]
fn a_near_miss_of_a_known_mistake_gets_no_name() {
    let report = judge(|case| ((right(case) + u64::from(case.n() < 12)).to_string(), 1.0));
    assert_eq!(summary(&report), (Verdict::Wrong, Some("1 0 0"), None));
    assert!(report.explanation[0].contains("at level 1"));
}

#[test]
fn stops_at_the_first_crash() {
    let report =
        judge(|case| (if case.n() == 2 { "crash".into() } else { right(case).to_string() }, 1.0));
    assert_eq!((summary(&report), report.cases), ((Verdict::Crashed, Some("2 0 0"), None), 5));
}
