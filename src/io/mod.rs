//! Reading other tools' files, and writing ours.

pub mod export;
pub mod files;
pub mod import;
pub mod text;
pub mod worksheet;
