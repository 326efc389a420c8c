//! Runs a user's program on one batch of scenes, directly and never through a shell, and always ends it.

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::{Batch, Candidate, Trouble};
use crate::Error;
use crate::words::excerpt;

const LONGEST_LINE: u64 = 64 * 1024;
const TICK: Duration = Duration::from_millis(2);

pub struct Program<'a> {
    pub command: &'a [OsString],
    pub patience: Duration,
    pub cancelled: &'a AtomicBool,
}

/// Ends a program, and on Unix all that it started, when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        #[cfg(unix)]
        rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        )
        .ok();
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Sends each line that is not blank, cut at a length. The channel is short, so a flood fills no memory.
fn lines_of(pipe: impl Read + Send + 'static) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::sync_channel(256);
    std::thread::spawn(move || {
        let (mut reader, mut line) = (BufReader::new(pipe), Vec::new());
        while reader
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut line)
            .is_ok_and(|count| count > 0)
        {
            let text = String::from_utf8_lossy(&std::mem::take(&mut line))
                .trim()
                .trim_start_matches('\u{feff}')
                .to_owned();
            if !text.is_empty() && sender.send(text).is_err() {
                break;
            }
        }
    });
    receiver
}

impl Candidate for Program<'_> {
    fn answer(&mut self, scenes: &[String]) -> Result<Batch, Error> {
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let cannot_start =
            |error| Error::io(error).within(format!("cannot start {}", self.command[0].display()));
        let mut running = Running(command.spawn().map_err(cannot_start)?);
        let pipes = running
            .0
            .stdin
            .take()
            .zip(running.0.stdout.take())
            .zip(running.0.stderr.take());
        let ((mut input, output), errors) = pipes.expect("all three were asked for");
        let text: String = scenes.iter().flat_map(|scene| [scene, "\n"]).collect();
        std::thread::spawn(move || input.write_all(text.as_bytes()));
        let (output, errors) = (lines_of(output), lines_of(errors));

        let (began, mut lines, mut complaint) = (Instant::now(), Vec::new(), None);
        let trouble = loop {
            if self.cancelled.load(Ordering::Relaxed) {
                return Err(Error::new("cancelled"));
            }
            complaint = errors.try_iter().take(10_000).last().or(complaint);
            if began.elapsed() > self.patience {
                // One that has answered everything has done its job, even if it does not end.
                let how = format!(
                    "gave only {} of {} answers in {} s",
                    lines.len(),
                    scenes.len(),
                    self.patience.as_secs_f64()
                );
                break (lines.len() < scenes.len())
                    .then_some(Trouble::Stopped(format!("timed out: it {how}")));
            }
            match output.recv_timeout(TICK) {
                Ok(_) if lines.len() == scenes.len() => {
                    break Some(Trouble::Stopped(
                        "printed more lines than there were scenes".into(),
                    ));
                }
                Ok(line) => lines.push(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    let Some(status) = running.0.try_wait().ok().flatten() else {
                        std::thread::sleep(TICK);
                        continue;
                    };
                    let last = std::iter::from_fn(|| errors.recv_timeout(25 * TICK).ok())
                        .take(1000)
                        .last()
                        .or(complaint);
                    let said = last
                        .map(|line| format!(", saying {:?}", excerpt(&line)))
                        .unwrap_or_default();
                    let how = if status.success() {
                        "ended early".to_owned()
                    } else {
                        format!("crashed ({status})")
                    };
                    break (lines.len() < scenes.len() || !status.success())
                        .then(|| Trouble::Ended(how + &said));
                }
            }
        };
        Ok(Batch { lines, trouble })
    }
}
