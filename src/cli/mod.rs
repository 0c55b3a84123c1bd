//! The `z-descent` command.

mod check;
mod problem;
mod process;
mod svg;
mod trace;

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

use crate::input::{MAX_INPUT_BYTES, words};
use crate::methods::{Method, Trace};
use crate::order::Problem;
use crate::text::Keyword;
use crate::text::Lang;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use problem::ProblemArgs;

/// In which turn does a Z-order walk of a 2^N × 2^N grid reach row r, column c?
///
/// With no command, reads `N r c` from standard input and prints the answer, counted from 0.
#[derive(Parser)]
#[command(version, after_help = "Example: echo \"2 3 1\" | z-descent")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of sentences and messages
    #[arg(long, global = true, default_value = "en", value_parser = keyword::<Lang>())]
    lang: Lang,
}

#[derive(Subcommand)]
enum Command {
    /// Print each step of a method
    Trace {
        #[command(flatten)]
        trace: TraceArgs,
        /// Print one JSON array of steps, with a step on each line
        #[arg(long)]
        json: bool,
    },
    /// Print a step as an SVG picture
    Svg(Box<svg::SvgArgs>),
    /// Judge a program in any language, and explain its smallest failure
    Check(check::CheckArgs),
}

#[derive(Args)]
struct TraceArgs {
    #[command(flatten)]
    problem: ProblemArgs,
    /// How to reach the answer
    #[arg(long, default_value = "descend", value_parser = keyword::<Method>())]
    method: Method,
}

impl TraceArgs {
    fn read(&self) -> Result<Trace, crate::input::Error> {
        Ok(Trace::new(self.problem.read()?, self.method))
    }
}

fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::NAMES)
        .try_map(|word| K::parse(&word).map_err(crate::input::Error::from))
}

enum Failure {
    Input(crate::input::Error),
    Io(io::Error),
}

impl From<crate::input::Error> for Failure {
    fn from(error: crate::input::Error) -> Failure {
        Failure::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}

pub fn main() -> ExitCode {
    let Cli { command, lang } = Cli::parse();
    let message = match run(command, lang) {
        Ok(status) => return status,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Io(error)) => error.to_string(),
        Err(Failure::Input(error)) => error.message(lang),
    };
    eprintln!("z-descent: {message}");
    ExitCode::from(2)
}

fn run(command: Option<Command>, lang: Lang) -> Result<ExitCode, Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    match command {
        None => writeln!(out, "{}", read_input()?.parse::<Problem>()?.answer())?,
        Some(Command::Trace { trace, json: true }) => trace::write_json(&mut out, trace.read()?)?,
        Some(Command::Trace { trace, json: false }) => {
            trace::write_text(&mut out, trace.read()?, lang)?
        }
        Some(Command::Svg(args)) => writeln!(out, "{}", args.draw(lang)?)?,
        Some(Command::Check(args)) => status = args.check(&mut out, lang)?,
    }
    unless_unread(out.flush())?;
    Ok(status)
}

fn unless_unread(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

/// Stops at the line that completes a problem, without waiting for the input to close, or else just
/// past the limit, so that endless input is refused at once.
fn read_input() -> io::Result<String> {
    let mut input = io::stdin().lock().take(MAX_INPUT_BYTES as u64 + 1);
    let (mut bytes, mut chunk) = (Vec::new(), [0; MAX_INPUT_BYTES]);
    loop {
        let length = input.read(&mut chunk)?;
        bytes.extend(&chunk[..length]);
        let text = String::from_utf8_lossy(&bytes);
        // Two words such as `15 12,345` would parse, but may be the start of three.
        let is_whole = words(&text).len() != 2 && text.parse::<Problem>().is_ok();
        // Someone who is typing expects an answer after Enter.
        if length == 0 || text.ends_with('\n') && (is_whole || io::stdin().is_terminal()) {
            return Ok(text.into_owned());
        }
    }
}
