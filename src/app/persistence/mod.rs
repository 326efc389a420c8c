//! What the window reads and writes: files, the clipboard, autosaves and settings.

mod autosave_file;
mod autosave_folder;
mod autosaver;
pub mod clipboard;
mod debounce;
mod earlier;
pub mod export;
pub mod files;
mod io_queue;
pub mod logs;
mod scene_file;
mod settings_saver;

pub use autosave_folder::{AutosaveFolder, Slot};
pub use autosaver::Autosaver;
pub use earlier::Wanted;
pub use io_queue::{EarlierPiece, IoJob, IoOutcome, IoQueue, IoTask};
pub use scene_file::SceneFile;
pub use settings_saver::SettingsSaver;
