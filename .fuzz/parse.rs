//! Any text, as a problem.

#![no_main]

use z_descent::Problem;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Whatever is accepted must be a valid problem, and whatever is refused must have a message.
    match text.parse::<Problem>() {
        Ok(problem) => assert_eq!(problem.to_string().parse(), Ok(problem)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    // A byte order mark and a line ending are not part of the input.
    if text.len() < 4000 {
        assert_eq!(format!("\u{feff}{text}\r\n").parse::<Problem>(), text.parse());
    }
});
