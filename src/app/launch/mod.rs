//! Opening the window, on a desktop or in a page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub use browser::start;
#[cfg(not(target_family = "wasm"))]
pub use desktop::run;
