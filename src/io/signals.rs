//! SIGTERM and SIGHUP, which are held back until hidden files and child processes are cleared away.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::{SIGHUP, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// How long the clearing away may take. The signal then ends the program anyway.
const GRACE: Duration = Duration::from_secs(10);

static RECEIVED: OnceLock<i32> = OnceLock::new();

/// From now on either signal calls `wind_up`, which should lead the program to `end_if_received`.
pub fn hold_back(wind_up: impl FnOnce() + Send + 'static) {
    let wanted: &[i32] = if ignores_hangup() {
        &[SIGTERM]
    } else {
        &[SIGTERM, SIGHUP]
    };
    let Ok(mut signals) = Signals::new(wanted) else {
        return;
    };
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            RECEIVED.set(signal).ok();
            wind_up();
            thread::sleep(GRACE);
            end_if_received();
        }
    });
}

/// Ends the program as the signal would have, if one has come.
pub fn end_if_received() {
    if let Some(&signal) = RECEIVED.get() {
        emulate_default_handler(signal).ok();
    }
}

/// Whether the program runs under `nohup`. Only Linux says so; elsewhere, one with no terminal may.
fn ignores_hangup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(ignored) => ignored & (1 << (SIGHUP - 1)) != 0,
        None => !io::stderr().is_terminal(),
    }
}
