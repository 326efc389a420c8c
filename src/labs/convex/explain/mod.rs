//! A run of the convex lab, in pictures and words.

mod canvas;
mod cost;
mod gap_timeline;
mod lit_lines;
mod logged;
mod moment;
mod narrate;
mod narrate_axes;
mod narrate_moves;
mod narrate_supports;
mod narrate_turns;
mod narrate_verdict;
mod page;
mod playback;
mod plots;
mod quiz;
mod quiz_supports;
mod refused;
mod run;
mod search;
mod shortcuts;
mod stage;
mod study;
pub mod subjects;
mod tables;
mod timeline;

use std::rc::Rc;

use super::world::ConvexScene;
use crate::lab::{Prepared, RunOptions};
use crate::task::Progress;
#[cfg(feature = "gui")]
pub use canvas::TurnArc;
pub use canvas::{draw_solid_side, ring_of};
use playback::ConvexPlayback;
use refused::Refused;
pub use refused::preview;
use run::Run;

pub async fn prepare(
    scene: &ConvexScene,
    options: RunOptions<'_>,
    progress: &Progress,
) -> Prepared {
    match Run::new(scene, options, progress).await {
        Ok(run) => Box::new(move || Rc::new(ConvexPlayback::new(run))),
        Err(refusal) => {
            let scene = scene.clone();
            Box::new(move || Rc::new(Refused::new(&scene, refusal)))
        }
    }
}
