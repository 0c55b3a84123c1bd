//! Any text, as a whole problem, typed into each field, and as a page's query.

#![no_main]

use z_descent::keyword::Keyword;
use z_descent::settings::Settings;
use z_descent::text::Lang;
use z_descent::{Error, Field, Problem};

/// Whatever is accepted must be a valid problem, and whatever is refused must have a message.
fn check(outcome: Result<Problem, Error>) {
    match outcome {
        Ok(problem) => assert_eq!(problem.to_string().parse(), Ok(problem)),
        Err(error) => assert!(Lang::ALL.iter().all(|&lang| !error.message(lang).is_empty())),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text.parse());
    // A byte order mark and a line ending are not part of the input.
    if text.len() < 4000 {
        assert_eq!(format!("\u{feff}{text}\r\n").parse::<Problem>(), text.parse());
    }
    for &field in Field::ALL {
        check(Problem::EXAMPLE.edited(field, text));
    }
    let pairs: Vec<_> = text.split('&').filter_map(|pair| pair.split_once('=')).collect();
    let attribute = |name: &str| Some(pairs.iter().find(|pair| pair.0 == name)?.1.to_string());
    check(Settings::read(&attribute).map(|settings| settings.figure().problem()));
});
