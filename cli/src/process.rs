//! Another program, spoken to a line at a time. Each pipe has a thread, so that no wait is endless.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;
use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use crate::bug::{Bug, Cause};
use crate::clock::Moment;
use crate::sandbox::{self, Sandbox};

/// In bytes, with any blank lines before it.
pub const LONGEST_LINE: usize = 1000;
/// So many bytes of standard error are kept.
const ERRORS_KEPT: usize = 1500;
/// How long a program has to end by itself, once its input has.
const TIME_TO_LEAVE: Duration = Duration::from_millis(500);

type Child = Mutex<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// How to start a program.
#[derive(Clone)]
pub struct Launch {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// Where it runs.
    pub folder: PathBuf,
    pub sandbox: Option<Sandbox>,
    /// The folder that it was built in, which lasts for as long as this does.
    pub scratch: Option<Arc<TempDir>>,
}

impl<T: Into<OsString>> From<Vec<T>> for Launch {
    fn from(words: Vec<T>) -> Self {
        Self {
            words: words.into_iter().map(T::into).collect(),
            folder: ".".into(),
            sandbox: None,
            scratch: None,
        }
    }
}

/// A running program. Dropping this ends it, with every process that it started.
pub struct Process {
    child: Arc<Child>,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    errors: Arc<Mutex<Vec<u8>>>,
    /// The last text sent and the last line read, for the report of a bug.
    request: String,
    answer: String,
}

/// Ends every program, and lets no more start. It is for Ctrl+C.
pub fn interrupt() {
    let running = RUNNING.lock();
    IS_INTERRUPTED.store(true, Ordering::SeqCst);
    for child in running.iter().filter_map(Weak::upgrade) {
        let _ = child.lock().start_kill();
    }
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::SeqCst)
}

/// Runs a program, such as a compiler, to its end.
pub fn run(launch: &Launch, limit: Duration) -> Result<(), Bug> {
    let (mut process, started_at) = (Process::start(launch)?, Moment::now());
    process.input = None;
    let status = loop {
        match process.child.lock().try_wait() {
            Ok(None) if started_at.elapsed() < limit => {}
            status => break status.ok().flatten(),
        }
        if process.output.try_recv().is_err() {
            thread::sleep(Duration::from_millis(5));
        }
    };
    process.let_leave();
    match status {
        Some(status) if status.success() => Ok(()),
        Some(_) => Err(process.bug(Cause::NotBuilt)),
        None => Err(process.bug(Cause::SlowBuild(limit))),
    }
}

impl Process {
    pub fn start(launch: &Launch) -> Result<Self, Bug> {
        let mut running = RUNNING.lock();
        let spawned =
            if is_interrupted() { Err(io::ErrorKind::Interrupted.into()) } else { spawn(launch) };
        let mut child = spawned.map_err(Cause::of_start)?;
        let (stdin, stdout, stderr) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let child = Arc::new(Mutex::new(child));
        running.retain(|it| it.strong_count() > 0);
        running.push(Arc::downgrade(&child));

        let (input, requests) = channel::<String>();
        let mut stdin = stdin.expect("a pipe");
        thread::spawn(move || requests.iter().try_for_each(|it| stdin.write_all(it.as_bytes())));

        // The channel holds one chunk, so a program that floods its output blocks, and fills no memory.
        let (chunks, output) = sync_channel(1);
        pump(stdout.expect("a pipe"), move |chunk| chunks.send(chunk.to_vec()).is_ok());

        let errors = Arc::new(Mutex::new(Vec::new()));
        let tail = Arc::clone(&errors);
        pump(stderr.expect("a pipe"), move |chunk| {
            let mut tail = tail.lock();
            tail.extend(chunk);
            let surplus = tail.len().saturating_sub(ERRORS_KEPT);
            tail.drain(..surplus);
            true
        });
        let (unread, request, answer) = Default::default();
        Ok(Self { child, input: Some(input), output, unread, errors, request, answer })
    }

    pub fn send(&mut self, text: String) {
        self.request.clone_from(&text);
        self.answer.clear();
        if let Some(input) = &self.input {
            // If the program has ended, the next read reports that.
            let _ = input.send(text);
        }
    }

    /// The next line that is not blank. It may end in CR, LF or both.
    pub fn line(&mut self, asked_at: Moment, limit: Duration) -> Result<String, Bug> {
        loop {
            if let Some(line) = self.take_line() {
                return Ok(line);
            }
            let cause = match self.output.recv_timeout(limit.saturating_sub(asked_at.elapsed())) {
                _ if self.is_flooding() => Cause::Flood,
                // Endless chatter is always ready, and so never times out above.
                Ok(chunk) if asked_at.elapsed() < limit => {
                    self.unread.extend(chunk);
                    continue;
                }
                Ok(_) => Cause::TooSlow(limit),
                Err(RecvTimeoutError::Timeout) if asked_at.elapsed() < limit => continue,
                Err(RecvTimeoutError::Timeout) => self.why_late(limit),
                Err(RecvTimeoutError::Disconnected) => self.why_gone(),
            };
            self.answer = String::from_utf8_lossy(&self.unread).into();
            return Err(self.bug(cause));
        }
    }

    /// Whether a fresh copy of a program answers in time, when its input ends after the requests.
    pub fn answers_at_end_of_input(launch: &Launch, requests: &[&str], limit: Duration) -> bool {
        Self::start(launch).is_ok_and(|mut process| {
            process.send(requests.concat());
            process.input = None;
            let asked_at = Moment::now();
            requests.iter().all(|_| process.line(asked_at, limit).is_ok())
        })
    }

    /// Fails if the program has written anything that nobody asked for, or does within `wait`.
    pub fn expect_quiet(&mut self, wait: Duration) -> Result<(), Bug> {
        if self.unread.trim_ascii().is_empty() {
            self.unread.extend(self.output.recv_timeout(wait).unwrap_or_default());
        }
        let cause = if self.is_flooding() { Cause::Flood } else { Cause::ExtraLine };
        let answer = self.answer.clone();
        match self.take_line() {
            Some(extra) => Err(Bug { answer: format!("{answer}\n{extra}"), ..self.bug(cause) }),
            None => Ok(()),
        }
    }

    pub fn is_flooding(&self) -> bool {
        self.unread.len() > LONGEST_LINE
    }

    pub fn bug(&self, cause: Cause) -> Bug {
        let errors = String::from_utf8_lossy(&self.errors.lock()).into();
        Bug { cause, request: self.request.clone(), answer: self.answer.clone(), errors }
    }

    fn take_line(&mut self) -> Option<String> {
        let start = self.unread.iter().position(|byte| !byte.is_ascii_whitespace())?;
        let end = start + self.unread[start..].iter().position(|byte| b"\r\n".contains(byte))?;
        (end <= LONGEST_LINE).then(|| {
            self.answer = String::from_utf8_lossy(&self.unread[..end]).trim().into();
            self.unread.drain(..=end);
            self.answer.clone()
        })
    }

    /// What a program does when its input ends tells why it gave no answer.
    fn why_late(&mut self, limit: Duration) -> Cause {
        if !self.unread.trim_ascii().is_empty() {
            return Cause::Unended;
        }
        let status = self.let_leave();
        self.unread.extend(self.output.recv_timeout(TIME_TO_LEAVE / 10).unwrap_or_default());
        match status {
            _ if !self.unread.trim_ascii().is_empty() => Cause::Late(limit),
            None => Cause::TooSlow(limit),
            Some(_) => Cause::Silent(limit),
        }
    }

    fn why_gone(&mut self) -> Cause {
        match self.let_leave() {
            None => Cause::ClosedOutput,
            Some(status) if !status.success() => Cause::Crashed(status),
            Some(_) if !self.unread.trim_ascii().is_empty() => Cause::Unended,
            Some(_) => Cause::Ended,
        }
    }

    /// Closes the program's input, and waits a moment for it to exit and for its errors to be read.
    fn let_leave(&mut self) -> Option<ExitStatus> {
        self.input = None;
        let (closed_at, status) = (Moment::now(), || self.child.lock().try_wait().ok()?);
        let is_heard_out = || Arc::strong_count(&self.errors) == 1;
        while closed_at.elapsed() < TIME_TO_LEAVE && !(status().is_some() && is_heard_out()) {
            thread::sleep(Duration::from_millis(1));
        }
        status()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Closing the output stops a program that is flooding it.
        self.output = sync_channel(0).1;
        if self.input.is_some() {
            self.let_leave();
        }
        let _ = self.child.lock().kill();
    }
}

/// Starts a program in a group of its own, so that its children can be ended with it.
fn spawn(Launch { words, folder, sandbox, .. }: &Launch) -> io::Result<Box<dyn ChildWrapper>> {
    let start = |mut command: Command| {
        command
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    };
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    match sandbox {
        Some(sandbox) => sandbox.confine(command, start).inspect(|it| sandbox::ration(it.id())),
        None => start(command),
    }
}

/// Hands on what comes through a pipe, until it closes or `take` has had enough.
fn pump(
    mut pipe: impl Read + Send + 'static,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) {
    thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(length @ 1..) = pipe.read(&mut chunk)
            && take(&chunk[..length])
        {}
    });
}
