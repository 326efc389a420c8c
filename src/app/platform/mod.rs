//! All that differs between the desktop and a browser: file dialogs, the full screen, reading long
//! files, and where work is kept. Both sides offer the same names.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod types;
#[cfg(any(test, target_family = "wasm"))]
mod worker_message;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use types::{Arrival, ArrivedFile, Picked, Picker, StoredFile};
