//! What the window reads and writes: files, the clipboard, autosaves and settings.

mod autosave_folder;
mod autosaver;
pub mod clipboard;
mod debounce;
pub mod export;
pub mod files;
mod io_queue;
mod lecture_saver;
mod scene_file;
mod settings_saver;

pub use autosave_folder::{Autosave, AutosaveFolder, Restored};
pub use autosaver::Autosaver;
pub use io_queue::{EarlierWork, IoJob, IoOutcome, IoQueue, IoTask};
pub use lecture_saver::LectureSaver;
pub use scene_file::SceneFile;
pub use settings_saver::SettingsSaver;
