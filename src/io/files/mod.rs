//! Writing a user's files: whole or not at all. In a browser they are downloads.

#[cfg_attr(target_family = "wasm", path = "downloads.rs")]
mod disk;

use std::path::Path;

pub use disk::{Draft, check_folder, commit};

use crate::Error;

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    commit(vec![Draft::new(path, bytes)?])
}
