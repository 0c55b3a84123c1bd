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

/// How long to wait for a pipe that a process outside the program's session holds open. It is counted
/// in polls rather than by the clock, so that a stalled machine can't cut off a program's output.
const PIPE_GRACE_POLLS: usize = 1000;

const ERROR_LINES: usize = 12;

/// Fails if the program can't start, or with `Interrupted` once `interrupted` is set.
pub fn run(command: &[String], trial: Trial, interrupted: &AtomicBool) -> io::Result<Run> {
    // Keeping the pipe's reading end shows afterwards whether the program took anything from it.
    let (mut input, mut writer) = io::pipe()?;
    let line = format!("{}\n", trial.problem);
    writer.write_all(line.as_bytes())?;
    drop(writer);
    let mut child = spawn(command, input.try_clone()?.into())?;
    let started = Instant::now();
    let elapsed = || started.elapsed().as_secs_f64() * 1000.0;
    let (output, errors) =
        (Capture::new(child.stdout().take()), Capture::new(child.stderr().take()));

    let status = loop {
        // On Windows the wrapper would wait for the program's children too.
        let status = child.inner_mut().try_wait()?;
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
    #[cfg(unix)]
    end_session(child.id());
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
    let ignored_input = input.read(&mut vec![0; line.len()])? == line.len();
    Ok(Run { ignored_input, ..Run::new(ending, output, time) })
}

/// In a session or job of its own, so that it can be ended along with its children.
fn spawn(command: &[String], input: Stdio) -> io::Result<Box<dyn ChildWrapper>> {
    let mut wrapped = CommandWrap::with_new(&command[0], |program| {
        program.args(&command[1..]).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessSession);
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    wrapped.spawn()
}

/// Reaches children that made a group of their own, as `timeout` does, where /proc lists them.
#[cfg(unix)]
fn end_session(leader: u32) {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::{Pid, getsid};

    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    for process in ids.map(Pid::from_raw) {
        if getsid(Some(process)) == Ok(Pid::from_raw(leader as i32)) {
            let _ = kill(process, Signal::SIGKILL);
        }
    }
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
