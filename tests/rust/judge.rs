//! The judge against pretend programs, whose times are exact. Real ones are in `tests/js`.

use crate::Problem;
use crate::judge::{Ending, Judge, Report, Run, Trial, Verdict};
use crate::order::Mistake;
use crate::text::{Keyword, Lang};

use super::oracle;

fn right(problem: Problem) -> u64 {
    oracle::index(problem.target().r, problem.target().c)
}

fn transposed(problem: Problem) -> u64 {
    oracle::index(problem.target().c, problem.target().r)
}

fn drive(mut judge: Judge, mut program: impl FnMut(Trial) -> Run) -> Report {
    while let Some(trial) = judge.trial() {
        judge.record(program(trial));
    }
    judge.report(&Lang::En.into())
}

/// `output` may be `crash: ERROR`.
fn run(trial: Trial, output: String, time: f64) -> Run {
    match output.strip_prefix("crash: ") {
        _ if time > trial.deadline => Run::new(Ending::TimedOut, String::new(), trial.deadline),
        _ if output.len() > 65_536 => Run::new(Ending::Flooded, output, time),
        Some(error) => {
            Run { line: Some(7), ..Run::new(Ending::Crashed(error.into()), String::new(), time) }
        }
        None => Run::new(Ending::Finished, output, time),
    }
}

/// `program` gives the output and the time that it would take.
fn judge(mut program: impl FnMut(Problem) -> (String, f64)) -> Report {
    drive(Judge::new(4_000.0), |trial| {
        let (output, time) = program(trial.problem);
        run(trial, output, time)
    })
}

fn printing(program: impl Fn(Problem) -> String) -> Report {
    judge(|case| (program(case), 1.0))
}

fn says(report: &Report, words: &str) -> bool {
    report.explanation.iter().any(|paragraph| paragraph.contains(words))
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
    let report = judge(|case| (transposed(case).to_string(), walking_time(case)));
    assert_eq!(summary(&report), (Verdict::Wrong, Some("1 0 1"), Some("transposed")));
    assert_eq!(report.findings, ["transposed", "visits-every-cell"]);
    assert!(says(&report, "also runs out of time"));
    let report = judge(|case| ((right(case) % 4096).to_string(), 1.0));
    assert_eq!(summary(&report), (Verdict::Wrong, Some("7 0 127"), None));
}

#[test]
fn a_near_miss_of_a_known_mistake_gets_no_name() {
    let report = judge(|case| ((right(case) + u64::from(case.n() < 12)).to_string(), 1.0));
    assert_eq!(summary(&report), (Verdict::Wrong, Some("1 0 0"), None));
    assert!(says(&report, "its count is 1 too many"));
}

#[test]
fn each_formula_is_named_even_under_a_debug_print_and_a_float() {
    for &mistake in Mistake::ALL {
        assert_eq!(printing(|case| mistake.output(case).to_string()).findings, [mistake.name()]);
        let report = printing(|case| format!("n is {}\n{}.0", case.n(), mistake.output(case)));
        assert_eq!(report.findings, ["extra-output", "float-output", mistake.name()]);
    }
}

#[test]
fn each_layer_is_found_and_no_other() {
    type Program = fn(Problem) -> String;
    fn unless(is_fine: bool, case: Problem, otherwise: &str) -> String {
        if is_fine { right(case).to_string() } else { otherwise.into() }
    }
    let programs: &[(Program, &[&str], &str)] = &[
        (|it| format!("{} in {}", right(it), it.n()), &["extra-output"], "Apart from that"),
        (|it| format!("go {} {}", right(it), it.n()), &["extra-output"], "debug prints"),
        (|it| format!("go {}", right(it) % 4096), &["extra-output"], "on 7 0 127, the number"),
        (|it| format!("{}\nNone", right(it)), &["extra-output"], "returns nothing"),
        (
            |it| format!("{}{}", "at 1\n".repeat(right(it) as usize), right(it)),
            &["extra-output", "visits-every-cell"],
            "On 7 127 127 it prints more than 64 KB",
        ),
        (|_| "None".into(), &["missing-return"], "without return"),
        (|it| unless(right(it) % 4 < 3, it, "undefined"), &["missing-return"], "without return"),
        (|it| unless(right(it) < 1_000_000, it, "1.04858e+06"), &["float-output"], "pow"),
        (|it| format!("{}.5", right(it)), &["float-output"], "integers"),
        (|it| unless(right(it) < 4, it, ""), &["never-reached"], "never gets to those"),
        (|it| unless(right(it) < 4, it, "-1"), &["never-reached"], "never gets to those"),
        (|it| (it.grid().area() - 1).to_string(), &["ignores-target"], "not with r or c"),
        (|_| "0".into(), &["ignores-input"], "passed by value"),
        (|_| "11".into(), &["ignores-input"], "fixed value"),
        (|it| (right(it) as i64 - 1).to_string(), &[], "taken off too often"),
        (|_| "-1".into(), &[], "not found"),
        (|_| "NaN".into(), &[], "no return"),
        (|_| String::new(), &[], "printed nothing"),
        (|it| format!("{}n", right(it)), &[], "BigInt"),
        (|it| format!("0{}", right(it)), &[], "one whole number"),
        (|it| unless(it.n() < 4, it, &transposed(it).to_string()), &[], "too many"),
    ];
    for (program, findings, words) in programs {
        let report = printing(program);
        assert_eq!((report.verdict, &report.findings[..]), (Verdict::Wrong, *findings), "{words}");
        assert!(says(&report, words), "{words}: {:?}", report.explanation);
    }
}

#[test]
fn the_text_and_the_picture_are_about_the_same_cell() {
    let report = printing(|case| (right(case) + u64::from(case.target().c % 2)).to_string());
    assert!(says(&report, "row 0, column 1 of the 2×2") && says(&report, "to row 1, column 0"));
    let grid = report.grid.unwrap();
    assert_eq!(Some(grid.problem.to_string()), report.input);
    assert_eq!(grid.claims(), [0, 2, 2, 4].map(Some));
    assert!(printing(|case| (right(case) % 4096).to_string()).grid.is_none());
}

#[test]
fn a_formula_is_named_although_a_larger_case_crashes() {
    let report = printing(|case| match case.n() == 5 && case.target().c >= 24 {
        true => "crash: IndexError".into(),
        false => Mistake::SideSquared.output(case).to_string(),
    });
    assert_eq!(summary(&report), (Verdict::Wrong, Some("1 0 1"), Some("side-squared")));
    assert!(says(&report, "also crashes on 5 31 31"));
    assert_eq!((report.error.as_deref(), report.line), (Some("IndexError"), Some(7)));
    // Up to N = 4 it could as well be `n1-unhandled`.
    let report = printing(|case| match case.n() {
        5 => "crash: IndexError".into(),
        _ => Mistake::SideSquared.output(case).to_string(),
    });
    assert_eq!(report.mistake, None);
}

#[test]
fn a_program_that_never_gets_going_is_run_once_and_nothing_more_is_claimed() {
    let report = printing(|_| "crash: SyntaxError".into());
    assert_eq!((summary(&report), report.cases), ((Verdict::Crashed, Some("1 0 0"), None), 1));
    for ending in [Ending::CompileError("why".into()), Ending::Unchecked("why".into())] {
        let report = drive(Judge::new(700.0), |_| Run::new(ending.clone(), String::new(), 0.0));
        assert_eq!([report.input, report.expected, report.got], [None, None, None]);
        assert!(report.findings.is_empty() && report.explanation.is_empty());
        assert_eq!(report.error.as_deref(), Some("why"));
    }
}

#[test]
fn a_local_file_fails_and_then_the_rest_is_judged() {
    let reading = |without: &dyn Fn(Problem) -> String, with: fn(Problem) -> u64| {
        drive(Judge::new(700.0), |trial| {
            let case = trial.problem;
            let output = if trial.lends_file { with(case).to_string() } else { without(case) };
            Run { file: Some("in.txt".into()), ..run(trial, output, 1.0) }
        })
    };
    let report = reading(&|_| "crash: ENOENT".into(), right);
    assert_eq!(summary(&report), (Verdict::Crashed, Some("1 0 0"), Some("reads-a-file")));
    assert!(says(&report, "The rest is right"));

    // A failed freopen leaves the variables at 0.
    let report = reading(&|_| "0".into(), transposed);
    assert_eq!((report.verdict, report.got.as_deref()), (Verdict::Wrong, Some("0")));
    assert_eq!(report.findings, ["reads-a-file", "transposed"]);

    // These fall back on standard input.
    assert_eq!(reading(&|case| right(case).to_string(), right).verdict, Verdict::Accepted);
    assert_eq!(reading(&|case| transposed(case).to_string(), transposed).findings, ["transposed"]);
}

/// Now and then a stall, on top of a jitter.
fn noise(seed: u64, jitter: f64) -> impl FnMut() -> f64 {
    let mut random = oorandom::Rand32::new(seed);
    move || {
        let stall = if random.rand_range(0..10) == 0 { 200.0 } else { 0.0 };
        (stall + jitter) * f64::from(random.rand_float())
    }
}

#[test]
fn a_walk_is_slow_even_if_it_ends_in_time() {
    for (seed, whole) in (0..).zip([60.0, 150.0, 450.0]) {
        let mut noise = noise(seed, 10.0);
        let report = judge(|case| {
            (right(case).to_string(), 40.0 + noise() + whole * right(case) as f64 / 4f64.powi(15))
        });
        assert_eq!(
            summary(&report),
            (Verdict::Slow, Some("15 32767 32767"), Some("visits-every-cell"))
        );
    }
}

#[test]
fn a_compiler_warming_up_does_not_hide_a_walk() {
    let report = judge(|case| {
        let work = 160.0 * right(case) as f64 / 4f64.powi(15);
        (right(case).to_string(), 100.0 + work + (4.0 * work).min(60.0))
    });
    assert_eq!((report.verdict, report.mistake), (Verdict::Slow, Some("visits-every-cell")));
}

#[test]
fn neither_noise_nor_time_that_only_doubles_is_taken_for_a_walk() {
    for seed in 0..300 {
        let (jitter, doubling) = [(250.0, 0.0), (80.0, 0.0), (10.0, 200.0)][seed as usize % 3];
        let mut noise = noise(seed, jitter);
        let report = judge(|case| {
            let work = doubling * case.grid().size as f64 / 32_768.0;
            (right(case).to_string(), 150.0 + noise() + work)
        });
        assert_eq!(report.verdict, Verdict::Accepted, "{seed}");
    }
}

#[test]
fn a_long_set_up_passes_on_the_page_too_and_still_meets_r_unlike_c() {
    let on_the_page = |program: fn(Problem) -> u64| {
        drive(Judge::new(700.0), |trial| run(trial, program(trial.problem).to_string(), 1_500.0))
    };
    let report = on_the_page(right);
    assert!(report.verdict == Verdict::Accepted && report.cases < 60, "{report:?}");
    let report = on_the_page(|case| if case.n() < 4 { right(case) } else { transposed(case) });
    assert_eq!(summary(&report), (Verdict::Wrong, Some("4 5 10"), None));
}

#[test]
fn only_a_program_that_had_to_be_ended_is_said_to_go_on_after_printing() {
    for (ending, goes_on) in [(Ending::Finished, false), (Ending::TimedOut, true)] {
        let report = drive(Judge::new(4_000.0), |trial| match trial.problem.n() {
            ..14 => Run::new(Ending::Finished, right(trial.problem).to_string(), 1.0),
            _ => Run::new(ending.clone(), right(trial.problem).to_string(), trial.deadline + 9.0),
        });
        assert_eq!((report.verdict, says(&report, "went on running")), (Verdict::Slow, goes_on));
    }
}
