//! Real games with slopes and balls: their logs, their levels, and one to play.
//!
//! `reader` makes a log's lines into frames, and `frames` gives those to the judge. `verdicts` has
//! what it finds, `causes` the habits behind that, and `report` says it all in words. `frame_scene`
//! makes one frame a scene to step through.

mod causes;
mod frame_log;
mod frame_scene;
mod frames;
mod level;
mod line;
mod log;
mod play;
mod reader;
mod report;
#[cfg(test)]
mod tests;
mod verdicts;

pub use level::{add_level, scene_of_level};
pub use log::ConvexLog;
pub use play::ConvexGame;
pub use reader::ConvexLogReader;
