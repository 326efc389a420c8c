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
