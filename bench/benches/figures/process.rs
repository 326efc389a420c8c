//! Timing a whole `sweeplab` command.
//!
//! The process is this program started again, which then runs `sweeplab::main` as the real one
//! does.

use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::Value;
use sweeplab::Scene;

use crate::timing::time_median;

/// The environment variable that tells this program to stand in for `sweeplab`.
const STAND_IN: &str = "SWEEPLAB_BENCH_STAND_IN";

/// What a command printed, and what it cost.
pub struct Solved {
    pub answer: Value,
    pub milliseconds: f64,
    /// The most memory at once, where the system tells it.
    pub megabytes: Option<f64>,
}

pub fn is_stand_in() -> bool {
    std::env::var_os(STAND_IN).is_some()
}

/// Does what `sweeplab` does, and then prints its peak memory on standard error, as in "2048 kB".
pub fn run_as_sweeplab() -> ExitCode {
    let status = sweeplab::main();
    let about = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = about.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        eprint!("{peak}");
    }
    status
}

/// Reads the peak memory that `run_as_sweeplab` printed.
fn peak_megabytes(stderr: &str) -> Option<f64> {
    let kibibytes: f64 = stderr.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1.024e-3)
}

/// Solves a scene so many times, each in a new process. The time is their median.
pub fn solve(scene: &Scene, runs: usize) -> Solved {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, scene.to_json()).expect("room for the scene");
    run(&["solve", "--json"], file.path(), runs)
}

/// The same for any command that reads a file and prints JSON.
pub fn run(arguments: &[&str], file: &Path, runs: usize) -> Solved {
    let mut command = Command::new(std::env::current_exe().expect("this program's path"));
    command.env(STAND_IN, "1").args(arguments).arg(file);

    let timed = time_median(runs, || command.output().expect("the program starts"));
    let output = timed.result;
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{stderr}");
    Solved {
        answer: serde_json::from_slice(&output.stdout).expect("the answer is JSON"),
        milliseconds: timed.milliseconds,
        megabytes: peak_megabytes(&stderr),
    }
}
