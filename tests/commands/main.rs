//! The program as a user runs it, with no display.

#![expect(clippy::unreadable_literal, reason = "scenes are written as in JSON")]

mod box_cases;
#[cfg(unix)]
mod checking;
mod contract;
mod files;
mod pictures;
mod polygon_cases;
mod simulation_cases;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

fn run(args: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sweeplab"));
    command
        .args(args)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments never reads its input.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child.wait_with_output().unwrap()
}

fn output(args: &[&str], input: &str) -> String {
    let done = run(args, input);
    assert!(
        done.status.success(),
        "{args:?}: {}",
        String::from_utf8_lossy(&done.stderr)
    );
    String::from_utf8(done.stdout).unwrap()
}

fn refusal(args: &[&str], input: &str) -> String {
    let done = run(args, input);
    assert_eq!(
        (done.status.code(), &done.stdout[..]),
        (Some(2), &[][..]),
        "{args:?}"
    );
    String::from_utf8(done.stderr).unwrap()
}

fn solve(scene: &Value) -> Value {
    serde_json::from_str(&output(&["solve", "-", "--json"], &scene.to_string())).unwrap()
}

/// Checks that `found` holds all of `wanted`, with numbers no further off than `tolerance`.
fn assert_holds(found: &Value, wanted: &Value, tolerance: f64) {
    fn holds(found: &Value, wanted: &Value, tolerance: f64) -> bool {
        match (found, wanted) {
            (Value::Object(a), Value::Object(b)) => b
                .iter()
                .all(|(key, b)| a.get(key).is_some_and(|a| holds(a, b, tolerance))),
            (Value::Array(a), Value::Array(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| holds(a, b, tolerance))
            }
            (Value::Number(a), Value::Number(b)) => {
                (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() <= tolerance
            }
            _ => found == wanted,
        }
    }
    assert!(
        holds(found, wanted, tolerance),
        "found {found}\nwanted {wanted}"
    );
}
