//! Timing a whole `sweeplab solve --json`.
//!
//! The process is this program started again, which then runs `sweeplab::main` as the real one does.

use std::process::{Command, ExitCode};

use serde_json::Value;
use sweeplab::Scene;

const MARK: &str = "SWEEPLAB_BENCH_STAND_IN";

pub struct Solved {
    pub answer: Value,
    pub milliseconds: f64,
    /// The most memory at once, where the system tells it.
    pub megabytes: Option<f64>,
}

pub fn stand_in() -> Option<ExitCode> {
    std::env::var_os(MARK)?;
    let status = sweeplab::main();
    let about = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    eprint!(
        "{}",
        about
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap_or_default()
    );
    Some(status)
}

pub fn solve(scene: &Scene, runs: usize) -> Solved {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, scene.to_json()).expect("room for the scene");
    let mut command = Command::new(std::env::current_exe().expect("this program's path"));
    command
        .env(MARK, "1")
        .args(["solve", "--json"])
        .arg(file.path());
    let (output, milliseconds) =
        crate::repeated(runs, || command.output().expect("the program starts"));
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{report}");
    let megabytes = report
        .split_whitespace()
        .next()
        .and_then(|kilobytes| kilobytes.parse().ok())
        .map(|kb: f64| kb * 1.024e-3);
    Solved {
        answer: serde_json::from_slice(&output.stdout).expect("the answer is JSON"),
        milliseconds,
        megabytes,
    }
}
