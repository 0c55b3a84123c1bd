//! The typed-input cases themselves run against the command and the page, in `tests/js`.

use crate::order::Field;
use crate::settings::{Attribute, Attributes, Settings};
use crate::text::{Keyword, Lang};
use crate::{Error, Problem};
use proptest::prelude::*;

use super::support::*;

#[test]
fn a_field_takes_one_number_or_a_whole_problem() {
    let before = problem("15 100 200");
    for (field, text, after) in [
        (Field::R, "12,345", "15 12345 200"),
        (Field::C, " ７ ", "15 100 7"),
        (Field::R, "c=9", "15 100 9"),
        (Field::C, "2,3,1", "2 3 1"),
        (Field::R, "10,511,511", "10 511 511"),
        (Field::N, "3", "3 4 0"),
    ] {
        assert_eq!(before.edited(field, text, 0), Ok(problem(after)), "{text}");
    }
    assert_eq!(problem("26 0 0").edited(Field::R, "10,511,511", 0), Ok(problem("26 10511511 0")));
}

#[test]
fn a_field_says_what_it_allows() {
    for text in ["8", "-1", "1.5", "", "1,000,000,000"] {
        let message = problem("3 5 6").edited(Field::R, text, 0).unwrap_err().to_string();
        assert!(message.contains("0 to 7 when N is 3"), "{text}: {message}");
    }
}

#[test]
fn refuses_more_than_4_kb() {
    assert_eq!(format!("2 3 1{}", " ".repeat(4091)).parse(), Ok(problem("2 3 1")));
    assert_eq!(format!("2 3 1{}", " ".repeat(4092)).parse::<Problem>(), Err(Error::TooLong));
}

#[test]
fn attributes_are_checked_by_name() {
    for (query, named) in [
        ("n=2&r=4", "r "),
        ("step=4", "step "),
        ("step=1&beat=4", "beat "),
        ("method=prune&step=1&beat=2", "beat "),
        ("from=2&to=1", "to "),
        ("method=fast", "descend, recurse"),
        ("hide=answer nose", "hide"),
        ("view=1 2", "view "),
    ] {
        let message = try_settings(query).unwrap_err().to_string();
        assert!(message.contains(named), "{query}: {message}");
    }
    assert_eq!(settings("n=2").problem(), problem("2 1 2"));
    assert_eq!(settings("from=2").step(), 2);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn never_panics(text in "[0-9nrcN=:, ()+.\u{feff}\u{ff12}한\n-]{0,24}|\\PC{0,12}") {
        if let Ok(read) = text.parse::<Problem>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
        let _ = Problem::EXAMPLE.edited(Field::R, &text, 0);
    }

    #[test]
    fn any_attributes_are_drawn_or_refused(given in prop::collection::vec((prop::sample::select(Attribute::ALL), "[0-9 ,-]{0,9}|predict|brute|row-major|\\PC{0,6}"), 0..4)) {
        let given: Vec<_> = given.into_iter().map(|(name, text)| (name, Some(text))).collect();
        match Settings::read(&Attributes::default().with(&given), Lang::En) {
            Ok(settings) => prop_assert_eq!(settings.figure(settings.position).board.problem, settings.problem()),
            Err(error) => prop_assert!(!error.message(Lang::Ko).is_empty()),
        }
    }

    #[test]
    fn separators_make_no_difference(expected in any_problem(), gap in " |,|, |\t|\r\n|;| , ") {
        prop_assert_eq!(expected.to_string().replace(' ', &gap).parse(), Ok(expected));
    }
}
