//! The interview against pretend programs, and pastes.

use super::oracle;
use crate::Problem;
use crate::judge::Verdict;
use crate::learner::{Interview, Reply, counterexamples, interview, read_paste};
use crate::order::Mistake;
use crate::text::{Keyword, Lang};

fn right(problem: Problem) -> u64 {
    oracle::index(problem.target().r, problem.target().c)
}

fn prints(value: impl ToString) -> Reply {
    Reply::Printed(value.to_string())
}

fn ask(program: impl Fn(Problem) -> Reply) -> Interview {
    let mut told = Vec::new();
    loop {
        let state = interview(&told, &Lang::En.into());
        let Some(input) = &state.ask else { return state };
        let problem = input.parse().unwrap();
        told.push((problem, program(problem)));
        assert!(told.len() <= 6);
    }
}

#[test]
fn each_formula_is_found_alone_with_an_input_that_it_fails() {
    for &mistake in Mistake::ALL {
        let found = ask(|problem| prints(mistake.output(problem)));
        assert_eq!(found.mistakes, [mistake]);
        let problem: Problem = found.counterexample.unwrap().parse().unwrap();
        assert_ne!(mistake.output(problem), right(problem));
        assert!(found.explanation[0].starts_with("Likely, though not proven"));
    }
}

#[test]
fn a_right_program_is_tried_at_both_ends_and_not_called_accepted() {
    let found = ask(|problem| prints(format!(" {}\n", right(problem))));
    assert_eq!((found.verdict, found.counterexample), (Some(Verdict::Unchecked), None));
    let walk = ask(|one| if right(one) > 900_000_000 { Reply::Slow } else { prints(right(one)) });
    assert_eq!(walk.counterexample.as_deref(), Some("15 32767 32767"));
    assert!(walk.explanation[0].contains("visits every cell"));
}

#[test]
fn other_faults_get_a_counterexample_and_no_name() {
    type Program = fn(Problem) -> Reply;
    let programs: [(Program, Verdict); 6] = [
        (|one| prints(right(one) % (1 << 24)), Verdict::Wrong),
        (|one| prints(right(one) + u64::from(one.target().c % 2)), Verdict::Wrong),
        (|one| prints(format!("{}.0", right(one))), Verdict::Wrong),
        (|_| prints(-1), Verdict::Wrong),
        (|one| if one.n() > 12 { Reply::Crashed } else { prints(right(one)) }, Verdict::Crashed),
        (|_| Reply::Slow, Verdict::Slow),
    ];
    for (program, verdict) in programs {
        let found = ask(program);
        assert_eq!((found.verdict, &found.mistakes[..]), (Some(verdict), &[][..]), "{found:?}");
        let problem: Problem = found.counterexample.unwrap().parse().unwrap();
        assert_ne!(program(problem), prints(right(problem)));
    }
}

#[test]
fn the_short_list_is_right_and_catches_every_formula() {
    let list = counterexamples();
    let problems: Vec<Problem> = list.iter().map(|row| row.input.parse().unwrap()).collect();
    assert!(list.len() <= 8);
    assert!(list.iter().zip(&problems).all(|(row, &problem)| row.answer == right(problem)));
    for mistake in Mistake::ALL {
        assert!(problems.iter().any(|&problem| mistake.output(problem) != right(problem)));
    }
}

#[test]
fn a_paste_loses_its_fences_its_indent_and_its_odd_spaces() {
    let clean = "if n:\n    print(n)";
    for pasted in [
        "```python\nif n:\n    print(n)\n```\n",
        "My code:\n~~~\nif n:\n    print(n)\n~~~",
        "if n:\n    print(n)\n```",
        "  ```\n  if n:\n      print(n)\n  ```\nIt fails.",
        "\tif n:\n\t    print(n)",
        "\u{feff}if\u{a0}n:\n\u{a0} \u{a0} print(n)\u{200b}",
        clean,
    ] {
        assert_eq!(read_paste(pasted, "python").source, clean, "{pasted}");
    }
    let documented = "'''\n```\n2 3 1\n```\n'''\nprint(1)\n";
    assert_eq!(read_paste(documented, "python").source, documented);
}

#[test]
fn every_listing_is_known_for_its_language_whichever_was_chosen() {
    use crate::settings::CodeLang;
    for method in std::fs::read_dir("www/listings").unwrap() {
        for code in CodeLang::ALL {
            let path = method.as_ref().unwrap().path().join(code.title_and_file().1);
            let source = std::fs::read_to_string(path).unwrap();
            for chosen in ["python", "javascript", "cpp"] {
                assert_eq!(read_paste(&source, chosen).language.unwrap_or(chosen), code.name());
            }
        }
    }
}

#[test]
fn a_comment_or_a_borrowed_name_is_not_another_language() {
    for (source, chosen) in [
        ("\"\"\"\n#include <cstdio>\n\"\"\"\nprint(input())", "python"),
        ("# was: System.out.println(x)\nx = 1", "python"),
        ("const input = () => 1;\nconsole.log(input())", "javascript"),
        ("#include <cstdio>\nvoid input() {}\n// console.log(1)", "cpp"),
        ("x = 1", "cpp"),
    ] {
        assert_eq!(read_paste(source, chosen).language, None, "{source}");
    }
}
