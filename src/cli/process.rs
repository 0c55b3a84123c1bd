//! Runs the program under test once.

use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::judge::{Ending, MAX_OUTPUT_BYTES, Run, Trial};
use process_wrap::std::{ChildWrapper, CommandWrap};

const POLL: Duration = Duration::from_micros(500);

/// How long to wait for a pipe that a process outside the program's group holds open. It is counted
/// in polls rather than by the clock, so that a stalled machine can't cut off a program's output.
const PIPE_GRACE_POLLS: usize = 1000;

const ERROR_LINES: usize = 12;

/// Fails if the program can't start, or with `Interrupted` once `interrupted` is set.
pub fn run(command: &[String], trial: Trial, interrupted: &AtomicBool) -> io::Result<Run> {
    let mut child = spawn(command)?;
    let started = Instant::now();
    let elapsed = || started.elapsed().as_secs_f64() * 1000.0;
    let (output, errors) =
        (Capture::new(child.stdout().take()), Capture::new(child.stderr().take()));
    // A program that exits without reading has closed the pipe, and is judged on what it printed.
    child
        .stdin()
        .take()
        .map(|mut input| input.write_all(format!("{}\n", trial.problem).as_bytes()));

    let status = loop {
        let status = child.try_wait()?;
        if status.is_some()
            || elapsed() > trial.deadline
            || output.has_overflowed()
            || interrupted.load(Ordering::Relaxed)
        {
            break status;
        }
        thread::sleep(POLL);
    };
    let time = elapsed();
    // Also after a clean exit, for any children left behind. It fails if there are none.
    let _ = child.kill();
    if interrupted.load(Ordering::Relaxed) {
        return Err(io::ErrorKind::Interrupted.into());
    }

    let ((output, flooded), (errors, _)) = (output.finish(), errors.finish());
    let ending = match status {
        _ if flooded => Ending::Flooded,
        None => Ending::TimedOut,
        Some(status) if status.success() => Ending::Finished,
        Some(status) => Ending::Crashed(describe(status, &errors)),
    };
    Ok(Run::new(ending, output, time))
}

/// In a group of its own, so that it can be ended along with its children.
fn spawn(command: &[String]) -> io::Result<Box<dyn ChildWrapper>> {
    let mut wrapped = CommandWrap::with_new(&command[0], |program| {
        program
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn()
}

/// Runtimes put the cause first (Java, Node) or last (Python), so a long report keeps both ends.
fn describe(status: ExitStatus, errors: &str) -> String {
    let mut lines: Vec<String> =
        errors.trim().lines().map(|line| line.chars().take(200).collect()).collect();
    if lines.len() > ERROR_LINES {
        lines.splice(ERROR_LINES / 2..lines.len() - ERROR_LINES / 2, ["…".into()]);
    }
    lines.push(format!("({status})"));
    lines.join("\n")
}

/// Drains a pipe on a thread of its own. Past the limit it keeps the beginning and the end.
struct Capture {
    kept: Arc<Mutex<(Vec<u8>, bool)>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn new(pipe: Option<impl Read + Send + 'static>) -> Capture {
        let kept = Arc::new(Mutex::new((Vec::new(), false)));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let (Some(mut pipe), mut chunk) = (pipe, [0; 8192]) else { return };
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let (bytes, overflowed) = &mut *shared.lock().unwrap();
                bytes.extend(&chunk[..length]);
                let excess = bytes.len().saturating_sub(MAX_OUTPUT_BYTES);
                if excess > 0 {
                    bytes.drain(MAX_OUTPUT_BYTES / 2..MAX_OUTPUT_BYTES / 2 + excess);
                    *overflowed = true;
                }
            }
        });
        Capture { kept, reader }
    }

    fn has_overflowed(&self) -> bool {
        self.kept.lock().unwrap().1
    }

    fn finish(self) -> (String, bool) {
        for _ in (0..PIPE_GRACE_POLLS).take_while(|_| !self.reader.is_finished()) {
            thread::sleep(POLL);
        }
        let (bytes, overflowed) = &*self.kept.lock().unwrap();
        (String::from_utf8_lossy(bytes).into_owned(), *overflowed)
    }
}
