//! The window. Panels show the state and ask for commands, and the controller alone carries those
//! out.
//!
//! From the bottom up: `platform`, `state`, `persistence`, `panels`, `dialogs`, `controller`,
//! `window` and `launch`. Each uses only those before it.

mod controller;
mod dialogs;
mod double_click;
#[cfg(feature = "probe")]
pub mod headless;
mod keyboard;
mod late_escape;
mod launch;
mod panels;
mod persistence;
mod platform;
mod state;
mod style;
#[cfg(test)]
mod tests;
mod window;

#[cfg(target_family = "wasm")]
pub use launch::start;
#[cfg(not(target_family = "wasm"))]
pub use {controller::Start, launch::run, platform::Storage, state::Mode};
