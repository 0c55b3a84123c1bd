//! `z-descent trace`. Steps are written as they are made, since a walk can have billions.

use std::io::{self, Write};

use crate::methods::Trace;
use crate::text::Lang;
use crate::text::Set;

pub fn write_text(out: &mut impl Write, trace: Trace, lang: Lang) -> io::Result<()> {
    for k in 0..trace.length() {
        let figure = trace.figure(k, &lang.into(), Set::default());
        writeln!(out, "{k:>2}  {}", trace.sentence(&figure).plain())?;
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
