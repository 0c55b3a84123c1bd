//! `z-descent trace`. Steps are written as they are made, since a walk can have billions.

use std::io::{self, Write};

use z_descent::Trace;
use z_descent::figure::Figure;
use z_descent::keyword::Set;
use z_descent::narration::sentence;
use z_descent::text::Lang;

pub fn write_text(out: &mut impl Write, trace: Trace, lang: Lang) -> io::Result<()> {
    for k in 0..trace.length() {
        let figure = Figure::new(trace, k, lang, Set::default());
        writeln!(out, "{k:>2}  {}", sentence(&figure).plain())?;
    }
    writeln!(out, "{}", trace.problem.answer())
}

pub fn write_json(out: &mut impl Write, trace: Trace) -> io::Result<()> {
    for step in trace.steps() {
        out.write_all(if step.k == 0 { b"[\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &step)?;
    }
    out.write_all(b"\n]\n")
}
