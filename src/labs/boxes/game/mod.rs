//! Real games: their logs, their levels, and one to play.
//!
//! `reader` makes a log's lines into `Frames`. `verdicts` judges those, unless they turn out to have
//! been logged wrongly. `fit` searches for the game's habits, `causes` blames them for its
//! faults, and `fixes` tries each mended. `report` says all that in words, and `frame_scene` makes
//! one frame a scene to step through.

mod candidates;
mod causes;
mod fit;
mod fixes;
mod frame_log;
mod frame_scene;
mod frames;
mod judging;
mod level;
mod line;
mod log;
mod margin;
mod notes;
mod play;
mod reader;
mod remainders;
mod report;
#[cfg(test)]
mod tests;
mod verdicts;
mod visibility;

pub use level::{add_level, scene_of_level};
pub use log::GameLog;
pub use play::BoxGame;
pub use reader::GameLogReader;
