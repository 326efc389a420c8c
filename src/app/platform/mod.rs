//! All that differs between the desktop and a browser: the window, threads, dialogs, and where work is kept.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod desktop;

use std::path::PathBuf;
use std::time::Duration;

pub use desktop::*;
use web_time::{Instant, SystemTime};

/// What came of asking for a path.
pub enum Picked {
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no paths"))]
    Path(PathBuf),
    Nothing,
    NoDialog,
}

/// A file on the shelf: its name, as `folder/file.json`, and when it was written.
pub type Kept = (String, SystemTime);

/// Calls `work` until it says that it is done, or a frame's share of time is spent. Says whether it is done.
pub fn within_a_slice(mut work: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    std::iter::repeat_with(&mut work).find(|&done| done || began.elapsed() > SLICE) == Some(true)
}

const SLICE: Duration = Duration::from_millis(if IS_BROWSER { 25 } else { 10 });
