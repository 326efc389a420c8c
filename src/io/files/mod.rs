//! Writing a user's files: whole or not at all. In a browser they are downloads.

#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
#[cfg_attr(target_family = "wasm", path = "downloads.rs")]
mod backend;

use std::path::Path;

pub use backend::{PendingFile, check_folder, commit};

use crate::Error;

/// Writes one file, in place of any that has its name.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    commit(vec![PendingFile::new(path, bytes)?])
}
