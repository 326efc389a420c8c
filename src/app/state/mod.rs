//! What the window knows, and the commands that change it. Nothing here draws.

pub mod anchor;
mod cache;
mod camera;
pub mod command;
mod history;
mod kept;
mod lecture;
mod mode;
mod open_log;
pub mod player;
mod quiz;
mod run;
mod runner;
mod settings;
pub mod shortcuts;
mod sidebar;
pub mod thumbnails;
mod work;
mod workspace;
mod workspaces;

pub use history::{Document, WorkId};
pub use kept::{Difference, Kept, KeptLecture, KeptScene};
pub use lecture::OpenLecture;
pub use mode::{Mode, Panel};
pub use open_log::{OpenLog, Renewal};
pub use quiz::{Quiz, QuizStage};
pub use runner::{Activity, BusyTimer};
pub use settings::Settings;
pub use sidebar::{Glide, ShownTable};
pub use work::{Attempt, LectureWork, SceneWork};
pub use workspace::Workspace;
pub use workspaces::Workspaces;

pub use cache::{CanvasKey, DiagramKey};
