//! Reading other tools' files, and writing ours.

pub mod export;
pub mod files;
pub mod gradebook;
pub mod import;
mod names;
#[cfg(unix)]
pub mod signals;
pub mod text;
pub mod worksheet;
