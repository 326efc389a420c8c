//! The one mechanism for long work: it reports its progress, pauses, and can be cancelled.
//!
//! An algorithm is an `async fn` only so that it can pause: its loop calls `Progress::tick`. There
//! is no runtime. A command runs the work straight through with `finish`. The window starts a
//! `Task`, which gets a thread on the desktop and a slice of each frame in a browser.

#[cfg(feature = "gui")]
mod background;
mod progress;
#[cfg(feature = "gui")]
mod queue;

#[cfg(feature = "gui")]
pub use background::{Task, wait_for, within_a_slice};
pub use progress::{BoxFuture, Progress, STRIDE, Status, finish, pause, resume};
#[cfg(feature = "gui")]
pub use queue::TaskQueue;
