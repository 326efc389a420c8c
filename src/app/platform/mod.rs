//! All that differs between the desktop and a browser: the window, threads, dialogs, and where work is kept.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod desktop;
#[cfg(any(test, target_family = "wasm"))]
mod parcel;

use std::cell::Cell;
use std::path::PathBuf;
use std::pin::Pin;
use std::time::Duration;

pub use desktop::*;
use web_time::{Instant, SystemTime};

use crate::task;

/// What came of asking for a path.
pub enum Picked {
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "a browser has no paths")
    )]
    Path(PathBuf),
    Nothing,
    NoDialog,
}

/// A file on the shelf: its name, as `folder/file.json`, and when it was written.
pub type Kept = (String, SystemTime);

/// Whoever does a task's work.
pub trait Worker {
    /// Lets it get on, if it needs the window's thread for that.
    fn nudge(&mut self) {}
    fn needs_frames(&self) -> bool;
    fn join(&mut self);
    /// Returns once cancelled work has been dropped.
    fn abandon(&mut self);
}

/// A worker with no thread of its own.
pub struct Sliced(pub Option<Pin<Box<dyn Future<Output = ()>>>>);

thread_local! {
    /// Whether the work that paused last is waiting for something, so that the rest of its slice would be wasted.
    static IS_WAITING: Cell<bool> = const { Cell::new(false) };
}

impl Worker for Sliced {
    fn nudge(&mut self) {
        within_a_slice(|| {
            self.0.take_if(|work| task::resume(work.as_mut()).is_some());
            IS_WAITING.take() || self.0.is_none()
        });
    }

    fn needs_frames(&self) -> bool {
        true
    }

    fn join(&mut self) {
        while self.0.is_some() {
            self.nudge();
        }
    }

    fn abandon(&mut self) {
        self.0 = None;
    }
}

/// Calls `work` until it says that it is done, or a frame's share of time is spent. Says whether it is done.
pub fn within_a_slice(mut work: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    std::iter::repeat_with(&mut work).find(|&done| done || began.elapsed() > SLICE) == Some(true)
}

const SLICE: Duration = Duration::from_millis(if IS_BROWSER { 25 } else { 10 });
