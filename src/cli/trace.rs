//! `z-descent trace`. Steps are written as they are made, since a walk can have billions.

use std::io::{self, Write};

use crate::figure::Voice;
use crate::methods::Trace;
use crate::text::Lang;

pub fn write_text(out: &mut impl Write, trace: Trace, lang: Lang) -> io::Result<()> {
    let style = Voice::from(lang).into();
    for k in 0..trace.length() {
        let beats = trace.position(k, 1)..=trace.end_of(k);
        let sentences: Vec<String> =
            beats.map(|position| trace.figure(position, &style).sentence.plain()).collect();
        writeln!(out, "{k:>2}  {}", sentences.join(" "))?;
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
